"""The rings of a board's drawing as shapes, and how overlapping shapes share the ground."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Ring = NDArray[np.float64]

MOST_POINTS = 60_000
MOST_CROSSINGS = 15_000
_MOST_PAIRS = 1_500_000
_AT_ONCE = 50


def ring_from_text(text: str) -> Ring:
    return np.array(text.replace(",", " ").split(), dtype=float).reshape(-1, 2)


def rings_as_text(shape: BaseGeometry) -> list[str]:
    rings = shapely.get_rings(polygons_of(shape))
    return [" ".join(f"{x:g},{y:g}" for x, y in shapely.get_coordinates(ring)[:-1].tolist()) for ring in rings]


def polygons_of(shape: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def is_tangled(rings: Sequence[Ring]) -> bool:
    """Whether there are more points or crossings than can be sorted out in a moment."""
    if not 0 < sum(map(len, rings)) <= MOST_POINTS:
        return bool(rings)
    ends = np.concatenate([np.stack([ring, np.roll(ring, 1, axis=0)], axis=1) for ring in rings])
    edges = np.asarray(shapely.linestrings(ends))
    tree, pairs, crossings = shapely.STRtree(edges), 0, 0
    for start in range(0, len(edges), _AT_ONCE):
        some, others = tree.query(edges[start : start + _AT_ONCE])
        pairs += len(some)
        if pairs > _MOST_PAIRS:
            return True
        one, other = ends[start + some], ends[others]
        crossings += int((_straddles(one, other) & _straddles(other, one)).sum())
    return crossings > 2 * MOST_CROSSINGS


def _straddles(edges: Ring, lines: Ring) -> NDArray[np.bool_]:
    way, offsets = lines[:, 1:] - lines[:, :1], edges - lines[:, :1]
    return np.asarray((way[..., 0] * offsets[..., 1] - way[..., 1] * offsets[..., 0]).prod(axis=1) < 0)


def filled(rings: Iterable[Ring]) -> BaseGeometry:
    """A ring within another is a hole, and one that crosses itself is mended."""
    shape: BaseGeometry = shapely.MultiPolygon()
    parts = [shapely.MultiPolygon(polygons_of(shapely.make_valid(shapely.Polygon(one)))) for one in rings]
    while len(parts) > 1:
        parts = [*shapely.symmetric_difference(parts[:-1:2], parts[1::2]), *parts[len(parts) // 2 * 2 :]]
    return parts[0] if parts else shape


def shared_out(lines: Iterable[BaseGeometry], claims: Sequence[tuple[str, BaseGeometry]]) -> dict[str, BaseGeometry]:
    """The cells between the lines, each given to the first claim that covers it, or else to ""."""
    cells = shapely.get_parts(shapely.polygonize([shapely.union_all([*lines], grid_size=0.01)]))
    found = shapely.STRtree(shapely.point_on_surface(cells)).query([shape for _owner, shape in claims], "contains")
    firsts = np.full(len(cells), len(claims))
    np.minimum.at(firsts, found[1], found[0])
    owners = np.array([*(owner for owner, _shape in claims), ""])[firsts]
    return {str(owner): shapely.union_all(cells[owners == owner]) for owner in np.unique(owners)}


def by_precedence(shapes: Mapping[str, BaseGeometry]) -> list[tuple[str, BaseGeometry]]:
    """Where two overlap, the smaller lies on top."""
    return sorted(shapes.items(), key=lambda claim: (claim[1].area, claim[0]))
