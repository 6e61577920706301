"""What Rasa loads by name: NLU components, the policy, the importer and the tracker store."""
