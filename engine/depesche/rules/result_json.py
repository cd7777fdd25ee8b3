"""Outcomes as JSON, for the game file and the public record."""

from depesche.base.files import Json
from depesche.board.board import Board
from depesche.rules.codes import order_code, parse_order, parse_power, parse_unit, unit_code
from depesche.rules.position_json import position_on, position_to_json
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome, PhaseResult
from depesche.rules.units import Unit


def result_to_json(result: PhaseResult) -> Json:
    return {
        "before": position_to_json(result.before),
        "outcomes": [outcome_to_json(outcome) for outcome in result.outcomes],
        "after": position_to_json(result.after),
    }


def result_from_json(board: Board, data: Json) -> PhaseResult:
    before = position_on(board, data["before"])
    outcomes = tuple(outcome_from_json(board, entry) for entry in data["outcomes"])
    return PhaseResult(before, outcomes, position_on(board, data["after"]))


def outcome_to_json(outcome: Outcome) -> Json:
    return _without_empty(
        power=outcome.power.code,
        order=order_code(outcome.order),
        reason=_reason_to_json(outcome.reason),
        unit=unit_code(outcome.unit) if outcome.unit else None,
        unordered=not outcome.ordered,
        dislodged=_reason_to_json(outcome.dislodged) if outcome.dislodged else None,
        destroyed=outcome.destroyed,
        route=[sea.code for sea in outcome.route],
    )


def outcome_from_json(board: Board, data: Json) -> Outcome:
    power = parse_power(board, data["power"])
    return Outcome(
        power,
        parse_order(board, data["order"]),
        _reason_from_json(board, data["reason"]),
        parse_unit(board, power, data["unit"]) if "unit" in data else None,
        not data.get("unordered"),
        _reason_from_json(board, data["dislodged"]) if "dislodged" in data else None,
        bool(data.get("destroyed")),
        tuple(board.provinces[code] for code in data.get("route", ())),
    )


def _reason_to_json(reason: Reason) -> Json:
    return _without_empty(
        why=reason.why.name,
        by=f"{reason.by.power.code} {unit_code(reason.by)}" if reason.by else None,
        strengths=list(reason.strengths or ()),
        place=reason.place.code if reason.place else None,
    )


def _reason_from_json(board: Board, data: Json) -> Reason:
    own, other = data.get("strengths", (0, 0))
    return Reason(
        Why[data["why"]],
        _unit(board, data["by"]) if "by" in data else None,
        (int(own), int(other)) if "strengths" in data else None,
        board.provinces[data["place"]] if "place" in data else None,
    )


def _unit(board: Board, text: str) -> Unit:
    power, code = text.split(" ", 1)
    return parse_unit(board, parse_power(board, power), code)


def _without_empty(**values: object) -> Json:
    return {key: value for key, value in values.items() if value}
