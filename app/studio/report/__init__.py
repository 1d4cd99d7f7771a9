"""The report for a bug: what this machine has, and how well the studio runs on it."""
