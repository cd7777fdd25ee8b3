"""The position after a phase if just those orders succeed that the report says did, whatever the rules say."""

from collections.abc import Collection
from dataclasses import replace

from depesche.board.places import Location, Province
from depesche.foreign.reports.reported_orders import ReportedOrder
from depesche.rules.legality import retreat_options
from depesche.rules.next_phase import after_retreats, next_turn
from depesche.rules.orders import Build, Move, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult
from depesche.rules.units import Unit, UnitKind, standing_places


def after_moves(result: PhaseResult, done: list[ReportedOrder], destroyed: Collection[Province]) -> Position | None:
    """None if that is no position, as when two units arrive in one province."""
    before = result.before
    arrived: dict[Province, Unit] = {}
    origins: dict[Province, Province] = {}
    for one in done:
        if isinstance(one.order, Move) and (unit := before.units.get(one.place)):
            spot = _spot(unit.kind, one.order.target, unit)
            if spot is None or spot.province in arrived:
                return None
            arrived[spot.province], origins[spot.province] = unit.at(spot), one.place
    stayed = {place: unit for place, unit in before.units.items() if place not in origins.values()}
    beaten = {place: unit for place, unit in stayed.items() if place in arrived}
    after = replace(
        before,
        phase=replace(before.phase, step=Step.RETREATS),
        units=stayed | arrived,
        attacked_from={place: origins[place] for place in beaten},
        standoffs=result.after.standoffs - arrived.keys(),
    )
    waiting = {place: unit for place, unit in beaten.items() if place not in destroyed and retreat_options(after, unit)}
    return replace(after, dislodged=waiting) if waiting else after_retreats(before, after.units)


def after_reported_retreats(before: Position, done: list[ReportedOrder]) -> Position:
    units = dict(before.units)
    for one in done:
        unit = before.dislodged[one.place]
        if isinstance(one.order, Move) and (spot := _spot(unit.kind, one.order.target, unit)):
            units.setdefault(spot.province, unit.at(spot))
    return after_retreats(before, units)


def after_adjustments(before: Position, done: list[ReportedOrder]) -> Position:
    units = dict(before.units)
    for one in done:
        name = one.order.unit
        if isinstance(one.order, Remove):
            units.pop(one.place, None)
        elif isinstance(one.order, Build) and name.kind and (spot := _spot(name.kind, name.location)):
            units.setdefault(one.place, Unit(one.power, name.kind, spot))
    return next_turn(before, units)


def _spot(kind: UnitKind, target: Location, mover: Unit | None = None) -> Location | None:
    spots = standing_places(kind, target.province)
    fitting = [spot for spot in spots if spot is target] or [spot for spot in spots if mover and spot in mover.steps()]
    return (fitting or spots)[0] if len(fitting or spots) == 1 else None
