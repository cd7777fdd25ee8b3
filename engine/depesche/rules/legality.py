"""The one test of legality, for highlighting, warnings and adjudication alike."""

from depesche.board.places import Location, Power, Province, Terrain
from depesche.rules.convoys import lies_on_route, shortest_route
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Order, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.units import Unit, UnitKind, standing_places, unit_name

_ARMY, _FLEET, _COASTAL = UnitKind.ARMY, UnitKind.FLEET, Terrain.COASTAL  # looking up an enum's member is slow


def check_order(position: Position, power: Power, order: Order) -> Order | Reason:
    """The order with its units' true letters and coasts, or the reason why it is illegal."""
    step = position.phase.step
    if step is Step.MOVES:
        return check_movement(position, power, order)
    if step is Step.RETREATS:
        return _check_retreat(position, power, order)
    return _check_adjustment(position, power, order)


def check_movement(position: Position, power: Power, order: Order) -> Order | Reason:
    unit = position.units.get(order.unit.province)
    if unit is None or unit.power is not power:
        return _not_own(unit, order, Why.NO_UNIT)
    if isinstance(order, Move):
        target = order.target
        if position.board.neutrality and position.is_closed(target.province):
            return Reason(Why.NEUTRAL_LAND, place=target.province)
        # Most moves are plain steps, rightly named.
        if target.province in unit.reach and len(target.province.locations) == 1 and not order.via_convoy:
            return order if order.unit is unit.name else Move(unit.name, target)
        reached = _destination(position, unit, target, order.via_convoy)
        return reached if isinstance(reached, Reason) else Move(unit.name, reached, order.via_convoy)
    if isinstance(order, Support):
        return _check_support(position, unit, order)
    if isinstance(order, Hold):
        return order if order.unit is unit.name else Hold(unit.name)
    if isinstance(order, Convoy):
        return _check_convoy(position, unit, order)
    return Reason(Why.WRONG_PHASE)


def retreat_target(position: Position, unit: Unit, wish: Location) -> Location | Reason:
    """Where a dislodged unit ends up if it retreats to `wish`, or why that province is closed to it."""
    place = wish.province
    target = step_to(unit, wish)
    if isinstance(target, Reason):
        return target
    if position.is_closed(place):
        return Reason(Why.NEUTRAL_LAND, place=place)
    if occupant := position.units.get(place):
        return Reason(Why.OCCUPIED, occupant, place=place)
    if position.attacked_from.get(unit.province) is place:
        return Reason(Why.ATTACKERS_ORIGIN, place=place)
    if place in position.standoffs:
        return Reason(Why.STANDOFF_THERE, place=place)
    return target


def retreat_options(position: Position, unit: Unit) -> list[Location]:
    return [place for place in unit.steps() if is_open_to_retreat(position, unit, place.province)]


def is_open_to_retreat(position: Position, unit: Unit, place: Province) -> bool:
    return not (
        place in position.units
        or place in position.standoffs
        or position.attacked_from.get(unit.province) is place
        or position.is_closed(place)
    )


def _not_own(unit: Unit | None, order: Order, if_missing: Why) -> Reason:
    return Reason(Why.FOREIGN_UNIT, unit) if unit else Reason(if_missing, place=order.unit.province)


def step_to(unit: Unit, wish: Location) -> Location | Reason:
    """Where a unit ends up that goes to `wish` by itself, or why it cannot."""
    place = wish.province
    if place not in unit.reach:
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
    return unit.province.terrain is place.terrain is _COASTAL and place is not unit.province


def _destination(position: Position, unit: Unit, wish: Location, via_convoy: bool) -> Location | Reason:
    place = wish.province
    if unit.kind is _FLEET:
        return Reason(Why.NOT_AN_ARMY) if via_convoy else step_to(unit, wish)
    if not via_convoy and place in unit.province.army_neighbours:
        return place.whole
    shores = _between_shores(unit, place)
    if shores and shortest_route(unit.province, place, position.carriers):
        return place.whole
    return Reason(Why.NO_FLEETS, unit, place=place) if shores or unit.borders(place) else _unreachable(unit, place)


def _check_support(position: Position, unit: Unit, order: Support) -> Order | Reason:
    supported = position.units.get(order.supported.province)
    target = order.target
    place = target.province if target else order.supported.province
    if place not in unit.reach:
        return _unreachable(unit, place)
    if supported is None:
        return Reason(Why.NO_UNIT, place=order.supported.province)
    if supported is unit:
        return Reason(Why.OWN_PROVINCE, place=unit.province)
    if target and position.is_closed(place):
        return Reason(Why.NEUTRAL_LAND, place=place)
    if target and place not in supported.reach:
        # A fleet cannot both support an army and carry it.
        others = {*position.carriers} - {unit.province}
        can_sail = supported.kind is _ARMY and _between_shores(supported, place)
        if not (can_sail and shortest_route(supported.province, place, others)):
            return Reason(Why.OUT_OF_REACH, supported, place=place)
    if target and target.coast and supported.kind is _ARMY:
        target = place.whole
    unchanged = order.unit is unit.name and order.supported is supported.name and order.target is target
    return order if unchanged else Support(unit.name, supported.name, target)


def _check_convoy(position: Position, fleet: Unit, order: Convoy) -> Order | Reason:
    army = position.units.get(order.army.province)
    place = order.target.province
    if not fleet.province.carries_convoys or fleet.kind is _ARMY:
        return Reason(Why.NOT_AT_SEA)
    if army is None:
        return Reason(Why.NO_UNIT, place=order.army.province)
    if army.kind is not _ARMY:
        return Reason(Why.NOT_AN_ARMY)
    if position.is_closed(place):
        return Reason(Why.NEUTRAL_LAND, place=place)
    if not (_between_shores(army, place) and lies_on_route(fleet.province, army.province, place, position.carriers)):
        return Reason(Why.OFF_ROUTE, army, place=place)
    return Convoy(fleet.name, army.name, place.whole)


def _check_retreat(position: Position, power: Power, order: Order) -> Order | Reason:
    if not isinstance(order, Move | Disband | Remove):
        return Reason(Why.WRONG_PHASE)
    unit = position.dislodged.get(order.unit.province)
    if unit is None or unit.power is not power:
        return _not_own(unit, order, Why.NOT_DISLODGED)
    if not isinstance(order, Move):
        return Disband(unit.name)
    target = retreat_target(position, unit, order.target)
    return target if isinstance(target, Reason) else Move(unit.name, target)


def _check_adjustment(position: Position, power: Power, order: Order) -> Order | Reason:
    if isinstance(order, Build):
        return check_build(position, power, order)
    if not isinstance(order, Remove | Disband):
        return Reason(Why.WRONG_PHASE)
    unit = position.units.get(order.unit.province)
    return Remove(unit.name) if unit and unit.power is power else _not_own(unit, order, Why.NO_UNIT)


def check_build(position: Position, power: Power, order: Build) -> Build | Reason:
    place, location = order.unit.province, order.unit.location
    if not position.board.may_build(power, place):
        return Reason(Why.NOT_OWNED if position.board.builds_anywhere else Why.NOT_HOME, place=place)
    if position.owners.get(place) is not power:
        return Reason(Why.NOT_OWNED, place=place)
    if position.lacks_a_home_to_build(power):
        return Reason(Why.NO_HOME_LEFT)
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
    return Build(unit_name(kind, location if location in spots else spots[0]))
