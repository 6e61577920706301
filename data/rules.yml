# Behaviour beside the learned flow is added as in any Rasa project. The examples are model-written.
version: "3.1"

rules:
  - rule: Refer visa questions to the embassy
    steps:
      - intent: ask_visa
      - action: utter_visa

nlu:
  - intent: ask_visa
    examples: |
      - do I need a visa?
      - what are the visa requirements
      - will I need a visa to get in?
      - can you sort out the visa for us
      - is a passport required?
      - my passport expires soon, is that a problem?
      - what entry documents do we need
      - do americans need a visa there
      - do we need visas for Thailand
      - is a visa needed for a trip to Sydney?
      - would I need a visa to fly to London for a week
      - can I travel without a passport
      - how do I apply for a tourist visa
