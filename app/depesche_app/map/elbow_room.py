"""In a played turn, neighbours step apart within their provinces until the line between them has room for its signs."""

from collections import defaultdict
from functools import cache

import numpy as np

from depesche.board.places import Location, Province, Terrain
from depesche.rules.orders import Move, Support
from depesche.rules.phase import Step
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import Point, anchors_of, stand_of
from depesche_app.map.clutter import directions
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.polylines import as_point
from depesche_app.map.scene import Mark, Scene

APART, JOINED, ROOM_FOR_SIGN = 42, 56, 13
"""Between the middles of any two units; of two with a line between them; and more for each sign on that line."""


@cache
def spots_around(location: Location, middle: Point, radii: tuple[float, ...], inset: float) -> Points:
    """On circles round the middle, as far as they lie that deep in the place."""
    ring = directions(np.radians(np.arange(0.0, 360, 20)))
    spots = np.concatenate([middle + ring * radius for radius in radii])
    around = spots[:, None] + inset * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
    inside: Points = spots[geometry_of(location.board).holds(location, around).all(axis=1)]
    return inside


def _wanted_distances(marks: list[Mark]) -> dict[Province, dict[Province, float]]:
    wanted: dict[Province, dict[Province, float]] = defaultdict(dict)
    orders = [mark.order for mark in marks]
    helped = {
        (one.supported.province, one.target.province) for one in orders if isinstance(one, Support) and one.target
    }
    for mark in marks:
        order, own = mark.order, mark.unit.province
        if mark.step is Step.MOVES and not mark.illegal and isinstance(order, Move | Support):
            other = order.target.province if isinstance(order, Move) else order.supported.province
            distance = JOINED + ROOM_FOR_SIGN * (mark.failed + ((own, other) in helped))
            wanted[own][other] = wanted[other][own] = max(distance, wanted[own].get(other, 0))
    return wanted


def stands_in(scene: Scene, marks: list[Mark]) -> dict[Province, Point]:
    """While orders are drafted the units stay put, for they are being clicked."""
    position = scene.position
    stands = {place: stand_of(unit) for place, unit in sorted(position.units.items())}
    if not scene.result:
        return stands
    wanted, centres = _wanted_distances(marks), anchors_of(position.board).centres
    for place in 2 * sorted(wanted.keys() & stands.keys()):
        unit, others = position.units[place], [other for other in stands if other is not place]
        distances = np.array([wanted[place].get(other, APART) for other in others])
        theirs = np.reshape([stands[other] for other in others], (-1, 2))
        if (np.hypot(*(theirs - stands[place]).T) >= distances).all():
            continue
        moored = unit.kind is UnitKind.FLEET and place.terrain is not Terrain.SEA
        steps = spots_around(unit.location, stand_of(unit), (5, 10) if moored else (6, 12, 18), 4 if moored else 7)
        spots = np.vstack([stand_of(unit), steps])
        costs = (np.maximum(0, distances - np.linalg.norm(spots[:, None] - theirs, axis=2)) ** 2).sum(axis=1)
        costs += 8 * (np.maximum(0, 21 - np.linalg.norm(spots[:, None] - centres, axis=2)) ** 2).sum(axis=1)
        stands[place] = as_point(spots[(costs + 7 * np.hypot(*(spots - spots[0]).T)).argmin()])
    return stands
