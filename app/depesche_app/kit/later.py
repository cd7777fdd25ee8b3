from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

SHOWING_MS = 40  # for the desktop to show the window, and to give it its final size


def later(owner: QObject, run: Callable[[], object], pause_ms: int = 0) -> None:
    """Once the event loop has its turn, if `owner` still lives. In PySide6 6.8, `singleShot` would swallow an error."""
    # Not the owner's child: a child whose slot holds the last reference to its parent is deleted twice.
    timer = QTimer(QCoreApplication.instance(), singleShot=True, interval=pause_ms)
    timer.timeout.connect(timer.deleteLater)
    timer.timeout.connect(lambda: isValid(owner) and run())
    timer.start()


class _PaintWatch(QObject):
    def __init__(self, widget: QWidget, run: Callable[[], object]) -> None:
        super().__init__(widget)
        self._run = run
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Paint:
            watched.removeEventFilter(self)
            later(watched, self._run, SHOWING_MS)
        return False


def after_first_picture(widget: QWidget, run: Callable[[], object]) -> None:
    """For work that the window need not wait for. `later` alone would come before the picture."""
    _PaintWatch(widget, run)
