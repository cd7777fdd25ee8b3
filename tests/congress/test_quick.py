from dataclasses import replace

import pytest

from depesche.base.errors import DepescheError
from depesche.congress import quick
from depesche.congress.modifiers import Modifier
from depesche.congress.quick import QuickBattle, QuickForce
from tests.congress.helpers import ALLIES, FRANCE


def between(france, allies, withdrawing=None):
    return QuickBattle({FRANCE: QuickForce(**france), ALLIES: QuickForce(**allies)}, withdrawing)


def test_numbers_and_ticks_add_up_and_guerrillas_take_the_place_of_homeland():
    force = QuickForce(units=5, support=2, situation=-2, cards=4)
    for modifier in (Modifier.HOMELAND, Modifier.GUERRILLAS, Modifier.TSAR):
        force.tick(modifier, True)
    assert force.drm == 5 + 6 - 2 + 4 + 3 - 2


def test_the_odds_are_those_of_the_refereed_battle(game):
    assert quick.chances(game.table, between({"units": 12}, {"units": 14})).ahead == {FRANCE: 78, ALLIES: 356}


@pytest.mark.parametrize(
    ("withdrawing", "lost", "victor"), [(None, [1, 2], FRANCE), (ALLIES, [0, 2], FRANCE), (FRANCE, [0, 2], None)]
)
def test_losses_and_victor(game, withdrawing, lost, victor):
    outcome = quick.outcome(game.table, between({"units": 14, "roll": 10}, {"units": 2, "roll": 7}, withdrawing))
    assert (list(outcome.lost.values()), outcome.victor, outcome.undecided) == (lost, victor, None)


def test_equal_losses_name_no_victor_until_the_rule_and_what_it_needs_are_known(game):
    battle = between({"units": 5, "roll": 7}, {"units": 5, "roll": 8})
    assert "leave this open" in quick.outcome(game.table, battle).undecided
    assert "Tick who" in quick.outcome(game.rule(equal_losses="DEFENDER").table, battle).undecided
    battle.forces[ALLIES].attacks = True
    assert quick.outcome(game.table, battle).victor is FRANCE
    assert quick.outcome(game.rule(equal_losses="HIGHER_TOTAL").table, battle).victor is ALLIES


@pytest.mark.parametrize(
    ("france", "reason"),
    [
        ({"roll": 13}, "13 is impossible"),
        ({"units": -1}, "0 to 26"),
        ({"support": 3}, "at most one"),
        ({}, "dice first"),
    ],
)
def test_an_impossible_battle_has_no_outcome(game, france, reason):
    with pytest.raises(DepescheError, match=reason):
        quick.outcome(game.table, between(france, {"roll": 7}))


def test_logging_it_changes_nothing_else(game):
    before = game.table
    game.do(quick.note, between({"units": 14, "roll": 10}, {"units": 2, "roll": 7}))
    assert game.log[-2:] == ["Quick battle, final DRM 24 against 9. Losses: France 1, allies 2.", "Victor: France."]
    assert replace(game.table, log=before.log) == before
