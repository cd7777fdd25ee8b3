"""From the command line to a running window."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from depesche.base.file_kinds import is_game_file
from depesche.base.i18n import _, set_language
from depesche_app.kit.garbage import collect_only_here
from depesche_app.kit.theme import withhold_theme
from depesche_app.shell.application import Application, desktop_language, dress_application
from depesche_app.shell.crash_dialog import CrashReporter
from depesche_app.shell.window import MainWindow


def start_application(first_file: Path | None = None) -> QApplication:
    """Call it before anything is drawn, or the drawing makes an application that cannot show a window."""
    set_language(desktop_language())
    if first_file and is_game_file(first_file):
        withhold_theme()
    earlier = qInstallMessageHandler(_exit_instead_of_aborting)
    application = dress_application()
    qInstallMessageHandler(earlier)
    return application


def run_window(application: QApplication, path: Path | None) -> None:
    window = MainWindow()
    CrashReporter(window).install()
    if isinstance(application, Application):
        application.file_opened.connect(window.open_file)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python would not notice Ctrl+C while Qt waits
    collect_only_here(application)
    window.begin(path)
    application.exec()


def _exit_instead_of_aborting(kind: QtMsgType, _context: QMessageLogContext, text: str) -> None:
    if kind is not QtMsgType.QtFatalMsg:
        print(text, file=sys.stderr)
        return
    advice = _("The commands work without one; `depesche --help` lists them.")
    print(_("Qt cannot open a window here: {cause}", cause=text.strip()), advice, sep="\n", file=sys.stderr, flush=True)
    os._exit(1)  # Qt aborts as soon as this function returns
