"""From a team's transcripts to an assistant's folder (Chhabra et al. 2019, §3)."""
