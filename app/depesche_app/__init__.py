"""The window and the commands. Nothing in this package is public API."""
