"""The shore, and the polygons that the borders cut from land and sea."""

from dataclasses import dataclass
from pathlib import Path

import shapely
from projection import FRAME, project
from shapely import Polygon
from shapely.geometry.base import BaseGeometry
from sources import drawn, natural_earth, polygons, spline, wobbled

SMALLEST_ISLAND = 5
LARGEST_OWNED_ISLAND = 260
FARTHEST_OWNED_ISLAND = 19
LARGEST_SCRAP = 400
# Where the real land is too thin to carry a unit: a box in degrees, and by how much it grows.
THICKENED = (((13.0, 37.85, 18.7, 42.3), 3.0), ((-6.3, 54.6, -1.0, 58.75), 1.8))
COASTS = {
    "SPA/NC": ("MAO", (-10, 41.5, 0, 45)),
    "SPA/SC": ("MAO WES LYO", (-7.6, 35, 4, 42.6)),
    "STP/NC": ("BAR", (28, 63, 70, 72)),
    "STP/SC": ("BOT", (25, 58, 32, 61.5)),
    "BUL/EC": ("BLA", (27, 41.5, 30, 44.5)),
    "BUL/SC": ("AEG", (23, 40, 26.6, 41.5)),
}


@dataclass(frozen=True)
class Partition:
    shore: BaseGeometry
    """All land as it is painted."""
    areas: dict[str, Polygon]
    """What counts for neighbours and clicks."""
    lands: dict[str, BaseGeometry]
    """The painted land of each province, with its islands."""
    impassable: BaseGeometry


def _degrees(box: tuple[float, float, float, float]) -> BaseGeometry:
    return project(shapely.box(*box).segmentize(0.5))


def painted_shore(folder: Path) -> BaseGeometry:
    land = shapely.union_all([geometry for _record, geometry in natural_earth(folder, "ne_50m_land")])
    parts = [Polygon(part.exterior) for part in polygons(land.intersection(FRAME.buffer(20)))]
    parts = [part.buffer(0.35).buffer(-0.35) for part in parts if part.area > SMALLEST_ISLAND]
    large = [part for part in parts if part.area > 5000]
    grown = [part.intersection(_degrees(box)).buffer(by) for part in large for box, by in THICKENED]
    grown += [line.buffer(about["radius"]) for about, line in drawn("widen isthmus")]
    straits = [line.buffer(about["radius"]) for about, line in drawn("widen strait")]
    straits += [spline(line).buffer(1.3) for _about, line in drawn("strait")]
    land = shapely.union_all(parts + grown).difference(shapely.union_all(straits))
    land = land.buffer(-0.25).buffer(0.25).simplify(0.14).intersection(FRAME)
    return shapely.MultiPolygon(
        [
            Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > 200])
            for part in polygons(land)
            if part.area > SMALLEST_ISLAND
        ]
    )


def _cut(whole: BaseGeometry, lines: list[BaseGeometry]) -> tuple[dict[str, Polygon], list[Polygon]]:
    """The faces that hold a seed, and the others. Scraps that a line's overshoot cut off rejoin their neighbour."""
    noded = shapely.union_all([whole.boundary, *lines], grid_size=0.01)
    faces = [face for face in polygons(shapely.polygonize([noded])) if whole.contains(face.point_on_surface())]
    named = {about["province"]: face for about, seed in drawn("seed") for face in faces if face.contains(seed)}
    nameless = []
    for face in [face for face in faces if face not in named.values()]:
        shared, code = max((face.intersection(area).length, code) for code, area in named.items())
        if shared and face.area < LARGEST_SCRAP:
            (named[code],) = polygons(named[code].union(face))
        else:
            nameless.append(face)
    return named, nameless


def partition(shore: BaseGeometry) -> Partition:
    narrows = shapely.union_all([spline(line).buffer(2.2) for _about, line in drawn("strait")])
    bridged = narrows.intersection(shore.buffer(4).buffer(-4).buffer(0.1))
    solid = shapely.union_all([shore, bridged, *(water for _about, water in drawn("inner water"))])
    land_lines = [wobbled(spline(line), about["near"]).simplify(0.12) for about, line in drawn("land border")]
    countries, rest = _cut(solid, land_lines)
    seas, _enclosed = _cut(FRAME.difference(solid), [spline(line, 4) for _about, line in drawn("sea border")])
    impassable = [countries.pop("SWI")]
    lands = {code: area.intersection(shore) for code, area in countries.items()}
    for face in rest:
        distance, code = min((face.distance(area), code) for code, area in countries.items())
        if face.area < LARGEST_OWNED_ISLAND and distance < FARTHEST_OWNED_ISLAND:
            lands[code] = shapely.MultiPolygon([*polygons(lands[code]), face])
        else:
            impassable.append(face)
    areas = {code: Polygon(area.exterior) for code, area in (countries | seas).items()}
    return Partition(shore, areas, lands, shapely.union_all(impassable))


def shared_borders(areas: list[BaseGeometry]) -> BaseGeometry:
    lines = [a.boundary.intersection(b.boundary) for index, a in enumerate(areas) for b in areas[:index]]
    return shapely.line_merge(shapely.union_all([line for line in lines if line.length]))


def coast_line(parts: Partition, coast: str) -> BaseGeometry:
    seas, box = COASTS[coast]
    water = shapely.union_all([parts.areas[sea] for sea in seas.split()]).buffer(0.05)
    return shapely.line_merge(parts.areas[coast[:3]].boundary.intersection(water).intersection(_degrees(box)))
