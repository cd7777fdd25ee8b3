import pytest

from depesche.base.errors import DepescheError
from depesche.congress import battle
from depesche.congress.pieces import Side
from tests.congress.helpers import ALLIES, BOTH, FRANCE


def test_withdrawal_is_decided_after_the_initial_drm(game):
    with pytest.raises(DepescheError, match="No battle"):
        game.do(battle.decide_withdrawal, FRANCE, True)


def test_france_decides_first(game):
    with pytest.raises(DepescheError, match="France decides first"):
        game.begin("B").do(battle.decide_withdrawal, ALLIES, True)


@pytest.mark.parametrize("side", Side)
def test_a_withdrawal_gives_both_sides_minus_six(game, side):
    game.begin("B").decide(side)
    assert [game.table.battle.drm(each) for each in Side] == [0, 1]


def test_the_withdrawing_army_falls_back_one_space(game):
    assert game.fight("B", 0, 1, FRANCE).spaces("B") == ("HOLLAND", "HANOVER")


def test_a_withdrawal_from_mountains_is_not_cancelled(game):
    assert game.fight("D", 0, 1, FRANCE).spaces("D") == ("PYRENEES", "CATALONIA")


@pytest.mark.parametrize(("answer", "french"), [("YES", "POMERANIA"), ("NO", "HANOVER")])
def test_the_withdrawing_side_cannot_win(game, answer, french):
    game.fight("B", 0, 2, ALLIES, attacker=FRANCE).answer("EMPTY_SPACE", answer)
    assert (game.table.battle.victor, game.spaces("B"), game.asked) == (None, (french, "PRUSSIA"), None)


def test_the_withdrawing_side_cannot_be_ruled_the_victor_either(game):
    assert game.fight("B", 1, 1, FRANCE).answer("EQUAL_LOSSES", "FRANCE").table.battle.victor is None


@pytest.mark.parametrize(("answer", "allied"), [("YES", "HANOVER"), ("NO", "POMERANIA")])
def test_the_advance_is_asked_when_both_had_a_military_operation(game, answer, allied):
    game.fight("B", 0, 1, FRANCE, attacker=BOTH).answer("BOTH_OPERATIONS", answer)
    assert game.spaces("B") == ("HOLLAND", allied)


@pytest.mark.parametrize(
    ("front", "spaces", "side"),
    [
        ("A", ("POLAND", "POLESIA"), ALLIES),
        ("B", ("PARIS", "BELGIUM"), FRANCE),
        ("C", ("LEON", "PORTUGAL"), ALLIES),
        ("F", ("VENICE", "TYROL"), ALLIES),
    ],
)
def test_no_withdrawal_from_a_fronts_start_space(game, front, spaces, side):
    with pytest.raises(DepescheError, match="start space"):
        game.at(front, *spaces).begin(front).decide(side)


def test_no_withdrawal_for_the_grande_armee_in_paris(game):
    with pytest.raises(DepescheError, match="cannot withdraw from Paris"):
        game.at("A", "PARIS", "ALSACE").begin("A").decide(FRANCE)


@pytest.mark.parametrize("side", Side)
def test_no_withdrawal_in_the_war_of_1812(game, side):
    with pytest.raises(DepescheError, match="War of 1812"):
        game.begin("WAR_OF_1812").decide(side)


def test_no_withdrawal_for_the_allies_on_front_e(game):
    with pytest.raises(DepescheError, match="front E"):
        game.begin("E").decide(ALLIES)


@pytest.mark.parametrize(
    ("front", "space"), [("A", "ALSACE"), ("B", "BELGIUM"), ("C", "TOULOUSE"), ("F", "LYON"), ("A", "PARIS")]
)
def test_no_withdrawal_for_the_allies_in_or_next_to_paris(game, front, space):
    with pytest.raises(DepescheError, match="allies cannot withdraw"):
        game.at(front, "PARIS", space).begin(front).decide(ALLIES)


@pytest.mark.parametrize(
    ("answer", "naples", "pyrenees"),
    [("YES", True, True), ("NO", False, False), ("ONLY_NAPLES", True, False), ("ONLY_PYRENEES", False, True)],
)
def test_withdrawal_from_naples_and_the_pyrenees_is_a_table_rule(game, answer, naples, pyrenees):
    game.at("D", "PYRENEES", "CATALONIA").begin("E").decide(FRANCE).answer("LAST_SPACE_WITHDRAWAL", answer)
    assert (game.table.battle.withdrawn is FRANCE) is naples
    game.do(battle.call_off)
    assert (battle.withdrawal_bar(game.begin("D").table, game.table.battle, FRANCE) is None) is pyrenees
