"""Other programs' reports and saved games."""
