"""No output replaces a game, and one command plays one turn."""

import shutil
from datetime import timedelta
from pathlib import Path
from subprocess import PIPE
from time import sleep

import pytest

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.congress.referee import Referee
from depesche.congress.setup import new_table
from depesche.desk import adjudicating
from depesche.desk.desk import Desk
from depesche_app import cli
from tests.app.cli.helpers import run
from tests.game.helpers import child, finished, in_autumn

SAMPLES = Path(__file__).parents[2] / "formats" / "samples"
GAMES = ["game-1.depesche", "draft-1.json", "congress-1.json"]


@pytest.fixture
def game(tmp_path, qapp, monkeypatch):
    monkeypatch.setattr("depesche_app.publishing.pictures.WIDTH", 240)
    return in_autumn(tmp_path)


@pytest.mark.parametrize("sample", GAMES)
def test_no_command_replaces_a_game_whatever_its_name(game, sample):
    content, path = (SAMPLES / sample).read_bytes(), game.path
    commands = {
        sample: ["report", path],
        "page.html": ["report", path],
        "letter.txt": ["letter", path, "opening"],
        "saved.json": ["exchange", "export", path],
        "map.png": ["map", path, "--width", 400],
    }
    for name, words in commands.items():
        other = Path(shutil.copy(SAMPLES / sample, game.folder / name))
        files = set(game.folder.iterdir())
        done = run(*words, "-o", other)
        assert (done.status, "holds a game" in done) == (1, True)
        assert (other.read_bytes(), set(game.folder.iterdir())) == (content, files)


@pytest.mark.parametrize("name", ["game.depesche", "DAMAGED.DEPESCHE"])
def test_neither_the_game_itself_nor_a_damaged_one_is_replaced(game, name):
    (game.folder / "DAMAGED.DEPESCHE").write_bytes(bytes(5000))
    before = (game.folder / name).read_bytes()
    assert "holds a game" in game.do("report", "-o", game.folder / name, status=1)
    assert (game.folder / name).read_bytes() == before


def test_an_earlier_output_is_replaced(game):
    out = Path(shutil.copy(SAMPLES / "record-1.json", game.folder))
    game.do("report", "-o", out)
    assert out.read_text("utf-8") == game.do("report", "--format", "json").out


@pytest.mark.parametrize("sample", GAMES[:2])
def test_a_copy_of_the_congress_table_replaces_only_another_table(tmp_path, sample):
    referee = Referee([new_table()])
    with pytest.raises(DepescheError, match="holds a game"):
        referee.save_copy(Path(shutil.copy(SAMPLES / sample, tmp_path)))
    table = Path(shutil.copy(SAMPLES / GAMES[2], tmp_path))
    referee.save_copy(table)
    assert Referee.resume(table).table == referee.table


def test_of_two_commands_at_the_same_moment_the_second_refuses(game):
    gate = (
        "from depesche_app import cli; load = cli.commands\n"
        "cli.commands = lambda: (print(flush=True), input(), load())[-1]"
    )
    both = [child("adjudicate", game.path, "--force", before=gate, stdin=PIPE) for _each in range(2)]
    for process in both:
        process.stdout.readline()
    for process in both:
        print(file=process.stdin, flush=True)
    (first, _said), (second, said) = sorted(map(finished, both))
    assert (first, second, game.phase) == (0, 1, "S1903M")
    assert "has just adjudicated" in said


def test_a_command_that_is_overtaken_while_it_loads_refuses(game, monkeypatch):
    load = cli.commands
    monkeypatch.setattr(cli, "commands", lambda: (sleep(0.02), game.desk.adjudicate(force=True), load())[-1])
    assert "has just adjudicated" in game.play("--force", status=1)
    assert game.desk.position().phase.code == "S1903M"


def test_an_adjudication_that_is_overtaken_while_it_waits_refuses(game, monkeypatch):
    look = Desk.position

    def look_and_be_overtaken(desk):
        seen = look(desk)
        monkeypatch.setattr(Desk, "position", look)
        desk.adjudicate(force=True)
        return seen

    monkeypatch.setattr(Desk, "position", look_and_be_overtaken)
    with pytest.raises(DepescheError, match="has just adjudicated"):
        game.desk.adjudicate(force=True)
    assert game.phase == "S1903M"


def test_a_result_from_a_clock_that_ran_ahead_stops_nothing(game, monkeypatch):
    with monkeypatch.context() as ahead:
        ahead.setattr(adjudicating, "now", lambda: now() + timedelta(hours=1))
        game.desk.adjudicate(force=True)
    game.play("--force")
    assert game.phase == "F1903M"
