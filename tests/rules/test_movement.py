import pytest

from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import order_code, unit_code
from tests.helpers import ITALY, P, orders, position, units_of
from tests.rules.helpers import outcome, play

# Everybody's orders, the moves that succeed, and the units that are dislodged.
RULES = {
    "the loser of a race stays where it is": (
        {"AUSTRIA": "A VIE - TYR", "GERMANY": "A MUN - TYR", "RUSSIA": "A BOH S A MUN - TYR"},
        "A MUN - TYR",
        "",
    ),
    "units cannot swap places by land": ({"TURKEY": "A CON - SMY, A SMY - CON"}, "", ""),
    "nor along different coasts": ({"TURKEY": "F BUL/SC - CON, F CON - BUL/EC"}, "", ""),
    "a unit follows one that leaves": ({"RUSSIA": "A MOS - WAR, A WAR - GAL"}, "A MOS - WAR, A WAR - GAL", ""),
    "a stand-off stops the whole queue": ({"RUSSIA": "A MOS - WAR, A WAR - GAL", "AUSTRIA": "A VIE - GAL"}, "", ""),
    "a ring of moves succeeds": (
        {"AUSTRIA": "A VIE - BUD, A BUD - TRI, A TRI - VIE"},
        "A BUD - TRI, A TRI - VIE, A VIE - BUD",
        "",
    ),
    "a stand-off stops a ring": ({"AUSTRIA": "A VIE - BUD, A BUD - TRI, A TRI - VIE", "ITALY": "A VEN - TRI"}, "", ""),
    "the stronger side wins head to head": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL", "AUSTRIA": "A GAL - WAR"},
        "A WAR - GAL",
        "A GAL",
    ),
    "the loser of a head-to-head has no effect on the winner's province": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL, A MOS - WAR", "AUSTRIA": "A GAL - WAR"},
        "A MOS - WAR, A WAR - GAL",
        "A GAL",
    ),
    "a dislodged unit still causes a stand-off elsewhere": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL", "AUSTRIA": "A GAL - BOH", "GERMANY": "A MUN - BOH"},
        "A WAR - GAL",
        "A GAL",
    ),
    "a unit between two equal attacks stays": (
        {
            "RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL",
            "GERMANY": "A BOH - GAL, A SIL S A BOH - GAL",
            "AUSTRIA": "A GAL",
        },
        "",
        "",
    ),
    "a unit that tried to move gets no support to hold": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL, A RUM", "AUSTRIA": "A GAL - RUM, A VIE S A GAL"},
        "A WAR - GAL",
        "A GAL",
    ),
    "a unit with an impossible order holds and can be supported": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL", "AUSTRIA": "A GAL - MOS, A VIE S A GAL"},
        "",
        "",
    ),
    "an attack cuts a support": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL", "AUSTRIA": "A GAL, A RUM - UKR"},
        "",
        "",
    ),
    "but not from the province that the support is aimed at": (
        {"AUSTRIA": "F TRI - VEN, A TYR S F TRI - VEN", "ITALY": "A VEN - TYR"},
        "F TRI - VEN",
        "A VEN",
    ),
    "unless it dislodges the supporter": (
        {"AUSTRIA": "F TRI - VEN, A TYR S F TRI - VEN", "ITALY": "A VEN - TYR, A PIE S A VEN - TYR, A ROM - VEN"},
        "A VEN - TYR",
        "A TYR",
    ),
    "a power does not cut its own support": (
        {"RUSSIA": "A WAR - GAL, A UKR S A WAR - GAL, A MOS - UKR", "AUSTRIA": "A GAL"},
        "A WAR - GAL",
        "A GAL",
    ),
    "a fleet supports into a coast that it cannot reach": (
        {"FRANCE": "F GAS - SPA/NC, F MAR S F GAS - SPA", "ITALY": "F WES - SPA/SC"},
        "F GAS - SPA/NC",
        "",
    ),
    "a support for the other coast does not count": (
        {"FRANCE": "F POR - SPA/NC, F MAO S F POR - SPA/SC", "ITALY": "F WES - SPA/SC"},
        "",
        "",
    ),
    "a coast that is not in doubt may be left out": ({"FRANCE": "F GAS - SPA"}, "F GAS - SPA/NC", ""),
    "a needless coast is forgiven": ({"FRANCE": "A GAS - SPA/SC, F BRE - PIC/NC"}, "A GAS - SPA, F BRE - PIC", ""),
    "fleets convoy in a chain": (
        {"ITALY": "A ROM - SYR, F TYS C A ROM - SYR, F ION C A ROM - SYR, F EAS C A ROM - SYR"},
        "A ROM - SYR",
        "",
    ),
    "an attack alone does not break a convoy": (
        {"ITALY": "A NAP - TUN, F TYS C A NAP - TUN", "FRANCE": "F WES - TYS"},
        "A NAP - TUN",
        "",
    ),
    "one route of two is enough": (
        {
            "ITALY": "A NAP - TUN, F TYS C A NAP - TUN, F ION C A NAP - TUN",
            "FRANCE": "F WES - TYS, F LYO S F WES - TYS",
        },
        "A NAP - TUN, F WES - TYS",
        "F TYS",
    ),
    "an army whose convoy is broken cuts no support": (
        {
            "ITALY": "A NAP - TUN, F TYS C A NAP - TUN, F MAO - NAF",
            "FRANCE": "F WES - TYS, F LYO S F WES - TYS, A NAF, A TUN S A NAF",
            "ENGLAND": "F POR",
        },
        "F WES - TYS",
        "F TYS",
    ),
    "an own fleet's convoy lets neighbours swap": (
        {"ITALY": "A NAP - ROM, F TYS C A NAP - ROM", "FRANCE": "A ROM - NAP"},
        "A NAP - ROM, A ROM - NAP",
        "",
    ),
    "a foreign fleet's does not": ({"ITALY": "A NAP - ROM", "FRANCE": "A ROM - NAP, F TYS C A NAP - ROM"}, "", ""),
    "unless the army asks for it": (
        {"ITALY": "A NAP - ROM VIA", "FRANCE": "A ROM - NAP, F TYS C A NAP - ROM"},
        "A NAP - ROM VIA, A ROM - NAP",
        "",
    ),
    "a move by convoy does not fall back on the land route": ({"ITALY": "A NAP - ROM VIA, F TYS H"}, "", ""),
    "in a paradox the convoy fails and the support stands": (
        {"ITALY": "F NAP S F TUN - ION, F TUN - ION", "TURKEY": "A GRE - NAP, F ION C A GRE - NAP"},
        "F TUN - ION",
        "F ION",
    ),
}


@pytest.mark.parametrize("rule", RULES)
def test_rule(rule):
    given, moved, dislodged = RULES[rule]
    result = play(**given)
    assert ", ".join(sorted(order_code(one.order) for one in result.outcomes if one.arrival)) == moved
    assert ", ".join(map(unit_code, result.after.dislodged.values())) == dislodged


def test_a_wrong_or_missing_unit_letter_is_forgiven():
    result = adjudicate(position(ITALY="F NAP, A ROM"), orders(ITALY="A NAP - ION, ROM - APU"))
    assert units_of(result.after, ITALY) == ["A APU", "F ION"]


def test_the_outcome_names_the_seas_of_a_convoy():
    result = play(ITALY="A ROM - GRE, F TYS C A ROM - GRE, F ION C A ROM - GRE")
    assert outcome(result, "A ROM - GRE").route == (P["TYS"], P["ION"])


def test_a_unit_without_an_order_holds():
    (only,) = play(ITALY="A ROM").outcomes
    assert (order_code(only.order), only.ordered, only.succeeded) == ("A ROM H", False, True)
