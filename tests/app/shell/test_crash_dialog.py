import sys
import threading

import pytest
from PySide6.QtWidgets import QPushButton

from depesche.base.errors import DepescheError
from depesche.base.resources import user_folder
from depesche_app.shell.crash_dialog import CrashReporter
from depesche_app.shell.window import MainWindow
from tests.app.shell.helpers import shown

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture(autouse=True)
def reporter(window, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)  # puts it back afterwards
    CrashReporter(window).install()


def log():
    return (user_folder("log") / "errors.log").read_text("utf-8")


def click_that_raises(window, error):
    def fail():
        raise error

    button = QPushButton(window)
    button.clicked.connect(fail)
    button.click()


def test_an_error_is_logged_and_shown_once_however_often_it_strikes(qtbot, window, dialogs):
    for _time in range(3):
        click_that_raises(window, KeyError("TYR"))
    qtbot.waitUntil(lambda: bool(dialogs.messages))
    qtbot.wait(20)
    (message,) = dialogs.messages
    assert "KeyError('TYR')" in message
    assert "errors.log" in message
    assert "in fail" in log()
    click_that_raises(window, KeyError("TYR"))
    qtbot.waitUntil(lambda: len(dialogs.messages) == 2)


def test_a_refusal_that_nobody_caught_is_shown_as_it_is(qtbot, window, dialogs):
    click_that_raises(window, DepescheError("The game is over."))
    qtbot.waitUntil(lambda: dialogs.messages == ["The game is over."])
    assert not user_folder("log").exists()


def test_an_error_in_a_thread_is_shown_too(qtbot, dialogs):
    thread = threading.Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    qtbot.waitUntil(lambda: bool(dialogs.messages))
    assert "ZeroDivisionError" in log()


def test_an_error_while_opening_the_first_file_leaves_the_start_screen(qtbot, dialogs, desk, monkeypatch):
    monkeypatch.setattr("depesche_app.desk.screen.DeskScreen", lambda path, **_options: 1 / 0)
    window = MainWindow()
    qtbot.addWidget(window)
    window.begin(desk.path)
    qtbot.waitUntil(lambda: bool(dialogs.messages))
    assert "ZeroDivisionError" in dialogs.messages[0]
    assert shown(window) == "StartScreen"
