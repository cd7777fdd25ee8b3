"""What only adorns the map: water-lining, lakes, rivers, hachures and the graticule."""

import random
from pathlib import Path

import numpy as np
import shapely
from projection import FRAME, project
from shapely import LineString, MultiLineString
from shapely.geometry.base import BaseGeometry
from sources import drawn, natural_earth, normals, polygons, spline, wobbled

WATER_LINES = (1.5, 3.3, 5.6, 8.6)
# Natural Earth has today's lakes; these were there in 1901.
OLD_LAKES = (
    "Ladoga", "Onega", "Vänern", "Vättern", "Peipus", "Pskov", "Mälaren", "Saimaa", "Päijänne", "Inari", "Oulu",
    "Pielinen", "Geneva", "Bodensee", "Constance", "Balaton", "Van", "Tuz", "Sevan", "Urmia", "Il'Men", "Beloye",
    "Neagh", "Dead Sea", "Mjøsa", "Scutari", "Skadar", "Garda",
)  # fmt: skip
GRATICULE_STEP = 5


def water_lines(shore: BaseGeometry) -> list[BaseGeometry]:
    """The land grown by ever wider steps; the outlines are the engraver's ripples."""
    grown = [shore.buffer(distance * 1.35).buffer(-distance * 0.35) for distance in WATER_LINES]
    return [area.intersection(FRAME.buffer(1, join_style="mitre")).simplify(0.16) for area in grown]


def lakes(folder: Path, shore: BaseGeometry) -> BaseGeometry:
    found = [
        lake
        for record, lake in natural_earth(folder, "ne_50m_lakes")
        if any(name.lower() in (record["name"] or "").lower() for name in OLD_LAKES)
    ]
    inland = shapely.union_all(found).buffer(0.3).buffer(-0.3).intersection(shore.buffer(-0.8)).simplify(0.15)
    return shapely.MultiPolygon([lake for lake in polygons(inland) if lake.area > 4])


def rivers(folder: Path, dry_land: BaseGeometry) -> BaseGeometry:
    found = [river for _record, river in natural_earth(folder, "ne_50m_rivers_lake_centerlines")]
    return shapely.line_merge(shapely.union_all(found).intersection(dry_land)).simplify(0.2)


def hachures(dry_land: BaseGeometry) -> BaseGeometry:
    """Short strokes down both slopes of each ridge."""
    strokes = []
    for about, line in drawn("mountains"):
        chance = random.Random(about["name"])
        ridge = wobbled(spline(line), about["name"])
        crest = shapely.get_coordinates(shapely.line_interpolate_point(ridge, np.arange(0, ridge.length, 1.15)))
        across = normals(crest)
        for side in (-1, 1):
            phase = chance.uniform(0, 6)
            for index, (point, normal) in enumerate(zip(crest, across, strict=True)):
                taper = min(1, (min(index, len(crest) - index) + 2) / 9)
                spur = 0.8 + 0.28 * np.sin(index * 0.62 + phase) + chance.uniform(-0.15, 0.15)
                downhill = side * normal * about["radius"] * taper * spur
                strokes.append([point + side * normal * 0.6, point + side * normal * 0.6 + downhill])
    return MultiLineString([stroke for stroke in strokes if dry_land.contains(LineString(stroke))])


def graticule() -> dict[str, BaseGeometry]:
    """Meridians and parallels by their number: "10E", "50N"."""
    lines = {f"{abs(x)}{'W' if x < 0 else 'E'}": [(x, 20), (x, 84)] for x in range(-40, 81, GRATICULE_STEP)}
    lines |= {f"{y}N": [(-70, y), (100, y)] for y in range(30, 76, GRATICULE_STEP)}
    inside = {name: project(LineString(ends).segmentize(0.25)).intersection(FRAME) for name, ends in lines.items()}
    return {name: line.simplify(0.08) for name, line in inside.items() if not line.is_empty}
