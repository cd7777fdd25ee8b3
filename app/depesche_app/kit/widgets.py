"""Small builders that give all screens one look. Whatever text they get stays plain text."""

import html
from collections.abc import Callable
from typing import Literal, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from depesche_app.kit.dialogs import guarded

Tone = Literal["muted", "good", "warn", "bad", "info"]
Item = QWidget | QLayout | None  # None is a stretch
Box = TypeVar("Box", bound=QBoxLayout)


def label(text: str, role: Tone | Literal["", "title", "heading", "strong"] = "", wrap: bool = False) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    return widget


def pill(text: str, tone: Tone) -> QLabel:
    widget = label(text)
    widget.setProperty("pill", tone)
    widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return widget


def literal(text: str) -> str:
    """For buttons, tabs and menus, where & would mark a shortcut."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    """Qt guesses whether a tooltip is markup, so say that it is and escape it."""
    return f"<qt>{html.escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def button(
    text: str,
    run: Callable[[], object],
    role: Literal["", "primary", "quiet", "link"] = "",
    tip: str = "",
    name: str = "",
) -> QPushButton:
    """A refusal that `run` raises is shown as a message. `name` is the object name, for tests."""
    widget = QPushButton(literal(text))
    widget.setProperty("role", role)
    widget.setObjectName(name)
    widget.setToolTip(tooltip(tip))
    widget.setAutoDefault(False)
    widget.setCursor(Qt.CursorShape.PointingHandCursor)
    widget.clicked.connect(lambda: guarded(widget.window(), run))
    return widget


def fill(box: Box, *items: Item) -> Box:
    for item in items:
        if item is None:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)
    return box


def _spaced(box: Box, spacing: int, margin: int) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    return box


def row(*items: Item, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    return fill(_spaced(QHBoxLayout(), spacing, margin), *items)


def column(*items: Item, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    return fill(_spaced(QVBoxLayout(), spacing, margin), *items)


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def card(*items: Item, spacing: int = 8, margin: int = 12) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(column(*items, spacing=spacing, margin=margin))
    return frame


def banner(text: str, tone: Tone, *below: Item) -> QFrame:
    """A tinted message, with the controls that answer it."""
    frame = QFrame()
    frame.setProperty("banner", tone)
    frame.setLayout(column(label(text, wrap=True), *below, spacing=6, margin=9))
    return frame


def scrolled(layout: QLayout) -> QScrollArea:
    content = holder(layout)
    content.setProperty("role", "scrolled")
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setWidget(content)
    return area
