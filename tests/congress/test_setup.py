import pytest

from depesche.base.errors import DepescheError
from depesche.congress import battle, modifiers, paris, scenarios, setup
from depesche.congress.board import Army, Front, Space
from depesche.congress.events import Scenario
from depesche.congress.pieces import Card, Nation, Troop
from tests.congress.helpers import ALLIES, FRANCE


def test_the_starting_vp():
    assert {power.name: vp for power, vp in setup.new_table().vp.items()} == {
        "FRANCE": 60,
        "RUSSIA": 10,
        "BRITAIN": 5,
        "AUSTRIA": 5,
    }


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ((setup.set_units, Army.GRANDE_ARMEE, Troop.FRENCH, 17), "Grande Armée holds at most 16 units, not 17"),
        ((setup.set_units, Army.NORTHERN, Troop.SWEDISH, 7), "at most 12 units, not 13"),
        ((setup.set_units, Army.SICILY, Troop.FLEET, 4), "at most 3 fleets, not 4"),
        ((setup.set_units, Army.ALLIES_1812, Troop.BRITISH, 3), "at most 2 units, not 3"),
        ((setup.set_units, Army.BOHEMIA, Troop.RUSSIAN, 1), "cannot hold this contingent: Russians"),
        ((setup.set_units, Army.SICILY, Troop.RUSSIAN, 1), "cannot hold this contingent: Russians"),
        ((setup.set_units, Army.ELBE, Troop.FRENCH, -1), "fewer than no units"),
        ((paris.redeploy, Army.GRANDE_ARMEE, Army.NAPLES, 3), "at most 4 units, not 5"),
        ((paris.redeploy, None, Army.GRANDE_ARMEE, 1), "Force pool has 0"),
        ((setup.set_turn, 11), "11 is impossible; the range is 1 to 10"),
        ((setup.set_vp, Nation.RUSSIA, -1), "-1 is impossible"),
        ((setup.set_pool, Troop.FLEET, -1), "-1 is impossible"),
        ((setup.set_hand, Nation.RUSSIA, Card.NEUTRAL, -1), "-1 is impossible"),
        ((setup.place_army, Front.A, FRANCE, Space.SILESIA), "enemy stands in that space"),
        ((setup.place_army, Front.A, ALLIES, Space.BAVARIA), "cannot pass each other"),
        ((setup.place_army, Front.A, ALLIES, Space.TYROL), "its own front"),
        ((setup.set_loss_table, (8, 15, 15, 32, 42)), "must rise: 15 cannot follow 15"),
        ((setup.set_loss_table, (0, 15, 23, 32, 42)), "from 1 to 99"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason_and_changes_nothing(game, action, reason):
    before = game.table
    with pytest.raises(DepescheError, match=reason):
        game.do(*action)
    assert game.table is before


def test_armies_cannot_be_changed_under_a_battle_until_it_is_called_off(game):
    with pytest.raises(DepescheError, match="call it off"):
        game.begin("B").army("ELBE", french=3)
    game.do(battle.call_off)
    assert game.army("ELBE", french=3).log[-2] == "The Army of the Elbe gives 3 × French back to the force pool."


def test_a_new_game_keeps_the_players_loss_table(game):
    game.do(setup.set_loss_table, (7, 15, 23, 32, 42))
    game.do(setup.new_game)
    assert (game.table.loss_table.thresholds[0], game.grande_armee) == (7, 0)


def test_raising_an_army_draws_on_its_pool_as_far_as_that_is_known(game):
    game.do(setup.set_pool, Troop.FRENCH, 3)
    pools = []
    for units in (8, 7, 10):
        game.do(setup.set_units, Army.ELBE, Troop.FRENCH, units)
        pools.append(game.french_pool)
    assert (pools, game.table.strength(Army.ELBE)) == ([1, 2, 0], 10)


@pytest.mark.parametrize(
    ("scenario", "turn", "vp", "strengths", "front_b"),
    [
        ("FULL_CAMPAIGN", 1, [5, 5, 60, 10], "1 3 3 2 4 6 8 4 3 1 0 1 0 0 1", ("PRUSSIA", "EAST_PRUSSIA")),
        ("NAPOLEON_RESURGENT", 2, [5, 7, 25, 15], "3 4 3 3 4 6 8 3 3 1 0 1 0 0 2", ("HANOVER", "POMERANIA")),
        ("CLASH_OF_ARMIES", 5, [15, 20, 55, 25], "13 10 8 7 8 5 7 4 5 1 2 3 3 1 4", ("POMERANIA", "PRUSSIA")),
        ("LIBERATION_WAR", 1, [20, 20, 60, 25], "1 3 3 2 4 6 8 4 3 1 0 1 0 0 1", ("PRUSSIA", "EAST_PRUSSIA")),
        ("DESPERATE_TIMES", 8, [30, 30, 50, 35], "4 8 6 2 6 4 6 3 4 1 2 3 4 1 4", ("HOLLAND", "HANOVER")),
    ],
)
def test_a_scenario_brings_its_forces_and_names_its_source(game, scenario, turn, vp, strengths, front_b):
    game.do(scenarios.begin, Scenario[scenario])
    table = game.table
    assert (table.turn, [table.vp[power] for power in Nation], game.spaces("B")) == (turn, vp, front_b)
    assert " ".join(str(table.strength(army)) for army in Army) == strengths
    assert (table.austria_at_war, "Vassal module" in game.log[0]) == (turn == 8, True)
    assert not any(modifiers.apart(table, front) for front in Front)
