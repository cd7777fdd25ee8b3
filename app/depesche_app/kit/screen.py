from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from depesche_app.kit.actions import Entry, Menu

if TYPE_CHECKING:
    from depesche.board.board import Board


class Screen(QWidget):
    """What fills the main window. Any of its methods may refuse with a DepescheError, which the window shows."""

    status = Signal(str)  # for the status line
    retitled = Signal()  # the title or the menus have changed
    home_wanted = Signal()
    file_wanted = Signal(Path)  # have the window open it with the screen that fits
    screen_wanted = Signal(object)  # another Screen, to be shown in its place
    help_wanted = Signal(str)  # a page of docs/, such as "gm-week"

    help_page = "gm-week"  # what F1 opens

    def board(self) -> "Board | None":
        """That of the open game."""
        return None

    def title(self) -> str:
        return ""

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        return {}

    def rebuilt(self) -> "Screen":
        """A new screen that shows the same, for another language or theme."""
        return type(self)()

    def take_files(self, paths: Sequence[Path]) -> bool:
        """Files were dropped. False leaves them to the window."""
        return False

    def take_text(self, text: str, html: str) -> bool:
        """Text was dropped, or pasted outside any field."""
        return False

    def prepare_next_start(self) -> None:
        """The window is about to close with this screen."""

    def leave(self) -> None:
        """The screen is about to go: save and stop whatever needs it."""
