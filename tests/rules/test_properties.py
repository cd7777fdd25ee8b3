import json
from collections import Counter
from random import Random

import pytest

from depesche.rules.adjudication import adjudicate, advance
from depesche.rules.legality import retreat_options, retreat_target
from depesche.rules.orders import Move, Support
from depesche.rules.reasons import Why
from depesche.rules.result_json import result_from_json, result_to_json
from tests.rules.helpers import crowded_position, random_orders


@pytest.fixture(scope="module")
def phases():
    random = Random(1901)
    starts = [crowded_position(random) for _number in range(350)]
    return [(given, adjudicate(start, given)) for start in starts for given in [random_orders(random, start)]]


def test_the_random_phases_reach_the_hard_reasons(phases):
    seen = {one.reason.why for _given, result in phases for one in result.outcomes}
    assert seen >= {Why.CONVOYED, Why.CONVOY_BROKEN, Why.SUPPORT_CUT, Why.SUPPORT_AGAINST_OWN, Why.OUTMATCHED}


def test_shuffling_the_orders_changes_nothing(phases):
    random = Random(1902)
    for given, result in phases:
        shuffled = {
            power: random.sample(given[power], len(given[power])) for power in random.sample([*given], len(given))
        }
        assert adjudicate(result.before, shuffled) == result
        assert advance(result.before, shuffled) == result.after


def test_each_unit_ends_up_where_its_outcome_says(phases):
    for _given, result in phases:
        assert Counter(one.unit for one in result.outcomes) == Counter(result.before.units.values())
        standing = [one.unit.at(one.arrival or one.unit.location) for one in result.outcomes if not one.dislodged]
        retreating = [one.unit for one in result.outcomes if one.dislodged and not one.destroyed]
        assert Counter(standing) == Counter(result.after.units.values())
        assert Counter(retreating) == Counter(result.after.dislodged.values())


def test_each_reason_agrees_with_the_unit_that_it_blames(phases):
    for _given, result in phases:
        by_unit = {one.unit: one for one in result.outcomes}
        for one in result.outcomes:
            why, other = one.reason.why, by_unit.get(one.reason.by)
            own, theirs = one.reason.strengths or (0, 0)
            if one.dislodged:
                victor = by_unit[one.dislodged.by]
                assert victor.arrival.province is one.unit.province and victor.power is not one.power
                assert victor.reason.strengths == one.dislodged.strengths[::-1]
            if why in (Why.DISLODGES, Why.PREVAILED):
                assert own > theirs and (other.dislodged if why is Why.DISLODGES else not other.arrival)
            elif why in (Why.STANDOFF, Why.OUTMATCHED, Why.REPELLED):
                assert own == theirs if why is Why.STANDOFF else own < theirs
                goal = other.order.target.province if isinstance(other.order, Move) else None
                assert one.order.target.province in (other.unit.province, goal)
            elif why is Why.SUPPORT_CUT:
                assert other.order.target.province is one.unit.province and other.power is not one.power
            elif why is Why.CONVOY_BROKEN:
                assert other.dislodged
            elif why is Why.OWN_UNIT:
                assert other.power is one.power and not other.arrival
            elif why in (Why.HELD, Why.WITHSTOOD, Why.SUPPORTED, Why.CONVOYED):
                assert not one.dislodged


def test_the_strength_of_a_winning_move_is_its_supports_that_were_given(phases):
    for _given, result in phases:
        supports = [one for one in result.outcomes if isinstance(one.order, Support) and one.succeeded]
        for one in result.outcomes:
            if one.reason.why is Why.DISLODGES:
                helpers = [other.power for other in supports if other.order.supported == one.unit.name]
                assert one.reason.strengths[0] == 1 + sum(power is not one.reason.by.power for power in helpers)


def test_the_retreats_on_offer_are_the_legal_ones(phases):
    for _given, result in phases:
        for unit in result.after.dislodged.values():
            legal = [place for place in unit.steps() if retreat_target(result.after, unit, place) is place]
            assert retreat_options(result.after, unit) == legal != []


def test_a_stored_result_is_read_back_equal(phases):
    for _given, result in phases:
        assert result_from_json(result.before.board, json.loads(json.dumps(result_to_json(result)))) == result
