"""Make the manual's pictures in both languages, as docs/images/NAME-LANGUAGE.png, and the map as board.png.

    xvfb-run -a -s "-screen 0 1366x768x24" python packaging/screenshots.py [NAME...]

All but the map show the real window, for a user who has never run the program.
"""

import os
import sys
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from PIL import Image
from PySide6.QtTest import QTest

from depesche.base.i18n import LANGUAGES, set_language
from depesche_app.kit.preferences import set_preference
from depesche_app.map.export import image
from depesche_app.map.scene import Scene
from depesche_app.shell import routing
from depesche_app.shell.window import USUAL_SIZE, MainWindow

ROOT = Path(__file__).resolve().parent.parent
SETTLING_MS = 3000
BOARD_WIDTH = 1700

Stage = Callable[[MainWindow], object]


def staged_by_tests(package: str) -> Stage:
    """The tests know how to drive a screen into a telling state."""
    return lambda window: import_module(f"tests.app.{package}.staging").stage(window)


def example_year(window: MainWindow) -> None:
    screen = routing.demo_screen(window)
    assert screen
    window.show_screen(screen)


STAGES: dict[str, Stage] = {
    "start": MainWindow.go_home,
    "gm": staged_by_tests("desk"),
    "report": example_year,
    "player": staged_by_tests("drafting"),
}


def take(name: str, language: str) -> Path:
    path = ROOT / "docs" / "images" / f"{name}-{language}.png"
    with tempfile.TemporaryDirectory() as home:
        os.environ["DEPESCHE_HOME"] = home
        set_preference("language", language)
        set_preference("theme", "light")
        window = MainWindow()
        window.resize(USUAL_SIZE)
        window.show()
        STAGES[name](window)
        QTest.qWait(SETTLING_MS)
        window.grab().save(str(path))
        window.close()
    return packed(path)


def draw_board() -> Path:
    path = ROOT / "docs" / "images" / "board.png"
    set_language("en")
    turn = import_module("tests.app.map.helpers").crowded_turn()
    image(Scene.played(turn, "D-0001"), BOARD_WIDTH).save(str(path))
    return packed(path)


def packed(path: Path) -> Path:
    with Image.open(path) as picture:
        picture.convert("RGB").save(path, optimize=True)
    return path


if __name__ == "__main__":
    sys.path.append(str(ROOT))
    for wanted in sys.argv[1:] or [*STAGES, "board"]:
        for made in [draw_board()] if wanted == "board" else [take(wanted, code) for code in LANGUAGES]:
            print(made.relative_to(ROOT))
