"""Numbers for a board's places and a position's units, so that arrays can hold orders and results."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from depesche.board.board import Board
from depesche.rules.orders import Convoy, Hold, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.units import UnitKind

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

# An order is one number: its kind, above that its target's location, and above that the unit that it helps.
HOLD, MARCH, SAIL, SUPPORT_HOLD, SUPPORT_MOVE, CONVOY = range(6)
KIND_MASK, TARGET_SHIFT, TARGET_MASK, HELPED_SHIFT = 7, 3, 0xFFF, 15


class BoardNumbers:
    """A province has the number of its whole location; the named coasts come after all provinces."""

    def __init__(self, board: Board) -> None:
        self.provinces = list(board.provinces.values())
        self.locations = [place.whole for place in self.provinces]
        self.locations += [coast for place in self.provinces for coast in place.coasts]
        self.number = {location: number for number, location in enumerate(self.locations)}
        self.province_of = np.array([self.number[location.province.whole] for location in self.locations])
        self.by_sea = np.array([[b in a.fleet_neighbours for b in self.provinces] for a in self.provinces])
        self.powers = list(board.powers.values())


board_numbers = cache(BoardNumbers)


class Lineup:
    """A position's units, numbered power by power."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.board = board = board_numbers(position.board)
        self.units = [unit for power in board.powers for unit in position.units_of(power)]
        self.number = {unit.province: number for number, unit in enumerate(self.units)}
        self.power = np.array([board.powers.index(unit.power) for unit in self.units], np.intp)
        self.location = np.array([board.number[unit.location] for unit in self.units], np.intp)
        self.province = board.province_of[self.location]
        fleets = np.array([unit.kind is UnitKind.FLEET for unit in self.units], bool)
        self.first_spot = fleets * len(board.locations)  # with its location added, the unit's spot in `Geography`
        self.occupant = np.full(len(board.provinces), -1)
        self.occupant[self.province] = np.arange(len(self.units))
        self.at_sea = np.flatnonzero(
            [unit.province.carries_convoys and unit.kind is UnitKind.FLEET for unit in self.units]
        )
        ends = np.searchsorted(self.power, np.arange(len(board.powers) + 1))
        self.rows = [slice(ends[power], ends[power + 1]) for power in range(len(board.powers))]

    def encode(self, order: Order) -> int:
        """The order has to be legal, and completed as `check_order` does it."""
        number = self.board.number
        match order:
            case Move():
                unit = self.position.units[order.unit.province]
                sails = unit.kind is UnitKind.ARMY and (order.via_convoy or not unit.borders(order.target.province))
                return (SAIL if sails else MARCH) | number[order.target] << TARGET_SHIFT
            case Support():
                kind, helped = SUPPORT_MOVE if order.target else SUPPORT_HOLD, order.supported.province
                target = order.target or helped.whole
            case Convoy():
                kind, helped, target = CONVOY, order.army.province, order.target
            case _:
                return HOLD
        return kind | number[target] << TARGET_SHIFT | self.number[helped] << HELPED_SHIFT

    def encode_all(self, orders: Iterable[Order]) -> Ints:
        """One number for each unit. Those without an order hold."""
        codes = np.full(len(self.units), HOLD)
        for order in orders:
            codes[self.number[order.unit.province]] = self.encode(order)
        return codes

    def decode(self, number: int, code: int) -> Order:
        unit, kind = self.units[number], code & KIND_MASK
        target, helped = self.board.locations[code >> TARGET_SHIFT & TARGET_MASK], self.units[code >> HELPED_SHIFT]
        if kind in (MARCH, SAIL):
            return Move(unit.name, target, via_convoy=kind == SAIL and unit.borders(target.province))
        if kind in (SUPPORT_HOLD, SUPPORT_MOVE):
            return Support(unit.name, helped.name, target if kind == SUPPORT_MOVE else None)
        return Convoy(unit.name, helped.name, target) if kind == CONVOY else Hold(unit.name)
