from collections.abc import Container, Iterable, Iterator
from functools import cache

from depesche.board.places import Province
from depesche.rules.orders import Convoy, Move, Order
from depesche.rules.units import Unit, UnitKind


def goes_by_sea(unit: Unit, move: Move) -> bool:
    """Whether it needs a convoy. A move to a neighbour may get one all the same, from an own fleet."""
    return unit.kind is UnitKind.ARMY and (move.via_convoy or not unit.borders(move.target.province))


def carriers_among(orders: Iterable[Order], origin: Province, target: Province) -> set[Province]:
    """Where the fleets stand that are ordered to convoy this move."""
    convoys = (order for order in orders if isinstance(order, Convoy))
    return {one.unit.province for one in convoys if (one.army.province, one.target.province) == (origin, target)}


def shortest_route(origin: Province, target: Province, seas: Container[Province]) -> tuple[Province, ...]:
    """The fewest of `seas` that link two shores, or nothing. Other provinces in `seas` are ignored."""
    routes: dict[Province, tuple[Province, ...]] = {origin: ()}
    queue = [origin]
    for province in queue:
        for sea in seas_beside(province):
            if sea in seas and sea not in routes and sea is not target:
                routes[sea] = (*routes[province], sea)
                if target in sea.fleet_neighbours:
                    return routes[sea]
                queue.append(sea)
    return ()


def direct_routes(origin: Province, target: Province, seas: Container[Province]) -> Iterator[tuple[Province, ...]]:
    """Every route over `seas` from which no fleet could be left out."""

    def extend(route: tuple[Province, ...], last: Province, passed: set[Province]) -> Iterator[tuple[Province, ...]]:
        for sea in seas_beside(last):
            if sea in seas and sea not in passed:
                if target in sea.fleet_neighbours:
                    yield (*route, sea)
                else:
                    yield from extend((*route, sea), sea, passed | last.fleet_neighbours)

    return extend((), origin, {origin, target})  # either may be a coast that convoys


def lies_on_route(sea: Province, origin: Province, target: Province, seas: Container[Province]) -> bool:
    if origin in sea.fleet_neighbours and target in sea.fleet_neighbours:
        return True
    return any(sea in route for route in direct_routes(origin, target, seas))


@cache
def seas_beside(province: Province) -> list[Province]:
    return sorted(other for other in province.fleet_neighbours if other.carries_convoys)
