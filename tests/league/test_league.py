import csv
import json
from dataclasses import replace
from datetime import date

import pytest

from depesche.base.errors import DepescheError
from depesche.base.files import write_file
from depesche.base.i18n import speaking
from depesche.board.variants import find_board
from depesche.league.ghost_rating import rating_changes
from depesche.league.league import League
from depesche.league.scoring import SUM_OF_SQUARES
from depesche.league.spreadsheet import league_csv
from depesche.league.storage import create_league, load_league
from depesche.league.table import league_table
from depesche.league.typed_game import typed_game
from depesche.report.league_page import league_html

BOARD = find_board(None)


def game(players="A,B,C,D,E,F,G", day=1, press="all", year=1908):
    """Austria and England draw."""
    line = {"year": year, "centres": dict(zip(BOARD.powers, (16, 12, 0, 0, 0, 0, 0), strict=True))}
    seats = dict(zip(BOARD.powers, players.split(","), strict=True))
    return typed_game(BOARD, f"G{day}", date(2026, 1, day), press, line, seats)


def rows(*games, **settings):
    return {row.player: row for row in league_table(League("Club", games=games, **settings))}


def at(address, seated):
    return replace(seated, seats=(replace(seated.seats[0], address=address), *seated.seats[1:]))


def test_a_rating_moves_by_what_was_expected():
    ratings, whole = {"A": 150, "B": 200}, {"A": 1, "B": 1}
    assert rating_changes(ratings, whole, {"A": 100, "B": 0}, 1, False) == pytest.approx({"A": 80 / 7, "B": -80 / 7})
    assert rating_changes(ratings, whole, {"A": 100, "B": 0}, 2, True) == pytest.approx({"A": 6.4, "B": -6.4})


def test_press_system_and_length_bear_on_the_rating():
    assert rows(game())["A"].rating == pytest.approx(100 + 40 * (1 / 2 - 1 / 7))
    assert rows(game(press="none"))["A"].rating == pytest.approx(100 + 10 * (1 / 2 - 1 / 7))
    assert rows(game(), system=SUM_OF_SQUARES)["A"].rating == pytest.approx(100 + 40 * (0.64 - 1 / 7))
    assert rows(game(year=1901))["A"].rating == 100


def test_a_replacement_shares_by_turns():
    table = rows(game("A (4); Z (12),B,C,D,E,F,G"))
    assert [(table[one].place, table[one].points, table[one].games) for one in "BZAC"] == [
        (1, 50, 1),
        (2, 37.5, 0.75),
        (3, 12.5, 0.25),
        (4, 0, 1),
    ]
    assert sum(row.rating for row in table.values()) == pytest.approx(800)
    with pytest.raises(DepescheError, match="how many turns Z"):
        game("A (4); Z,B,C,D,E,F,G")


def test_players_are_known_by_name_or_address_and_can_be_joined_and_parted():
    games = (at("a@x.example", game()), at("a@x.example", game("Anna, b ,C,D,E,F,H", 2)))
    league = League("Club", games=games)
    assert [(row.player, row.points) for row in league_table(league)[:2]] == [("A", 100), ("B", 100)]
    assert league.with_name("Anna", "Anna").names()["Anna"] == "Anna"
    assert league.with_name("h", "G").names()["H"] == "G"
    assert "Anna" in rows(games[0], at("a@x.example", game("Anna,A,C,D,E,F,G", 2)))


def test_games_are_kept_by_date_and_once():
    league = League("Club").with_game(game(day=2)).with_game(game())
    assert [one.id for one in league.with_game(game(day=3), game()).games] == ["G2", "G3"]
    with pytest.raises(DepescheError, match="already has"):
        league.with_game(game())


def test_names_stay_text_in_csv_and_page():
    league = League("<i>", games=(at("a@x.example", game("=1+1,Jörg <b>,007,Jan 2,E,F,G")),))
    with speaking("de"):
        table = [*csv.reader(league_csv(league).decode("utf-8-sig").splitlines(), delimiter=";")]
    assert [row[1] for row in table[1:]] == ["'=1+1", "Jörg <b>", "'007", "E", "F", "G", "'Jan 2"]
    assert table[1][5:] == ["50,00", "50,00", "114,29"]
    page = league_html(league)
    assert page.count("Jörg &lt;b&gt;") == 2 and "<i>" not in page and "a@x" not in page
    assert league_html(League("Club", games=(replace(league.games[0], hides_names=True),))).count("Jörg") == 1


def test_the_file_is_kept_whole_never_overwritten_and_refused_if_damaged(tmp_path):
    path, league = tmp_path / "l.json", League("Club", SUM_OF_SQUARES, (game(),), {"a": "Anna"})
    create_league(path, league)
    for overwrite in (lambda: create_league(path, League("New")), lambda: write_file(path, "table")):
        with pytest.raises(DepescheError, match="never overwritten"):
            overwrite()
    assert load_league(path) == league
    data = json.loads(path.read_text("utf-8"))
    data["games"][0]["seats"][0]["power"] = "PRUSSIA"
    path.write_text(json.dumps(data))
    with pytest.raises(DepescheError, match="damaged"):
        load_league(path)
