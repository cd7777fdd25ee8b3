import pytest

from depesche.base.errors import DepescheError
from depesche.congress import losses, setup
from depesche.congress.board import Army
from depesche.congress.loss_table import shipped_loss_table
from depesche.congress.pieces import Nation, Troop
from depesche.congress.state import BattleStep
from tests.congress.helpers import ALLIES, FRANCE

FRENCH, RUSSIANS, SWEDES = (Army.ELBE, Troop.FRENCH), (Army.NORTHERN, Troop.RUSSIAN), (Army.NORTHERN, Troop.SWEDISH)


def test_the_final_pawn_position_shows_the_losses_inflicted():
    totals = [-9, 7, 8, 14, 15, 22, 23, 31, 32, 41, 42, 90]
    assert [shipped_loss_table().losses(total) for total in totals] == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_an_edited_loss_table_decides_the_battle_under_way(game):
    game.begin("B").inflict(1, 2).do(setup.set_loss_table, (5, 6, 7, 16, 20))
    assert losses.inflicted(game.table, game.table.battle) == {FRANCE: 3, ALLIES: 3}


def test_both_sides_choose_their_losses_at_the_same_time(game):
    before = game.begin("B").inflict(2, 1).table
    with pytest.raises(DepescheError, match="Allies: losses to take 2, picked 0"):
        game.do(losses.take_losses, {FRENCH: 1})
    with pytest.raises(DepescheError, match="France: losses to take 1, picked 2"):
        game.do(losses.take_losses, {FRENCH: 2, RUSSIANS: 2})
    with pytest.raises(DepescheError, match="only 1 × Swedes"):
        game.do(losses.take_losses, {FRENCH: 1, SWEDES: 2})
    assert game.table is before


def test_losses_go_to_the_force_pools(game):
    game.begin("B").inflict(2, 1).do(losses.take_losses, {FRENCH: 1, RUSSIANS: 1, SWEDES: 1})
    assert {troop.name: n for troop, n in game.table.pools.items() if n} == {"FRENCH": 1, "RUSSIAN": 1, "SWEDISH": 1}
    assert (game.table.strength(Army.ELBE), game.table.strength(Army.NORTHERN)) == (5, 5)


def test_fleets_can_be_taken_as_losses(game):
    game.begin("E").inflict(1, 0).do(losses.take_losses, {(Army.SICILY, Troop.FLEET): 1})
    assert (game.table.pools[Troop.FLEET], game.table.units[Army.SICILY][Troop.FLEET]) == (1, 0)


def test_an_army_loses_no_more_than_it_has(game):
    game.army("ELBE", french=2).fight("B", 0, 5)
    assert (game.french_pool, game.spaces("B")) == (2, ("HOLLAND", "HANOVER"))


def test_the_side_that_inflicted_more_is_the_victor(game):
    assert game.fight("B", 2, 1).table.battle.victor is FRANCE


@pytest.mark.parametrize(
    ("inflicted", "spaces"), [((2, 1), ("POMERANIA", "PRUSSIA")), ((1, 2), ("HOLLAND", "HANOVER"))]
)
def test_the_victor_advances_and_the_loser_falls_back(game, inflicted, spaces):
    assert game.fight("B", *inflicted).spaces("B") == spaces


def test_a_victor_without_units_does_not_advance(game):
    assert game.army("NORTHERN", russian=1).fight("B", 1, 2).spaces("B") == ("HOLLAND", "POMERANIA")


def test_nobody_moves_in_the_box_of_1812(game):
    game.fight("WAR_OF_1812", 0, 1).answer("MAJOR_BATTLE", "NO")
    assert (game.table.battle.victor, game.table.battle.step) == (ALLIES, BattleStep.OVER)


@pytest.mark.parametrize(
    ("answer", "spaces"),
    [("NOBODY", ("HANOVER", "POMERANIA")), ("FRANCE", ("POMERANIA", "PRUSSIA")), ("ALLIES", ("HOLLAND", "HANOVER"))],
)
def test_equal_losses_are_put_to_the_players(game, answer, spaces):
    assert game.fight("B", 1, 1).answer("EQUAL_LOSSES", answer).spaces("B") == spaces


@pytest.mark.parametrize(("answer", "spaces"), [("YES", ("CATALONIA", "VALENCIA")), ("NO", ("PYRENEES", "CATALONIA"))])
def test_cancelling_a_retreat_in_mountains_is_put_to_the_players(game, answer, spaces):
    assert game.fight("D", 0, 1).answer("MOUNTAIN_RETREAT", answer).spaces("D") == spaces


@pytest.mark.parametrize(("answer", "pool", "french"), [("STAYS", 1, "VENICE"), ("DISSOLVED", 3, "TYROL")])
def test_an_allied_loser_with_no_space_behind_it_is_put_to_the_players(game, answer, pool, french):
    game.fight("F", 1, 0).answer("NO_WAY_BACK", answer)
    assert (game.table.pools[Troop.AUSTRIAN], game.spaces("F")) == (pool, (french, "TYROL"))


def test_the_vp_of_a_major_battle_are_put_to_the_players(game):
    game.fight("B", 1, 3)
    with pytest.raises(DepescheError, match="this answer gives none"):
        game.answer("MAJOR_BATTLE", "NO", russia=2)
    game.answer("MAJOR_BATTLE", "YES", russia=2, france=-3)
    assert (game.table.vp[Nation.RUSSIA], game.table.vp[Nation.FRANCE]) == (12, 57)
    assert game.log[-2:] == ["Russia: +2 VP, now 12.", "France: −3 VP, now 57."]
