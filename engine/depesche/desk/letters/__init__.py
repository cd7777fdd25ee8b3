"""The GM's mails to the players."""
