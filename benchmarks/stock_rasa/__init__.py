"""The travel assistant as stock Rasa would have it."""
