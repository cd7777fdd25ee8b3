"""What the GM does through his own mailbox and blog. Without an account none of it opens a connection."""
