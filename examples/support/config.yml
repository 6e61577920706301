recipe: default.v1
assistant_id: order-status
language: en

importers:
  - name: tactful.components.importer.OntologyImporter

pipeline:
  - name: tactful.components.encoder.SentenceEncoder
  - name: tactful.components.intents.ActClassifier
  - name: tactful.components.entities.SlotExtractor
  - name: tactful.components.beliefs.BeliefClassifier
  - name: tactful.components.topics.FactMatcher

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
  - name: tactful.components.policy.FlowPolicy
