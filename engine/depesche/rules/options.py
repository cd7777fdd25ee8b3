"""What a unit could legally be ordered to do, for screens that light up targets."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache
from itertools import filterfalse
from operator import attrgetter

from depesche.board.places import Location, Power, Province, Terrain
from depesche.rules.convoys import seas_beside, shortest_route
from depesche.rules.legality import check_build
from depesche.rules.orders import Build, Convoy, Hold, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

_CODE = attrgetter("code")


def move_targets(position: Position, unit: Unit) -> list[Location]:
    """By itself or, for an army, by any fleets that are at sea."""
    shores = shores_reached(unit.province, position.carriers) if unit.kind is UnitKind.ARMY else ()
    targets = {*unit.steps(), *(shore.whole for shore in shores)}
    return sorted((target for target in targets if not position.is_closed(target.province)), key=_CODE)


def support_options(position: Position, unit: Unit) -> list[Support]:
    units, places = position.units, sorted(unit.reach, key=_CODE)
    found = [(place, place) for place in places if place in units]
    seas = {*position.carriers} - {unit.province}  # a fleet cannot both support an army and carry it
    for place in filterfalse(position.is_closed, places):
        comers = {at for at in place.neighbours if at in units and place in units[at].reach}
        comers.update(at for at in shores_reached(place, seas) if at in units and units[at].kind is UnitKind.ARMY)
        found += [(at, place) for at in comers if at is not unit.province]
    found.sort(key=lambda pair: (pair[0].code, pair[1].code))
    return [Support(unit.name, units[at].name, None if place is at else place.whole) for at, place in found]


def convoy_options(position: Position, fleet: Unit) -> list[Convoy]:
    if not fleet.province.carries_convoys or fleet.kind is UnitKind.ARMY:
        return []
    units = position.units
    seas = frozenset(_linked_seas(fleet.province, position.carriers) | {fleet.province})
    shores = sorted({shore for sea in seas for shore in _shores_beside(sea)}, key=_CODE)
    return [
        Convoy(fleet.name, units[origin].name, target.whole)
        for origin in shores
        if origin in units and units[origin].kind is UnitKind.ARMY
        for target in _carried_to(origin, seas).get(fleet.province, ())
        if not position.is_closed(target)
    ]


def order_options(position: Position, unit: Unit) -> list[Order]:
    return [
        Hold(unit.name),
        *(Move(unit.name, place) for place in move_targets(position, unit)),
        *support_options(position, unit),
        *(convoy_options(position, unit) if unit.kind is UnitKind.FLEET else ()),
    ]


def builds_in(centres: Iterable[Province]) -> list[Build]:
    """Each unit that could stand there."""
    spots = ((kind, place) for centre in centres for kind in UnitKind for place in standing_places(kind, centre))
    return [Build(UnitName(kind, place)) for kind, place in spots]


def build_options(position: Position, power: Power) -> list[Build]:
    wishes = builds_in(position.board.build_sites(power))
    return [wish for wish in wishes if isinstance(check_build(position, power, wish), Build)]


def shores_reached(origin: Province, seas: Container[Province]) -> set[Province]:
    """Where fleets in `seas` could carry an army from `origin`. Other provinces in `seas` are ignored."""
    if origin.terrain is not Terrain.COASTAL:
        return set()
    linked = _linked_seas(origin, seas)
    shores = {shore for sea in linked for shore in _shores_beside(sea)} - {origin}
    return shores - {coast for coast in shores & linked if not shortest_route(origin, coast, seas)}


def _linked_seas(start: Province, seas: Container[Province]) -> set[Province]:
    found = {start}  # an army's own coast is no link, even if it convoys
    queue = [start]
    for province in queue:
        for sea in seas_beside(province):
            if sea in seas and sea not in found:
                found.add(sea)
                queue.append(sea)
    return found - {start}


@lru_cache(maxsize=256)
def _carried_to(origin: Province, seas: frozenset[Province]) -> dict[Province, list[Province]]:
    """For each sea, the shores whose direct routes from `origin` it lies on. All fleets of a chain ask the same."""
    targets: dict[Province, set[Province]] = {}

    def extend(route: tuple[Province, ...], passed: set[Province], served: set[Province]) -> None:
        last = route[-1] if route else origin
        for sea in seas_beside(last):
            if sea in seas and sea not in passed:
                shores = _shores_beside(sea) - served - {*route}
                for link in (*route, sea):
                    targets.setdefault(link, set()).update(shores)
                extend((*route, sea), passed | last.fleet_neighbours, served | shores)

    extend((), {origin}, {origin})
    return {sea: sorted(shores, key=_CODE) for sea, shores in targets.items()}


@cache
def _shores_beside(sea: Province) -> set[Province]:
    return {shore for shore in sea.fleet_neighbours if shore.terrain is Terrain.COASTAL}
