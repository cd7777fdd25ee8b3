import math
from dataclasses import replace
from random import Random

import pytest

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.rules.adjudication import adjudicate, advance
from depesche.rules.legality import retreat_options
from depesche.rules.phase import Step
from depesche.rules.position_json import opening_position
from depesche.rules.reasons import Why
from depesche.tactics.player import Skill, choose_orders, likely_orders, orders_within
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.search import search
from depesche.tactics.weights import TUNED
from tests.helpers import AUSTRIA, BOARD, ENGLAND, FRANCE, GERMANY, P, orders, position
from tests.tactics.baseline import baseline_orders
from tests.tactics.helpers import by_power, small_position, tangled_orders


def think(where, power, seed=1):
    return orders_within(where, power, 6000, TUNED, seed, math.inf)


def assert_sound(result):
    """Nothing illegal, nothing left out, and no help for an order that was not given."""
    for outcome in result.outcomes:
        assert outcome.ordered and not outcome.reason.illegal, outcome
        assert outcome.reason.why not in (Why.UNMATCHED, Why.NO_CONVOY, Why.NONE_DUE), outcome


def test_whole_years_are_played_soundly_in_every_kind_of_phase():
    where, steps, random = opening_position(BOARD), set(), Random(1)
    while where.phase.turn.year < 1904:
        given = {
            power: choose_orders(where, power, Skill.EASY, random.getrandbits(32), math.inf)
            for power in where.survivors
        }
        steps.add(where.phase.step)
        assert_sound(result := adjudicate(where, given))
        assert_sound(adjudicate(where, {power: baseline_orders(where, power, random) for power in where.survivors}))
        where = result.after
    assert steps == set(Step)


def test_it_takes_a_centre_with_support():
    where = position(
        "F1902M", {"FRANCE": "PAR BRE MAR MUN HOL KIE", "GERMANY": "BEL"}, FRANCE="A PIC, A HOL", GERMANY="F BEL"
    )
    assert advance(where, {FRANCE: think(where, FRANCE)}).units[P["BEL"]].power is FRANCE


def test_it_convoys_an_army_off_its_island():
    owned = " ".join(centre.code for centre in BOARD.centres if centre.code in "LON EDI LVP NWY BEL HOL DEN BRE")
    where = position("S1902M", {"ENGLAND": owned}, ENGLAND="A YOR, F NTH")
    assert any(outcome.route for outcome in adjudicate(where, {ENGLAND: think(where, ENGLAND)}).outcomes)


def test_a_guessing_game_is_played_both_ways():
    where = position("F1902M", {"FRANCE": "PAR MAR BRE SPA", "GERMANY": "BEL MUN"}, FRANCE="A GAS", GERMANY="A BUR")
    assert len({str(think(where, FRANCE, seed)[0]) for seed in range(10)}) > 1


def test_two_units_guard_three_centres_by_bouncing():
    where = position("F1902M", {"AUSTRIA": "VIE BUD TRI"}, AUSTRIA="A VIE, A TRI", RUSSIA="A GAL")
    sandbox = Sandbox(where, {}, TUNED, 1, math.inf)
    plans = sandbox.sample(sandbox.aims.even_chances(()), 2000)
    bounce = sandbox.lineup.encode_all(orders(AUSTRIA="A VIE - BUD, A TRI - BUD")[AUSTRIA])
    assert (plans[:2] == bounce[:2, None]).all(axis=0).any()


def test_the_search_foresees_retreats_as_the_rules_allow_them():
    random, seen = Random(7), set()
    for _position in range(150):
        where = small_position(random, random.randint(6, 12))
        given = tangled_orders(random, where)
        sandbox = Sandbox(where, {}, TUNED, 1, math.inf)
        lineup, result = sandbox.lineup, sandbox.play(sandbox.lineup.encode_all(given.values())[:, None])
        after = adjudicate(where, by_power(where, given.values())).after
        for place, unit in after.dislodged.items():
            if not result.dislodged[lineup.number[place], 0]:
                seen.add(unit)
                assert lineup.board.locations[result.location[lineup.number[place], 0]] in retreat_options(after, unit)
    assert len(seen) >= 5


@pytest.mark.parametrize(("others", "end"), [("A PAR", "BEL"), ("A PAR, A BEL, A PIC, A GAS, A MAR", None)])
def test_the_search_expects_a_retreat_into_an_open_centre_or_none(others, end):
    where = position("F1902M", FRANCE="A BUR", GERMANY=f"A MUN, A RUH, {others}")
    sandbox = Sandbox(where, {}, TUNED, 1, math.inf)
    attack = orders(GERMANY="A MUN - BUR, A RUH S A MUN - BUR")[GERMANY]
    result = sandbox.play(sandbox.lineup.encode_all(attack)[:, None])
    assert end == (
        None if result.dislodged[0, 0] else sandbox.lineup.board.locations[result.location[0, 0]].province.code
    )


def test_a_navy_gets_an_army():
    owned = {"ENGLAND": "LON EDI LVP NWY SWE DEN HOL BEL BRE"}
    where = position("W1905A", owned, ENGLAND="F NTH, F ENG, F NWY, F SWE, F DEN, F HOL, F BEL, F BRE")
    assert [str(order)[:3] for order in choose_orders(where, ENGLAND, seed=1)] == ["B A"]


def test_many_paradoxes_end_the_search_whatever_the_clock_says():
    where = position(FRANCE="A BRE, F ENG", ENGLAND="F LON, F WAL")
    given = orders(FRANCE="A BRE - LON, F ENG C A BRE - LON", ENGLAND="F LON S F WAL - ENG, F WAL - ENG")
    sandbox = Sandbox(where, {}, TUNED, 1, math.inf)
    assert not sandbox.is_past(0.01)
    sandbox.play(sandbox.lineup.encode_all([*given[FRANCE], *given[ENGLAND]])[:, None].repeat(20, axis=1))
    assert sandbox.is_past(0.01) and not sandbox.is_past(0.5)


def test_a_seed_gives_the_same_orders_again():
    where = opening_position(BOARD)
    assert think(where, GERMANY, 7) == think(where, GERMANY, 7)


def test_the_search_keeps_to_its_budget_and_to_its_time():
    where = opening_position(BOARD)
    patient, hurried = Sandbox(where, {}, TUNED, 1, math.inf), Sandbox(where, {}, TUNED, 1, -1)
    for sandbox in (patient, hurried):
        search(sandbox, FRANCE, 8000, (), ())
    assert hurried.adjudications < 800 < 4000 < patient.adjudications <= 8000
    assert_sound(adjudicate(where, {power: choose_orders(where, power, seconds=0) for power in where.survivors}))


def test_it_retreats_into_an_open_centre():
    before = position("F1902M", FRANCE="A BUR", GERMANY="A MUN, A RUH")
    where = advance(before, orders(GERMANY="A MUN - BUR, A RUH S A MUN - BUR"))
    assert choose_orders(where, FRANCE, seed=1) == orders(FRANCE="A BUR - BEL")[FRANCE]
    assert choose_orders(where, GERMANY) == []


def test_an_island_without_a_fleet_builds_one():
    where = position("W1902A", ENGLAND="A YOR, A WAL")
    assert [str(order)[:3] for order in choose_orders(where, ENGLAND, seed=1)] == ["B F"]


def test_nothing_is_due_without_units_or_after_the_end():
    where = position(FRANCE="A PAR")
    assert choose_orders(where, ENGLAND) == choose_orders(replace(where, winner=FRANCE), FRANCE) == []


def test_the_likely_orders_cover_all_others_and_keep_what_is_known():
    where = opening_position(BOARD)
    found = likely_orders(where, FRANCE, orders(GERMANY="A MUN - BOH"), seed=1)
    assert orders(GERMANY="A MUN - BOH")[GERMANY][0] in found[GERMANY] and FRANCE not in found
    assert_sound(adjudicate(where, {**found, **orders(FRANCE="A PAR H, A MAR H, F BRE H")}))


@pytest.mark.parametrize("phase", ["S1901M", "W1901A"])
def test_it_can_be_cancelled(phase):
    with asking(lambda: False), pytest.raises(ImportCancelledError):
        choose_orders(position(phase, FRANCE="A PAR"), FRANCE)
