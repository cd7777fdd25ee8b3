import pytest

from depesche.base.errors import DepescheError
from depesche.congress import battle, paris, setup
from depesche.congress.board import Army, Front, Space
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
    assert game.army("ELBE", french=3).log[-1] == "Set-up: Army of the Elbe (French) changed from 6 to 3."


def test_a_new_game_keeps_the_players_loss_table(game):
    game.do(setup.set_loss_table, (7, 15, 23, 32, 42))
    game.do(setup.new_game)
    assert (game.table.loss_table.thresholds[0], game.grande_armee) == (7, 0)
