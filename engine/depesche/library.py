"""The engine for other programs, in the JSON of the commands. The engine itself is imported on first use."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from depesche.base.i18n import speaking

if TYPE_CHECKING:
    from depesche.rules.position import Position
    from depesche.rules.results import PhaseResult


@dataclass(frozen=True, kw_only=True)
class Judged:
    phase: str
    power: str
    order: str
    succeeded: bool
    reason: str


@dataclass(frozen=True, kw_only=True)
class Result:
    position: dict[str, Any]
    orders: tuple[Judged, ...]
    unsettled: tuple[str, ...]  # the questions and open decisions that the turn stopped at


def opening() -> dict[str, Any]:
    """The position in spring 1901."""
    from depesche.board.variants import find_board
    from depesche.rules.position_json import opening_position, position_to_json

    return position_to_json(opening_position(find_board(None)))


def adjudicate(position: Mapping[str, Any], orders: Mapping[str, Sequence[str]], *, language: str = "en") -> Result:
    """Play one phase under the plain rules, from orders such as "A VIE - BUD" by power."""
    from depesche.rules import adjudication
    from depesche.rules.codes import parse_order, parse_power
    from depesche.rules.position_json import position_from_json

    with speaking(language):
        start = position_from_json(dict(position))
        board = start.board
        given = {parse_power(board, power): [parse_order(board, code) for code in orders[power]] for power in orders}
        played = adjudication.adjudicate(start, given)
        return _result(played.after, [played], ())


def play_mails(
    position: Mapping[str, Any],
    mails: Mapping[str, str],
    *,
    settings: Mapping[str, str] | None = None,
    force: bool = False,
    language: str = "en",
) -> Result:
    """Play a turn under the house rules, as far as the text of one order mail a power decides it."""
    from depesche.house.house_rules import HouseRules
    from depesche.house.turn import play_sheets
    from depesche.reading.reader import read_orders
    from depesche.rules.codes import parse_power
    from depesche.rules.position_json import position_from_json

    with speaking(language):
        start, rules = position_from_json(dict(position)), HouseRules()
        for key, value in (settings or {}).items():
            rules = rules.with_setting(key, value)
        texts = {parse_power(start.board, code): "\n".join(text.splitlines()) for code, text in mails.items()}
        readings = {power: read_orders(text, start, power) for power, text in texts.items()}
        play = play_sheets(start, {power: reading.sheet for power, reading in readings.items()}, rules, force)
        unsettled = [f"{one.power}: {one.remark}" for one in play.obstacles]
        # An order may hide in press that is in doubt.
        if loose := [f"{power}: {one}" for power in readings for one in readings[power].loose_questions if not force]:
            return _result(start, (), [*loose, *unsettled])
        after = play.phases[-1].after if play.phases else start
        return _result(after, play.phases, unsettled)


def _result(after: "Position", phases: "Sequence[PhaseResult]", unsettled: Iterable[str]) -> Result:
    from depesche.rules.codes import order_code
    from depesche.rules.position_json import position_to_json

    orders = tuple(
        Judged(
            phase=phase.before.phase.code,
            power=outcome.power.code,
            order=order_code(outcome.order),
            succeeded=outcome.succeeded,
            reason=str(outcome.reason),
        )
        for phase in phases
        for outcome in phase.outcomes
    )
    return Result(position=position_to_json(after), orders=orders, unsettled=tuple(unsettled))
