"""The GM's screen: inbox, questions, preview, publishing."""
