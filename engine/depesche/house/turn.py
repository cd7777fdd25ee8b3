"""Plays a turn as far as the instructions decide it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.house.adjusting import choose_adjustments
from depesche.house.deliberation import BranchTrace, Deliberation, Finding, Layer
from depesche.house.facts import Facts
from depesche.house.house_rules import HouseRules
from depesche.house.last_year import with_last_year
from depesche.house.retreating import choose_retreats
from depesche.house.revisions import last_orders
from depesche.house.seating import Seating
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


@dataclass(frozen=True)
class _WorkedPhase:
    result: PhaseResult
    obstacles: list[Finding]
    notices: list[Finding]
    traces: list[BranchTrace]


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
    seating: Seating | None = None,
    last_year: int | None = None,
) -> TurnPlay:
    """`played` are this turn's phases before `position`. `force` voids questions and takes the defaults.

    The retreats and adjustments of powers `without_second_say` are forced: a GM who plays has seen the result.
    With `then_wait`, only the first phase is forced: one power's silence must not cost another its builds.
    """
    seating = seating or Seating()
    layers = {power: own for power, own in layers.items() if seating.is_played(power, position.phase.turn.year)}
    certain = {power: [replace(layer, sheet=layer.sheet.certain) for layer in own] for power, own in layers.items()}
    stages = list(
        _worked_out(played, position, certain, rules, force, without_second_say, then_wait, seating, last_year)
    )
    stop = next((number for number, stage in enumerate(stages) if stage.obstacles), len(stages))
    unread = [] if force else list(_unread_that_matters(position, certain, stages, without_second_say))
    stop = 0 if unread else stop
    new = [stage.result for stage in stages[:stop]]
    notices = [notice for stage in stages[: stop + 1] for notice in stage.notices]
    traces = [trace for stage in stages[:stop] for trace in stage.traces]
    if stop < len(stages):
        obstacles = {one.remark: one for one in unread} | {
            (one.power, one.remark) if one.remark.span is None else one.remark: one for one in stages[stop].obstacles
        }
        later = (one for stage in stages[stop + 1 :] for one in stage.obstacles if one.remark.level is Level.QUESTION)
        questions = {one.remark: one for one in later if one.remark not in obstacles}
        outlook = tuple(stage.result for stage in stages[stop:])
        return TurnPlay(
            tuple(new),
            tuple(obstacles.values()),
            tuple(notices),
            tuple(traces),
            False,
            tuple(questions.values()),
            outlook,
        )
    position = new[-1].after if new else position
    players = tuple(power for power in position.survivors if seating.is_played(power, position.phase.turn.year))
    in_favour = {power for power in layers if _vote(layers[power])}
    if new and not position.is_over and in_favour and in_favour >= {*players}:
        new[-1] = replace(new[-1], after=replace(position, draw=players))
    draw_failed = bool(new and in_favour and not new[-1].after.is_over)
    return TurnPlay(tuple(new), (), tuple(notices), tuple(traces), draw_failed)


def _worked_out(
    played: Sequence[PhaseResult],
    position: Position,
    layers: Layers,
    rules: HouseRules,
    force: bool,
    without_second_say: Container[Power],
    then_wait: bool,
    seating: Seating,
    last_year: int | None,
) -> Iterator[_WorkedPhase]:
    """The whole turn, with the defaults wherever something stops it."""
    turn, phases = position.phase.turn, list(played)

    def choose(power: Power, forced: bool) -> Deliberation:
        if not seating.is_played(power, turn.year):
            return Deliberation(seating.orders_without_a_player(position, power))
        step = position.phase.step
        own = [layer for layer in layers.get(power, ()) if layer.step <= step]
        if step is Step.MOVES:
            return choose_moves(position, power, own[0].sheet if own else OrderSheet(), forced)
        chooser = choose_retreats if step is Step.RETREATS else choose_adjustments
        return chooser(Facts(phases, position, power), own, rules, forced or power in without_second_say)

    while position.phase.turn == turn and not position.is_over:
        choices = {power: choose(power, force) for power in position.survivors}
        orders = {power: (choose(power, True) if one.obstacles else one).orders for power, one in choices.items()}
        phases.append(with_last_year(seating.with_victory(adjudicate(position, orders)), last_year, seating))
        yield _WorkedPhase(
            phases[-1],
            [finding for one in choices.values() for finding in one.obstacles],
            [notice for one in choices.values() for notice in one.notices],
            [trace for one in choices.values() for trace in one.traces],
        )
        position, force = phases[-1].after, force and not then_wait


def _unread_that_matters(
    position: Position, layers: Layers, stages: Sequence[_WorkedPhase], without_second_say: Container[Power]
) -> Iterator[Finding]:
    """Text among retreats or builds is let off if the power has no such decision, whatever other lines settle."""
    starts, now = {stage.result.before.phase.step: stage.result.before for stage in stages}, position.phase.step
    for power in (
        position.survivors
        if now is Step.MOVES
        else (one for one in position.survivors if one not in without_second_say)
    ):
        for layer in (layer for layer in layers.get(power, ()) if layer.step <= now):
            for unread in layer.sheet.unread:
                step, start = unread.matters_in, starts.get(unread.matters_in)
                if step <= layer.step:
                    matters = layer.step is now  # a phase that is played stays as it is
                else:
                    matters = bool(
                        start and (start.dislodged_of(power) if step is Step.RETREATS else start.adjustments_due(power))
                    )
                if matters:
                    yield Finding(power, unread.question)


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
