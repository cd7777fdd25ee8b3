from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from shiboken6 import isValid


def later(owner: QObject, run: Callable[[], object]) -> None:
    """Once the event loop has its turn, if `owner` still lives. In PySide6 6.8, `singleShot` would swallow an error."""
    # Not the owner's child: a child whose slot holds the last reference to its parent is deleted twice.
    timer = QTimer(QCoreApplication.instance(), singleShot=True)
    timer.timeout.connect(timer.deleteLater)
    timer.timeout.connect(lambda: isValid(owner) and run())
    timer.start()
