"""The learned shape of conversations: finite-state transducers and ordering constraints."""
