"""From a board's drawing to what the painter needs: shapes in board units, with shores, borders and water lines."""

from collections.abc import Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from depesche.base.files import Json
from depesche.board.board import Board
from depesche.board.outlines import Ring, by_precedence, filled, polygons_of, ring_from_text, shared_out
from depesche.board.places import Location, Province, Terrain
from depesche_app.map.anchors import Point
from depesche_app.map.geometry import Geometry

SMALL_PROVINCE = 54
"""The board is scaled until only a quarter of its land provinces are smaller than a square of this side."""
SHORTEST_SIDE, LONGEST_SIDE = 900, 2200
WATER_LINES = (1.8, 4.4, 8.2)
LONGEST_BRIDGE = 70
_IMPASSABLE = "#"


def surveyed(board: Board) -> Geometry:
    drawing: Json = board.drawing or {}
    texts = {code: drawing["shapes"][code] for code in board.provinces} | {_IMPASSABLE: drawing.get("impassable", [])}
    given = {
        owner: filled(map(ring_from_text, rings)) & shapely.box(0, 0, *drawing["size"])
        for owner, rings in texts.items()
    }
    dry = [code for code, province in board.provinces.items() if province.terrain is not Terrain.SEA]
    side, small = max(drawing["size"]), np.sqrt(np.quantile([given[code].area for code in dry or given], 0.25))
    scale = float(np.clip(SMALL_PROVINCE / (small or 1), SHORTEST_SIDE / side, LONGEST_SIDE / side))
    width, height = (max(1, round(along * scale)) for along in drawing["size"])
    stretch = np.divide((width, height), drawing["size"])
    frame = shapely.box(0, 0, width, height)
    scaled = {owner: _area(shapely.transform(shape, lambda points: points * stretch)) for owner, shape in given.items()}
    drawn = {owner: shape for owner, shape in scaled.items() if shape}
    tiles = _engraved(drawn, {*dry, _IMPASSABLE}, frame) if drawn else {}
    areas = {code: tiles.get(code) or _spot(scaled[code] or frame) for code in board.provinces}
    lands = {code: areas[code] for code in dry}
    straits: dict[str, BaseGeometry] = {}
    lakes: list[shapely.Polygon] = []
    beyond: list[shapely.Polygon] = []
    impassable = polygons_of(tiles.get(_IMPASSABLE, shapely.Polygon()))
    for blank in polygons_of(tiles.get("", shapely.Polygon())):
        around = [code for code, area in areas.items() if area.intersects(blank)]
        island = sum(areas[code].intersection(blank).length for code in around if code not in lands) > blank.length / 2
        inland = not island and not blank.intersects(frame.boundary)
        if inland and len(around) == 1 and board.provinces[around[0]].carries_convoys:
            # An island with the water round it, through which armies are convoyed.
            (code,) = around
            lands[code] = blank | lands[code] if code in straits else blank
            straits.setdefault(code, areas[code])
            areas[code] |= blank
        else:
            (lakes if inland else impassable if island else beyond).append(blank)
    shore = _area(shapely.union_all([*lands.values(), *impassable, *lakes]))
    parts = {"impassable": [*impassable, *beyond], "lakes": lakes, "beyond": beyond}
    surfaces = {"shore": shore} | {name: shapely.MultiPolygon(some) for name, some in parts.items()}
    shapely.prepare([*areas.values(), *surfaces.values()])
    hints = {place: at * stretch for place, at in drawing.get("points", {}).items()}
    seas = [area for code, area in areas.items() if code not in lands]
    lines = {"land_borders": _borders([*lands.values(), *impassable]), "sea_borders": _borders([*seas, *beyond])}
    lines |= dict.fromkeys(("rivers", "hachures", "canals"), shapely.MultiLineString())
    coasts = {code: line for one in board.provinces.values() for code, line in _coasts(one, areas, hints).items()}
    rough = shore.simplify(0.6)
    ripples = tuple(_area(rough.buffer(reach, quad_segs=4).simplify(0.15) & frame) for reach in WATER_LINES)
    return Geometry(board, width, height, areas, lands, straits, coasts, {}, ripples, surfaces, lines)


def _area(shape: BaseGeometry) -> BaseGeometry:
    return shapely.MultiPolygon(polygons_of(shape))


def _spot(shape: BaseGeometry) -> BaseGeometry:
    """For a province that others cover, or that lies off the board."""
    return shape.representative_point().buffer(8)


def _engraved(shapes: Mapping[str, BaseGeometry], dry: set[str], frame: BaseGeometry) -> dict[str, BaseGeometry]:
    """Shores and frontiers lose their corners, and long ones wander a little. Lines across the sea stay ruled."""
    lines = shapely.union_all([frame.boundary, *(shape.boundary for shape in shapes.values())], grid_size=0.01)
    arcs = shapely.get_parts(shapely.line_merge(lines))
    middles = shapely.line_interpolate_point(arcs, 0.5, normalized=True)
    lands = shapely.STRtree([shape for owner, shape in shapes.items() if owner in dry])
    by_land = np.isin(np.arange(len(arcs)), lands.query(middles, "dwithin", 0.1)[0])
    by_land &= ~shapely.dwithin(frame.boundary, middles, 0.1)
    chance = np.random.RandomState(1901)
    arcs[by_land] = [shapely.LineString(_softened(shapely.get_coordinates(arc), chance)) for arc in arcs[by_land]]
    return shared_out([frame.boundary, *shapely.intersection(arcs, frame)], by_precedence(shapes))


def _softened(points: Ring, chance: np.random.RandomState) -> Ring:
    for _round in range(4):
        ways = np.diff(points, axis=0)
        spans = np.hypot(*ways.T)
        (long,) = np.nonzero(spans > 9)
        sway = chance.uniform(-1, 1, len(long)) * np.minimum(0.1, 3 / spans[long])
        middles = points[long] + ways[long] / 2 + ways[long, ::-1] * (1, -1) * sway[:, None]
        points = np.insert(points, long + 1, middles, axis=0)
    ways = np.diff(points, axis=0)
    cuts = ways * np.minimum(0.27, 2.2 / np.maximum(np.hypot(*ways.T), 1e-9))[:, None]
    inner = np.stack([points[:-1] + cuts, points[1:] - cuts], axis=1).reshape(-1, 2)[1:-1]
    return np.vstack([points[0], inner, points[-1]])


def _borders(shapes: list[BaseGeometry]) -> BaseGeometry:
    """The edges that two of the shapes have in common."""
    points, rings = shapely.get_coordinates(shapely.get_rings(shapely.get_parts(shapes)), return_index=True)
    corners = points.round(3) @ (1, 1j)
    edges = np.sort(np.column_stack([corners[:-1], corners[1:]])[rings[:-1] == rings[1:]], axis=1)
    found, counts = np.unique(np.ascontiguousarray(edges).view(float), axis=0, return_counts=True)
    return shapely.line_merge(shapely.MultiLineString(found[counts > 1].reshape(-1, 2, 2).tolist()))


def _coasts(
    province: Province, areas: Mapping[str, BaseGeometry], hints: Mapping[str, Ring]
) -> dict[str, BaseGeometry]:
    """Each stretch of its outline goes to the named coast whose waters it touches; of two, to the nearer."""
    if not province.coasts:
        return {}
    rings = shapely.get_rings(shapely.get_parts(areas[province.code].segmentize(6)))
    points, owners = shapely.get_coordinates(rings, return_index=True)
    edges = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]]
    middles = shapely.points(edges.mean(axis=1))

    def distances(coast: Location) -> tuple[Ring, Ring]:
        waters = [other for other in coast.by_sea if other.terrain is Terrain.SEA] or [*coast.by_sea] or [province]
        gap = shapely.distance(shapely.union_all([areas[other.code] for other in waters]).simplify(1), middles)
        landmark = shapely.GeometryCollection([areas[other.code].centroid for other in coast.by_sea or [province]])
        hint = shapely.Point(hints[coast.code]) if coast.code in hints else landmark.centroid
        return gap, shapely.distance(hint, middles)

    gaps, aways = np.array([distances(coast) for coast in province.coasts]).swapaxes(0, 1)
    touching = gaps < gaps.min(axis=1, keepdims=True) + 2.5
    winners = np.where(touching, aways, np.inf).argmin(axis=0)
    found: dict[str, BaseGeometry] = {}
    for row, coast in enumerate(province.coasts):
        own = touching[row] & (winners == row)
        chosen = edges[own] if own.any() else edges[[aways[row].argmin()]]
        found[coast.code] = shapely.line_merge(shapely.MultiLineString(chosen.tolist()))
    return found


def bridges_of(shapes: Geometry) -> tuple[tuple[Point, Point], ...]:
    """Where armies cross between shores that do not touch."""
    board, lands = shapes.board, shapes.lands
    pairs = [(one, other) for one in board.provinces.values() for other in sorted(one.army_neighbours) if one < other]
    apart = [(a, b) for a, b in ((lands[one.code], lands[other.code]) for one, other in pairs) if not a.intersects(b)]
    spans = [shapely.shortest_line(one, other) for one, other in apart]
    ends = [shapely.get_coordinates(span).tolist() for span in spans if 2 < span.length < LONGEST_BRIDGE]
    return tuple(((one[0], one[1]), (other[0], other[1])) for one, other in ends)
