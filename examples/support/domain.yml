# Only what Rasa rules in data/ need. Slots, moves and dialog acts come from ontology.yml.
version: "3.1"

session_config:
  session_expiration_time: 1440
  carry_over_slots_to_new_session: false
