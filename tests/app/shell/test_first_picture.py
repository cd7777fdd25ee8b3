"""What the user waits for at the start, and the map that follows."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QPixmap

from depesche.base.resources import user_folder
from depesche.desk.demo import play_demo
from depesche.desk.desk import Desk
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


@pytest.mark.parametrize("screen", ["DeskScreen", "StartScreen"])
def test_nothing_heavy_is_imported_before_the_first_picture(example, screen):
    """If this fails, import the module in the function that uses it. `python -X importtime` shows who asks for it."""
    command = [sys.executable, "-c", UNTIL_THE_FIRST_PICTURE, *([example] if screen == "DeskScreen" else [])]
    shown, *loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert (shown, [name for name in HEAVY if name in loaded]) == (screen, [])


def test_the_map_follows_with_its_menus_and_the_next_start_shows_it_at_once(start, example, qtbot):
    first = start(example)
    assert not first.current.map.shows_kept_picture
    qtbot.waitSignal(first.current.map.loaded).wait()
    assert {"export-map", "zoom-in"} <= {action.objectName() for action in actions(first.menuBar())}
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
