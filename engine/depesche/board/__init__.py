"""Provinces, coasts, borders and powers, and all else that belongs to a board, read from resources/boards."""
