import random

import pytest

from depesche.base.errors import DepescheError
from depesche.congress import battle, setup
from depesche.congress.board import Army
from depesche.congress.pieces import Side
from depesche.congress.state import BattleStep
from tests.congress.helpers import ALLIES, BOTH, FRANCE, NOTHING


def test_the_initial_drm_begins_with_the_units_and_fleets(game):
    assert game.lines("WAR_OF_1812", FRANCE, ALLIES) == {"UNITS": 1, "FLEETS": 2}
    assert game.lines("WAR_OF_1812", FRANCE, FRANCE) == {"UNITS": 4}


def test_each_military_support_marker_adds_three(game):
    assert game.lines("A", ALLIES, FRANCE, support={FRANCE: 2, ALLIES: 1}) == {"UNITS": 12, "SUPPORT": 6}
    assert game.lines("B", ALLIES, ALLIES, support={ALLIES: 1}) == {"UNITS": 7, "SUPPORT": 3}


@pytest.mark.parametrize(("front", "markers"), [("A", 3), ("B", 2), ("C", -1)])
def test_a_side_has_one_support_marker_and_on_front_a_two(game, front, markers):
    with pytest.raises(DepescheError, match="at most one Military Support"):
        game.begin(front, support={ALLIES: markers})


def test_the_homeland_of_the_battle_space_adds_three(game):
    game.at("B", "BELGIUM", "HOLLAND")
    assert game.lines("B", ALLIES, FRANCE) == {"UNITS": 6, "HOMELAND": 3}
    assert game.lines("B", ALLIES, ALLIES) == {"UNITS": 7}
    assert game.lines("B", FRANCE, FRANCE) == {"UNITS": 6}
    assert game.at("B", "PARIS", "BELGIUM").lines("B", FRANCE, FRANCE) == {"UNITS": 6, "HOMELAND": 3}


@pytest.mark.parametrize(
    ("spaces", "russian", "prussian", "bonus"),
    [
        (("SAXONY", "SILESIA"), 4, 5, True),
        (("SAXONY", "SILESIA"), 5, 5, True),
        (("SAXONY", "SILESIA"), 6, 5, False),
        (("POLAND", "POLESIA"), 6, 5, True),
        (("POLAND", "POLESIA"), 4, 5, False),
    ],
)
def test_russia_and_prussia_get_homeland_only_if_no_other_contingent_is_larger(game, spaces, russian, prussian, bonus):
    game.at("A", *spaces).army("SILESIA", russian=russian, prussian=prussian)
    assert ("HOMELAND" in game.lines("A", FRANCE, ALLIES)) is bonus


def test_the_army_of_bohemia_counts_as_another_contingent(game):
    game.army("SILESIA", prussian=4)
    assert game.lines("A", FRANCE, ALLIES) == {"UNITS": 4, "HOMELAND": 3}
    game.do(setup.set_austria_at_war, True)
    assert game.lines("A", FRANCE, ALLIES) == {"UNITS": 9, "NO_GENERALISSIMO": -3}


def test_austria_gets_homeland_only_when_attacked_in_tyrol(game):
    assert game.lines("F", FRANCE, ALLIES) == {"UNITS": 3, "HOMELAND": 3}
    assert game.lines("F", ALLIES, ALLIES) == {"UNITS": 3}


@pytest.mark.parametrize("attacker", Side)
@pytest.mark.parametrize(("front", "spaces"), [("C", ("LEON", "PORTUGAL")), ("D", ("CATALONIA", "VALENCIA"))])
def test_guerrillas_aid_the_british_side_in_spain_and_portugal_in_place_of_homeland(game, front, spaces, attacker):
    lines = game.at(front, *spaces).lines(front, attacker, ALLIES)
    assert (lines["GUERRILLAS"], "HOMELAND" in lines) == (3, False)
    assert game.lines(front, attacker, FRANCE).keys() <= {"UNITS", "MOUNTAINS"}


def test_there_are_no_guerrillas_in_france(game):
    assert game.at("C", "TOULOUSE", "GASCONY").lines("C", ALLIES, ALLIES) == {"UNITS": 8}


def test_attacking_into_mountains_costs_three(game):
    assert game.lines("F", FRANCE, FRANCE) == {"UNITS": 3, "MOUNTAINS": -3}
    assert "MOUNTAINS" not in game.lines("F", FRANCE, ALLIES) | game.lines("F", ALLIES, ALLIES)


@pytest.mark.parametrize("attacker", [FRANCE, ALLIES, BOTH])
def test_on_front_e_the_allies_always_pay_for_the_landing(game, attacker):
    assert game.lines("E", attacker, ALLIES) == {"UNITS": 2, "FLEETS": 1, "LANDING": -3}
    assert game.lines("E", attacker, FRANCE) == {"UNITS": 2}


def test_elsewhere_there_is_a_landing_only_in_holland(game):
    assert "LANDING" not in game.lines("B", ALLIES, ALLIES, landing=True)
    assert game.at("B", "HOLLAND", "HANOVER").lines("B", ALLIES, ALLIES, landing=True)["LANDING"] == -3


def test_with_two_operations_each_side_attacks_the_others_space(game):
    game.army("MEDITERRANEAN", french=3).army("EASTERN", british=2).at("D", "PYRENEES", "CATALONIA")
    assert game.lines("D", BOTH, FRANCE) == {"UNITS": 3, "HOMELAND": 3, "MOUNTAINS": -3}
    assert game.lines("D", BOTH, ALLIES) == {"UNITS": 2, "GUERRILLAS": 3, "MOUNTAINS": -3}
    assert [game.begin("D", BOTH).table.battle.drm(FRANCE), game.table.battle.drm(ALLIES)] == [3, 2]


def test_a_battle_opens_only_with_a_military_operation(game):
    with pytest.raises(DepescheError, match="only with a Military Operation"):
        game.begin("B", ())


def test_a_situation_card_counts_before_the_withdrawal(game):
    assert game.begin("B", situation={ALLIES: -2}).table.battle.drm(ALLIES) == 5


@pytest.mark.parametrize(
    ("operations", "generalissimo", "units"),
    [
        ("BOHEMIA", False, 5),
        ("SILESIA", False, 10),
        ("SILESIA BOHEMIA", False, 15),
        ("BOHEMIA", True, 15),
        ("GRANDE_ARMEE", False, 15),
        ("GRANDE_ARMEE BOHEMIA", False, 15),
    ],
)
def test_which_allied_armies_fight_on_front_a(game, operations, generalissimo, units):
    game.do(setup.set_austria_at_war, True)
    game.do(setup.set_generalissimo, generalissimo)
    lines = game.lines("A", (), ALLIES, operations=tuple(Army[name] for name in operations.split()), tsar=True)
    assert (lines["UNITS"], "TSAR" in lines) == (units, units != 5)


def test_bohemia_alone_has_one_support_marker_and_waits_for_the_war(game):
    with pytest.raises(DepescheError, match="once Austria is at war"):
        game.begin("A", operations=(Army.BOHEMIA,))
    game.do(setup.set_austria_at_war, True)
    with pytest.raises(DepescheError, match="one Military Support marker for each army"):
        game.begin("A", operations=(Army.BOHEMIA,), support={ALLIES: 2})
    game.fight("A", 1, 0, operations=(Army.BOHEMIA,))
    assert (game.table.strength(Army.BOHEMIA), game.table.strength(Army.SILESIA)) == (4, 10)


def test_only_from_paris_france_may_pick_its_target(game):
    game.do(setup.set_austria_at_war, True)
    assert game.lines("A", FRANCE, ALLIES, target=Army.BOHEMIA)["UNITS"] == 15
    assert game.at("A", "PARIS", "ALSACE").lines("A", FRANCE, ALLIES, target=Army.BOHEMIA)["UNITS"] == 5


def test_the_meddling_tsar_costs_the_allies_two_on_fronts_a_and_b(game):
    assert [game.lines(front, ALLIES, ALLIES, tsar=True)["TSAR"] for front in "AB"] == [-2, -2]
    assert "TSAR" not in game.lines("A", ALLIES, FRANCE, tsar=True)
    with pytest.raises(DepescheError, match="only on fronts A and B"):
        game.begin("C", tsar=True)


def test_the_generalissimo_matters_on_front_a_once_austria_is_at_war(game):
    game.do(setup.set_generalissimo, True)
    assert game.lines("A", ALLIES, ALLIES) == {"UNITS": 10}
    game.do(setup.set_austria_at_war, True)
    assert game.lines("A", ALLIES, ALLIES) == {"UNITS": 15, "GENERALISSIMO": 3}
    assert game.lines("B", ALLIES, ALLIES) == {"UNITS": 7}
    game.do(setup.set_generalissimo, False)
    assert game.lines("A", ALLIES, ALLIES) == {"UNITS": 10, "NO_GENERALISSIMO": -3}


def test_leaders_and_revealed_military_cards_are_added(game):
    game.begin("B").decide().do(battle.reveal_cards, {FRANCE: 4, ALLIES: 0}, {FRANCE: -1, ALLIES: 2})
    assert [game.table.battle.drm(side) for side in Side] == [9, 9]


def test_two_dice_move_each_pawn_to_its_final_drm(game):
    game.begin("B").decide().do(battle.reveal_cards, NOTHING, NOTHING)
    game.do(battle.enter_roll, ALLIES, 12)
    with pytest.raises(DepescheError, match="rolled already"):
        game.do(battle.enter_roll, ALLIES, 2)
    game.do(battle.enter_roll, FRANCE, 2)
    assert ([game.table.battle.drm(side) for side in Side], game.table.battle.step) == ([8, 19], BattleStep.LOSSES)


def test_the_referees_dice_are_two_of_six_sides(game):
    table = game.begin("B").decide().table
    table = battle.reveal_cards(table, NOTHING, NOTHING)
    dice = random.Random(1813)
    rolls = [battle.roll_dice(table, FRANCE, dice).battle.rolls[FRANCE] for _unused in range(720)]
    assert set(rolls) == set(range(2, 13))
    assert rolls.count(7) > 3 * rolls.count(2)


@pytest.mark.parametrize("roll", [1, 13, -7])
def test_an_impossible_roll_is_refused(game, roll):
    game.begin("B").decide().do(battle.reveal_cards, NOTHING, NOTHING)
    with pytest.raises(DepescheError, match=f"2 to 12, so {roll} is impossible"):
        game.do(battle.enter_roll, FRANCE, roll)


def test_the_steps_come_in_the_order_of_the_rules(game):
    game.begin("B")
    with pytest.raises(DepescheError, match="another step: Withdrawal"):
        game.do(battle.reveal_cards, NOTHING, NOTHING)
    with pytest.raises(DepescheError, match="another step: Cards"):
        game.decide().do(battle.enter_roll, FRANCE, 7)


def test_an_army_without_units_can_be_attacked_but_cannot_attack(game):
    with pytest.raises(DepescheError, match="no units to attack with in: Army of the Elbe"):
        game.army("ELBE").begin("B", FRANCE)
    assert game.fight("B", 0, 1).spaces("B") == ("HOLLAND", "HANOVER")
