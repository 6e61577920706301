"""Tactful's engine: transcripts in, a Rasa assistant out."""
