"""Playing against the computer, and lessons for beginners."""
