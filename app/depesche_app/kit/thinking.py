"""Work that runs beside the window, of which only the latest matters."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from depesche.base.cancelling import asking
from depesche.base.threads import in_background

Outcome = TypeVar("Outcome")
_TICK_MS = 15


class Thinker(QObject):
    """It stops thinking when its parent goes."""

    busy_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._job: tuple[Callable[[], Any], Callable[[Any], object]] | None = None  # the work, and who gets its result
        self._running: Future[Any] | None = None
        wanted = self._wanted = set[object]()
        self.destroyed.connect(lambda: wanted.clear())
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self._look)

    @property
    def is_busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], Outcome], done: Callable[[Outcome], object]) -> None:
        """Cancels the earlier work. `work` must touch no widget; `done` runs on the window's thread."""
        ticket, wanted = object(), self._wanted
        wanted.clear()
        wanted.add(ticket)

        def think() -> Outcome:
            with asking(lambda: ticket in wanted):
                return work()

        # It begins at the first tick, since a thread that computes would slow the window's answer to the click.
        self._job, self._running = (think, done), None
        self._timer.start()
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        self._wanted.clear()
        self._timer.stop()
        if self._job:
            self._job = self._running = None
            self.busy_changed.emit(False)

    def _look(self) -> None:
        if not self._job:
            return
        think, done = self._job
        self._running = running = self._running or in_background(think)
        if running.done():
            self.cancel()
            done(running.result())
