"""The Depesche engine."""
