"""Scores on labelled public corpora."""
