"""Each reason, from a position that calls for it."""

import pytest

from depesche.base.i18n import speaking
from depesche.rules.adjudication import adjudicate
from depesche.rules.reasons import Why
from tests.helpers import orders, position
from tests.rules.helpers import outcome, play

SUPPORTED_ATTACK = {"GERMANY": "A MUN - BOH, A SIL S A MUN - BOH"}
BROKEN_CONVOY = {"ITALY": "A NAP - TUN, F TYS C A NAP - TUN", "FRANCE": "F WES - TYS, F LYO S F WES - TYS"}
PARADOX = {
    "ITALY": "F NAP S F TUN - ION, F TUN - ION",
    "TURKEY": "A GRE - NAP, F ION C A GRE - NAP",
}

# The order, its reason, the English wording, and everybody's orders.
MOVES = [
    ("A BOH H", Why.HELD, "holds its ground", {"AUSTRIA": "A BOH H"}),
    ("A BOH H", Why.WITHSTOOD, "holds against A MUN (1:1)", {"AUSTRIA": "A BOH H", "GERMANY": "A MUN - BOH"}),
    ("A MUN - BOH", Why.MOVED, "arrives", {"GERMANY": "A MUN - BOH"}),
    ("A MUN - BOH", Why.PREVAILED, "prevails over A VIE (2:1)", {**SUPPORTED_ATTACK, "AUSTRIA": "A VIE - BOH"}),
    ("A MUN - BOH", Why.DISLODGES, "dislodges A BOH (2:1)", {**SUPPORTED_ATTACK, "AUSTRIA": "A BOH H"}),
    ("A SIL S A MUN - BOH", Why.SUPPORTED, "support given", SUPPORTED_ATTACK),
    ("F TYS C A NAP - TUN", Why.CONVOYED, "convoy intact", {"ITALY": "A NAP - TUN, F TYS C A NAP - TUN"}),
    ("A VIE - TYR", Why.STANDOFF, "stand-off with A MUN (1:1)", {"AUSTRIA": "A VIE - TYR", "GERMANY": "A MUN - TYR"}),
    ("A BOH - MUN", Why.STANDOFF, "stand-off with A MUN (1:1)", {"AUSTRIA": "A BOH - MUN", "GERMANY": "A MUN - BOH"}),
    ("A VIE - BOH", Why.OUTMATCHED, "loses to A MUN (1:2)", {**SUPPORTED_ATTACK, "AUSTRIA": "A VIE - BOH"}),
    (
        "A MUN - BOH",
        Why.REPELLED,
        "repelled by A BOH (1:2)",
        {"GERMANY": "A MUN - BOH", "AUSTRIA": "A BOH H, A VIE S A BOH"},
    ),
    (
        "A MUN - BOH",
        Why.OWN_UNIT,
        "cannot dislodge the own unit A BOH",
        {"GERMANY": "A MUN - BOH, A SIL S A MUN - BOH, A BOH"},
    ),
    (
        "A MUN - BOH",
        Why.SUPPORT_AGAINST_OWN,
        "repelled by A BOH (1:1); its own power's support does not count",
        {"GERMANY": "A MUN - BOH", "AUSTRIA": "A BOH H, A VIE S A MUN - BOH"},
    ),
    ("A NAP - TUN", Why.NO_CONVOY, "no complete convoy was ordered", {"ITALY": "A NAP - TUN, F TYS H"}),
    ("A NAP - TUN", Why.CONVOY_BROKEN, "convoy broken: F TYS was dislodged", BROKEN_CONVOY),
    ("F TYS C A NAP - TUN", Why.DISLODGED, "dislodged by F WES (1:2)", BROKEN_CONVOY),
    ("A GRE - NAP", Why.PARADOX, "convoy paradox: the convoy fails (Szykman rule)", PARADOX),
    ("A SIL S A MUN - BOH", Why.SUPPORT_CUT, "support cut by A WAR", {**SUPPORTED_ATTACK, "RUSSIA": "A WAR - SIL"}),
    (
        "A SIL S A MUN - BOH",
        Why.UNMATCHED,
        "A MUN was given another order",
        {"GERMANY": "A MUN H, A SIL S A MUN - BOH"},
    ),
    (
        "F TYS C A NAP - ROM",
        Why.WENT_BY_LAND,
        "A NAP took the land route",
        {"ITALY": "A NAP - ROM", "FRANCE": "F TYS C A NAP - ROM"},
    ),
    ("A MUN S A BOH", Why.NO_UNIT, "there is no unit in BOH", {"GERMANY": "A MUN S A BOH"}),
    ("A MUN - MUN", Why.OWN_PROVINCE, "the unit stands in MUN itself", {"GERMANY": "A MUN - MUN"}),
    ("A BER - BAL", Why.ARMY_AT_SEA, "an army cannot enter the sea BAL", {"GERMANY": "A BER - BAL"}),
    ("F KIE - MUN", Why.FLEET_INLAND, "a fleet cannot enter the inland province MUN", {"GERMANY": "F KIE - MUN"}),
    ("A MUN - VIE", Why.OUT_OF_REACH, "A MUN cannot reach VIE", {"GERMANY": "A MUN - VIE"}),
    (
        "A KIE S A MUN - TYR",
        Why.OUT_OF_REACH,
        "A KIE cannot reach TYR",
        {"GERMANY": "A MUN - TYR, A KIE S A MUN - TYR"},
    ),
    ("A NAP - TUN", Why.NO_FLEETS, "no fleets could convoy A NAP to TUN", {"ITALY": "A NAP - TUN"}),
    ("F MAR - SPA/NC", Why.WRONG_COAST, "F MAR cannot reach that coast of SPA", {"FRANCE": "F MAR - SPA/NC"}),
    ("F CON - BUL", Why.COAST_MISSING, "the coast of BUL is not named", {"TURKEY": "F CON - BUL"}),
    ("F CON C A ANK - BUL", Why.NOT_AT_SEA, "only a fleet at sea can convoy", {"TURKEY": "F CON C A ANK - BUL, A ANK"}),
    ("F ION C F ION - ION", Why.NOT_AN_ARMY, "only an army can be convoyed", {"ITALY": "F ION C F ION - ION"}),
    (
        "F ADR C A NAP - TUN",
        Why.OFF_ROUTE,
        "the fleet lies on no route of A NAP to TUN",
        {"ITALY": "A NAP, F ION, F ADR C A NAP - TUN"},
    ),
    ("B A MUN", Why.WRONG_PHASE, "no such order can be given in this phase", {"GERMANY": "A MUN B"}),
]
RETREATS = [
    ("A BOH - TYR", Why.RETREATED, "retreats"),
    ("D A BOH", Why.DISBANDED, "disbanded"),
    ("A BOH - SIL", Why.OCCUPIED, "SIL is occupied by A SIL"),
    ("A BOH - MUN", Why.ATTACKERS_ORIGIN, "the attack came from MUN"),
    ("A BOH - GAL", Why.STANDOFF_THERE, "GAL was left empty by a stand-off"),
    ("A BUD - VIE", Why.NOT_DISLODGED, "no unit has to retreat from BUD"),
]
# For Italy, which has lost Venice and has one build.
BUILDS = [
    ("B F NAP", Why.BUILT, "built"),
    ("B A TUN", Why.NOT_HOME, "TUN is no home centre of this power"),
    ("B A VEN", Why.NOT_OWNED, "the power no longer owns VEN"),
    ("B A ROM", Why.OCCUPIED, "ROM is occupied by A ROM"),
    ("B NAP", Why.KIND_MISSING, "it does not say whether an army or a fleet is meant"),
    ("R A ROM", Why.NONE_DUE, "no more are due"),
]
TESTED_SINGLY = {Why.CONFLICTING, Why.FOREIGN_UNIT, Why.RETREAT_CLASH, Why.REMOVED, Why.FORCED_REMOVAL}
TESTED_SINGLY |= {Why.NO_HOME_LEFT, Why.NEUTRAL_LAND}  # in test_variant_rules.py


def check(found, why, wording):
    assert (found.reason.why, str(found.reason)) == (why, wording)
    with speaking("de"):
        assert str(found.reason) != wording


@pytest.mark.parametrize(("code", "why", "wording", "given"), MOVES)
def test_reason_of_a_move(code, why, wording, given):
    check(outcome(play(**given), code), why, wording)


@pytest.mark.parametrize(("code", "why", "wording"), RETREATS)
def test_reason_of_a_retreat(code, why, wording):
    waiting = play(**SUPPORTED_ATTACK, AUSTRIA="A BOH H, A BUD - GAL", RUSSIA="A WAR - GAL").after
    check(outcome(adjudicate(waiting, orders(AUSTRIA=code)), code), why, wording)


@pytest.mark.parametrize(("code", "why", "wording"), BUILDS)
def test_reason_of_a_build(code, why, wording):
    winter = position("W1901A", {"ITALY": "ROM NAP TUN"}, ITALY="A ROM, F ION")
    check(outcome(adjudicate(winter, orders(ITALY=code)), code), why, wording)


def test_two_different_orders_make_a_unit_hold():
    start = position(GERMANY="A MUN")
    result = adjudicate(start, orders(GERMANY="A MUN - BOH, A MUN - TYR"))
    assert [one.reason.why for one in result.outcomes] == [Why.CONFLICTING] * 2
    assert result.after.units == start.units


def test_a_power_orders_only_its_own_units():
    start = position(GERMANY="A MUN", FRANCE="A PAR")
    result = adjudicate(start, orders(FRANCE="A MUN - BOH"))
    check(outcome(result, "A MUN - BOH"), Why.FOREIGN_UNIT, "A MUN belongs to another power")
    assert result.after.units == start.units


def test_retreats_to_one_province_disband_both():
    waiting = play(**SUPPORTED_ATTACK, AUSTRIA="A BOH, A TRI - VEN, F ADR S A TRI - VEN", ITALY="A VEN").after
    result = adjudicate(waiting, orders(AUSTRIA="A BOH - TYR", ITALY="A VEN - TYR"))
    check(outcome(result, "A BOH - TYR"), Why.RETREAT_CLASH, "disbanded: A VEN retreated there too")
    assert result.after.units == waiting.units


def test_a_removal_that_is_not_named_is_forced():
    winter = position("W1901A", {"ITALY": "ROM"}, ITALY="A ROM, A NAP, F ION")
    result = adjudicate(winter, orders(ITALY="R A NAP"))
    check(outcome(result, "R A NAP"), Why.REMOVED, "removed")
    check(outcome(result, "R F ION"), Why.FORCED_REMOVAL, "removed by the rulebook's default")
    assert not outcome(result, "R F ION").ordered


def test_no_reason_is_left_out():
    assert {case[1] for case in (*MOVES, *RETREATS, *BUILDS)} | TESTED_SINGLY == set(Why)


def test_the_club_calls_it_patt():
    with speaking("de"):
        assert (
            str(outcome(play(AUSTRIA="A VIE - TYR", GERMANY="A MUN - TYR"), "A VIE - TYR").reason)
            == "Patt mit A MUN (1:1)"
        )
