"""Long work off the window's thread, with progress and cancel."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from depesche.base.i18n import _

Result = TypeVar("Result")
_WITHOUT_DIALOG = 0.3  # seconds
_TICK = 0.02


def run_with_progress(
    parent: QWidget, text: str, total: Callable[[], int], work: Callable[[Callable[[int], bool]], Result]
) -> Result:
    """`work` reports how many items it has done, and is answered False once the user cancels."""
    cancelled, counts = Event(), [0, 0]

    def report(done: int) -> bool:
        counts[0] = done
        return not cancelled.is_set()

    def job() -> Result:
        counts[1] = total()
        return work(report)

    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(job)
        if not wait([future], _WITHOUT_DIALOG).done:
            dialog = QProgressDialog(text, _("Cancel"), 0, 0, parent)
            dialog.setWindowTitle("Depesche")
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.canceled.connect(cancelled.set)
            dialog.show()
            while not wait([future], _TICK).done:
                if not cancelled.is_set():
                    dialog.setMaximum(max(counts[1], counts[0] + 1))
                    dialog.setValue(counts[0])
                QCoreApplication.processEvents()
            dialog.reset()
            dialog.deleteLater()
        return future.result()
