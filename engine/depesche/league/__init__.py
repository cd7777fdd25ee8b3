"""Scoring systems, the Ghost Rating, and a club's league."""
