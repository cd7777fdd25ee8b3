"""The GM's account, fetching and the outbox. Without an account, one menu entry is all that shows."""
