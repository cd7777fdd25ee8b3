"""The saved-game JSON of the Python package `diplomacy`: its states and orders as our values, and back."""

from collections.abc import Mapping
from dataclasses import replace

from depesche.base.files import Json
from depesche.board.places import Power, Province
from depesche.board.variants import find_board
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import order_code, parse_location, parse_order, unit_code
from depesche.rules.legality import check_order
from depesche.rules.orders import Build, Disband, Hold, Move, Order, Orders, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.position_json import lists_by_power, position_on
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome, PhaseResult
from depesche.rules.units import Unit, UnitKind

COMPLETED = "COMPLETED"
RULES = ("NO_PRESS", "POWER_CHOICE")
_RESULTS = {
    **dict.fromkeys((Why.NO_CONVOY, Why.CONVOY_BROKEN, Why.WENT_BY_LAND), "no convoy"),
    Why.PARADOX: "disrupted",
    Why.SUPPORT_CUT: "cut",
    Why.UNMATCHED: "void",
    Why.DISBANDED: "disband",
}


def phase_to_json(position: Position, result: PhaseResult | None, game_id: str) -> Json:
    """Without a result, it is the phase that waits."""
    name, powers = COMPLETED if position.winner or position.draw else position.phase.code, position.board.powers
    orders: dict[str, list[str] | None] = dict.fromkeys(powers)
    results = {}
    if result:
        # That program keeps no impossible orders, and removes by default in another way.
        given = [
            one for one in result.outcomes if not one.reason.illegal and (one.ordered or isinstance(one.order, Remove))
        ]
        orders = {code: [_order_code(one) for one in given if one.power.code == code] for code in powers}
        results = {unit_code(one.unit): _results(one) for one in result.outcomes if one.unit}
    state = {"name": name, **_state(position), "game_id": game_id, "map": position.board.variant, "rules": list(RULES)}
    return {"name": name, "state": state, "orders": orders, "results": results, "messages": []}


def _state(position: Position) -> Json:
    board, winners = position.board, [position.winner] if position.winner else position.draw
    tables: dict[str, Json] = {}
    for code, power in board.powers.items():
        units, dislodged = position.units_of(power), position.dislodged_of(power)
        centres = position.centres_of(power)
        due = position.adjustments_due(power) if position.phase.step is Step.ADJUSTMENTS and not winners else 0
        held = {*(unit.province for unit in units), *(centre for centre in centres if centre not in position.units)}
        entries = {
            "units": [*map(unit_code, units), *(f"*{unit_code(unit)}" for unit in dislodged)],
            "retreats": {unit_code(unit): _retreats(position, unit) for unit in dislodged},
            "centers": [centre.code for centre in centres],
            "homes": [centre.code for centre in board.home_centres(power)],
            "influence": sorted(place.code for place in held),
            "civil_disorder": 0,
            "builds": {"count": due, "homes": [home.code for home in position.free_build_sites(power) if due > 0]},
        }
        for key, entry in entries.items():
            tables.setdefault(key, {})[code] = entry
    note = "Victory by: " + ", ".join(power.code[:3] for power in winners) if winners else ""
    return {"timestamp": 0, "note": note, **tables}


def _retreats(position: Position, unit: Unit) -> list[str]:
    checked = ((place, check_order(position, unit.power, Move(unit.name, place))) for place in unit.steps())
    return [place.code for place, verdict in checked if not isinstance(verdict, Reason)]


def _order_code(outcome: Outcome) -> str:
    order, unit = outcome.order, outcome.unit
    if isinstance(order, Build | Disband | Remove):
        return f"{unit_code(unit or order.unit)} {'B' if isinstance(order, Build) else 'D'}"
    if isinstance(order, Move) and outcome.reason.why in (Why.RETREATED, Why.RETREAT_CLASH):
        return f"{unit_code(order.unit)} R {order.target.code}"
    if isinstance(order, Move) and unit and (outcome.route or not unit.borders(order.target.province)):
        return order_code(replace(order, via_convoy=True))
    return order_code(order)


def _results(outcome: Outcome) -> list[str]:
    why, dislodged = outcome.reason.why, ["dislodged"] if outcome.dislodged else []
    if outcome.reason.illegal:
        return ["void", *dislodged]
    if why in _RESULTS:
        return [_RESULTS[why], *dislodged]
    if why is Why.RETREAT_CLASH:
        return ["bounce", "disband"]
    failed = not outcome.succeeded and not isinstance(outcome.order, Hold)
    return ["bounce", *dislodged] if failed and isinstance(outcome.order, Move) else dislodged


def position_of(name: str, state: Json) -> Position:
    board = find_board(None)  # files on that program's other maps are refused before
    listed = {power.code: codes for power, codes in lists_by_power(board, state, "units")}
    retreats = state.get("retreats") or {}
    position = position_on(
        board,
        {
            "phase": name,
            "units": {power: [code for code in codes if code[:1] != "*"] for power, codes in listed.items()},
            "dislodged": {power: [code[1:] for code in codes if code[:1] == "*"] for power, codes in listed.items()},
            "centers": state["centers"],
        },
    )
    allowed = {
        place: {parse_location(board, code).province for code in options}
        for place, unit in position.dislodged.items()
        if (options := retreats.get(unit.power.code, {}).get(unit_code(unit))) is not None
    }
    return barring_all_but(position, allowed)


def barring_all_but(position: Position, allowed: Mapping[Province, set[Province]]) -> Position:
    """The file lists where units may retreat to; a position holds why they may not."""
    open_to_some = set[Province]().union(*allowed.values())
    origins, standoffs = {}, set[Province]()
    for place, options in allowed.items():
        barred = {step.province for step in position.dislodged[place].steps()} - options - position.units.keys()
        standoffs |= barred - open_to_some
        if barred & open_to_some:
            origins[place] = min(barred & open_to_some)
    return replace(position, attacked_from=origins, standoffs=frozenset(standoffs))


def order_of(position: Position, code: str) -> Order:
    order = parse_order(position.board, code.lstrip("* "))
    if isinstance(order, Disband) and position.phase.step is Step.ADJUSTMENTS:
        return Remove(order.unit)
    if isinstance(order, Move) and order.unit.kind is UnitKind.ARMY:
        # There every convoyed move says VIA; the club says so only where an army could also walk.
        return replace(
            order, via_convoy=order.via_convoy and order.target.province in order.unit.province.army_neighbours
        )
    return order


def with_land_fallback(position: Position, orders: Orders, results: Json) -> dict[Power, list[Order]]:
    """There an army that was to go by convoy to a neighbour walks, if nobody carries it."""
    by_sea = any(isinstance(order, Move) and order.via_convoy for given in orders.values() for order in given)
    walking: dict[Order, Order] = {
        one.order: replace(one.order, via_convoy=False)
        for one in (adjudicate(position, orders).outcomes if by_sea else ())
        if isinstance(one.order, Move) and one.reason.why in (Why.NO_CONVOY, Why.NO_FLEETS)
        if "no convoy" not in results.get(unit_code(one.order.unit), ())
    }
    return {power: [walking.get(order, order) for order in given] for power, given in orders.items()}


def winners_of(position: Position, state: Json) -> list[Power]:
    """Of a completed game. If it does not say, all who are left."""
    named = str(state.get("note") or "").partition("Victory by:")[2].replace(",", " ").split()
    return [power for power in position.survivors if power.code[:3] in named] or position.survivors
