"""IMAP, SMTP and the blog: the only package that opens a connection. It knows no game."""
