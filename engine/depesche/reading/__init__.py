"""A decoded mail to its own text, and that text to an order sheet."""
