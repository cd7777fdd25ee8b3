"""The one test of legality, for highlighting, warnings and adjudication alike."""

from depesche.board.places import Location, Power, Province, Terrain
from depesche.rules.convoys import direct_routes, shortest_route
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Order, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

_ARMY, _FLEET = UnitKind.ARMY, UnitKind.FLEET


def check_order(position: Position, power: Power, order: Order) -> Order | Reason:
    """The order with its units' true letters and coasts, or the reason why it is illegal."""
    step = position.phase.step
    if step is Step.MOVES:
        return check_movement(position, power, order)
    if step is Step.RETREATS:
        return _check_retreat(position, power, order)
    return _check_adjustment(position, power, order)


def check_movement(position: Position, power: Power, order: Order) -> Order | Reason:
    unit = _own_unit(position.units.get(order.unit.province), power, order, Why.NO_UNIT)
    if isinstance(unit, Reason):
        return unit
    name = _true_name(order.unit, unit)
    if isinstance(order, Move):
        target = _destination(position, unit, order.target, order.via_convoy)
        if isinstance(target, Reason):
            return target
        return order if name is order.unit and target is order.target else Move(name, target, order.via_convoy)
    if isinstance(order, Support):
        return _check_support(position, unit, name, order)
    if isinstance(order, Hold):
        return order if name is order.unit else Hold(name)
    if isinstance(order, Convoy):
        return _check_convoy(position, unit, order)
    return Reason(Why.WRONG_PHASE)


def retreat_target(position: Position, unit: Unit, wish: Location) -> Location | Reason:
    """Where a dislodged unit ends up if it retreats to `wish`, or why that province is closed to it."""
    place = wish.province
    target = step_to(unit, wish)
    if isinstance(target, Reason):
        return target
    if occupant := position.units.get(place):
        return Reason(Why.OCCUPIED, occupant, place=place)
    if position.attacked_from.get(unit.province) is place:
        return Reason(Why.ATTACKERS_ORIGIN, place=place)
    if place in position.standoffs:
        return Reason(Why.STANDOFF_THERE, place=place)
    return target


def retreat_options(position: Position, unit: Unit) -> list[Location]:
    return [place for place in unit.steps() if retreat_target(position, unit, place) is place]


def _own_unit(unit: Unit | None, power: Power, order: Order, if_missing: Why) -> Unit | Reason:
    if unit is None:
        return Reason(if_missing, place=order.unit.province)
    return unit if unit.power is power else Reason(Why.FOREIGN_UNIT, unit)


def _true_name(name: UnitName, unit: Unit) -> UnitName:
    return name if name.kind is unit.kind and name.location is unit.location else unit.name


def step_to(unit: Unit, wish: Location) -> Location | Reason:
    """Where a unit ends up that goes to `wish` by itself, or why it cannot."""
    place = wish.province
    if not unit.borders(place):
        return _unreachable(unit, place)
    if unit.kind is _ARMY:
        return place.whole
    coasts = unit.location.by_sea[place]
    if wish in coasts:
        return wish
    if wish.coast:
        return Reason(Why.WRONG_COAST, unit, place=place)
    return coasts[0] if len(coasts) == 1 else Reason(Why.COAST_MISSING, place=place)


def _unreachable(unit: Unit, place: Province) -> Reason:
    if place is unit.province:
        return Reason(Why.OWN_PROVINCE, place=place)
    if not standing_places(unit.kind, place):
        return Reason(Why.ARMY_AT_SEA if unit.kind is _ARMY else Why.FLEET_INLAND, place=place)
    return Reason(Why.OUT_OF_REACH, unit, place=place)


def _between_shores(unit: Unit, place: Province) -> bool:
    return unit.province.terrain is place.terrain is Terrain.COASTAL and place is not unit.province


def _destination(position: Position, unit: Unit, wish: Location, via_convoy: bool) -> Location | Reason:
    place = wish.province
    if unit.kind is _FLEET:
        return Reason(Why.NOT_AN_ARMY) if via_convoy else step_to(unit, wish)
    if not via_convoy and place in unit.province.army_neighbours:
        return place.whole
    shores = _between_shores(unit, place)
    if shores and shortest_route(unit.province, place, position.units):
        return place.whole
    return Reason(Why.NO_FLEETS, unit, place=place) if shores or unit.borders(place) else _unreachable(unit, place)


def _check_support(position: Position, unit: Unit, name: UnitName, order: Support) -> Order | Reason:
    supported = position.units.get(order.supported.province)
    target = order.target
    place = target.province if target else order.supported.province
    if not unit.borders(place):
        return _unreachable(unit, place)
    if supported is None:
        return Reason(Why.NO_UNIT, place=order.supported.province)
    if supported is unit:
        return Reason(Why.OWN_PROVINCE, place=unit.province)
    if target and not supported.borders(place):
        # A fleet cannot both support an army and carry it.
        others = position.units.keys() - {unit.province}
        can_sail = supported.kind is _ARMY and _between_shores(supported, place)
        if not (can_sail and shortest_route(supported.province, place, others)):
            return Reason(Why.OUT_OF_REACH, supported, place=place)
    if target and target.coast and supported.kind is _ARMY:
        target = place.whole
    other = _true_name(order.supported, supported)
    unchanged = name is order.unit and other is order.supported and target is order.target
    return order if unchanged else Support(name, other, target)


def _check_convoy(position: Position, fleet: Unit, order: Convoy) -> Order | Reason:
    army = position.units.get(order.army.province)
    place = order.target.province
    if fleet.province.terrain is not Terrain.SEA:
        return Reason(Why.NOT_AT_SEA)
    if army is None:
        return Reason(Why.NO_UNIT, place=order.army.province)
    if army.kind is not _ARMY:
        return Reason(Why.NOT_AN_ARMY)
    routes = direct_routes(army.province, place, position.units) if _between_shores(army, place) else ()
    if not any(fleet.province in route for route in routes):
        return Reason(Why.OFF_ROUTE, army, place=place)
    return Convoy(fleet.name, army.name, place.whole)


def _check_retreat(position: Position, power: Power, order: Order) -> Order | Reason:
    if not isinstance(order, Move | Disband | Remove):
        return Reason(Why.WRONG_PHASE)
    unit = _own_unit(position.dislodged.get(order.unit.province), power, order, Why.NOT_DISLODGED)
    if isinstance(unit, Reason):
        return unit
    if not isinstance(order, Move):
        return Disband(unit.name)
    target = retreat_target(position, unit, order.target)
    return target if isinstance(target, Reason) else Move(unit.name, target)


def _check_adjustment(position: Position, power: Power, order: Order) -> Order | Reason:
    if isinstance(order, Build):
        return check_build(position, power, order)
    if not isinstance(order, Remove | Disband):
        return Reason(Why.WRONG_PHASE)
    unit = _own_unit(position.units.get(order.unit.province), power, order, Why.NO_UNIT)
    return unit if isinstance(unit, Reason) else Remove(unit.name)


def check_build(position: Position, power: Power, order: Build) -> Build | Reason:
    place, location = order.unit.province, order.unit.location
    if place.home_of is not power:
        return Reason(Why.NOT_HOME, place=place)
    if position.owners.get(place) is not power:
        return Reason(Why.NOT_OWNED, place=place)
    if occupant := position.units.get(place):
        return Reason(Why.OCCUPIED, occupant, place=place)
    kind = order.unit.kind or (_FLEET if location.coast else _ARMY if place.terrain is Terrain.INLAND else None)
    if kind is None:
        return Reason(Why.KIND_MISSING)
    spots = standing_places(kind, place)
    if not spots:
        return Reason(Why.FLEET_INLAND, place=place)
    if len(spots) > 1 and location not in spots:
        return Reason(Why.COAST_MISSING, place=place)
    return Build(UnitName(kind, location if location in spots else spots[0]))
