from depesche.rules.adjustments import Adjustments
from depesche.rules.movement import Movement
from depesche.rules.orders import Orders
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult
from depesche.rules.retreats import Retreats

_PHASES: dict[Step, type[Movement | Retreats | Adjustments]] = {
    Step.MOVES: Movement,
    Step.RETREATS: Retreats,
    Step.ADJUSTMENTS: Adjustments,
}


def adjudicate(position: Position, orders: Orders) -> PhaseResult:
    """Play the position's phase under the plain rules, with a reason for each order."""
    phase = _PHASES[position.phase.step](position, orders)
    outcomes = sorted(phase.outcomes(), key=lambda one: (one.power.code, one.order.unit.province, str(one.order)))
    return PhaseResult(position, tuple(outcomes), phase.after)


def advance(position: Position, orders: Orders) -> Position:
    """`adjudicate(...).after`, without the work of explaining it."""
    return _PHASES[position.phase.step](position, orders).after
