"""Plays a turn as far as the instructions decide it."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.house.adjusting import choose_adjustments
from depesche.house.deliberation import BranchTrace, Deliberation, Finding, Layer
from depesche.house.facts import Facts
from depesche.house.house_rules import HouseRules
from depesche.house.retreating import choose_retreats
from depesche.house.revisions import last_orders
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import OrderSheet, Unreadable
from depesche.rules.adjudication import adjudicate
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult

Layers = Mapping[Power, Sequence[Layer]]


@dataclass(frozen=True)
class TurnPlay:
    phases: tuple[PhaseResult, ...]  # those that could be played now; perhaps none
    obstacles: tuple[Finding, ...]  # the questions and open decisions that stop the next one
    notices: tuple[Finding, ...]
    traces: tuple[BranchTrace, ...]
    draw_failed: bool
    later_questions: tuple[Finding, ...] = ()  # those of the phases behind the one that is stopped
    outlook: tuple[PhaseResult, ...] = ()  # the rest of the turn, as the defaults would have it


def play_sheets(
    position: Position, sheets: Mapping[Power, OrderSheet], rules: HouseRules | None = None, force: bool = False
) -> TurnPlay:
    """A turn from one order sheet a power, each written for `position`."""
    layers = {power: [Layer(position.phase.step, sheet)] for power, sheet in sheets.items()}
    return play_turn((), position, layers, rules or HouseRules(), force)


def play_turn(
    played: Sequence[PhaseResult],
    position: Position,
    layers: Layers,
    rules: HouseRules,
    force: bool = False,
    without_second_say: Container[Power] = (),
    then_wait: bool = False,
) -> TurnPlay:
    """`played` are this turn's phases before `position`. `force` voids questions and takes the defaults.

    The retreats and adjustments of powers `without_second_say` are forced: a GM who plays has seen the result.
    With `then_wait`, only the first phase is forced: one power's silence must not cost another its builds.
    """
    turn, phases = position.phase.turn, list(played)
    notices: list[Finding] = []
    traces: list[BranchTrace] = []
    while position.phase.turn == turn and not position.is_over:
        step = position.phase.step
        choices = {}
        for power in position.survivors:
            own = [layer for layer in layers.get(power, ()) if layer.step <= step]
            if step is Step.MOVES:
                choices[power] = choose_moves(position, power, own[0].sheet if own else OrderSheet(), force)
            else:
                choose = choose_retreats if step is Step.RETREATS else choose_adjustments
                choices[power] = choose(
                    Facts(phases, position, power), own, rules, force or power in without_second_say
                )
            notices += choices[power].notices
        if obstacles := tuple(finding for choice in choices.values() for finding in choice.obstacles):
            return TurnPlay(tuple(phases[len(played) :]), obstacles, tuple(notices), tuple(traces), False)
        traces += [trace for choice in choices.values() for trace in choice.traces]
        phases.append(adjudicate(position, {power: choice.orders for power, choice in choices.items()}))
        position, force = phases[-1].after, force and not then_wait
    new = phases[len(played) :]
    in_favour = {power for power in layers if _vote(layers[power])}
    if new and not position.winner and in_favour and in_favour >= set(position.survivors):
        new[-1] = replace(new[-1], after=replace(position, draw=tuple(position.survivors)))
    draw_failed = bool(new and in_favour and not new[-1].after.is_over)
    return TurnPlay(tuple(new), (), tuple(notices), tuple(traces), draw_failed)


def choose_moves(position: Position, power: Power, sheet: OrderSheet, force: bool) -> Deliberation:
    result = Deliberation([entry.order for entry in last_orders(sheet)])
    units = position.units_of(power)
    if not force:
        doubts = [entry for entry in sheet.moves if isinstance(entry, Unreadable) and not entry.voided]
        result.obstacles += [Finding(power, doubt.question) for doubt in doubts]
        if units and not sheet.has_orders:
            result.obstacles.append(Finding(power, Remark(Level.OPEN_DECISION, Text("No orders have come."))))
    if sheet.has_orders:
        ordered = {order.unit.province for order in result.orders}
        result.notices += [
            Finding(power, Remark(Level.NOTICE, Text("{unit} has no order and holds.", unit=unit)), unit)
            for unit in units
            if unit.province not in ordered
        ]
    return result


def _vote(layers: Sequence[Layer]) -> bool | None:
    """A vote that was cast with the moves stands once they are known."""
    return next((layer.sheet.draw_vote for layer in layers if layer.sheet.draw_vote is not None), None)
