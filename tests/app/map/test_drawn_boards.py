"""Boards that bring nothing but shapes."""

import json
from itertools import combinations

import pytest
import shapely

from depesche.base.errors import DepescheError
from depesche.board.definition import read_board
from depesche.rules.position_json import opening_position
from depesche.rules.units import UnitKind, standing_places
from depesche_app.map.anchors import anchors_of
from depesche_app.map.arrangement import arrange
from depesche_app.map.export import image, pdf_bytes
from depesche_app.map.frame import cartouche_of, extent_of, page_of
from depesche_app.map.geometry import geometry_of
from depesche_app.map.labels import room_of
from depesche_app.map.legend import legend_rect
from depesche_app.map.painter import labels_aside
from depesche_app.map.scene import Scene
from depesche_app.map.style import Labels, Palette, Style
from depesche_app.map.wording import describe_place
from tests.app.map.clashes import body_of, brawl, covered_heads, stray_crosses
from tests.app.map.large_board import large_board
from tests.board import islet
from tests.foreign.helpers import twin_shores

pytestmark = pytest.mark.usefixtures("qapp")


@pytest.fixture(scope="module")
def large():
    return large_board()


@pytest.fixture
def twin():
    return twin_shores()


def by_hand(size=(30, 30), change=lambda definition: None, **shapes):
    squares = {
        code: [f"{10 * x},{10 * y} {10 * x + 10},{10 * y} {10 * x + 10},{10 * y + 10} {10 * x},{10 * y + 10}"]
        for code, (x, y) in islet.SQUARES.items()
    }
    definition = islet.definition()
    definition["drawing"] = {"size": size, "shapes": squares | {"BUCHT": ["0,20 30,20 30,30 0,30"]} | shapes}
    change(definition)
    return read_board(json.dumps(definition))


def test_a_click_on_each_stand_means_its_place(twin, large):
    for board in (twin, large):
        for province in board.provinces.values():
            for kind in UnitKind:
                for place in standing_places(kind, province):
                    assert geometry_of(board).location_at(anchors_of(board).stand(kind, place)) is place


def test_a_named_coast_lies_on_its_own_sea(twin):
    shapes = geometry_of(twin)
    for coast, own, other in (("CAP/NC", "NSE", "SSE"), ("CAP/SC", "SSE", "NSE")):
        line = shapes.coasts[coast]
        assert (line & shapes.areas[own].buffer(3)).length > 0.95 * line.length
        assert (line & shapes.areas[other].buffer(3)).length < 0.1 * line.length


@pytest.mark.parametrize("labels", [Labels.CODES, Labels.GERMAN])
def test_labels_keep_clear_of_units_centres_and_each_other(large, labels):
    scene = Scene(opening_position(large))
    moved = labels_aside(scene, Style(labels=labels))
    rooms = [room_of(place, labels, moved.get(place)) for place in large.locations.values()]
    others = [*map(body_of, arrange(scene).pieces), *shapely.buffer(shapely.points(anchors_of(large).centres), 4)]
    tree = shapely.STRtree(rooms)
    assert [room for other, room in tree.query(others).T if (rooms[room] & others[other]).area > 3] == []
    assert tree.query(rooms, "overlaps").size == 0


def test_a_fight_on_a_drawn_board_can_be_read(large):
    scene = Scene.played(brawl(large, 1))
    assert (covered_heads(scene), stray_crosses(scene)) == ([], [])


@pytest.mark.parametrize("palette", Palette)
def test_each_of_34_powers_has_a_livery_of_its_own(large, palette):
    inks = Style(palette).inks
    assert len({(inks.of(power).wash, inks.of(power).hatches) for power in large.powers.values()}) == 34
    assert all(inks.letters(power) for power in large.powers.values())


def test_title_and_legend_lie_on_the_page_beside_the_board(twin, large):
    for scene in (Scene(opening_position(twin)), Scene.played(brawl(large, 1))):
        board = scene.position.board
        parts = extent_of(board), cartouche_of(board), legend_rect(scene, Style())
        assert all(page_of(board).contains(part) for part in parts)
        assert not any(one.intersects(other) for one, other in combinations(parts, 2))


def test_it_is_painted_in_its_owners_colours_and_printed(twin):
    position = opening_position(twin)
    picture, page = image(Scene(position), 900), page_of(twin)
    for centre, owner in position.owners.items():
        x, y = geometry_of(twin).lands[centre.code].buffer(-9).boundary.representative_point().coords[0]
        scale = 900 / page.width()
        painted = picture.pixelColor(round((x - page.left()) * scale), round((y - page.top()) * scale))
        assert painted.name() == Style().inks.of(owner).wash
    assert pdf_bytes([Scene(position)], sheet=True).startswith(b"%PDF")


def test_a_hole_is_a_lake_unless_the_province_convoys():
    ring = {"AU": ["10,10 20,10 20,20 10,20", "13,13 17,13 17,17 13,17"]}
    assert geometry_of(by_hand(**ring)).surfaces["lakes"].area > 0
    island = geometry_of(by_hand(change=lambda board: board["provinces"]["AU"].update(convoys=True), **ring))
    assert island.surfaces["lakes"].is_empty
    assert island.lands["AU"].area < island.straits["AU"].area


def test_a_bridge_joins_neighbours_that_do_not_touch():
    assert anchors_of(by_hand()).bridges == ()
    assert len(anchors_of(by_hand(NORD=["0,0 9,0 9,10 0,10"])).bridges) == 1


def test_a_west_coast_has_a_name():
    def split(board):
        board["provinces"]["AU"]["fleet"] = {"WC": "WE BUCHT", "EC": "MOOR BUCHT"}
        for code, way in (("WE", "AU/WC BUCHT"), ("MOOR", "AU/EC BUCHT"), ("BUCHT", "WE AU/WC AU/EC MOOR")):
            board["provinces"][code]["fleet"] = {"": way}

    board = by_hand(change=split)
    assert "west coast" in describe_place(Scene(opening_position(board)), Style(), board.locations["AU/WC"])
    assert anchors_of(board).places["AU/WC"].fleet[0] < anchors_of(board).places["AU/EC"].fleet[0]


@pytest.mark.parametrize(
    "slip",
    [
        {"AU": ["10,10 20,20 20,10 10,20"]},
        {"AU": ["10,10 15,15 20,20"]},
        {"AU": ["90,90 99,90 99,99"]},
        {"AU": ["0,10 10,10 10,20 0,20"]},
        {"AU": ["15,15 15.001,15 15,15.001"]},
        {"size": (900_000, 20_000)},
        {code: ["1,1 1,1 1,1"] for code in (*islet.SQUARES, "BUCHT")},
    ],
)
def test_a_slip_of_the_hand_still_gives_a_map(slip):
    board = by_hand(**slip)
    assert anchors_of(board).places.keys() == board.locations.keys()
    assert image(Scene(opening_position(board)), 200).width() == 200


def test_a_tangled_drawing_is_refused():
    with pytest.raises(DepescheError, match="cross too often"):
        by_hand(AU=[" ".join(f"{n * 37 % 101},{n * n % 97}" for n in range(3000))])
