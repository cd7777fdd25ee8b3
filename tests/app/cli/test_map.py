import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest

from depesche.base.i18n import speaking
from depesche.game.game_file import created, opened
from depesche.game.settings import Settings
from depesche.rules.adjudication import adjudicate
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult
from depesche_app.map.export import png_bytes
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.style import Labels, Palette, Style
from tests.app.cli.helpers import run
from tests.app.map.helpers import BOARD, crowded_turn, orders, page_sizes

pytestmark = pytest.mark.usefixtures("qapp")

AUTUMN = crowded_turn()
SPRING = TurnResult((adjudicate(AUTUMN.after, orders({"FRANCE": ["A PAR - BUR"]})),))


@pytest.fixture
def new_game(tmp_path):
    with created(tmp_path / "game") as file:
        file.save_settings(Settings(BOARD, "D-7", language="en"))
        file.history.set_position(opening_position(BOARD))
    return tmp_path / "game"


@pytest.fixture
def game(new_game):
    with opened(new_game, write=True) as file:
        file.history.set_position(AUTUMN.before)
        for turn in (AUTUMN, SPRING):
            file.history.add(turn.phases, {}, datetime(2030, 1, 1, tzinfo=UTC))
    return new_game


def draw(game, name, options=""):
    return run("map", game, "-o", game.parent / name, "--width", 300, *options.split())


def shows(game, options, scene, style=None):
    return draw(game, "map.png", options).status == 0 and (game.parent / "map.png").read_bytes() == png_bytes(
        scene, 300, style
    )


@pytest.mark.parametrize(
    ("options", "scene"),
    [
        ("", Scene.played(SPRING, "D-7")),
        ("--turn h1903 --before", Scene.played(AUTUMN, "D-7", Moment.BEFORE)),
        ("--turn H1903 --phase retreats --after", Scene.played(AUTUMN.phases[1], "D-7", Moment.AFTER)),
        ("--now", Scene(SPRING.after, "D-7")),
        ("--blank", Scene.blank(BOARD, "D-7")),
    ],
)
def test_the_options_choose_the_scene(game, options, scene):
    assert shows(game, options, scene)


def test_the_options_choose_style_and_language(game):
    style = Style(Palette.COLOUR_BLIND, Labels.ENGLISH, frozenset({BOARD.powers["ITALY"]}))
    options = "--turn H1903 --palette colour-blind --labels en --orders Italien --lang de"
    assert draw(game, "map.png", options).status == 0
    with speaking("de"):
        assert (game.parent / "map.png").read_bytes() == png_bytes(Scene.played(AUTUMN, "D-7"), 300, style)


def test_a_new_game_shows_its_position(new_game):
    assert shows(new_game, "", Scene(opening_position(BOARD), "D-7"))


def test_the_whole_game_needs_no_screen(game):
    environment = {key: value for key, value in os.environ.items() if key not in ("DISPLAY", "WAYLAND_DISPLAY")}
    command = [sys.executable, "-c", "from depesche_app.cli import main; main()", "map", game, "-o", "all.pdf"]
    options = ["--whole-game", "--sheet", "--paper", "letter"]
    subprocess.run([*command, *options], cwd=game.parent, env=environment | {"QT_QPA_PLATFORM": "xcb"}, check=True)
    assert page_sizes((game.parent / "all.pdf").read_bytes()) == [(612, 792)] * 3


@pytest.mark.parametrize(
    ("name", "options", "status", "message"),
    [
        ("map.png", "--turn F1903M", 1, "from H1903 to F1904"),
        ("map.png", "--phase retreats", 1, "only: moves"),
        ("map.png", "--whole-game", 1, "must end in .pdf"),
        ("map.png", "--orders Spain", 1, "is no power"),
        ("missing/map.png", "--lang de", 1, "cannot be written: there is no such file or folder"),
        ("map.png", "--before --after", 2, "do not go together"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(game, name, options, status, message):
    before = set(game.parent.iterdir())
    done = draw(game, name, options)
    assert done.status == status
    assert message in done.err
    assert set(game.parent.iterdir()) == before
