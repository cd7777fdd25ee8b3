from depesche.rules.orders import Disband, Move, Orders
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome
from depesche.rules.sequence import after_retreats
from depesche.rules.submission import submit


class Retreats:
    """A phase of retreats. A unit without a legal one is disbanded."""

    def __init__(self, position: Position, orders: Orders) -> None:
        submission = submit(position, orders)
        self._outcomes = [Outcome(power, order, reason, None) for power, order, reason in submission.rejected]
        targets = {at: order.target for at, order in submission.legal.items() if isinstance(order, Move)}
        units = dict(position.units)
        for origin, unit in position.dislodged.items():
            order = submission.legal.get(origin)
            if not isinstance(order, Move):
                disband = Outcome(unit.power, Disband(unit.name), Reason(Why.DISBANDED), unit, order is not None)
                self._outcomes.append(disband)
                continue
            place = order.target.province
            rivals = [other for other, target in targets.items() if target.province is place and other is not origin]
            reason = Reason(Why.RETREAT_CLASH, position.dislodged[min(rivals)]) if rivals else Reason(Why.RETREATED)
            self._outcomes.append(Outcome(unit.power, order, reason, unit))
            if not rivals:
                units[place] = unit.at(order.target)
        self.after = after_retreats(position, units)

    def outcomes(self) -> list[Outcome]:
        return self._outcomes
