"""What is sure, and the computer player."""
