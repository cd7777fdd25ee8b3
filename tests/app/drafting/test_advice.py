import json
from dataclasses import replace

import pytest
from PySide6.QtWidgets import QPushButton

from depesche.draft.promises import Dealings
from depesche.draft.saved_games import GameStore, SavedGame
from depesche.draft.what_if import Guess
from depesche.report.record import read_record
from depesche.rules.phase import Step
from depesche_app.drafting.guess_button import GuessButton
from depesche_app.drafting.screen import PlayerScreen
from tests.app.drafting.helpers import Player
from tests.desk.helpers import Game
from tests.draft.helpers import game_at
from tests.helpers import FRANCE, GERMANY, order, position

WHERE = position("S1901M", FRANCE="A PAR, A MAR, F BRE", GERMANY="A MUN, A BER")


@pytest.fixture
def france(sit_down):
    return sit_down(WHERE, FRANCE)


@pytest.fixture
def think(qtbot):
    return lambda thinker: qtbot.waitUntil(lambda: not thinker.is_busy, timeout=60_000)


@pytest.fixture
def signs(think):
    def read(player, *places):
        think(adviser(player).watch.thinker)
        return [player.find(f"verdict-{place}").text() for place in places]

    return read


def adviser(player):
    return player.window.current.open_game.adviser


def seated(window, game):
    store = GameStore(game)
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
    return Player(window)


def test_marks_follow_the_clicks_and_a_risk_becomes_a_plan(france, signs):
    france.click("PAR BUR MAR SPA")
    assert signs(france, "PAR", "MAR", "BRE") == ["~", "✓", ""]
    france.press("verdict-PAR")
    assert "A PAR – BUR can fail. For example: A MUN – BUR." in france.words
    for _twice in range(2):
        france.tab("moves")
        france.press("show-example")
    assert "stand-off" in france.find("what-if-list").toPlainText()
    assert france.find("plans").count() == 2
    assert "MUN" not in france.text


def test_a_trusted_promise_makes_a_move_sure(window, signs):
    game = game_at(WHERE, FRANCE)
    game.current_dealings = Dealings((Guess(GERMANY, Step.MOVES, order("A MUN - RUH")),))
    player = seated(window, game)
    player.click("PAR BUR")
    assert signs(player, "PAR") == ["~"]
    player.press("trust")
    player.pick(player.offers[0])
    assert signs(player, "PAR") == ["✓"]
    assert "Assuming the promises" in player.find("verdict-PAR").toolTip()


def test_the_verdicts_drop_a_needless_warning_about_a_retreat(sit_down, signs):
    player = sit_down(position("S1901M", FRANCE="A BUR, A BEL, A HOL", GERMANY="A MUN, A RUH"), FRANCE)
    drafter = player.workspace.drafter
    assert signs(player, "BUR") == ["!"]
    drafter.change(drafter.work.with_text("A BUR - RUH\nA BEL S A BUR - RUH\nA HOL S A BUR - RUH"))
    assert any("A BUR can be dislodged" in warning.text for warning in drafter.review.warnings)
    assert signs(player, "BUR") == ["✓"]
    assert not drafter.review.open_decisions


def test_a_suggestion_completes_the_draft_only_when_it_is_taken(france, think):
    france.click("PAR PIC")
    france.press("suggest")
    think(adviser(france).suggestions.thinker)
    assert adviser(france).suggestions.plans[0].sentence in france.words
    assert france.lines[1:] == ["A PAR – PIC"]
    france.press("take-suggestion")
    assert (len(france.lines[1:]), france.lines[1]) == (3, "A PAR – PIC")
    france.workspace.undo()
    assert france.lines[1:] == ["A PAR – PIC"]


def test_leaving_the_suggestions_stops_the_thinking(france):
    page = adviser(france).suggestions
    france.find("suggest").click()
    assert page.thinker.is_busy
    france.tab("moves")
    assert (page.thinker.is_busy, france.workspace.page.objectName()) == (False, "moves")


def test_guessing_fills_only_foreign_units_without_an_order(france, think):
    france.tab("what-if")
    france.click("MUN BOH")
    france.press("guess-others")
    think(france.window.findChild(GuessButton).thinker)
    given = {place.code: str(one) for place, one in france.workspace.page.given.items()}
    assert (sorted(given), given["MUN"], france.lines) == (["BER", "MUN"], "A MUN – BOH", [])


def test_a_copy_respects_a_gm_who_wants_no_advice(window, tmp_path):
    record = Game(tmp_path, advice="unwanted").record
    assert record["version"] == 1
    public = read_record(json.dumps(record), "record").game
    player = seated(window, game_at(WHERE, FRANCE, replace(public, id="D-0001")))
    names = {widget.objectName() for widget in window.findChildren(QPushButton)}
    assert "unit-PAR" in names
    assert not names & {"suggest", "guess-others", "verdict-PAR"}
    player.tab("report")
    assert "Computer advice is unwanted" in player.find("report-list").toPlainText()
