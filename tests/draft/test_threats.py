import json
from pathlib import Path

import pytest

from depesche.draft.threats import threats_to
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_order
from depesche.rules.legality import check_movement
from depesche.rules.phase import Step
from depesche.rules.position_json import opening_position, position_from_json
from depesche.rules.reasons import Reason
from tests.draft.helpers import EXAMPLE, left_open, random_turns, waiting_for_retreats, work
from tests.helpers import BOARD, ENGLAND, FRANCE, GERMANY, position

REAL_GAMES = Path(__file__).parents[3] / "shared" / "cases" / "games-acl.jsonl"


def threats_of(where, power, orders):
    checked = [check_movement(where, power, order) for order in orders] if where.phase.step is Step.MOVES else []
    return threats_to(where, power, {one.unit.province: one for one in checked if not isinstance(one, Reason)})


def assert_foreseen(phase, winter):
    """Returns how many dislodgements and adjustments there were to foresee."""
    events = 0
    for power in phase.before.survivors:
        seen = threats_of(phase.before, power, phase.orders.get(power, ()))
        dislodged = {one.unit for one in phase.outcomes if one.power is power and one.dislodged}
        due = winter.adjustments_due(power) if winter else 0
        assert dislodged <= set(seen.endangered), (phase.before.phase, power)
        assert -seen.most_removals <= due <= seen.most_builds, (phase.before.phase, power)
        if due > 0:
            assert seen.sure_sites <= set(winter.free_build_sites(power)) <= seen.sites
        events += len(dislodged) + abs(due)
    return events


@pytest.mark.parametrize("seed", range(3))
def test_nothing_in_a_random_game_is_unforeseen(seed):
    events = 0
    for turn in random_turns(seed, 24):
        winter = next((phase.before for phase in turn.phases if phase.before.phase.step is Step.ADJUSTMENTS), None)
        events += sum(assert_foreseen(phase, winter) for phase in turn.phases)
    assert events > 30


@pytest.mark.skipif(not REAL_GAMES.exists(), reason="the collection of real games is not beside the checkout")
def test_nothing_in_real_games_is_unforeseen():
    cases = {case["id"]: case for case in map(json.loads, REAL_GAMES.read_text().splitlines())}
    events = 0
    for name, case in cases.items():
        if name.endswith("M"):
            given = {
                BOARD.powers[power]: [parse_order(BOARD, code) for code in codes]
                for power, codes in case["steps"][0]["orders"].items()
            }
            winter = cases.get(f"{name[:-6]}W{name[-5:-1]}A") if name[-6] == "F" else None
            events += assert_foreseen(
                adjudicate(position_from_json(case), given), winter and position_from_json(winter)
            )
    assert events > 500


def endangered(text, power, **units):
    sheet = work(text, position(**units), power)
    return [str(unit) for unit in threats_to(sheet.position, power, sheet.legal_orders).endangered]


def test_nobody_is_in_danger_in_the_opening():
    assert not any(threats_to(opening_position(BOARD), power, {}).endangered for power in BOARD.powers.values())


@pytest.mark.parametrize(
    ("text", "germany", "expected"),
    [
        ("A BUR H", "A MUN", []),
        ("A BUR H", "A MUN, A RUH", ["A BUR"]),
        ("A PAR S A BUR", "A MUN, A RUH", []),
        ("A PAR S A BUR", "A MUN, A RUH, F BRE", []),  # a fleet cannot cut the support in Paris
        ("A PAR S A BUR", "A MUN, A RUH, A BRE", ["A BUR"]),
        ("A BUR - GAS", "A MUN, A RUH", []),  # it is sure to get away
        ("A BUR - GAS", "A MUN, A RUH, A SPA", ["A BUR"]),
        ("A BUR - GAS / A PAR - GAS", "A MUN, A RUH", ["A BUR"]),
    ],
)
def test_supports_cuts_and_escapes_count(text, germany, expected):
    assert endangered(text, FRANCE, FRANCE="A BUR, A PAR", GERMANY=germany) == expected


def test_a_convoyed_army_is_a_threat_but_not_over_own_fleets():
    assert endangered("", ENGLAND, ENGLAND="A LON", GERMANY="A HOL, F NTH, F ENG") == ["A LON"]
    assert endangered("", ENGLAND, ENGLAND="A LON, F NTH", GERMANY="A HOL, A WAL") == []
    assert endangered("F NTH C A HOL - LON", ENGLAND, ENGLAND="A LON, F NTH", GERMANY="A HOL, A WAL") == ["A LON"]


def test_builds_are_bounded_by_free_build_sites():
    where = position("F1901M", GERMANY="F DEN, A HOL, A MUN")
    assert threats_to(where, GERMANY, {}).most_builds == 2
    assert threats_to(position("F1901M", GERMANY="F DEN, A BER, A MUN"), GERMANY, {}).most_builds == 1


def open_retreats(text):
    return [line for line in left_open(text) if "A GAL" in line]


def test_an_uncovered_unit_is_named():
    assert open_retreats("A GAL H") == ["A GAL can be dislodged; you have not said where it shall retreat."]


@pytest.mark.parametrize(
    "retreats",
    [
        "A GAL - UKR; R: disband",
        "A GAL - UKR; R: WAR, RUM, BOH, SIL, BUD, VIE",
        "First to foreign centres, then to own centres.",
        "If WAR falls: / A GAL - UKR; R: OTB / else: / D A GAL",
        "If A GAL is dislodged: / D A GAL",
    ],
)
def test_ways_to_cover_a_unit(retreats):
    assert open_retreats(f"Retreats: / {retreats}") == []


def test_partial_cover_is_told_apart():
    assert open_retreats("Retreats: / If WAR falls: / D A GAL") == [
        "You have named a retreat for A GAL only under some conditions."
    ]
    assert "BUD or VIE" in open_retreats("Retreats: / A GAL - UKR; R: WAR, RUM, BOH, SIL")[0]


TWO_BUILDS = position("F1901M", GERMANY="F DEN, A HOL, A RUH")


@pytest.mark.parametrize(
    ("builds", "expected"),
    [
        ("B A BER", ["Up to 2 builds, 1 named."]),
        ("B A BER / B F BER / B F MUN / B A PAR", ["Up to 2 builds, but your list covers only 1 in every case."]),
        ("B A BER / B F KIE", []),
        ("B A BER / no builds", []),
        ("B A BER / If BUR is empty: / B A MUN", ["Up to 2 builds, but your list covers only 1 in every case."]),
        ("If BUR is empty: / B A MUN", ["Up to 2 builds, but it may be that nothing on your list applies."]),
        ("With 2 builds: / B A BER / B A MUN / else: / B F KIE", []),
    ],
)
def test_named_builds_are_counted_on_the_worst_way(builds, expected):
    assert left_open(f"Builds: / {builds}", TWO_BUILDS, GERMANY) == expected


def test_a_build_in_a_centre_that_may_be_taken_wants_a_spare():
    where = position("F1901M", GERMANY="F DEN, A HOL, A RUH", ITALY="A TYR")
    assert left_open("B A MUN / B A BER", where, GERMANY)[0].startswith("MUN may not be free to build in. Name KIE")


def test_removals_and_spring():
    assert "Up to 1 removal, 0 named." in left_open("", EXAMPLE)
    assert not any("removal" in line for line in left_open("R F BOT"))
    assert left_open("", position(GERMANY="F DEN, A HOL, A RUH"), GERMANY) == []


def test_a_turn_that_waits_knows_what_is_due():
    assert "A GAL is dislodged; say where it shall retreat." in left_open("", waiting_for_retreats())
    assert not any("GAL" in line for line in left_open("A GAL - UKR", waiting_for_retreats()))
    winter = position("W1901A", GERMANY="A RUH")
    assert left_open("B A BER", winter, GERMANY) == ["2 builds due, 1 named."]
