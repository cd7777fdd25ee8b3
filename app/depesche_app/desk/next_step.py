"""Buttons that take a step, after which another stands in their place."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QPushButton

from depesche_app.kit.widgets import button

NEXT_STEP = "next_step"


class _OneClickAtATime(QObject):
    """The step after the next appears in the same place, so a double click would take it unseen."""

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def without_double_click(widget: QPushButton) -> QPushButton:
    widget.installEventFilter(_OneClickAtATime(widget))
    return widget


def main_button(text: str, run: Callable[[], object], name: str, is_advised: bool = True) -> QPushButton:
    """The next step, at the foot of a panel."""
    widget = button(text, run, "primary" if is_advised else "", name=name)
    widget.setMinimumHeight(38)
    widget.setProperty(NEXT_STEP, True)
    return without_double_click(widget)
