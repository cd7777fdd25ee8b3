"""The drawn board against the rules' table. The two are written independently."""

from functools import cache
from itertools import combinations

import pytest
import shapely

from depesche.board.places import Terrain
from depesche_app.map.geometry import geometry_of
from tests.app.map.helpers import BOARD, PLACES

TOLERANCE = 0.05
SHORTEST_BORDER = 2
SEAS = sorted(geometry_of(BOARD).areas.keys() - geometry_of(BOARD).lands.keys())


@cache
def edge(code):
    return geometry_of(BOARD).areas[code].boundary.buffer(TOLERANCE, quad_segs=1)


@cache
def borders():
    areas = geometry_of(BOARD).areas
    near = (pair for pair in combinations(areas, 2) if areas[pair[0]].distance(areas[pair[1]]) < TOLERANCE)
    shared = {frozenset((a, b)): areas[a].boundary.intersection(edge(b)) for a, b in near}
    return {pair: line for pair, line in shared.items() if line.length > SHORTEST_BORDER}


def shores():
    """By location: each sea that it lies on, with the stretch of shore."""
    found = {}
    for code in geometry_of(BOARD).lands:
        stretches = {sea: borders()[pair] for sea in SEAS if (pair := frozenset((code, sea))) in borders()}
        coasts = {
            coast: line.buffer(0.1) for coast, line in geometry_of(BOARD).coasts.items() if coast.startswith(code)
        }
        for coast, line in coasts.items():
            parts = {sea: part.intersection(line) for sea, part in stretches.items()}
            found[coast] = {sea: part for sea, part in parts.items() if part.length > SHORTEST_BORDER}
        if not coasts:
            found[code] = stretches
    return found


def test_every_province_and_coast_is_drawn():
    assert {*geometry_of(BOARD).areas, *geometry_of(BOARD).coasts} == set(PLACES)
    assert [code for code, province in BOARD.provinces.items() if province.terrain is Terrain.SEA] == SEAS
    assert all(area.is_valid for area in (*geometry_of(BOARD).areas.values(), *geometry_of(BOARD).lands.values()))


def test_provinces_do_not_overlap():
    areas = list(geometry_of(BOARD).areas.values())
    assert sum(area.area for area in areas) - shapely.union_all(areas).area < 10


def test_provinces_touch_as_the_rules_say():
    table = {frozenset((one.code, other.code)) for one in BOARD.provinces.values() for other in one.neighbours}
    assert set(borders()) == table
    assert len(table) == 206


def test_armies_cross_the_borders_between_lands():
    table = {frozenset((one.code, other.code)) for one in BOARD.provinces.values() for other in one.army_neighbours}
    assert {pair for pair in borders() if pair.isdisjoint(SEAS)} == table


def test_fleets_sail_where_water_or_a_shore_goes_on():
    shore = shores()
    drawn = {pair for pair in borders() if pair.issubset(SEAS)}
    drawn |= {frozenset((place, sea)) for place, stretches in shore.items() for sea in stretches}
    drawn |= {
        frozenset((one, other))
        for one, other in combinations(shore, 2)
        if frozenset((one[:3], other[:3])) in borders()
        and any(shore[one][sea].distance(shore[other][sea]) < 0.2 for sea in shore[one].keys() & shore[other].keys())
    }
    table = {
        frozenset((place.code, other.code))
        for place in PLACES.values()
        for reached in place.by_sea.values()
        for other in reached
    }
    assert drawn == table


def test_the_named_coasts_are_the_two_stretches_of_shore():
    water = shapely.union_all([geometry_of(BOARD).areas[sea] for sea in SEAS]).buffer(TOLERANCE)
    for code in ("SPA", "STP", "BUL"):
        one, other = (geometry_of(BOARD).coasts[coast.code] for coast in BOARD.provinces[code].coasts)
        assert one.distance(other) > 10
        assert one.length + other.length == pytest.approx(
            geometry_of(BOARD).areas[code].boundary.intersection(water).length, abs=3
        )


@pytest.mark.parametrize(
    "point", [(495, 752), (150, 300), (180, 65), (382, 510), (380, 688), (850, 818), (-5, 400)], ids=str
)
def test_sicily_and_other_impassable_land_is_no_province(point):
    assert geometry_of(BOARD).location_at(point) is None
