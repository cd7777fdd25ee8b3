"""A referee for six procedures of the board game Congress of Vienna."""
