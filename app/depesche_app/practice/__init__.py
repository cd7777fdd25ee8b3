"""The screens for lessons and for games against the computer."""
