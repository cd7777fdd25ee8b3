from collections import Counter
from random import Random

import pytest

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.base.errors import DepescheError
from depesche.tactics.verdicts import Prospect, Safety, verdicts
from tests.helpers import ENGLAND, FRANCE, P, orders, position
from tests.tactics.helpers import broken_examples, brute_force, by_power, fates, real_phases, small_case, summary


def judge(where, power, draft, **more):
    own = orders(**{power.code: draft})[power]
    found = verdicts(where, power, own, **more)
    assert broken_examples(where, power, own, found) == []
    return found


def test_a_move_is_sure_unless_somebody_can_stop_it():
    found = judge(position(FRANCE="A PAR, A MAR", GERMANY="A MUN"), FRANCE, "A PAR - BUR, A MAR - SPA")
    assert found.moves[P["MAR"]].prospect is Prospect.SURE
    assert found.moves[P["PAR"]].prospect is Prospect.CAN_FAIL
    assert found.moves[P["PAR"]].failure == orders(GERMANY="A MUN - BUR")


@pytest.mark.parametrize(
    ("italy", "prospect"),
    [("A VEN", Prospect.SURE), ("A PIE", Prospect.CAN_FAIL), ("A NAF, F WES, F LYO", Prospect.CAN_FAIL)],
)
def test_a_support_counts_unless_it_can_be_cut(italy, prospect):
    where = position(FRANCE="A PAR, A MAR", GERMANY="A MUN", ITALY=italy)
    assert judge(where, FRANCE, "A PAR - BUR, A MAR S A PAR - BUR").moves[P["PAR"]].prospect is prospect


def test_a_foreign_convoy_is_help_and_a_unit_that_leaves_is_not():
    where = position(FRANCE="A BRE, A PAR", ENGLAND="F ENG", GERMANY="A BUR")
    found = judge(where, FRANCE, "A BRE - LON, A PAR - BUR").moves
    assert (found[P["BRE"]].prospect, found[P["BRE"]].help) == (
        Prospect.NEEDS_HELP,
        orders(ENGLAND="F ENG C A BRE - LON"),
    )
    assert found[P["PAR"]].prospect is Prospect.CAN_FAIL


def test_an_illegal_move_is_beyond_help():
    verdict = judge(position(FRANCE="A PAR"), FRANCE, "A PAR - MUN").moves[P["PAR"]]
    assert (verdict.prospect, verdict.failure, verdict.help) == (Prospect.NEEDS_HELP, {}, None)


def test_a_promise_binds_only_the_units_that_it_names():
    where = position(FRANCE="A BUR", GERMANY="A MUN, A RUH", ENGLAND="A BEL")
    one = judge(where, FRANCE, "", assumed=orders(ENGLAND="A BEL H")).units[P["BUR"]]
    assert one.safety is Safety.CAN_BE_DISLODGED and one.dislodgement[ENGLAND] == orders(ENGLAND="A BEL H")[ENGLAND]
    two = judge(where, FRANCE, "", assumed=orders(ENGLAND="A BEL H", GERMANY="A MUN - BUR")).units[P["BUR"]]
    assert two.safety is Safety.CAN_BE_DISLODGED
    assert (
        judge(where, FRANCE, "", assumed=orders(ENGLAND="A BEL H", GERMANY="A MUN H")).units[P["BUR"]].safety
        is Safety.SAFE
    )


def test_a_convoy_can_fail_by_a_paradox_alone():
    # The army would cut the very support that sinks its fleet.
    where = position(FRANCE="A BRE, F ENG, A YOR", ENGLAND="F LON, F WAL")
    promised = orders(ENGLAND="F WAL - ENG")
    found = judge(where, FRANCE, "A BRE - LON, F ENG C A BRE - LON, A YOR S A BRE - LON", assumed=promised)
    assert found.moves[P["BRE"]].failure[ENGLAND] == orders(ENGLAND="F WAL - ENG, F LON S F WAL - ENG")[ENGLAND]


def test_a_spent_budget_says_unknown():
    where = position(FRANCE="A BUR", GERMANY="A MUN, A RUH, A PIE")
    found = judge(where, FRANCE, "A BUR - MAR", budget=1)
    assert (found.moves[P["BUR"]].prospect, found.units[P["BUR"]].safety) == (Prospect.UNKNOWN, Safety.UNKNOWN)


def test_only_moves_are_judged():
    with pytest.raises(DepescheError, match="phase of moves"):
        verdicts(position("W1901A", FRANCE="A PAR"), FRANCE, [])


def test_it_can_be_cancelled():
    with asking(lambda: False), pytest.raises(ImportCancelledError):
        verdicts(position(FRANCE="A PAR"), FRANCE, [])


def test_small_positions_agree_with_brute_force():
    random, seen = Random(1901), Counter()
    for _case in range(500):
        where, power, fixed = small_case(random, random.randint(5, 9))
        if expected := brute_force(where, power, fixed, limit=8000):
            assumed = by_power(where, fixed.values())
            own = assumed.pop(power)
            found = verdicts(where, power, own, assumed)
            assert summary(found) == expected, (where.units, fixed)
            assert broken_examples(where, power, own, found) == []
            seen.update([*expected[0].values(), *expected[1].values()])
    assert len(seen) == 6 and min(seen.values()) >= 10


def test_real_games_contradict_nothing():
    phases = real_phases("games-acl.jsonl")[::12]
    if not phases:
        pytest.skip("there are no real games in ../shared/cases")
    for where, given in phases:
        moved, dislodged = fates(where, given)
        for power, own in given.items():
            found = verdicts(where, power, own)
            assert {at for at, one in found.moves.items() if one.prospect is Prospect.SURE} <= moved
            assert not {at for at, one in found.units.items() if one.safety is Safety.SAFE} & dislodged
            assert broken_examples(where, power, own, found) == []
