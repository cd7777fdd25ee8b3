"""Text from players and notes, set so that it wraps."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QLabel

from depesche_app.kit.widgets import label


def quotation(text: str, role: str = "", struck: bool = False) -> QLabel:
    """A player's words: selectable, wrapped, and never wider than their column."""
    widget = label(text, wrap=True)
    widget.setProperty("role", role)
    widget.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    widget.setMinimumWidth(60)
    if struck:
        font = QFont(widget.font())
        font.setStrikeOut(True)
        widget.setFont(font)
    return widget


def bulleted(points: Iterable[object]) -> str:
    return "\n".join(f"• {point}" for point in points)
