from dataclasses import dataclass

from depesche.board.places import Location, Power, Province
from depesche.rules.orders import Move, Order
from depesche.rules.phase import Step, Turn
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit


@dataclass(frozen=True, slots=True)
class Outcome:
    power: Power
    order: Order  # completed with unit letters and coasts if it is legal, else as given
    reason: Reason
    unit: Unit | None  # the power's unit that it concerns, before the phase; for a build, the new one
    ordered: bool = True  # false for what a unit without an order does
    dislodged: Reason | None = None
    destroyed: bool = False  # dislodged with nowhere to go
    route: tuple[Province, ...] = ()  # the seas that a convoyed army crosses, or would have crossed

    @property
    def succeeded(self) -> bool:
        return self.reason.succeeded

    @property
    def arrival(self) -> Location | None:
        """Where the unit has moved or retreated to."""
        return self.order.target if self.succeeded and isinstance(self.order, Move) else None


@dataclass(frozen=True, slots=True)
class PhaseResult:
    before: Position
    outcomes: tuple[Outcome, ...]  # by power, then by province
    after: Position

    @property
    def orders(self) -> dict[Power, list[Order]]:
        """The orders that were given, fit to be adjudicated again."""
        given: dict[Power, list[Order]] = {}
        for outcome in self.outcomes:
            if outcome.ordered:
                given.setdefault(outcome.power, []).append(outcome.order)
        return given


@dataclass(frozen=True, slots=True)
class TurnResult:
    """The phases of one turn that have been played: at least one."""

    phases: tuple[PhaseResult, ...]

    @property
    def turn(self) -> Turn:
        return self.before.phase.turn

    @property
    def before(self) -> Position:
        return self.phases[0].before

    @property
    def after(self) -> Position:
        return self.phases[-1].after

    @property
    def is_complete(self) -> bool:
        return self.after.is_over or self.after.phase.turn != self.turn

    def outcomes(self, step: Step) -> tuple[Outcome, ...]:
        return next((phase.outcomes for phase in self.phases if phase.before.phase.step is step), ())
