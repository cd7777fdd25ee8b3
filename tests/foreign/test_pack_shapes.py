import pytest
import shapely

from depesche.base.errors import DepescheError
from depesche.board.outlines import filled, ring_from_text
from depesche.foreign.pack_shapes import pack_drawing

CODES = {"we": "WE", "west": "WE", "ea": "EA"}
PROVINCES = {"WE": {"army": "EA"}, "EA": {"army": "WE", "fleet": {"NC": "", "SC": ""}}}
WEST, EAST = '<rect id="we" width="100" height="100"/>', '<rect id="ea" x="100" width="100" height="100"/>'
WEST_HALF, EAST_HALF = shapely.box(0, 0, 1000, 1000), shapely.box(1000, 0, 2000, 1000)


def drawing(layer, *, frame="0 0 200 100", transform="", before=""):
    svg = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="{frame}">{before}
        <g id="MouseLayer" transform="{transform}">{layer}</g></svg>"""
    return pack_drawing(svg.encode(), "map.svg", CODES, PROVINCES)


def shapes(*layer, **more):
    return [filled(map(ring_from_text, rings)) for rings in drawing("".join(layer), **more)["shapes"].values()]


@pytest.mark.parametrize(
    "west",
    [
        WEST,
        '<polygon id="WEST " points="0,0 100,0,100,100 0 100"/>',
        '<polyline id="we" points="0,0 100,0 100,100 0,100"/>',
        '<path id="we" d="m0 0h100v100c-30 0-60 0-70 0s-20 0-30 0z"/>',
        '<g id="we"><rect width="50" height="100"/><g><rect id="path7" x="50" width="50" height="100"/></g></g>',
        '<g transform="translate(0,100)"><rect id="we" transform="scale(2,-1)" width="50" height="100"/></g>',
        '<rect id="we" x="-50" width="150" height="100"/>',
    ],
)
def test_every_way_to_write_a_shape_gives_the_same(west):
    assert shapely.equals(shapes(west, EAST), [WEST_HALF, EAST_HALF]).all()


def test_the_frame_may_begin_below_zero():
    found = shapes(WEST, EAST, frame="-200 -50 200 100", transform="translate(-200,-50)")
    assert shapely.equals(found, [WEST_HALF, EAST_HALF]).all()


def test_coasts_make_up_a_province_only_where_it_has_no_shape():
    north = '<rect id="ea-nc" x="100" width="100" height="50"/>'
    south = '<rect id="ea/sc" x="100" y="50" width="100" height="50"/>'
    assert shapes(WEST, north, south)[1].equals(EAST_HALF)
    assert shapes(WEST, EAST, '<rect id="ea-nc" x="50" width="100" height="50"/>')[1].equals(EAST_HALF)


def test_a_coast_keeps_the_place_of_its_unit():
    data = '<PROVINCE name="ea-nc"><UNIT x="150 " y="10"/></PROVINCE><PROVINCE name="we"><UNIT x="5" y="5"/></PROVINCE>'
    assert drawing(WEST + EAST, before=data)["points"] == {"EA/NC": [1500, 100]}


def test_cracks_are_closed_and_the_smaller_shape_wins_an_overlap():
    west, east = shapes('<rect id="we" width="99.5" height="100"/>', EAST)
    assert (west | east).equals(WEST_HALF | EAST_HALF)
    assert shapely.equals(shapes('<rect id="we" width="150" height="100"/>', EAST), [WEST_HALF, EAST_HALF]).all()


def test_a_ring_that_crosses_itself_is_mended():
    west, _east = shapes('<polygon id="we" points="0,0 100,100 100,0 0,100"/>', EAST)
    assert west.area == pytest.approx(WEST_HALF.area / 2, rel=0.01)


def test_a_shape_of_no_province_is_impassable():
    found = drawing('<rect id="we" width="60" height="100"/><rect id="swi" x="60" width="40" height="100"/>' + EAST)
    assert filled(map(ring_from_text, found["impassable"])).equals(shapely.box(600, 0, 1000, 1000))


STAR = " ".join(f"{n * 37 % 101},{n * n % 97}" for n in range(3000))


@pytest.mark.parametrize(
    ("west", "cause"),
    [
        ("", "has no shape for WE"),
        ('<rect id="we" x="900" width="10" height="10"/>', "has no shape for WE"),
        ('<polygon id="we" points="0,0 50,50 100,100"/>', "has no shape for WE"),
        ('<image id="we" href="picture.png" width="100" height="100"/>', "has no shape for WE"),
        ('<path id="we" d="M 0 0 L 5"/>', "“we” in map.svg cannot be read"),
        ('<path id="we" d="M0 0L1e999 0 5 5z"/>', "“we” in map.svg cannot be read"),
        ('<rect id="we" width="9" height="9" transform="scale(1e300) scale(1e300)"/>', "cannot be read"),
        pytest.param(f'<polygon id="we" points="{STAR}"/>', "cross too often", id="tangled"),
        pytest.param(f'<polygon id="we" points="{"1,1 " * 300_000}"/>', "more than 60000 points", id="long"),
    ],
)
def test_what_cannot_be_drawn_is_refused_with_its_cause(west, cause):
    with pytest.raises(DepescheError, match=cause):
        drawing(west + EAST)


def test_a_picture_without_the_layer_is_refused():
    with pytest.raises(DepescheError, match="no layer “MouseLayer”"):
        pack_drawing(b"<svg/>", "map.svg", CODES, PROVINCES)
