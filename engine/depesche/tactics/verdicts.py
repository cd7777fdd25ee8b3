"""What is sure about a power's drafted moves, whatever the others order."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum

from depesche.base.cancelling import ask_now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power, Province
from depesche.rules.orders import Move, Order, Orders
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.submission import submit
from depesche.tactics.examples import BudgetSpentError, ExampleSearch
from depesche.tactics.open_units import Manoeuvre, OpenUnits

BUDGET = 2000  # adjudications for each question


class Prospect(Enum):
    SURE = "sure"
    CAN_FAIL = "can fail"
    NEEDS_HELP = "needs help"  # cannot succeed unless a foreign unit supports or convoys one of the power's
    UNKNOWN = "unknown"


class Safety(Enum):
    SAFE = "safe"
    CAN_BE_DISLODGED = "can be dislodged"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class MoveVerdict:
    """Examples are orders of the others, the assumed ones included. Units that they leave out hold."""

    prospect: Prospect
    failure: Orders | None = None  # for CAN_FAIL and NEEDS_HELP
    help: Orders | None = None  # for NEEDS_HELP, where some help was found that makes it succeed


@dataclass(frozen=True)
class UnitVerdict:
    safety: Safety
    dislodgement: Orders | None = None  # for CAN_BE_DISLODGED


@dataclass(frozen=True)
class Verdicts:
    """By the province that the unit stands in."""

    moves: dict[Province, MoveVerdict]  # for each unit that is ordered to move
    units: dict[Province, UnitVerdict]  # for each unit of the power


def verdicts(
    position: Position, power: Power, orders: Sequence[Order], assumed: Orders | None = None, budget: int = BUDGET
) -> Verdicts:
    """Units without a legal order hold. `assumed` are orders that others have promised; their other units stay free."""
    if position.phase.step is not Step.MOVES:
        raise DepescheError(_("What is sure can be told only in a phase of moves."))
    judge = _Judge(position, power, orders, assumed or {}, budget)
    movers = {order.unit.province for order in orders if isinstance(order, Move)}
    own = [unit.province for unit in position.units_of(power)]
    moves = {at: judge.move(at) for at in own if at in movers}
    gone = {at for at, verdict in moves.items() if verdict.prospect is Prospect.SURE}
    return Verdicts(moves, {at: UnitVerdict(Safety.SAFE) if at in gone else judge.unit(at) for at in own})


class _Judge:
    def __init__(self, position: Position, power: Power, orders: Sequence[Order], assumed: Orders, budget: int) -> None:
        self._units = position.units
        self._fixed = submit(position, {**assumed, power: orders}).legal
        self._promised = [order for at, order in self._fixed.items() if self._units[at].power is not power]
        self._search = ExampleSearch(OpenUnits(position, power, self._fixed), budget)

    def move(self, origin: Province) -> MoveVerdict:
        ask_now()
        if not isinstance(self._fixed.get(origin), Move):
            return MoveVerdict(Prospect.NEEDS_HELP, self._example(()))  # illegal, so no help would do
        try:
            failure = self._search.failure(origin)
        except BudgetSpentError:
            return MoveVerdict(Prospect.UNKNOWN)
        if failure is None:
            return MoveVerdict(Prospect.SURE)
        prospect, helping = Prospect.CAN_FAIL, None
        # If the budget runs out from here on, what has been shown so far is still true.
        with suppress(BudgetSpentError):
            if self._search.success(origin, may_help=False) is None:
                prospect = Prospect.NEEDS_HELP
                helping = self._search.success(origin, may_help=True)
        return MoveVerdict(prospect, self._example(failure), None if helping is None else self._example(helping))

    def unit(self, place: Province) -> UnitVerdict:
        ask_now()
        try:
            found = self._search.dislodgement(place)
        except BudgetSpentError:
            return UnitVerdict(Safety.UNKNOWN)
        return UnitVerdict(Safety.SAFE) if found is None else UnitVerdict(Safety.CAN_BE_DISLODGED, self._example(found))

    def _example(self, found: Manoeuvre) -> Orders:
        by_power: dict[Power, list[Order]] = {}
        for order in (*self._promised, *found):
            by_power.setdefault(self._units[order.unit.province].power, []).append(order)
        return by_power
