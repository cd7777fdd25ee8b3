"""The rule that sets each variant apart."""

import pytest

from depesche.board.variants import find_board
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import order_code, parse_order
from depesche.rules.options import build_options, convoy_options, move_targets, support_options
from depesche.rules.position_json import opening_position, position_on, position_to_json
from depesche.rules.reasons import Why
from tests.foreign.helpers import twin_shores
from tests.helpers import BOARD


def opening(variant):
    return position_to_json(opening_position(find_board(variant)))


def reasons(position, **orders):
    board = position.board
    given = {board.powers[power]: [parse_order(board, code) for code in codes] for power, codes in orders.items()}
    return {order_code(one.order): one.reason.why for one in adjudicate(position, given).outcomes if one.ordered}


def test_fleet_rome_changes_one_unit():
    usual = position_to_json(opening_position(BOARD))["units"]
    assert opening("fleet-rome")["units"] == usual | {"ITALY": ["A VEN", "F NAP", "F ROM"]}


@pytest.mark.parametrize("variant", ["france-austria", "germany-italy"])
def test_a_duel_has_two_powers_and_28_neutral_centres(variant):
    board, powers = find_board(variant), sorted(variant.upper().split("-"))
    assert list(board.powers) == powers == list(opening(variant)["units"])
    assert sum(centre.home_of is None for centre in board.centres) == 28
    assert (len(opening_position(board).owners), board.centres_to_win) == (6, 18)


def test_build_first_opens_with_builds_on_an_empty_board():
    start = opening_position(board := find_board("build-first"))
    assert (start.phase.code, start.units, start.adjustments_due(board.powers["RUSSIA"])) == ("W1900A", {}, 4)
    after = adjudicate(start, {board.powers["FRANCE"]: [parse_order(board, "B F MAR")]}).after
    assert (after.phase.code, position_to_json(after)["units"]) == ("S1901M", {"FRANCE": ["F MAR"]})


@pytest.mark.parametrize(("variant", "why"), [("build-anywhere", Why.BUILT), ("standard", Why.NOT_HOME)])
def test_build_anywhere_builds_abroad(variant, why):
    winter = position_on(find_board(variant), {"phase": "W1901A", "units": {}, "centers": {"FRANCE": ["BEL"]}})
    assert reasons(winter, FRANCE=["B A BEL"]) == {"B A BEL": why}


def test_in_1898_the_other_homes_are_neutral_and_become_build_sites():
    start, board = opening("1898"), find_board("1898")
    assert (start["phase"], start["units"]["RUSSIA"], start["centers"]["RUSSIA"]) == ("S1899M", ["A STP"], ["STP"])
    winter = position_on(board, {"phase": "W1899A", "units": {}, "centers": {"FRANCE": ["PAR", "MUN"]}})
    assert reasons(winter, FRANCE=["B A PAR", "B A MUN"]) == {"B A PAR": Why.BUILT, "B A MUN": Why.NOT_HOME}


@pytest.mark.parametrize(("phase", "why"), [("F1914M", Why.NEUTRAL_LAND), ("S1915M", Why.MOVED)])
def test_with_two_players_italy_is_closed_in_1914(phase, why):
    board = find_board("two-players")
    position = position_on(board, {"phase": phase, "units": {"FRANCE": ["A MAR", "F LYO"]}})
    army, fleet = (position.units[board.provinces[code]] for code in ("MAR", "LYO"))
    assert reasons(position, FRANCE=["A MAR - PIE"]) == {"A MAR - PIE": why}
    offered = [*move_targets(position, army), *support_options(position, fleet), *convoy_options(position, fleet)]
    assert any("PIE" in str(one) or "TUS" in str(one) for one in offered) == (why is Why.MOVED)


def test_nobody_retreats_into_neutral_italy():
    board = find_board("two-players")
    waiting = {"phase": "S1914R", "units": {"GERMANY": ["A MAR"]}, "dislodged": {"FRANCE": ["A MAR"]}}
    assert reasons(position_on(board, waiting), FRANCE=["A MAR - PIE"]) == {"A MAR - PIE": Why.NEUTRAL_LAND}


@pytest.mark.parametrize(("centres", "why"), [(["ALD", "ISL"], Why.BUILT), (["BRK", "ISL"], Why.NO_HOME_LEFT)])
def test_the_stricter_build_anywhere_needs_a_home(tmp_path, centres, why):
    board = twin_shores(tmp_path, ("HOME_ONLY", "ANY_IF_HOME_OWNED"))
    winter = position_on(board, {"phase": "W1801A", "units": {}, "centers": {"NORDIA": centres}})
    nordia = board.powers["NORDIA"]
    assert reasons(winter, NORDIA=["B A ISL"]) == {"B A ISL": why}
    assert bool(winter.adjustments_due(nordia)) == bool(build_options(winter, nordia)) == (why is Why.BUILT)


@pytest.fixture
def strait(tmp_path):
    """The two seas meet only at the Isles."""
    return twin_shores(tmp_path, ("cap-nc isl sse", "cap-nc isl"), ("dun isl nse", "dun isl"))


def test_a_fleet_on_a_coast_that_convoys_is_a_link_in_the_chain(strait):
    position = position_on(strait, {"phase": "S1801M", "units": {"NORDIA": ["A ALD", "F NSE", "F ISL", "F SSE"]}})
    convoys = [f"F {sea} C A ALD - DUN" for sea in ("NSE", "ISL", "SSE")]
    assert reasons(position, NORDIA=["A ALD - DUN", *convoys])["A ALD - DUN"] is Why.MOVED
    offered = [*map(order_code, convoy_options(position, position.units[strait.provinces["ISL"]]))]
    assert convoys[1] in offered
    assert not any(code.endswith("- ISL") for code in offered)
    assert reasons(position, NORDIA=["F ISL C A ALD - ISL"]) == {"F ISL C A ALD - ISL": Why.OFF_ROUTE}


def test_an_army_on_that_coast_is_none(strait):
    position = position_on(strait, {"phase": "S1801M", "units": {"NORDIA": ["A ALD", "F NSE", "A ISL", "F SSE"]}})
    assert reasons(position, NORDIA=["A ALD - DUN"]) == {"A ALD - DUN": Why.NO_FLEETS}
    assert strait.locations["DUN"] not in move_targets(position, position.units[strait.provinces["ALD"]])
    assert reasons(position, NORDIA=["A ISL - DUN", "F SSE C A ISL - DUN"])["A ISL - DUN"] is Why.MOVED
