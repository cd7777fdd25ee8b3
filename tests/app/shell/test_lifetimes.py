"""Qt objects are deleted once, and on the window's thread."""

import gc
import threading

from PySide6.QtCore import QObject, Qt
from shiboken6 import delete, isValid

from depesche.base.threads import in_background
from depesche_app.kit.garbage import collect_only_here
from depesche_app.kit.later import later
from depesche_app.kit.screen import Screen


def test_an_owner_that_only_its_postponed_work_holds_goes_after_that_work(qtbot):
    happened = []

    def postpone():
        owner = QObject()
        owner.destroyed.connect(lambda: happened.append("deleted"))
        later(owner, lambda: happened.append(len(owner.children())))

    postpone()
    qtbot.waitUntil(lambda: happened == [0, "deleted"])


def test_work_for_a_deleted_owner_is_dropped(qtbot, qapp):
    owner, done = QObject(), []
    later(owner, lambda: done.append("owner"))
    later(qapp, lambda: done.append("application"))
    delete(owner)
    qtbot.waitUntil(lambda: done == ["application"])


def test_a_screen_that_is_not_shown_after_all_is_deleted(qtbot, window, monkeypatch):
    refused = Screen()
    with monkeypatch.context() as patch:
        patch.setattr(window, "_may_leave", lambda: False)
        window.show_screen(refused)
    qtbot.waitUntil(lambda: not isValid(refused))


def test_a_busy_worker_collects_no_qt_object(qtbot):
    owner, threads = QObject(), []
    try:
        collect_only_here(owner, pause_ms=1)
        lost = QObject()
        lost.cycle = lost
        lost.destroyed.connect(lambda: threads.append(threading.current_thread()), Qt.ConnectionType.DirectConnection)
        del lost
        ballast = in_background(lambda: [[] for _ in range(3 * gc.get_threshold()[0])]).result()
        qtbot.waitUntil(lambda: bool(threads and ballast))
        assert threads == [threading.main_thread()]
    finally:
        delete(owner)
        gc.enable()
