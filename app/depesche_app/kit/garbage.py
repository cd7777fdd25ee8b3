"""Python collects garbage on whichever thread is running, but a Qt object must be deleted on its own."""

import gc

from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 2000


def collect_only_here(owner: QObject, pause_ms: int = _PAUSE_MS) -> None:
    """From now on only the event loop collects, so it never happens on a worker or amid a call into Qt."""
    gc.disable()
    timer = QTimer(owner, interval=pause_ms)
    timer.timeout.connect(_collect_if_due)
    timer.start()


def _collect_if_due() -> None:
    due = [count > most for count, most in zip(gc.get_count(), gc.get_threshold(), strict=True)]
    if due[0]:
        gc.collect(2 if due[2] else 1 if due[1] else 0)
