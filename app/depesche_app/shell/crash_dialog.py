"""An error that nobody caught is logged and shown, and the window lives on."""

import sys
import threading
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QApplication, QWidget

from depesche.base.crash_log import log_crash
from depesche.base.errors import DepescheError
from depesche_app.kit.dialogs import complain


class CrashReporter(QObject):
    _happened = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._on_show: set[str] = set()
        # Queued, since the error may come from a paint event or a thread, where no dialog can open.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self._report
        threading.excepthook = lambda what: self._report(what.exc_type, what.exc_value, what.exc_traceback)

    def _report(self, _kind: type[BaseException], error: BaseException | None, _trace: TracebackType | None) -> None:
        if error is None or isinstance(error, SystemExit):
            return
        text = str(error) if isinstance(error, DepescheError) else log_crash(error)
        if text not in self._on_show:  # a timer may fail again and again behind the message
            self._on_show.add(text)
            self._happened.emit(text)

    def _show(self, text: str) -> None:
        complain(QApplication.activeModalWidget() or self._window, text)
        # Closing the message repaints the window; if that is what fails, it must not open the next one.
        QApplication.processEvents()
        self._on_show.discard(text)
