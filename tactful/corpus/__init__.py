"""Transcripts: reading them and hiding who is in them."""
