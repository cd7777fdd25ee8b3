"""Each expected figure was worked out by hand from the formula."""

import pytest

from depesche.base.errors import DepescheError
from depesche.board.variants import find_board
from depesche.league.game_result import result_from_line
from depesche.league.scoring import system_named, systems_for

BOARD = find_board(None)
SHARED_TOP = {
    "year": 1909,
    "centres": dict(zip(BOARD.powers, (12, 12, 6, 4, 0, 0, 0), strict=True)),
    "eliminated": {"ITALY": 1907, "RUSSIA": 1904, "TURKEY": 1904},
}
SOLO = SHARED_TOP | {"centres": SHARED_TOP["centres"] | {"AUSTRIA": 18, "ENGLAND": 6}}


def points(system, line):
    return [*system_named(system).points(result_from_line(BOARD, line)).values()]


@pytest.mark.parametrize(
    ("system", "draw", "solo"),
    [
        ("draw-size", [25, 25, 25, 25, 0, 0, 0], [100] + [0] * 6),
        ("Sum of squares", [42.353, 42.353, 10.588, 4.706, 0, 0, 0], [100] + [0] * 6),
        ("C-Diplo", [39, 39, 14, 5, 1, 1, 1], [100] + [0] * 6),
        ("carnage", [6512, 6512, 5006, 4004, 3000, 1500, 1500], [28034] + [0] * 6),
        ("OpenTribute", [82, 82, 46, 38, 0, 0, 0], [340] + [0] * 6),
        ("manorcon", [35.374, 35.374, 12.925, 8.163, 0.6, 0.3, 0.3], [75, 0.8, 0.8, 0.8, 0.6, 0.3, 0.3]),
    ],
)
def test_a_shared_top_and_a_solo(system, draw, solo):
    assert points(system, SHARED_TOP) == pytest.approx(draw, abs=1e-3)
    assert points(system, SOLO) == pytest.approx(solo)


def test_who_is_voted_out_shares_no_draw():
    assert points("draw-size", SHARED_TOP | {"draw": ["austria", "FRANCE"]}) == [50, 0, 50, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ({"centres": {"AUSTRIA": 3}}, "centres of Great Britain are missing"),
        ({"centres": SHARED_TOP["centres"] | {"FRANCE": 7}}, "add up to 35"),
        ({"centres": SHARED_TOP["centres"] | {"FRANCE": "6"}}, "whole number"),
        ({"eliminated": {"FRANCE": 1905}}, "France owns centres"),
        ({"eliminated": {"ITALY": 1910}}, "“1910” is no year"),
        ({"eliminated": {}}, "last year in which ITALY played"),
        ({"draw": ["ITALY", "FRANCE"]}, "Italy owns no centre"),
        ({"winner": "Prussia"}, "is no power"),
        ({"winner": "FRANCE", "draw": ["FRANCE"]}, "not both"),
        (SOLO | {"winner": "FRANCE"}, "has the centres to win"),
    ],
)
def test_an_impossible_result_is_refused(line, cause):
    with pytest.raises(DepescheError, match=cause):
        points("carnage", SHARED_TOP | line)


def test_another_board_has_only_two_systems():
    duel = find_board("france-austria")
    assert [system.code for system in systems_for(duel)] == ["draw-size", "sum-of-squares"]
    with pytest.raises(DepescheError, match="seven powers"):
        system_named("carnage").points(result_from_line(duel, {"centres": {"AUSTRIA": 9, "FRANCE": 9}}))
