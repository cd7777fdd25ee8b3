"""Long work on the window's own thread, with progress and cancel."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QProgressDialog, QWidget

from depesche.base.i18n import _

_WITHOUT_DIALOG_MS = 300


class _CancelledError(Exception):
    pass


@contextmanager
def progress_dialog(parent: QWidget, text: str, at_once: bool = False) -> Iterator[Callable[[int, int], None]]:
    """Gives a function to call with the steps done and their total. Once the user cancels, it ends the block."""
    dialog = QProgressDialog(text, _("Cancel"), 0, 0, parent)
    dialog.setWindowTitle("Depesche")
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(_WITHOUT_DIALOG_MS)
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
