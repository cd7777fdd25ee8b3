"""The player's screen, and the order editor that the GM's screen shares."""
