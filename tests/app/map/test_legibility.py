"""Every sign of a fight can be seen, and plainly belongs to its order."""

import math
from dataclasses import replace
from itertools import combinations

import pytest
import shapely

from depesche.rules.position_json import opening_position
from depesche_app.map.arrangement import arrange
from depesche_app.map.drawing import contrast
from depesche_app.map.figures import SignShape
from depesche_app.map.geometry import geometry_of
from depesche_app.map.labels import room_of
from depesche_app.map.painter import labels_aside
from depesche_app.map.scene import Scene
from depesche_app.map.strokes import line_tint
from depesche_app.map.style import Labels, Palette, Style
from tests.app.map import clashes
from tests.app.map.clashes import (
    REAL_GAMES,
    body_of,
    brawl,
    covered_heads,
    real_turns,
    ring_of,
    stray_crosses,
    under_captions,
)
from tests.app.map.helpers import BOARD, PLACES, crowded_turn, play

pytestmark = pytest.mark.usefixtures("qapp")

SIEGES = {
    "FRANCE": ["A BRE H", "F MAO S A BRE", "F ENG S A BRE", "A BUR - PAR"],
    "GERMANY": ["A GAS - BRE", "A PAR S A GAS - BRE", "A PIC S A GAS - BRE", "F BEL - ENG", "F NTH S F BEL - ENG"],
    "AUSTRIA": ["A BUL S A RUM", "A SER S A BUL", "A RUM S A BUL", "A ALB - GRE"],
    "TURKEY": ["A ANK - BUL", "F BLA C A ANK - BUL", "F CON S A ANK - BUL", "F AEG S A ANK - BUL", "A GRE - SER"],
    "ITALY": ["A SMY - GRE", "F ION S A ALB - GRE"],
}


@pytest.mark.parametrize("labels", Labels)
def test_no_arrowhead_is_covered_and_no_cross_strays(labels):
    for turn in (crowded_turn(), play(SIEGES, {})):
        assert covered_heads(Scene.played(turn), Style(labels=labels)) == []
        assert stray_crosses(Scene.played(turn)) == []


@pytest.mark.parametrize("seed", range(8))
def test_nor_in_a_brawl(seed):
    scene = Scene.played(brawl(BOARD, seed))
    assert sum(mark.failed for mark in scene.marks) > 8
    assert (covered_heads(scene), stray_crosses(scene)) == ([], [])


@pytest.mark.skipif(not REAL_GAMES.exists(), reason="the real games lie outside the project")
def test_nor_in_any_movement_phase_of_the_real_games():
    scenes = ((name, Scene.played(turn)) for name, turn in real_turns().items())
    found = {name: covered_heads(scene) + stray_crosses(scene) + under_captions(scene) for name, scene in scenes}
    assert len(found) > 200
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_captions_in_a_siege_cover_nothing():
    wrong = {
        "ENGLAND": ["A RUH - LVP", "F HOL S A MOS", "A BOH C A GAS - BRE"],
        "RUSSIA": ["A MOS - NAF", "F BAR - MOS"],
    }
    scene = Scene.played(play(SIEGES | wrong, {}))
    assert len(arrange(scene).captions) == 5
    assert under_captions(scene) == []


@pytest.mark.parametrize(
    ("order", "ring"), [("F NTH H", SignShape.HOLD), ("F NTH C A LON - BEL", SignShape.CONVOY)], ids=["hold", "convoy"]
)
def test_the_ring_of_a_dislodged_unit_lies_within_its_star(order, ring):
    turn = play({"ENGLAND": ["A LON - BEL", order], "GERMANY": ["F HEL - NTH", "F DEN S F HEL - NTH"]})
    signs = {sign.symbol: sign for sign in arrange(Scene.played(turn)).signs}
    assert ring_of(signs[SignShape.DISLODGED]).contains(ring_of(signs[ring]).buffer(0.7))


def test_a_standoff_keeps_off_the_unit_that_moved_away():
    figures = arrange(Scene.played(play({"ENGLAND": ["F MAO - BRE", "F IRI - MAO"], "FRANCE": ["F NAO - MAO"]})))
    (sign,) = figures.signs
    assert geometry_of(BOARD).location_at(sign.spot) is PLACES["MAO"]
    assert min(body_of(piece).distance(shapely.Point(sign.spot)) for piece in figures.pieces) > 12
    assert [math.dist(line.points[-1], sign.spot) < 12 for line in figures.lines if line.failed] == [True, True]


def test_the_cross_of_a_disbanded_unit_lies_in_no_neighbouring_land():
    turn = play({"AUSTRIA": ["A GRE - BUL"], "TURKEY": ["A BUL H", "F AEG - GRE", "F ION S F AEG - GRE"]}, {})
    (sign,) = [sign for sign in arrange(Scene.played(turn)).signs if sign.symbol is SignShape.DISBAND]
    assert geometry_of(BOARD).location_at(sign.spot).code in ("GRE", "ION", "AEG")


def test_the_measure_notices_a_covered_head_and_a_stray_cross(monkeypatch):
    scene = Scene.played(play({"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]}))
    figures = arrange(scene)
    one, other = figures.lines
    spoiled = replace(
        figures,
        pieces=[replace(figures.pieces[0], at=tuple(one.points[-1] - (one.points[-1] - one.points[-4])))],
        lines=[replace(one, cross=other.cross), other],
    )
    monkeypatch.setattr(clashes, "arrange", lambda *_arguments: spoiled)
    assert str(one.mark.order) in dict(covered_heads(scene))
    assert stray_crosses(scene) == [(str(one.mark.order), str(other.mark.order))]


def test_a_label_gives_way_and_stays_with_its_province():
    scene = Scene.played(play(SIEGES, {}))
    moved = labels_aside(scene, Style())
    assert {PLACES["BRE"], PLACES["BUL"]} <= moved.keys()
    assert PLACES["MOS"] not in moved
    for place, placement in moved.items():
        assert geometry_of(BOARD).areas[place.province.code].distance(shapely.Point(placement.at)) < 6 or place.coast


@pytest.mark.parametrize("labels", [one for one in Labels if one.with_codes])
def test_names_with_codes_keep_clear_of_units_and_of_each_other(labels):
    scene = Scene(opening_position(BOARD))
    moved = labels_aside(scene, Style(labels=labels))
    rooms = {place: room_of(place, labels, moved.get(place)) for place in PLACES.values()}
    bodies = shapely.union_all([body_of(piece) for piece in arrange(scene).pieces])
    assert [place for place, room in rooms.items() if room.intersection(bodies).area > 8] == []
    assert [(a, b) for a, b in combinations(rooms, 2) if rooms[a].intersects(rooms[b])] == []


@pytest.mark.parametrize("palette", Palette)
def test_arrows_stand_out_against_their_own_land(palette):
    inks = Style(palette).inks
    assert min(contrast(line_tint(power, inks), inks.of(power).wash) for power in BOARD.powers.values()) >= 3


def test_no_two_letters_differ_only_by_their_dots():
    assert all(letter.isascii() for power in BOARD.powers.values() for letter in power.initials.values())
