"""What the user waits for at the start, and the map that follows."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QPushButton, QScrollArea

from depesche.base.resources import user_folder
from depesche.desk.demo import play_demo
from depesche.desk.desk import Desk
from depesche.desk.inbox import Status
from depesche_app.desk.model import DeskPage
from depesche_app.desk.screen import DeskScreen
from depesche_app.kit.kept_pictures import keep_picture, kept_picture
from depesche_app.kit.preferences import set_preference
from depesche_app.map.style import Palette
from depesche_app.shell.window import MainWindow
from tests.app.shell.helpers import actions

HEAVY = (
    *("numpy", "shapely", "lark", "chardet", "selectolax", "tinycss2", "jinja2", "babel", "markdown_it", "icalendar"),
    *("rapidfuzz", "oxmsg", "olefile", "httpx", "keyring", "ssl", "email", "importlib.metadata"),
    *("PySide6.QtSvg", "PySide6.QtPrintSupport", "depesche.reading.reader", "depesche.draft", "depesche.congress"),
    *("depesche_app.drafting", "depesche_app.congress", "depesche_app.publishing"),
)
UNTIL_THE_FIRST_PICTURE = """
import os, sys
from PySide6.QtWidgets import QApplication
from depesche_app.cli import main

def until_painted(application):
    (window,) = [one for one in application.topLevelWidgets() if hasattr(one, "current")]
    window.grab()
    assert application.styleSheet()
    print(type(window.current).__name__, *sys.modules, flush=True)
    os._exit(0)

QApplication.exec = until_painted
main(sys.argv[1:])
"""


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEPESCHE_HOME", str(tmp_path_factory.mktemp("home")))
        return play_demo(tmp_path_factory.mktemp("example") / "game.depesche").path


@pytest.fixture
def start(qtbot, dialogs):
    def started(path):
        window = MainWindow()
        qtbot.addWidget(window)
        window.begin(path)
        window.grab()
        return window

    return started


def picture_of(widget):
    return widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)


@pytest.fixture
def with_mails(example, tmp_path):
    desk = Desk(Path(shutil.copy(example, tmp_path)))
    desk.undo()
    return desk.path


@pytest.mark.parametrize("game", ["example", "with_mails", None])
def test_nothing_heavy_is_imported_before_the_first_picture(request, game):
    """If this fails, import the module in the function that uses it. `python -X importtime` shows who asks for it."""
    command = [sys.executable, "-c", UNTIL_THE_FIRST_PICTURE, *([request.getfixturevalue(game)] if game else [])]
    shown, *loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    heavy = [name for name in HEAVY if name in loaded and (name, game) != ("babel", "with_mails")]  # for the deadline
    assert (shown, heavy) == ("DeskScreen" if game else "StartScreen", [])


def test_mails_are_read_after_the_first_picture_and_nothing_is_green_before(start, with_mails, qtbot):
    screen = start(with_mails).current
    assert (screen.model.focus.page, screen.map.shows_plain_map) == (DeskPage.INBOX, True)
    assert {row.status for row in screen.model.inbox.rows} == {Status.UNREAD}
    assert screen.findChild(QPushButton, "preview") is None
    qtbot.waitUntil(lambda: not screen.model.inbox.unread)
    assert screen.model.inbox.rows == Desk(with_mails).inbox().rows
    qtbot.waitUntil(lambda: bool(screen.map.focusProxy()))
    assert screen.map.view.scene.marks


def test_a_report_starts_with_the_orders_in_sight_and_the_rest_follow(start, example, qtbot):
    orders, whole = start(example).current.result.orders, DeskScreen(example)
    qtbot.addWidget(whole)
    assert 0 < len(orders.lines) < len(whole.result.orders.lines)
    assert orders.findChild(QScrollArea).widget().minimumSizeHint().height() >= orders.height()
    qtbot.waitUntil(lambda: [one.entry for one in orders.lines] == [one.entry for one in whole.result.orders.lines])


def test_the_map_follows_with_its_menus_and_the_next_start_shows_it_at_once(start, example, qtbot):
    first = start(example)
    assert not first.current.map.shows_kept_picture
    qtbot.waitSignal(first.current.map.loaded).wait()
    assert {"export-map", "zoom-in"} <= {action.objectName() for action in actions(first.menuBar())}
    first.current.map.highlight_order(None)  # an earlier test may have left the pointer on one
    painted = picture_of(first.current.map)
    first.current.map.view.zoom_in()
    first.close()

    second = start(example)
    assert second.current.map.shows_kept_picture
    assert picture_of(second.current.map) == painted


def test_no_picture_of_another_map_is_shown(start, example, tmp_path):
    first = start(example)
    first.current.map.load()
    first.close()
    assert start(example).current.map.shows_kept_picture

    changed = Desk(Path(shutil.copy(example, tmp_path)))
    changed.undo()
    assert not start(changed.path).current.map.shows_kept_picture
    set_preference("map.palette", Palette.BLACK_AND_WHITE.value)
    assert not start(example).current.map.shows_kept_picture


def test_few_pictures_are_kept_and_a_damaged_one_counts_as_none(qapp):
    for number in range(12):
        keep_picture(number, QPixmap(4, 4))
    files = list(user_folder("pictures").iterdir())
    assert len(files) == 8
    for file in files:
        file.write_bytes(b"BM")
    assert all(kept_picture(number).isNull() for number in range(12))
