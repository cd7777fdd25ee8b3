"""What the line of each kind of order has to join, and what it must pass on the way."""

from itertools import pairwise, product

import numpy as np

from depesche.board.places import Location, Province
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import Point, anchors_of
from depesche_app.map.clutter import disc
from depesche_app.map.elbow_room import ROOM_FOR_SIGN, spots_around
from depesche_app.map.figures import BADGE_RADIUS, PlacedUnit, Stroke
from depesche_app.map.geometry import Points
from depesche_app.map.polylines import as_point, right_of
from depesche_app.map.routes import Journey, Terminal
from depesche_app.map.staging import Stage

BESIDE_FLEET = 22
"""How close a convoyed army passes each fleet: it touches the fleet's ring."""
BARE_ARROW, BARE_SUPPORT = 23, 17


def terminal(stage: Stage, piece: PlacedUnit) -> Terminal:
    return Terminal(piece.at, stage.body_of(piece))


def arrow_journey(
    stage: Stage, stroke: Stroke, piece: PlacedUnit, target: Location, seas: tuple[Province, ...], signs: int
) -> Journey:
    """`signs` is how many crosses, rings and numbers the shaft has to carry."""
    unit, board = piece.unit, target.board
    if target.province.coasts and unit.kind is UnitKind.FLEET and not target.coast:
        target = unit.location.by_sea.get(target.province, (target,))[0]
    goals = _goals(stage, unit.kind, target)
    passage = anchors_of(board).passages.get((unit.kind, unit.location.code, target.code), ())
    stops: tuple[tuple[Point, ...], ...] = ((),)
    if seas:
        stops = _past_fleets(piece, {sea: terminal(stage, stage.standing[sea]) for sea in seas}, target, goals[0].at)
    elif passage:
        way = np.array([piece.at, *passage, goals[0].at])
        side = right_of(way[2:] - way[:-2])
        stops = tuple(tuple(map(as_point, way[1:-1] + side * shift)) for shift in (0, 9, -9))
    shortest = BARE_ARROW + ROOM_FOR_SIGN * signs
    afloat = unit.kind is UnitKind.FLEET
    return Journey(board, stroke, terminal(stage, piece), goals, shortest, stops, unit.province, target, afloat)


def support_journey(stage: Stage, stroke: Stroke, piece: PlacedUnit, goal: Terminal, *, failed: bool) -> Journey:
    shortest = BARE_SUPPORT + ROOM_FOR_SIGN * failed + 4 * (stroke is Stroke.SUPPORT_MOVE)
    return Journey(piece.unit.province.board, stroke, terminal(stage, piece), (goal,), shortest)


def _goals(stage: Stage, kind: UnitKind, target: Location) -> tuple[Terminal, ...]:
    """The unit that is there, the sign of a stand-off, or some spots round the place where the unit will stand."""
    place = target.province
    there = stage.standing.get(place) or stage.arrived.get(place)
    stand = anchors_of(place.board).stand(kind, target)
    if place in stage.lone_standoffs and not target.coast:
        return (Terminal(stage.lone_standoffs[place], disc(BADGE_RADIUS + 3)),)
    if there and (not target.coast or there.unit.location is target):
        return (terminal(stage, there),)
    spots = spots_around(target, stand, (12,), 7)
    return tuple(Terminal(at, disc(0)) for at in (stand, *map(as_point, spots[:: len(spots) // 4 + 1])))


def _past_fleets(
    army: PlacedUnit, seas: dict[Province, Terminal], target: Location, goal: Point
) -> tuple[tuple[Point, ...], ...]:
    """A stop beside each fleet, rather on the inside of the bend, and the passages between them."""
    passages = anchors_of(target.board).passages
    codes = [army.unit.province.code, *(sea.code for sea in seas), target.code]
    legs = [passages.get((UnitKind.FLEET, *pair), ()) for pair in pairwise(codes)]
    chain = [army.at, *(fleet.at for fleet in seas.values()), goal]
    berths = [max(BESIDE_FLEET, fleet.body.radius + 1.5) for fleet in seas.values()]
    choices: list[list[Point]] = [[stop] for stop in legs[0]]
    for number, (arriving, leaving) in enumerate(pairwise(legs), 1):
        before, fleet, after = np.array(
            [(chain[number - 1], *arriving)[-1], chain[number], (*leaving, chain[number + 1])[0]]
        )
        side: Points = right_of(after - before) * berths[number - 1]
        side *= 1 if side @ (before - fleet) >= 0 else -1
        at_an_end = number in (1, len(seas))
        choices += [[as_point(fleet + side), as_point(fleet - side)][: 1 + at_an_end], *([stop] for stop in leaving)]
    return tuple(product(*choices))
