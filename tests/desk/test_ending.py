"""A game's end, its players over time, and what a league learns of both."""

import pytest

from depesche.desk.summary import game_summary
from depesche.draft.game import PlayerGame, Received
from depesche.draft.report_checks import CheckResult, checks_of
from depesche.report.record import read_record, write_record
from depesche.report.site import site_files
from tests.desk.helpers import Game, text
from tests.helpers import FRANCE, GERMANY, ITALY

UNITS = {"FRANCE": ["A PIE", "A BUR"], "GERMANY": ["A MUN"], "ITALY": ["A APU"]}
CENTRES = {"FRANCE": ["MAR", "PAR"], "GERMANY": ["MUN"], "ITALY": ["VEN"]}


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path, units=UNITS, centres=CENTRES, **{"name.FRANCE": "Anna", "name.GERMANY": "Bert"})


@pytest.mark.parametrize(
    ("how", "news"),
    [
        (["draw"], "Die Partie endet mit einem Remis zwischen Frankreich, dem Deutschen Reich und Italien."),
        (["draw", "Italien", "GERMANY"], "Die Partie endet mit einem Remis zwischen dem Deutschen Reich und Italien."),
        (["concession", "Deutschland"], "Das Deutsche Reich hat die Partie gewonnen: Die anderen haben aufgegeben."),
        (["abandoned"], "Die Partie wurde ohne Ergebnis abgebrochen."),
    ],
)
def test_a_game_is_ended_by_hand_and_played_on(game, how, news):
    game.play("--force")
    running, before = game.shown, game.record
    game.do("end", *how)
    final = game.do("report", "--lang", "de").out
    assert news in final and "Schlussbericht" in final and "Stellung bearbeitet" not in final
    assert "The game is over" in game.do("adjudicate", "--force", status=1)
    report = game.desk.report()
    assert (game.record["version"], read_record(write_record(report), "record")) == (1, report)
    assert "further_notes" not in game.record
    received = Received(report)
    assert [one.result for one in checks_of(PlayerGame("D-0042", FRANCE, [received]), received)] == [
        CheckResult.CONFIRMED
    ]
    game.do("end", "reopen")
    assert (game.shown, game.record) == (running, before)


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        (["draw", "FRANCE"], "at least two"),
        (["concession"], "Name the one power"),
        (["concession", "RUSSIA"], "Russia is no longer in play"),
        (["reopen"], "not ended by hand"),
    ],
)
def test_an_impossible_end_is_refused(game, how, cause):
    assert cause in game.do("end", *how, status=1)
    assert not game.desk.position().is_over


def test_closing_statements_stand_in_the_final_report(game):
    assert "game that is over" in game.do("words", "--statement", "GM=Thanks.", status=1)
    game.do("end", "abandoned")
    game.do("words", "--statement", "GM=Thanks.", "--statement", "Frankreich=It was a pleasure.")
    assert "France (Anna) ¦ It was a pleasure. The GM ¦ Thanks." in game.report
    assert [one["power"] for one in game.record["statements"]] == ["FRANCE", None]


@pytest.mark.parametrize("way_back", [("end", "reopen"), ("backups", "--restore", 1)])
def test_a_gm_who_plays_cannot_end_the_game_to_read_the_mails_unnoticed(tmp_path, way_back):
    game = Game(tmp_path, gm_power="GERMANY")
    game.do("end", "abandoned")
    game.do(*way_back)
    game.germany()
    game.do("seal")
    game.play("--force")
    assert "had ended the game" in game.report


def test_the_last_year_ends_the_game_without_waiting_for_builds(game):
    assert "over already" in game.do("set", "last_year=1901", status=1)
    assert "no year" in game.do("set", "last_year=soon", status=1)
    game.do("set", "last_year=1902")
    game.play("--force")
    assert "ends after the autumn of 1902" in game.report
    game.send(text("A PIE - VEN", turn="H1902"), text("A APU H", "Italien", "H1902"))
    game.germany(turn="H1902")
    game.play()
    assert "ends in a draw between France and Germany. With 3 centres, France is in the lead." in game.report
    summary = game_summary(game.path)
    assert (summary.year, summary.position.draw, summary.centres[FRANCE]) == (1902, (FRANCE, GERMANY), 3)
    assert (summary.eliminated[ITALY], summary.eliminated[ITALY.board.powers["RUSSIA"]]) == (1902, 1901)
    assert FRANCE not in summary.eliminated


def test_a_change_of_player_keeps_history(game):
    game.play("--force")
    game.do("set", "--new-player", "FRANCE", "name.FRANCE=Clara")
    game.send(text("A PIE H", turn="H1902"))
    game.play("--force")
    game.do("set", "name.FRANCE=Klara", "name.GERMANY=Berta")
    spring, autumn = game.desk.turns()
    reports = [game.desk.report(spring), game.desk.report(autumn)]
    assert [dict(one.game.player_names) for one in reports] == [
        {FRANCE: "Anna", GERMANY: "Berta"},
        {FRANCE: "Klara", GERMANY: "Berta"},
    ]
    assert "France has a new player: Clara takes over from Anna." in game.report
    french = [(one.name, one.turns, one.missed) for one in game_summary(game.path).tenures if one.power is FRANCE]
    assert french == [("Anna", (spring,), (spring,)), ("Klara", (autumn,), ())]
    assert FRANCE not in game.desk.missed_turns()
    assert "France: Anna, 1 turn (Spring 1902), missed: Spring 1902" in game.do("players")
    pages = dict(site_files(reports, lambda *_details: "map.jpg"))
    assert b"Klara; until Spring 1902: Anna" in pages["index.html"]
    assert b"Anna" in pages["1902-1.html"] and b"Klara" not in pages["1902-1.html"]


def test_the_leaver_is_known_even_if_the_name_was_changed_first(game):
    game.play("--force")
    game.do("set", "name.FRANCE=Clara")
    game.do("set", "--new-player", "FRANCE")
    assert game.desk.report().game.player_names[FRANCE] == "Anna"


def test_with_hidden_names_a_change_of_player_names_nobody(game):
    game.do("set", "names=hidden")
    game.do("set", "--new-player", "FRANCE", "name.FRANCE=Clara")
    game.play("--force")
    assert "France has a new player." in game.report
    assert "Clara" not in game.published and "Anna" not in game.published


def test_the_report_mentions_builds_that_lapsed(tmp_path):
    centres = {"FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["MUN", "HOL"]}
    game = Game(tmp_path, "F1902M", {"FRANCE": ["A BUR"], "GERMANY": ["A MUN"]}, centres)
    game.play("--force")
    assert "2 builds lapse. Germany" in game.report and "1 build lapses for want of room." in game.report


def test_one_line_says_whose_orders_came_before_the_seal(tmp_path):
    game = Game(tmp_path, units=UNITS, centres=CENTRES, gm_power="FRANCE")
    game.send(text("A MUN H", "Deutschland"), text("A APU H", "Italien"), text("A PIE H"))
    game.do("seal")
    game.play()
    lines = [line for line in game.do("report", "--lang", "de").out.splitlines() if "kamen an" in line]
    assert lines == [
        "Befehle von dem Deutschen Reich und Italien kamen an, bevor der Spielleiter seine versiegelt hat."
    ]
