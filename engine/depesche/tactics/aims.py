"""Plans as an aim for each unit, from which supports and convoys follow, so that every plan fits together.

A unit stays, or aims at a province. Of a power's units with the same aim one moves and the others support it. If an
own unit stays there, they all support that one. Only to guard an empty centre may several move there.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

import numpy as np

from depesche.board.places import Province
from depesche.rules.convoys import shortest_route
from depesche.rules.options import shores_reached
from depesche.rules.orders import Hold, Move, Order
from depesche.rules.units import Unit, UnitKind
from depesche.tactics.numbering import (
    CONVOY,
    HELPED_SHIFT,
    HOLD,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    TARGET_SHIFT,
    Flags,
    Floats,
    Ints,
    Lineup,
)

_FOLLOWS, _BOUNCES, _LEADS, _SAILS, _PINNED = range(5)  # of those with the same aim, the highest rank moves
_LONGEST_ROUTE = 4


class _Aim(NamedTuple):
    unit: int
    order: Order
    rank: int
    fleets: tuple[int, ...] = ()


class Aims:
    """All aims of all units, numbered unit by unit. `pinned` orders are played just as they are."""

    def __init__(self, lineup: Lineup, pinned: Mapping[Province, Order]) -> None:
        self.lineup = lineup
        aims = [aim for unit in lineup.units for aim in self._aims_of(unit, pinned.get(unit.province))]
        places = [aim.order.target if isinstance(aim.order, Move) else aim.order.unit.location for aim in aims]
        self.unit = np.array([aim.unit for aim in aims])
        self.first = np.searchsorted(self.unit, np.arange(len(lineup.units) + 1))
        self.location = np.array([lineup.board.number[place] for place in places])
        self.province = lineup.board.province_of[self.location]
        self._code = np.array([lineup.encode(aim.order) for aim in aims])
        self._rank = np.array([aim.rank for aim in aims])
        self._fleets = np.array([(*aim.fleets, *[-1] * (_LONGEST_ROUTE - len(aim.fleets))) for aim in aims])
        self.goes = self.province != lineup.province[self.unit]
        self.follows = self.goes & (self._rank < _LEADS)
        self.sails = self._rank == _SAILS
        occupant = lineup.occupant[self.province]
        self._friend = np.where((occupant >= 0) & (lineup.power[occupant] == lineup.power[self.unit]), occupant, -1)
        self._group = np.unique(lineup.power[self.unit] * len(lineup.occupant) + self.province, return_inverse=True)[1]

    def _aims_of(self, unit: Unit, pinned: Order | None) -> Iterator[_Aim]:
        numbers = self.lineup.number
        number = numbers[unit.province]
        yield _Aim(number, Hold(unit.name), _FOLLOWS)
        position = self.lineup.position
        for step in (step for step in unit.steps() if not position.is_closed(step.province)):
            yield _Aim(number, Move(unit.name, step), _LEADS)
            yield _Aim(number, Move(unit.name, step), _FOLLOWS)
            if self._is_gap(unit, step.province):
                yield _Aim(number, Move(unit.name, step), _BOUNCES)
        if unit.kind is UnitKind.ARMY:
            own = {at for at in position.carriers if position.units[at].power is unit.power}
            for shore in sorted(shores_reached(unit.province, own).difference(unit.reach)):
                route = shortest_route(unit.province, shore, own)
                if len(route) <= _LONGEST_ROUTE and not position.is_closed(shore):
                    yield _Aim(number, Move(unit.name, shore.whole), _SAILS, tuple(numbers[sea] for sea in route))
        if pinned:
            yield _Aim(number, pinned, _PINNED)

    def _is_gap(self, unit: Unit, place: Province) -> bool:
        """Whether it is an empty own centre under threat, which two units could guard by bouncing there."""
        position = self.lineup.position
        if place in position.units or position.owners.get(place) is not unit.power:
            return False
        own = [other.power is unit.power for other in position.units.values() if other.borders(place)]
        return 2 <= sum(own) < len(own)

    def even_chances(self, bound: Collection[Province]) -> Floats:
        """For each aim. The units in `bound` keep to their pinned orders, and the others know nothing of theirs."""
        is_bound = np.array([*(unit.province in bound for unit in self.lineup.units), False])
        allowed = (is_bound[self.unit] == (self._rank == _PINNED)) & ~is_bound[self._fleets].any(axis=1)
        voyages = np.bincount(self.unit, self.sails)[self.unit]
        return self.normalised(allowed * np.where(self.sails, 3 / np.maximum(voyages, 3), 1))

    def normalised(self, chances: Floats) -> Floats:
        return np.asarray(chances / np.bincount(self.unit, chances)[self.unit], np.float32)

    def draw(self, chances: Floats, count: int, random: np.random.Generator) -> Ints:
        """By unit and column."""
        possible = np.flatnonzero(chances)
        ends = np.cumsum(chances[possible], dtype=float)
        last = np.searchsorted(possible, self.first[1:])[:, None] - 1
        starts = np.append(0, ends[last[:-1, 0]])[:, None]
        drawn = np.searchsorted(ends, starts + random.random((len(last), count)) * (ends[last] - starts), side="right")
        return np.asarray(possible[np.minimum(drawn, last)])

    def orders(self, chosen: Ints) -> Ints:
        """The orders that carry out the aims; both by unit and column."""
        count, width = chosen.shape
        aims = chosen.ravel()
        codes, goes = self._code[aims], self.goes[aims]
        self._order_convoys(aims, codes, goes, width)
        cells = np.flatnonzero(goes)
        aim = aims[cells]
        unit, rank, friend = self.unit[aim], self._rank[aim], self._friend[aim]
        column = cells - unit * width
        group = self._group[aim] * width + column
        best = np.zeros((self._group.max() + 1) * width, np.intp)
        np.maximum.at(best, group, rank * count + unit)
        leader = best[group] % count
        moves = np.zeros(len(aims), bool)
        moves[cells] = (leader == unit) | (rank == _PINNED) | (rank == _BOUNCES)
        behind = np.flatnonzero((friend >= 0) & (leader == unit) & (rank != _PINNED))
        waiting, ahead = cells[behind], friend[behind] * width + column[behind]
        moves[waiting[self._friend[aims[ahead]] == unit[behind]]] = False  # two cannot trade places
        while (blocked := moves[waiting] & ~moves[ahead]).any():
            moves[waiting[blocked]] = False
        support = np.where(
            moves[leader * width + column], SUPPORT_MOVE | leader << HELPED_SHIFT, SUPPORT_HOLD | friend << HELPED_SHIFT
        )
        staying = np.where(rank == _SAILS, HOLD, support | self.province[aim] << TARGET_SHIFT)
        codes[cells] = np.where(moves[cells], codes[cells], staying)
        return codes.reshape(chosen.shape)

    def _order_convoys(self, aims: Ints, codes: Ints, goes: Flags, width: int) -> None:
        voyages = np.flatnonzero(self._rank[aims] == _SAILS)
        for link in range(_LONGEST_ROUTE):
            voyages = voyages[self._fleets[aims[voyages], link] >= 0]
            if not len(voyages):
                break
            aim = aims[voyages]
            fleets = voyages + (self._fleets[aim, link] - self.unit[aim]) * width
            codes[fleets] = CONVOY | self.province[aim] << TARGET_SHIFT | self.unit[aim] << HELPED_SHIFT
            goes[fleets] = False
