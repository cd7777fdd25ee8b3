"""Files to messages, and mails to send."""
