"""How crowded each spot of the map is, on a grid, so that hundreds of places for a sign can be compared at once."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray

from depesche.rules.units import UnitKind
from depesche_app.map.figures import SignShape
from depesche_app.map.geometry import Geometry, Points
from depesche_app.map.unit_shapes import HALO, ring_outline, ring_scale, silhouette

CELL = 1.5
BORDER = 90
"""Of the grid round the board, so that no stamp runs off it."""

Cells = NDArray[np.intp]


@dataclass(frozen=True, eq=False)
class Body:
    """The convex room that something takes up round its middle."""

    reaches: Points
    """For each degree."""

    def reach(self, angles: Points) -> Points:
        return np.asarray(self.reaches[np.rint(np.degrees(angles)).astype(int) % 360])

    def rim(self, angles: Points, gap: float = 0) -> Points:
        return directions(angles) * (self.reach(angles) + gap)[..., None]

    @cached_property
    def radius(self) -> float:
        return float(self.reaches.max())


def directions(angles: Points) -> Points:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


@cache
def disc(radius: float) -> Body:
    return Body(np.full(360, float(radius)))


@cache
def unit_body(kind: UnitKind, scale: float, rings: frozenset[SignShape] = frozenset()) -> Body:
    shapes = [shapely.Polygon(ring_outline(ring) * ring_scale(ring, rings)) for ring in rings]
    shapes.append(silhouette(kind).buffer(HALO, quad_segs=2))
    corners = shapely.get_coordinates(shapely.GeometryCollection(shapes).convex_hull)
    normals = np.diff(corners, axis=0)[:, ::-1] * (1, -1)
    planes = normals / (normals * corners[1:]).sum(axis=1, keepdims=True)
    return Body(scale / (directions(np.radians(np.arange(360.0))) @ planes.T).max(axis=1) + bool(rings))


@cache
def _stamp(body: Body, fade: float, columns: int) -> tuple[Cells, NDArray[np.float32]]:
    span = int((body.radius + fade) / CELL) + 1
    down, across = np.mgrid[-span : span + 1, -span : span + 1]
    beyond = np.hypot(across, down) * CELL - body.reach(np.arctan2(down, across))
    weights = np.clip(1 - beyond / fade, 0, 1)
    return (down * columns + across)[weights > 0], (weights[weights > 0] ** 2).astype(np.float32)


class Clutter:
    """One layer of it. Stamps add up, and a negative weight takes one back."""

    def __init__(self, shapes: Geometry) -> None:
        self._columns, self._rows = (int((size + 2 * BORDER) / CELL) for size in (shapes.width, shapes.height))
        self._values = np.zeros(self._rows * self._columns, np.float32)

    def cells(self, points: ArrayLike) -> Cells:
        """The same for every layer of a board."""
        steps = (np.add(points, BORDER + CELL / 2) / CELL).astype(np.intp)
        found: Cells = steps[..., 1] * self._columns + steps[..., 0]
        return found

    def add(self, points: ArrayLike, body: Body, fade: float, weight: float = 1) -> None:
        """The full weight within the body round each point, dwindling to nothing over `fade` units."""
        offsets, weights = _stamp(body, fade, self._columns)
        middles = self.cells(points).reshape(-1, 1)
        repeated = np.empty((len(middles), len(weights)), np.float32)
        repeated[:] = weights * np.float32(weight)
        np.add.at(self._values, (middles + offsets).ravel(), repeated.ravel())

    def __getitem__(self, cells: Cells) -> NDArray[np.float32]:
        return self._values.take(cells, mode="clip")
