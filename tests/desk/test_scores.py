"""A game's points in its report, by command, and in a league."""

import json

import pytest

from depesche.base.errors import DepescheError
from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.desk.editorial import Editorial
from depesche.desk.scores import league_game
from depesche.game.settings import Player
from depesche.league.league import League
from depesche.league.table import league_table
from depesche.report.record import read_record, write_record
from depesche.rules.position import GameEnding
from depesche.rules.position_json import opening_position
from tests.desk.helpers import Game
from tests.helpers import FRANCE


@pytest.fixture
def game(tmp_path):
    settings = {"name.FRANCE": "Anna", "name.GERMANY": "Bert", "scoring": "sum-of-squares"}
    centres = {"FRANCE": ["MAR", "PAR"], "GERMANY": ["MUN"]}
    return Game(tmp_path, units={"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A MUN"]}, centres=centres, **settings)


def test_only_the_final_report_has_points(game):
    game.play("--force")
    answer = json.loads(game.do("score", "--json").out)
    assert (answer["final"], answer["points"]["FRANCE"], answer["points"]["ITALY"]) == (False, 80, 0)
    assert "draw size, if it ended now" in game.do("score", "--system", "draw-size").out.lower()
    assert "points" not in game.record
    game.do("end", "draw")
    for form in ("text", "html"):
        assert "80 Punkte: Frankreich (Anna)" in game.do("report", "--lang", "de", "--format", form).out
    report = game.desk.report()
    assert (game.record["version"], read_record(write_record(report), "record")) == (1, report)


def test_a_league_takes_a_game_that_is_over_and_shares_by_turns(game):
    game.play("--force")
    game.desk.change_player(FRANCE, Player("Cleo", "cleo@example.org"))
    game.play("--force")
    with pytest.raises(DepescheError, match="not over yet"):
        league_game(game.path)
    game.do("end", "draw")
    league = League("Club").with_game(league_game(game.path)).with_game(league_game(game.path))
    assert [(row.player, row.points) for row in league_table(league)] == [("Bert", 50), ("Anna", 25), ("Cleo", 25)]


def test_an_abandoned_game_gives_no_points(game):
    game.play("--force")
    game.do("end", "abandoned")
    assert "points" not in game.record and "abandoned" in game.do("score", status=1)


def test_the_power_that_the_coin_gave_counts_for_its_player_at_once(tmp_path):
    names = {"name.AUSTRIA": "Anna", "name.ENGLAND": "Bert"}
    desk = Desk.new(tmp_path / "two.depesche", "D-2", names, opening_position(find_board("two-players")))
    Editorial(desk.path).end_game(GameEnding.AGREED_DRAW)
    with pytest.raises(DepescheError, match="No turn"):
        league_game(desk.path)
    Editorial(desk.path).reopen_game()
    desk.adjudicate(force=True)
    desk.adjudicate(force=True)
    Editorial(desk.path).end_game(GameEnding.CONCESSION, [desk.position().board.powers["ITALY"]])
    assert [row.points for row in league_table(League("Club").with_game(league_game(desk.path)))] == [100, 0]
