"""The screen of the Congress of Vienna referee."""
