"""The side panel's flat buttons."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QEnterEvent, QIcon
from PySide6.QtWidgets import QPushButton

from depesche_app.drafting.unit_icons import ICON
from depesche_app.kit.widgets import button, literal


class LineButton(QPushButton):
    """A row of a list: flat until it is pointed at or chosen."""

    hovered = Signal(bool)

    def __init__(self, text: str, run: Callable[[], object], name: str = "") -> None:
        super().__init__(literal(text))
        self.setProperty("role", "line")
        self.setObjectName(name)
        self.setCheckable(True)
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: run())

    def show_icon(self, icon: QIcon) -> None:
        self.setIcon(icon)
        self.setIconSize(ICON)

    def nextCheckState(self) -> None:
        """The page decides which row is chosen."""

    def enterEvent(self, event: QEnterEvent) -> None:
        self.hovered.emit(True)

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit(False)


def small_button(sign: str, meaning: str, run: Callable[[], object], name: str = "") -> QPushButton:
    widget = button(sign, run, "quiet", meaning, name)
    widget.setAccessibleName(meaning)
    return widget
