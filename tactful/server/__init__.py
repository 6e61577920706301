"""Training and running the assistant in Rasa; the only part of the engine that imports it."""
