"""Builds resources/map/standard.json. docs/board-format.md says how to run it."""

import argparse
import json
from pathlib import Path

import engraving
import numpy as np
import provinces
import shapely
from projection import HEIGHT, WIDTH
from shapely.geometry.base import BaseGeometry
from sources import drawn, polygons, spline

TARGET = Path(__file__).resolve().parents[2] / "resources" / "map" / "standard.json"
STEPS_PER_UNIT = 100


def _line(line: BaseGeometry) -> list[int]:
    """x and y in hundredths, each as the step from the point before, which halves the file."""
    points = np.rint(shapely.get_coordinates(line) * STEPS_PER_UNIT).astype(int)
    return [int(step) for step in np.diff(points, axis=0, prepend=[[0, 0]]).ravel()]


def _lines(geometry: BaseGeometry) -> list[list[int]]:
    return [_line(part) for part in shapely.get_parts(geometry) if part.length > 0.3]


def _area(geometry: BaseGeometry) -> list[list[list[int]]]:
    snapped = shapely.set_precision(shapely.make_valid(geometry), 1 / STEPS_PER_UNIT)
    return [[_line(ring) for ring in (part.exterior, *part.interiors)] for part in polygons(snapped) if part.area > 0.5]


def build(natural_earth: Path) -> dict[str, object]:
    parts = provinces.partition(provinces.painted_shore(natural_earth))
    lakes = engraving.lakes(natural_earth, parts.shore)
    dry_land = parts.shore.difference(lakes)
    shapely.prepare(dry_land)
    countries = [area for code, area in parts.areas.items() if code in parts.lands]
    seas: list[BaseGeometry] = [area for code, area in parts.areas.items() if code not in parts.lands]
    land_borders = provinces.shared_borders([*countries, *polygons(parts.impassable)]).intersection(parts.shore)
    straddling = [about["province"] for about, _water in drawn("inner water")]
    return {
        "size": [WIDTH, HEIGHT],
        "steps_per_unit": STEPS_PER_UNIT,
        "areas": {code: _area(area) for code, area in sorted(parts.areas.items())},
        "lands": {code: _area(land) for code, land in sorted(parts.lands.items())},
        "straits": {code: _area(parts.areas[code].difference(parts.shore.buffer(0.05))) for code in straddling},
        "coasts": {coast: _lines(provinces.coast_line(parts, coast)) for coast in provinces.COASTS},
        "graticule": {name: _lines(line) for name, line in engraving.graticule().items()},
        "water_lines": [_area(area) for area in engraving.water_lines(parts.shore)],
        "surfaces": {
            "shore": _area(parts.shore),
            "impassable": _area(parts.impassable),
            "lakes": _area(lakes),
        },
        "lines": {
            "land_borders": _lines(shapely.line_merge(land_borders)),
            "sea_borders": _lines(provinces.shared_borders(seas)),
            "rivers": _lines(engraving.rivers(natural_earth, dry_land)),
            "hachures": _lines(engraving.hachures(dry_land)),
            "canals": [_line(spline(line)) for _about, line in drawn("canal")],
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("natural_earth", type=Path, help="a folder with Natural Earth's 1:50m physical shapefiles")
    TARGET.write_text(json.dumps(build(parser.parse_args().natural_earth), separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
