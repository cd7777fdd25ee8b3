"""Trying a draft against guesses. Guesses live in plans, apart from the text that becomes the mail."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from depesche.board.places import Power, Province
from depesche.draft.worksheet import Worksheet
from depesche.house.deliberation import BranchTrace, Finding, Layer
from depesche.house.house_rules import HouseRules
from depesche.house.turn import play_turn
from depesche.notation.sheet import Ending, Entry, OrderSheet, RetreatList
from depesche.rules.adjudication import adjudicate
from depesche.rules.legality import retreat_options
from depesche.rules.options import build_options
from depesche.rules.orders import Build, Disband, Move, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.results import Outcome, PhaseResult, TurnResult


@dataclass(frozen=True)
class Guess:
    power: Power
    step: Step
    order: Order  # names its unit by where it stands in that step


def guessed_moves(position: Position, orders: Iterable[Order]) -> tuple[Guess, ...]:
    """Each for the power whose unit it names."""
    return tuple(Guess(position.units[order.unit.province].power, Step.MOVES, order) for order in orders)


@dataclass(frozen=True)
class Plan:
    name: str
    turns: tuple[tuple[Guess, ...], ...] = ()  # the turn being drafted, then those played on
    with_draft: bool = True  # the player's real orders count where the plan has none
    with_promises: bool = False  # and so does what the others have promised

    @classmethod
    def of(cls, name: str, position: Position, orders: Iterable[Order]) -> "Plan":
        """These moves and nothing else."""
        return cls(name, (guessed_moves(position, orders),), with_draft=False)

    def assuming(self, promises: Sequence[Guess]) -> "Plan":
        """With the promised moves of the units that the plan itself gives no order."""
        taken = {one.order.unit.province for one in self.guesses(0) if one.step is Step.MOVES}
        return self.with_guesses(0, (*self.guesses(0), *(p for p in promises if p.order.unit.province not in taken)))

    def guesses(self, depth: int) -> tuple[Guess, ...]:
        return self.turns[depth] if depth < len(self.turns) else ()

    def with_guesses(self, depth: int, guesses: Iterable[Guess]) -> "Plan":
        turns = [self.guesses(number) for number in range(max(depth + 1, len(self.turns)))]
        turns[depth] = tuple(guesses)
        return replace(self, turns=tuple(turns))

    def without(self, depth: int, step: Step, places: Iterable[Province]) -> "Plan":
        dropped = {(step, place) for place in places}
        kept = (one for one in self.guesses(depth) if (one.step, one.order.unit.province) not in dropped)
        return self.with_guesses(depth, kept)

    def guessing(self, depth: int, new: Sequence[Guess]) -> "Plan":
        """The new guesses are for one step, and take the place of earlier ones for their units."""
        rest = self.without(depth, new[0].step, (one.order.unit.province for one in new))
        return self.with_guesses(depth, (*new, *rest.guesses(depth)))


@dataclass(frozen=True)
class Outlook:
    """One turn of a plan, played."""

    result: TurnResult
    moves: dict[Province, Order]
    drafted: Power | None  # whose retreats and adjustments follow the draft
    traces: tuple[BranchTrace, ...]
    left_open: tuple[Finding, ...]  # by the draft; the result shows the default

    def alternatives(self, phase: PhaseResult, outcome: Outcome) -> list[Order]:
        """What else a guessed retreat, build or removal could have been."""
        before, power = phase.before, outcome.power
        if power is self.drafted or before.phase.step is Step.MOVES or outcome.unit is None:
            return []
        taken = {one.order.unit.province for one in phase.outcomes if one is not outcome}
        options: Sequence[Order]
        if before.phase.step is Step.RETREATS:
            name = outcome.unit.name
            options = [*(Move(name, place) for place in retreat_options(before, outcome.unit)), Disband(name)]
        elif isinstance(outcome.order, Build):
            options = build_options(before, power)
        else:
            options = [Remove(unit.name) for unit in before.units_of(power)]
        return [order for order in options if order != outcome.order and order.unit.province not in taken]


def instead(phase: PhaseResult, outcome: Outcome, order: Order) -> list[Guess]:
    """The guesses that swap this one order and keep the power's others of that phase."""
    own = (one for one in phase.outcomes if one.power is outcome.power)
    return [Guess(outcome.power, phase.before.phase.step, order if one is outcome else one.order) for one in own]


def look_ahead(
    work: Worksheet, plan: Plan, depth: int, rules: HouseRules, played: Sequence[PhaseResult] = ()
) -> Outlook:
    """The turn `depth` turns after the draft's, or the last if the game ends. `played` led to a draft that waits."""
    outlook = _play(work.position, plan.guesses(0), work if plan.with_draft else None, rules, played)
    for later in range(1, depth + 1):
        if not outlook.result.after.is_over:
            outlook = _play(outlook.result.after, plan.guesses(later), None, rules, ())
    return outlook


def _play(
    position: Position,
    guesses: Sequence[Guess],
    work: Worksheet | None,
    rules: HouseRules,
    played: Sequence[PhaseResult],
) -> Outlook:
    start, phases = position, []
    moves: dict[Province, Order] = {}
    if position.phase.step is Step.MOVES:
        if work:
            moves = {
                at: order for one in work.side for at, order in one.orders.items() if _is_of(position, at, one.power)
            }
        for guess in guesses:
            if guess.step is Step.MOVES and _is_of(position, guess.order.unit.province, guess.power):
                moves[guess.order.unit.province] = guess.order
        orders: dict[Power, list[Order]] = {}
        for place, order in moves.items():
            orders.setdefault(position.units[place].power, []).append(order)
        phases.append(adjudicate(position, orders))
        position = phases[0].after
    drafted = work.power if work else None
    if position.phase.turn != start.phase.turn:
        return Outlook(TurnResult(tuple(phases)), moves, drafted, (), ())
    layers = {power: _guessed_layers(position, power, guesses) for power in position.survivors}
    guessed = [power for power in layers if power is not drafted]
    for one in work.side if work else ():  # what another own power leaves open is guessed
        own = Layer(start.phase.step, replace(one.sheet, draw_vote=None))
        layers[one.power] = [own] if one is work else [own, *layers.get(one.power, ())]
    waiting = play_turn([*played, *phases], position, layers, rules, without_second_say=guessed)
    rest = play_turn([*played, *phases], position, layers, rules, force=True) if waiting.obstacles else waiting
    return Outlook(TurnResult((*phases, *rest.phases)), moves, drafted, rest.traces, waiting.obstacles)


def _is_of(position: Position, place: Province, power: Power) -> bool:
    return place in position.units and position.units[place].power is power


def _guessed_layers(position: Position, power: Power, guesses: Sequence[Guess]) -> list[Layer]:
    """Where nothing is guessed, a power retreats by the standard sentence and builds what it began the game with."""
    own = [guess for guess in guesses if guess.power is power]
    retreats = tuple(
        RetreatList(one.order.unit, (one.order.target if isinstance(one.order, Move) else Ending.DISBAND,))
        for one in own
        if one.step is Step.RETREATS
    )
    usual = (Build(unit.name) for unit in opening_position(position.board).units_of(power))
    adjustments = tuple(map(Entry, (*(one.order for one in own if one.step is Step.ADJUSTMENTS), *usual)))
    return [
        Layer(Step.RETREATS, OrderSheet(retreats=retreats, standard_retreat=True)),
        Layer(Step.ADJUSTMENTS, OrderSheet(adjustments=adjustments)),
    ]
