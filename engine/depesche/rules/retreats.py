from depesche.board.places import Province
from depesche.rules.next_phase import after_retreats
from depesche.rules.orders import Disband, Move, Orders
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome
from depesche.rules.submission import submit


class Retreats:
    """A phase of retreats. A unit without a legal one is disbanded."""

    def __init__(self, position: Position, orders: Orders) -> None:
        self._position = position
        self._submission = submit(position, orders)
        self._targets = {at: order.target for at, order in self._submission.legal.items() if isinstance(order, Move)}
        units = dict(position.units)
        for origin, target in self._targets.items():
            if not self._rivals(origin):
                units[target.province] = position.dislodged[origin].at(target)
        self.after = after_retreats(position, units)

    def _rivals(self, origin: Province) -> list[Province]:
        place = self._targets[origin].province
        return [other for other, target in self._targets.items() if target.province is place and other is not origin]

    def outcomes(self) -> list[Outcome]:
        found = [Outcome(power, order, reason, None) for power, order, reason in self._submission.rejected]
        for origin, unit in self._position.dislodged.items():
            order = self._submission.legal.get(origin)
            if not isinstance(order, Move):
                found.append(Outcome(unit.power, Disband(unit.name), Reason(Why.DISBANDED), unit, order is not None))
            elif rivals := self._rivals(origin):
                clash = Reason(Why.RETREAT_CLASH, self._position.dislodged[min(rivals)])
                found.append(Outcome(unit.power, order, clash, unit))
            else:
                found.append(Outcome(unit.power, order, Reason(Why.RETREATED), unit))
        return found
