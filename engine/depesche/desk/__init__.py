"""The GM's actions, which the window and the commands both call."""
