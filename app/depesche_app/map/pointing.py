"""What lies under the mouse, and where an arrow key leads."""

from dataclasses import dataclass

import numpy as np
import shapely

from depesche.board.board import Board
from depesche.board.places import Location
from depesche_app.map.anchors import Point, anchors_at
from depesche_app.map.figures import Figures, PlacedUnit
from depesche_app.map.geometry import geometry_of
from depesche_app.map.scene import Mark

LINE_REACH = 4
FOOTPRINT = np.array([16.0, 13.0])
"""Half the width and height of the oval in which a click means a unit."""


@dataclass(frozen=True, slots=True)
class Hit:
    location: Location | None = None
    piece: PlacedUnit | None = None
    mark: Mark | None = None


def spot_of(location: Location) -> Point:
    return anchors_at(location).army


def hit_at(board: Board, figures: Figures, marks: list[Mark], point: Point) -> Hit:
    """A unit stands for its own province, also where it overhangs the next."""
    for piece in reversed(figures.pieces):
        if np.linalg.norm(np.subtract(point, piece.at) / FOOTPRINT) <= 0.9 * piece.scale:
            return Hit(piece.unit.location, piece, next((mark for mark in marks if mark.unit == piece.unit), None))
    spot = shapely.Point(point)
    near = [(shapely.LineString(line.points).distance(spot), line.mark) for line in figures.lines]
    distance, mark = min(near, key=lambda pair: pair[0], default=(np.inf, None))
    return Hit(geometry_of(board).location_at(point), None, mark if distance <= LINE_REACH else None)


def next_towards(board: Board, start: Location, direction: Point) -> Location:
    """The nearest place that way, where straying sideways counts double."""
    best, lowest = start, np.inf
    for location in board.locations.values():
        x, y = np.subtract(spot_of(location), spot_of(start))
        ahead, aside = x * direction[0] + y * direction[1], abs(x * direction[1] - y * direction[0])
        if ahead > aside / 2 and ahead + 2 * aside < lowest:
            best, lowest = location, ahead + 2 * aside
    return best
