from random import Random

import pytest

from depesche.rules.adjudication import adjudicate
from depesche.rules.reasons import Why
from depesche.tactics.numbering import Lineup
from tests.helpers import orders, position
from tests.tactics.helpers import all_orders, batch_fates, by_power, fates, real_phases, small_position, tangled_orders


def test_random_orders_end_as_the_rules_have_it():
    random, seen = Random(1901), set()
    for _position in range(60):
        where = small_position(random, random.randint(4, 12))
        order_sets = [by_power(where, tangled_orders(random, where).values()) for _set in range(12)]
        assert batch_fates(where, order_sets) == [fates(where, given) for given in order_sets]
        seen |= {one.reason.why for given in order_sets for one in adjudicate(where, given).outcomes}
    assert seen >= {Why.CONVOYED, Why.CONVOY_BROKEN, Why.SUPPORT_CUT, Why.SUPPORT_AGAINST_OWN, Why.OUTMATCHED}


def test_a_paradox_among_other_columns():
    where = position(FRANCE="A BRE, F ENG", ENGLAND="F LON, F WAL")
    convoy = "A BRE - LON, F ENG C A BRE - LON"
    english = ["F LON - NTH", "F LON S F WAL - ENG, F WAL - ENG", "F WAL S F LON - ENG, F LON - ENG"]
    order_sets = [orders(FRANCE=convoy, ENGLAND=given) for given in english]
    assert Why.CONVOY_BROKEN in {one.reason.why for one in adjudicate(where, order_sets[2]).outcomes}
    assert batch_fates(where, order_sets) == [fates(where, given) for given in order_sets]


def test_all_shared_phases_end_as_the_rules_have_it():
    phases = real_phases("*.jsonl")
    if not phases:
        pytest.skip("there is no ../shared/cases")
    for where, given in phases:
        assert batch_fates(where, [given]) == [fates(where, given)]


def test_each_order_is_read_back_from_its_number():
    where = position(FRANCE="A BRE, F MAO, A GAS, F POR", ENGLAND="F ENG, F SPA/NC, A LON")
    lineup = Lineup(where)
    for number, unit in enumerate(lineup.units):
        options = all_orders(where, unit)
        assert [lineup.decode(number, lineup.encode(order)) for order in options] == options
