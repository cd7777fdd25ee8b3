"""The player's side: drafts, warnings, what is left open, what-if, and checking a report."""
