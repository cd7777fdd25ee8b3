"""Long work with progress and cancel, on the window's own thread or off it."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from depesche.base.i18n import _

Outcome = TypeVar("Outcome")
_WITHOUT_DIALOG = 0.3  # seconds
_TICK = 0.02


class _CancelledError(Exception):
    pass


@contextmanager
def progress_dialog(parent: QWidget, text: str, at_once: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and their total. Once the user cancels, it ends the block."""
    dialog = QProgressDialog(text, _("Cancel"), 0, 0, parent)
    dialog.setWindowTitle("Depesche")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(int(_WITHOUT_DIALOG * 1000))
    if at_once:
        dialog.show()

    def progress(done: int, total: int) -> None:
        if not dialog.wasCanceled():
            dialog.setMaximum(total)
            dialog.setValue(done)
        if dialog.isVisible():
            QCoreApplication.processEvents()
        if dialog.wasCanceled():
            raise _CancelledError

    try:
        with suppress(_CancelledError):
            yield progress
    finally:
        dialog.reset()
        dialog.deleteLater()


def run_with_progress(
    parent: QWidget, text: str, total: Callable[[], int], work: Callable[[Callable[[int], bool]], Outcome]
) -> Outcome:
    """On another thread. `work` reports how many items it has done, and is answered False once the user cancels."""
    cancelled, counts = Event(), [0, 0]

    def report(done: int) -> bool:
        counts[0] = done
        return not cancelled.is_set()

    def job() -> Outcome:
        counts[1] = total()
        return work(report)

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(job)
        if not wait([future], _WITHOUT_DIALOG).done:
            with progress_dialog(parent, text, at_once=True) as progress:
                while not wait([future], _TICK).done:
                    progress(counts[0], max(counts[1], counts[0] + 1))
            cancelled.set()
        return future.result()
