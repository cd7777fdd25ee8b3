"""The main window, the start screen and the help."""
