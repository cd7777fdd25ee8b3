import json
from dataclasses import replace

import pytest

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.base.errors import DepescheError
from depesche.practice.game import PracticeGame
from depesche.practice.storage import load_practice, save_practice
from depesche.rules.position_json import opening_position, position_on
from depesche.tactics.player import Skill
from tests.helpers import BOARD, FRANCE, GERMANY, units_of

OPENING = PracticeGame(opening_position(BOARD), FRANCE, Skill.EASY, seed=1)


def after(game, *texts):
    for text in texts:
        game = replace(game, draft=text).played()
    return game


def test_it_stops_for_the_players_builds_and_plays_those_of_the_others():
    game = after(OPENING, "A MAR - SPA", "A SPA H")
    assert game.position.phase.code == "W1901A"
    assert game.left_open()
    game = after(game, "B F MAR")
    assert "F MAR" in units_of(game.position, FRANCE)
    assert game.position.phase.code == "S1902M"
    assert len(game.position.units) > 23


def test_after_an_undo_the_draft_is_back_and_the_others_order_the_same():
    first = after(OPENING, "A MAR - SPA")
    assert first.taken_back() == replace(OPENING, draft="A MAR - SPA")
    second = after(first.taken_back(), "A MAR - PIE")
    assert second.phases[0].orders[GERMANY] == first.phases[0].orders[GERMANY]


def test_the_player_chooses_his_retreat():
    units = {"units": {"GERMANY": ["A BUR"]}, "dislodged": {"FRANCE": ["A BUR"]}, "attacked_from": {"BUR": "MUN"}}
    game = replace(OPENING, start=position_on(BOARD, {"phase": "S1902R", **units}))
    assert units_of(after(game, "A BUR - GAS").position, FRANCE) == ["A GAS"]
    assert after(game, "").is_over


def test_thinking_can_be_cancelled():
    with asking(lambda: False), pytest.raises(ImportCancelledError):
        OPENING.played()


def test_a_saved_game_opens_as_it_was(tmp_path):
    game = replace(after(OPENING, "A MAR - SPA"), draft="A SPA - POR // später")
    save_practice(tmp_path / "game.json", game)
    assert load_practice(tmp_path / "game.json") == game


@pytest.mark.parametrize(
    "damage", [{"power": "ATLANTIS"}, {"level": 3}, {"draft": None}, {"rounds": [{"text": "", "phases": []}]}]
)
def test_a_damaged_file_is_refused_by_name(tmp_path, damage):
    path = tmp_path / "game.json"
    save_practice(path, OPENING)
    path.write_text(json.dumps(json.loads(path.read_text()) | damage))
    with pytest.raises(DepescheError, match=r"game\.json is damaged"):
        load_practice(path)
