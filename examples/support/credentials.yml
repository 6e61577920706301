# The channels that `rasa run` serves.
rest:
