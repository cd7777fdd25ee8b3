import pytest

from tests.app.cli.helpers import run
from tests.desk.helpers import Game


def played(folder, **settings):
    settings |= {"name.FRANCE": "=Anna", "name.GERMANY": "Bert", "address.FRANCE": "anna@example.org"}
    centres = {"FRANCE": ["MAR", "PAR"], "GERMANY": ["MUN"]}
    game = Game(folder, units={"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A MUN"]}, centres=centres, **settings)
    game.play("--force")
    return game


@pytest.fixture
def league(tmp_path):
    path = tmp_path / "league.json"
    assert run("league", "new", path, "--name", "Club", "--system", "sum-of-squares").status == 0
    return path


def table(league, form="text"):
    out = league.with_name(f"table.{form}")
    assert run("league", "table", league, "--format", form, "--lang", "de", "-o", out).status == 0
    return out.read_text("utf-8-sig")


def test_a_league_is_kept_by_command(tmp_path, league):
    game = played(tmp_path)
    game.do("end", "draw")
    assert run("league", "add", league, game.path).status == 0
    assert run("league", "rename", league, "Bert", "Berta").status == 0
    rows = [line.split() for line in table(league).splitlines()[2:]]
    assert [(row[1], row[5]) for row in rows] == [("=Anna", "80,00"), ("Berta", "20,00")]
    assert table(league, "csv").splitlines()[1].startswith("1;'=Anna;1;0;1;80,00")
    assert table(league, "html").count("Berta") == 2 and "anna@" not in table(league, "html")
    assert run("league", "remove", league, "D-0042").status == 0
    assert "Berta" not in table(league)


def test_what_is_refused_leaves_the_league_as_it_was(tmp_path, league):
    before = league.read_bytes()
    for words in (("new",), ("remove", "D-1"), ("rename", "X", "Y"), ("add", tmp_path / "missing.depesche")):
        done = run("league", words[0], league, *words[1:])
        assert (done.status, bool(done.err), league.read_bytes()) == (1, True, before)


def test_hidden_names_stay_out_while_the_game_runs_and_off_its_powers_afterwards(tmp_path, league):
    game = played(tmp_path, names="hidden")
    refused = run("league", "add", league, game.path)
    assert refused.status == 1 and "not over yet" in refused
    assert not any("Bert" in text for text in (league.read_text("utf-8"), game.do("score").out, refused.err))
    game.do("end", "draw")
    run("league", "add", league, game.path)
    assert table(league, "html").count("Bert") == 1
