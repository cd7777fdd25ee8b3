"""Provinces, coasts, borders and powers, read from resources/boards."""
