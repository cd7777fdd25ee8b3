"""The build's input, projected: Natural Earth's shapefiles and the borders drawn for this project."""

import json
import random
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapefile  # type: ignore[import-not-found, import-untyped, unused-ignore]
import shapely
from projection import Points, project
from shapely import LineString, Polygon
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry

Feature = tuple[dict[str, Any], BaseGeometry]

SURROUNDINGS = shapely.box(-60, 20, 100, 85)


def natural_earth(folder: Path, name: str) -> Iterator[Feature]:
    with shapefile.Reader(str(next(folder.rglob(f"{name}.shp")))) as reader:
        for item in reader.iterShapeRecords(bbox=SURROUNDINGS.bounds):
            if item.shape.points:
                nearby = shapely.make_valid(shape(item.shape)).intersection(SURROUNDINGS)
                if not nearby.is_empty:
                    yield item.record.as_dict(), shapely.make_valid(project(nearby.segmentize(0.5)))


@cache
def drawn(kind: str) -> list[Feature]:
    features = json.loads(Path(__file__).with_name("borders.geojson").read_text("utf-8"))["features"]
    return [(f["properties"], project(shape(f["geometry"]))) for f in features if f["properties"]["kind"] == kind]


def polygons(geometry: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(geometry) if isinstance(part, Polygon) and not part.is_empty]


def spline(line: BaseGeometry, step: float = 1.5) -> LineString:
    """A Catmull-Rom curve through the line's points."""
    knots = shapely.get_coordinates(line)
    padded = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    pieces = []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        length = np.linalg.norm(end - start)
        leaving, arriving = (way / np.linalg.norm(way) * length for way in (end - before, after - start))
        t = np.linspace(0, 1, max(2, int(length / step)), endpoint=False)[:, None]
        ease = t * t * (3 - 2 * t)
        pieces.append(start + (end - start) * ease + leaving * t * (1 - t) ** 2 - arriving * t * t * (1 - t))
    return LineString(np.vstack([*pieces, knots[-1]]))


def normals(points: Points) -> Points:
    ahead = np.gradient(points, axis=0)
    across: Points = np.column_stack([-ahead[:, 1], ahead[:, 0]]) / np.linalg.norm(ahead, axis=1, keepdims=True)
    return across


def wobbled(line: LineString, seed: str) -> LineString:
    """The line with the bends of a border that follows brooks and ridges. Its ends stay where they are."""
    chance = random.Random(seed)
    points = shapely.get_coordinates(line)
    along = np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])
    sway = np.zeros(len(points))
    for wavelength, height in ((13, 1.7), (5.5, 1.0), (2.5, 0.45)):
        stations = np.arange(0, along[-1] + wavelength, wavelength)
        sway += np.interp(along, stations, [chance.uniform(-height, height) for _station in stations])
    fade = np.clip(np.minimum(along, along[-1] - along) / 6, 0, 1)
    return LineString(points + normals(points) * (sway * fade)[:, None])
