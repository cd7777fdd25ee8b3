from collections.abc import Sequence

from depesche.board.board import distances
from depesche.board.places import Power
from depesche.rules.legality import check_order
from depesche.rules.next_phase import next_turn
from depesche.rules.orders import Build, Order, Orders, Remove
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome
from depesche.rules.units import Unit, UnitKind, unit_at

_BUILT, _REMOVED, _FORCED = Reason(Why.BUILT), Reason(Why.REMOVED), Reason(Why.FORCED_REMOVAL)


def removal_order(position: Position, power: Power) -> list[Unit]:
    """The rulebook's choice: farthest from an owned centre, then fleets, then by English name."""
    steps = distances(position.centres_of(power))
    return sorted(
        position.units_of(power),
        key=lambda unit: (-steps.get(unit.province, 0), unit.kind is UnitKind.ARMY, unit.province.names["en"].lower()),
    )


class Adjustments:
    """A winter. Each power's orders are taken from the top until its count is met."""

    def __init__(self, position: Position, orders: Orders) -> None:
        self._units = dict(position.units)
        # It follows the orders, so that none counts twice.
        self._position = Position(position.board, position.phase, self._units, position.owners)
        self._done: list[tuple[Power, Order, Reason, Unit | None]] = []
        surpluses = position.surpluses()
        for power in position.board.powers.values():
            self._adjust(power, orders.get(power, ()), surpluses[power])
        self.after = next_turn(position, self._units)

    def _adjust(self, power: Power, orders: Sequence[Order], surplus: int) -> None:
        for order in orders:
            checked = check_order(self._position, power, order)
            if isinstance(checked, Build) and checked.unit.kind and surplus > 0:
                unit = self._units[checked.unit.province] = unit_at(power, checked.unit.kind, checked.unit.location)
                self._done.append((power, checked, _BUILT, unit))
                surplus -= 1
            elif isinstance(checked, Remove) and surplus < 0:
                unit = self._units.pop(checked.unit.province)
                self._done.append((power, checked, _REMOVED, unit))
                surplus += 1
            else:
                reason = checked if isinstance(checked, Reason) else Reason(Why.NONE_DUE)
                self._done.append((power, order, reason, None))
        if surplus < 0:
            for unit in removal_order(self._position, power)[:-surplus]:
                del self._units[unit.province]
                self._done.append((power, Remove(unit.name), _FORCED, unit))

    def outcomes(self) -> list[Outcome]:
        return [Outcome(power, order, reason, unit, reason is not _FORCED) for power, order, reason, unit in self._done]
