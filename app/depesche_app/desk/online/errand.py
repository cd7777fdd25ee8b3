"""Work that waits for a server, off the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

from depesche.base.errors import DepescheError
from depesche.base.threads import in_background

Outcome = TypeVar("Outcome")
_POLL_MS = 30


class Errand(QObject):
    """One piece of work at a time. If its owner is gone, the work ends unheard."""

    def __init__(self, owner: QObject) -> None:
        super().__init__(owner)
        self._running: tuple[Future[Any], Callable[[Any], object], Callable[[DepescheError], object]] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._look)

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def start(
        self, work: Callable[[], Outcome], done: Callable[[Outcome], object], failed: Callable[[DepescheError], object]
    ) -> None:
        if self._running is None:
            self._running = in_background(work), done, failed
            self._timer.start()

    def _look(self) -> None:
        if self._running and self._running[0].done():
            (future, done, failed), self._running = self._running, None
            self._timer.stop()
            try:
                done(future.result())
            except DepescheError as error:
                failed(error)
