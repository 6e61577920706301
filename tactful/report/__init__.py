"""The report on what a team's transcripts contain: one offline page, and a DOT graph."""
