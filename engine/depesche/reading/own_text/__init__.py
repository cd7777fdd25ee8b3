"""A decoded mail to what its sender wrote now: without quotes and signature, and with forwards unwrapped."""
