"""The board's shapes in board units (a unit is about 30 long), and hit tests on them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import chain

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from depesche.base.files import Json
from depesche.base.resources import resource
from depesche.board.board import Board
from depesche.board.places import Location
from depesche_app.map.anchors import Point, anchors_of, require_drawn

Points = NDArray[np.float64]
Starts = NDArray[np.int64]

COAST_DEPTH = 16
"""How far inland a click still means the coast."""

# What a map may leave out.
_BARE: Json = {"straits": {}, "coasts": {}, "graticule": {}, "water_lines": [], "lines": {}}
_NO_SURFACES: Json = {"impassable": [], "lakes": [], "beyond": []}
_NO_LINES: Json = {"land_borders": [], "sea_borders": [], "rivers": [], "hachures": [], "canals": []}


@dataclass(frozen=True, eq=False)
class Geometry:
    board: Board
    width: float
    height: float
    areas: Mapping[str, BaseGeometry]
    """By province: what counts for neighbours and clicks. A strait that armies cross belongs to the land."""
    lands: Mapping[str, BaseGeometry]
    """By province: the land as it is painted, with its islands."""
    straits: Mapping[str, BaseGeometry]
    """By province: the water within it."""
    coasts: Mapping[str, BaseGeometry]
    graticule: Mapping[str, BaseGeometry]
    water_lines: tuple[BaseGeometry, ...]
    surfaces: Mapping[str, BaseGeometry]
    lines: Mapping[str, BaseGeometry]

    @cached_property
    def coast_areas(self) -> dict[str, BaseGeometry]:
        """The strip behind each named coast, with the place where its fleet stands."""
        berths = {
            code: shapely.Point(anchors_of(self.board).places[code].fleet).buffer(COAST_DEPTH) for code in self.coasts
        }
        return {
            code: line.simplify(1)
            .buffer(COAST_DEPTH)
            .union(berths[code])
            .intersection(self.areas[code.partition("/")[0]])
            for code, line in self.coasts.items()
        }

    @cached_property
    def _index(self) -> tuple[list[str], shapely.STRtree]:
        targets: dict[str, BaseGeometry] = {**self.coast_areas, **self.areas}
        return list(targets), shapely.STRtree(list(targets.values()))

    def area_of(self, location: Location) -> BaseGeometry:
        return self.coast_areas[location.code] if location.coast else self.areas[location.code]

    def holds(self, location: Location, points: Points) -> NDArray[np.bool_]:
        return np.asarray(shapely.contains_xy(self.area_of(location), points[..., 0], points[..., 1]))

    def on_land(self, points: Points) -> NDArray[np.bool_]:
        return np.asarray(shapely.contains_xy(self.surfaces["shore"], points[..., 0], points[..., 1]))

    def share_astray(self, lines: Points, *codes: str, afloat: bool) -> Points:
        """How much of each line runs outside these provinces and, for a fleet, outside the water."""
        inside = [self.holds(self.board.locations[code], lines) for code in codes]
        if afloat:
            inside.append(~self.on_land(lines))
        return np.asarray(1 - np.any(inside, axis=0).mean(axis=-1))

    def location_at(self, point: Point) -> Location | None:
        """A named coast if one is there, else the province; nothing on impassable land."""
        spot = shapely.Point(point)
        codes, tree = self._index
        hits = tree.query(spot, predicate="intersects")
        if not len(hits) or self.surfaces["impassable"].contains(spot):
            return None
        return self.board.locations[codes[hits.min()]]


def _points(stored: list[list[int]], steps_per_unit: int) -> tuple[Points, Starts]:
    """The points of all lines in one array, and where each line starts. A line is stored as steps from (0, 0)."""
    counts = [len(line) // 2 for line in stored]
    starts = np.cumsum([0, *counts])
    walked = np.array([0, 0, *chain.from_iterable(stored)]).reshape(-1, 2).cumsum(axis=0)
    return (walked[1:] - np.repeat(walked[starts[:-1]], counts, axis=0)) / steps_per_unit, starts


def _whole(kind: shapely.GeometryType, points: Points, *starts: Starts) -> BaseGeometry:
    made: BaseGeometry = shapely.from_ragged_array(kind, points, (*starts, np.array([0, len(starts[-1]) - 1])))[0]
    return made


@cache
def geometry_of(board: Board) -> Geometry:
    if board.drawing:
        from depesche_app.map.survey import surveyed

        return surveyed(board)
    data = _BARE | json.loads(resource("map", f"{board.map_name}.json").read_bytes())
    require_drawn(board.locations, {*data["areas"], *data["coasts"]})

    def lines(stored: list[list[int]]) -> BaseGeometry:
        if not stored:
            return shapely.MultiLineString()
        points, starts = _points(stored, data["steps_per_unit"])
        return _whole(shapely.GeometryType.MULTILINESTRING, points, starts)

    def area(stored: list[list[list[int]]]) -> BaseGeometry:
        if not stored:
            return shapely.MultiPolygon()
        points, starts = _points([ring for rings in stored for ring in rings], data["steps_per_unit"])
        return _whole(shapely.GeometryType.MULTIPOLYGON, points, starts, np.cumsum([0, *map(len, stored)]))

    width, height = data["size"]
    surfaces = {name: area(stored) for name, stored in (_NO_SURFACES | data["surfaces"]).items()}
    areas = {code: area(stored) for code, stored in data["areas"].items()}
    shapely.prepare([*surfaces.values(), *areas.values()])
    return Geometry(
        board,
        width,
        height,
        areas,
        {code: area(stored) for code, stored in data["lands"].items()},
        {code: area(stored) for code, stored in data["straits"].items()},
        {code: lines(stored) for code, stored in data["coasts"].items()},
        {name: lines(stored) for name, stored in data["graticule"].items()},
        tuple(area(stored) for stored in data["water_lines"]),
        surfaces,
        {name: lines(stored) for name, stored in (_NO_LINES | data["lines"]).items()},
    )


def hatching(area: BaseGeometry, degrees: float, spacing: float) -> BaseGeometry:
    """Parallel lines across an area. As real lines they stay sharp in PDF and SVG, which a brush pattern does not."""
    if area.is_empty:
        return area
    along = np.array([np.cos(np.radians(degrees)), -np.sin(np.radians(degrees))])
    across = np.array([-along[1], along[0]])
    corners = shapely.get_coordinates(area.envelope)
    lengths, widths = corners @ along, corners @ across
    offsets = np.arange(np.ceil(widths.min() / spacing), widths.max() / spacing) * spacing
    ends = offsets[:, None, None] * across + np.array([lengths.min(), lengths.max()])[:, None] * along
    return area.intersection(shapely.MultiLineString(list(ends)))
