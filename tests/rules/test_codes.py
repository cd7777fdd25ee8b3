"""Positions, orders and cases as other programs exchange them."""

import pytest

from depesche.base.errors import DepescheError
from depesche.rules.codes import order_code, parse_phase
from depesche.rules.options import build_options, convoy_options, move_targets, support_options
from depesche.rules.plausibility import position_doubts, position_faults
from depesche.rules.position_json import opening_position, position_from_json
from depesche.rules.resolve_cases import resolve_case
from tests.helpers import BOARD, RUSSIA, P, order, position


@pytest.mark.parametrize(
    "code",
    [
        "A VIE H",
        "F MAO - SPA/NC",
        "A LON - BEL VIA",
        "A WAR S A UKR - GAL",
        "A BER S F KIE",
        "F NTH C A YOR - NWY",
        "D A MUN",
        "B F STP/NC",
        "R A BUD",
        "PAR - BUR",
    ],
)
def test_an_order_is_written_as_it_is_read(code):
    assert order_code(order(code)) == code


@pytest.mark.parametrize(
    ("variant", "code"),
    [
        ("a par-bur", "A PAR - BUR"),
        ("A TRI R BUD", "A TRI - BUD"),
        ("A PAR B", "B A PAR"),
        ("A MUN D", "D A MUN"),
        ("A BER S F KIE H", "A BER S F KIE"),
        ("A LON – BEL via convoy", "A LON - BEL VIA"),
    ],
)
def test_other_programs_variants(variant, code):
    assert order(variant) == order(code)


@pytest.mark.parametrize(
    "code", ["", "A", "A PAR", "A PAR - ", "A PAR - A BUR", "A F PAR H", "A PAR H A", "A XYZ H", "A PAR S"]
)
def test_what_is_no_order_is_refused(code):
    with pytest.raises(DepescheError, match="is no"):
        order(code)


def test_f_is_fall_in_a_phase_and_spring_in_a_turn():
    assert (parse_phase("F1901M").turn.code, parse_phase("S1901R").turn.code) == ("H1901", "F1901")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"phase": "W1901M"}, "no phase"),
        ({"phase": "S0951M"}, "between 1000 and 8999"),
        ({"phase": "F9999M"}, "between 1000 and 8999"),
        ({"units": {"PRUSSIA": []}}, "no power"),
        ({"units": {"ITALY": ["A ION"]}}, "cannot stand there"),
        ({"units": {"ITALY": ["F SPA"]}}, "needs its coast"),
        ({"units": {"ITALY": ["A ROM"], "FRANCE": ["F ROM"]}}, "Two units stand in ROM"),
        ({"units": {"ITALY": "A ROM"}}, "wrong shape"),
        ({"centers": {"ITALY": ["APU"]}}, "no supply centre"),
        ({"centers": {"ITALY": ["ROM"], "FRANCE": ["ROM"]}}, "two owners"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(change, cause):
    with pytest.raises(DepescheError, match=cause):
        position_from_json({"phase": "S1901M", "units": {}, **change})


def test_a_case_may_have_a_step_for_retreats_that_nobody_needs():
    steps = [{"orders": {"ITALY": ["A VEN - TYR"]}}, {"orders": {"ITALY": ["A TYR - BOH"]}}]
    answer = resolve_case({"id": 7, "phase": "S1901M", "units": {"ITALY": ["A VEN"]}, "steps": steps})
    assert (answer["id"], [step["units"] for step in answer["steps"]]) == (7, [{"ITALY": ["A TYR"]}] * 2)


def test_faults_and_doubts_of_an_edited_position():
    assert not [*position_faults(opening_position(BOARD)), *position_doubts(opening_position(BOARD))]
    assert list(position_faults(position("S1901R", ITALY="A ROM"))) == ["A phase of retreats needs a dislodged unit."]
    assert list(position_doubts(position(centres={}, ITALY="A ROM"))) == ["Italy has more units than centres."]


def test_the_options_of_a_unit():
    where = position(RUSSIA="A SEV, F BLA, A MOS, A WAR")
    army, fleet = where.units[P["SEV"]], where.units[P["BLA"]]
    assert [place.code for place in move_targets(where, army)] == ["ANK", "ARM", "BUL", "CON", "MOS", "RUM", "UKR"]
    assert [order_code(one) for one in support_options(where, fleet)] == [
        *("F BLA S A MOS - SEV", "F BLA S A SEV - ARM", "F BLA S A SEV - RUM", "F BLA S A SEV")
    ]
    assert [one.target.code for one in convoy_options(where, fleet)] == ["ANK", "ARM", "BUL", "CON", "RUM"]
    assert [order_code(one) for one in build_options(where, RUSSIA)] == ["B A STP", "B F STP/NC", "B F STP/SC"]
