from pathlib import Path

from depesche.practice.storage import load_practice
from depesche.tactics.player import Skill
from tests.helpers import FRANCE, units_of


def test_practice_1_opens_whole_and_can_be_played_on_and_taken_back():
    game = load_practice(Path(__file__).parent / "samples" / "practice-1.json")
    assert (game.power, game.level, game.seed, game.position.phase.code) == (FRANCE, Skill.EASY, 7, "W1901A")
    assert "F MAR" in units_of(game.played().position, FRANCE)
    assert game.taken_back().taken_back().draft == "A MAR - SPA"
