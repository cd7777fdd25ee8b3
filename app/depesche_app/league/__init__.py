"""The league's screen."""
