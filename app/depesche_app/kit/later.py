from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


def later(owner: QObject, run: Callable[[], object]) -> None:
    """Once the event loop has its turn, if `owner` still lives. In PySide6 6.8, `singleShot` would swallow an error."""
    timer = QTimer(owner, singleShot=True)
    timer.timeout.connect(timer.deleteLater)
    timer.timeout.connect(run)
    timer.start()
