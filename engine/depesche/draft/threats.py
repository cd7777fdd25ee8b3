"""What the other powers could do to a power, whatever they order. Every bound errs on the safe side."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from depesche.board.places import Power, Province, Terrain
from depesche.rules.convoys import goes_by_sea, shortest_route
from depesche.rules.legality import retreat_options
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.phase import Season, Step
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind


@dataclass(frozen=True)
class Threats:
    endangered: tuple[Unit, ...] = ()  # could be dislodged, or are
    most_builds: int = 0
    most_removals: int = 0
    sites: frozenset[Province] = frozenset()  # the home centres that could be free to build in
    sure_sites: frozenset[Province] = frozenset()


def threats_to(position: Position, power: Power, orders: Mapping[Province, Order]) -> Threats:
    """`orders` are the power's legal moves."""
    step = position.phase.step
    if step is Step.ADJUSTMENTS:
        due, free = position.adjustments_due(power), frozenset(position.free_build_sites(power))
        return Threats((), max(due, 0), max(-due, 0), free, free)
    if step is Step.RETREATS:
        return _before_retreats(position, power)
    return _Front(position, power, orders).threats()


def _before_retreats(position: Position, power: Power) -> Threats:
    def options(unit: Unit) -> set[Province]:
        return {place.province for place in retreat_options(position, unit)}

    ends = [{unit.province} for unit in position.units_of(power)]
    intruders = [{place} for place, unit in position.units.items() if unit.power is not power]
    intruders += [options(unit) for unit in position.dislodged.values() if unit.power is not power]
    dislodged = {unit: options(unit) for unit in position.dislodged_of(power)}
    return _with_winter(position, power, ends, dislodged, intruders, {place for (place,) in ends})


def _with_winter(
    position: Position,
    power: Power,
    ends: Sequence[set[Province]],
    endangered: Mapping[Unit, set[Province]],
    intruders: Sequence[set[Province]],
    taken: Collection[Province],
) -> Threats:
    """Each set is where one unit may end the turn: a safe own one, an endangered own one, or a foreign one."""
    if position.phase.turn.season is Season.SPRING:
        return Threats(tuple(endangered))
    owned = set(position.centres_of(power))
    prizes = set(position.board.centres) - owned
    surplus = len(owned) - len(ends) - len(endangered)
    # An endangered unit adds one at most: by taking a centre, or by being disbanded.
    most = surplus + len(endangered) + _pairs(places & prizes for places in ends)
    least = surplus + sum(places <= prizes for places in ends) - _pairs(places & owned for places in intruders)
    sites = frozenset(place for place in owned if place.board.may_build(power, place) and place not in taken)
    sure_sites = sites.difference(*ends, *endangered.values(), *intruders)
    return Threats(tuple(endangered), max(min(most, len(sites)), 0), max(-least, 0), sites, sure_sites)


def _pairs(wishes: Iterable[Collection[Province]]) -> int:
    """How many of the units can each have a province of their own."""
    wanted = list(wishes)
    holders: dict[Province, int] = {}

    def settle(unit: int, tried: set[Province]) -> bool:
        for place in wanted[unit]:
            if place not in tried:
                tried.add(place)
                if place not in holders or settle(holders[place], tried):
                    holders[place] = unit
                    return True
        return False

    return sum(settle(unit, set()) for unit in range(len(wanted)))


class _Front:
    """The power's orders against all other powers acting as one."""

    def __init__(self, position: Position, power: Power, orders: Mapping[Province, Order]) -> None:
        self._position, self._power, self._orders = position, power, orders
        self._own = position.units_of(power)
        self._moves = {at: order for at, order in orders.items() if isinstance(order, Move)}
        self._foreign = {at: unit for at, unit in position.units.items() if unit.power is not power}
        self._reach = {unit: self._reach_of(unit) for unit in self._foreign.values()}
        supports = (order for order in orders.values() if isinstance(order, Support))
        # Where the power's own supports make a foreigner stronger than the count of foreigners shows.
        self._opened = {
            one.target.province for one in supports if one.target and one.supported.province in self._foreign
        }
        carried = {order.army.province for order in orders.values() if isinstance(order, Convoy)}
        self._marches = {
            at: move.target.province
            for at, move in self._moves.items()
            if at not in carried and not goes_by_sea(position.units[at], move)
        }

    def threats(self) -> Threats:
        ends = {unit: self._ends(unit) for unit in self._own}
        endangered = {
            unit: places | {step.province for step in unit.steps()}
            for unit, places in ends.items()
            if unit.province in places and self._can_be_dislodged(unit)
        }
        safe = [places for unit, places in ends.items() if unit not in endangered]
        closed = {place for places in safe if len(places) == 1 for place in places}
        closed |= {place for place in self._marches.values() if self._is_barred(place)}
        intruders = [({unit.province} | reach) - closed for unit, reach in self._reach.items()]
        taken = {place for places in ends.values() if len(places) == 1 for place in places}
        return _with_winter(self._position, self._power, safe, endangered, intruders, taken)

    def _reach_of(self, unit: Unit) -> set[Province]:
        reach = {step.province for step in unit.steps()}
        if unit.kind is UnitKind.ARMY and unit.province.terrain is Terrain.COASTAL:
            own = (at for at, one in self._orders.items() if isinstance(one, Convoy) and one.army == unit.name)
            seas = {place for place in (*self._foreign, *own) if place.carries_convoys}
            if seas & unit.province.fleet_neighbours:
                shores = {shore for sea in seas for shore in sea.fleet_neighbours if shore.terrain is Terrain.COASTAL}
                reach |= {shore for shore in shores if shortest_route(unit.province, shore, seas)}
        return reach - {unit.province}

    def _contenders(self, place: Province) -> list[Unit]:
        return [unit for unit, reach in self._reach.items() if place in reach]

    def _supporters(self, supported: Province, target: Province | None) -> list[Province]:
        """A support that names a coast is left out: it may not match."""
        return [
            at
            for at, order in self._orders.items()
            if isinstance(order, Support)
            and order.supported.province is supported
            and order.target is (target.whole if target else None)
        ]

    def _ends(self, unit: Unit) -> set[Province]:
        """Where it stands after the moves, unless it is dislodged."""
        move = self._moves.get(unit.province)
        if move is None:
            return {unit.province}
        return {move.target.province} | (set() if self._is_sure_to_arrive(unit.province) else {unit.province})

    def _is_sure_to_arrive(self, origin: Province, followers: tuple[Province, ...] = ()) -> bool:
        target = self._marches.get(origin)
        if target is None or origin in followers or target in self._foreign or target in self._opened:
            return False
        if sum(move.target.province is target for move in self._moves.values()) > 1:
            return False
        if target in self._position.units and not self._is_sure_to_arrive(target, (*followers, origin)):
            return False
        strength = 1 + sum(not self._contenders(at) for at in self._supporters(origin, target))
        return strength > len(self._contenders(target))

    def _is_barred(self, place: Province) -> bool:
        """For a province that an own unit marches on: a lone foreigner bounces, and nobody retreats there."""
        return place not in self._foreign and len(self._contenders(place)) < 2 and place not in self._opened

    def _can_be_dislodged(self, unit: Unit) -> bool:
        place = unit.province
        defenders = [] if place in self._moves else self._supporters(place, None)
        cut = {target for origin, target in self._marches.items() if origin is not place}
        backers = {other for other in self._reach if other.borders(place) and other.province not in cut}
        for attacker in self._contenders(place):
            strength = 1 + len(backers - {attacker})
            spare = (reach for other, reach in self._reach.items() if other is not attacker and other not in backers)
            if strength > 1 + len(defenders) - _pairs(reach.intersection(defenders) for reach in spare):
                return True
        return False
