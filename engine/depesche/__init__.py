"""The Depesche engine. The names here are its whole public interface; the modules below it may change."""

from depesche.base.errors import DepescheError
from depesche.library import Judged, Result, adjudicate, opening, play_mails

__all__ = ["DepescheError", "Judged", "Result", "adjudicate", "opening", "play_mails"]
