# Only what Rasa rules in data/ need. Slots, moves and dialog acts come from ontology.yml.
version: "3.1"

intents:
  - ask_visa: {use_entities: []}

responses:
  utter_visa:
    - text: >-
        I can't advise on visas or passports. Please check with the destination's embassy
        before you travel.

session_config:
  session_expiration_time: 1440
  carry_over_slots_to_new_session: false
