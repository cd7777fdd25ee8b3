from typing import TypeVar

from PySide6.QtWidgets import QWidget

Widget = TypeVar("Widget", bound=QWidget)


def named(widget: Widget, name: str, meaning: str) -> Widget:
    """`name` is for tests and `meaning` for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(meaning)
    return widget
