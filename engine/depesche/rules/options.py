"""What a unit could legally be ordered to do, for screens that light up targets."""

from collections.abc import Iterable

from depesche.board.places import Location, Power, Province, Terrain
from depesche.rules.legality import check_build, check_movement
from depesche.rules.orders import Build, Convoy, Hold, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places


def move_targets(position: Position, unit: Unit) -> list[Location]:
    """By itself or, for an army, by any fleets that are at sea."""
    shores = [place.whole for place in _shores(position)] if unit.kind is UnitKind.ARMY else []
    return [place for place in sorted({*unit.steps(), *shores}) if _is_legal(position, unit, Move(unit.name, place))]


def support_options(position: Position, unit: Unit) -> list[Support]:
    places = sorted({step.province for step in unit.steps()})
    wishes = (
        Support(unit.name, other.name, None if place is other.province else place.whole)
        for _province, other in sorted(position.units.items())
        for place in places
    )
    return [wish for wish in wishes if _is_legal(position, unit, wish)]


def convoy_options(position: Position, fleet: Unit) -> list[Convoy]:
    shores = _shores(position)
    wishes = (
        Convoy(fleet.name, position.units[origin].name, target.whole)
        for origin in shores
        if origin in position.units
        for target in shores
    )
    return [wish for wish in wishes if _is_legal(position, fleet, wish)]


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


def _shores(position: Position) -> list[Province]:
    """The coastal provinces beside a fleet at sea."""
    seas = (place for place in position.units if place.terrain is Terrain.SEA)
    return sorted({shore for sea in seas for shore in sea.fleet_neighbours if shore.terrain is Terrain.COASTAL})


def _is_legal(position: Position, unit: Unit, order: Order) -> bool:
    return not isinstance(check_movement(position, unit.power, order), Reason)
