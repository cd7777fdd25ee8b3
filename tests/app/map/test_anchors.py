from itertools import combinations

import pytest
import shapely
from shapely import Point, affinity

from depesche.board.places import Terrain
from depesche.rules.units import UnitKind, standing_places
from depesche_app.map.anchors import anchors_of
from depesche_app.map.frame import cartouche_of
from depesche_app.map.geometry import geometry_of
from depesche_app.map.labels import room_of
from depesche_app.map.legend import legend_rect
from depesche_app.map.scene import Scene
from depesche_app.map.staging import ASIDE_SCALE
from depesche_app.map.style import Labels, Style
from depesche_app.map.unit_shapes import CENTRE_RADIUS, HALO, silhouette
from tests.app.map.helpers import BOARD, PLACES, crowded_turn

pytestmark = pytest.mark.usefixtures("qapp")

STANDS = [
    (kind, place) for one in BOARD.provinces.values() for kind in UnitKind for place in standing_places(kind, one)
]
CENTRES = {one.code: Point(anchors_of(BOARD).places[one.code].centre).buffer(CENTRE_RADIUS) for one in BOARD.centres}
HALF_A_HULL = 15.5


def token(kind, at, scale=1):
    return affinity.translate(affinity.scale(silhouette(kind).buffer(HALO), scale, scale, origin=(0, 0)), *at)


def units():
    return {(kind.value, place.code): token(kind, anchors_of(BOARD).stand(kind, place)) for kind, place in STANDS}


def second_units():
    return {
        (k.value, place.code, "aside"): token(k, anchors_of(BOARD).places[place.code].aside, ASIDE_SCALE)
        for k, place in STANDS
    }


def clashes(some, others):
    names = list(others)
    tree = shapely.STRtree(list(others.values()))
    return [(name, names[hit]) for name, shape in some.items() for hit in tree.query(shape, predicate="intersects")]


def test_every_anchor_lies_in_its_province():
    assert anchors_of(BOARD).places.keys() == PLACES.keys()
    outside = []
    for code, place in anchors_of(BOARD).places.items():
        location = PLACES[code]
        points = [place.army, place.fleet, place.aside]
        if location.coast:
            assert geometry_of(BOARD).coasts[code].distance(Point(place.code)) < 25, code
        else:
            assert (place.centre is not None) == location.province.is_centre, code
            points += [place.code, place.name.at, place.centre or place.army]
        outside += [
            (code, at) for at in points if not geometry_of(BOARD).areas[code.partition("/")[0]].contains(Point(at))
        ]
    assert outside == []


def test_armies_stand_on_land_and_fleets_at_the_shore():
    water = shapely.union_all(
        [geometry_of(BOARD).areas[code] for code, one in BOARD.provinces.items() if one.terrain is Terrain.SEA]
    )
    water = shapely.union_all([water, *geometry_of(BOARD).straits.values()])
    for kind, place in STANDS:
        at = Point(anchors_of(BOARD).stand(kind, place))
        if kind is UnitKind.ARMY:
            assert geometry_of(BOARD).lands[place.code].contains(at), place
        else:
            assert (geometry_of(BOARD).coasts[place.code] if place.coast else water).distance(at) < HALF_A_HULL, place


def test_a_dislodged_fleet_stays_by_its_own_coast():
    for code, line in geometry_of(BOARD).coasts.items():
        aside = Point(anchors_of(BOARD).places[code].aside)
        assert (
            min(PLACES[code].province.coasts, key=lambda c: geometry_of(BOARD).coasts[c.code].distance(aside)).code
            == code
        )
        assert line.distance(aside) < 30


@pytest.mark.parametrize("labels", [one for one in Labels if not one.with_codes])
def test_nothing_covers_a_label(labels):
    rooms = {code: room_of(place, labels) for code, place in PLACES.items()}
    assert clashes(units() | second_units() | CENTRES, rooms) == []
    assert [(a, b) for a, b in combinations(rooms, 2) if rooms[a].intersects(rooms[b])] == []


def test_no_unit_covers_a_centre_or_a_unit_of_another_province():
    everyone = units() | second_units()
    assert clashes(everyone, CENTRES) == []
    assert [(one, other) for one, other in clashes(everyone, everyone) if one[1][:3] != other[1][:3]] == []


def test_a_dislodged_unit_shows_beside_its_victor():
    standing, beside = units(), second_units()
    for one, other in clashes(beside, standing):
        assert beside[one].intersection(standing[other]).area < beside[one].area / 6, (one, other)


@pytest.mark.parametrize("code", ["NAP", "LVP"])
def test_a_narrow_province_has_its_label_beside_its_star(code):
    assert room_of(PLACES[code], Labels.CODES).distance(CENTRES[code]) < 9


def test_title_and_legend_hide_nothing():
    legend = legend_rect(Scene.played(crowded_turn()), Style())
    plates = {
        "title": shapely.box(*cartouche_of(BOARD).getCoords()),
        "legend": shapely.box(legend.left(), 0, 1000, 450),
    }
    assert legend.bottom() < 450
    rooms = {(code, labels): room_of(place, labels) for code, place in PLACES.items() for labels in Labels}
    assert clashes(plates, units() | second_units() | CENTRES | rooms) == []
    assert clashes(plates, {name: unit.buffer(12) for name, unit in units().items()}) == []
