"""What is drawn for each kind of order and outcome."""

from itertools import combinations

import numpy as np
import pytest
import shapely
from PySide6.QtGui import QImage, QPainter

from depesche.rules.adjudication import adjudicate
from depesche.rules.options import move_targets
from depesche.rules.orders import Move
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.units import Unit, UnitKind, standing_places
from depesche_app.map.anchors import anchors_of
from depesche_app.map.arrangement import arrange
from depesche_app.map.export import png_bytes
from depesche_app.map.figures import Figures, OrderCurve, Sign, SignShape, Stroke
from depesche_app.map.frame import title_of
from depesche_app.map.geometry import geometry_of
from depesche_app.map.ground import territories
from depesche_app.map.journeys import BESIDE_FLEET
from depesche_app.map.polylines import lengths
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.style import Palette, Style
from depesche_app.map.symbols import paint_beneath_pieces, paint_pieces
from tests.app.map.clashes import body_of
from tests.app.map.helpers import BOARD, PLACES, crowded_turn, orders, play, position_for, province


def drawn(*turn, **more):
    return arrange(Scene.played(play(*turn, **more)))


def lines(figures):
    return {(line.mark.unit.province.code, line.stroke, line.failed) for line in figures.lines}


def signs(figures):
    return {(sign.mark and sign.mark.unit.province.code, sign.symbol) for sign in figures.signs}


def test_each_order_has_its_figure():
    figures = drawn({"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR", "F BRE H", "A PIC S F BRE"]})
    assert lines(figures) == {
        ("PAR", Stroke.MOVE, False),
        ("MAR", Stroke.SUPPORT_MOVE, False),
        ("PIC", Stroke.SUPPORT_HOLD, False),
    }
    assert signs(figures) == {("BRE", SignShape.HOLD)}
    move, support = (next(one for one in figures.lines if one.stroke is s) for s in (Stroke.MOVE, Stroke.SUPPORT_MOVE))
    assert shapely.LineString(move.points).distance(shapely.Point(support.points[-1])) < 0.5


def test_no_two_figures_look_alike_in_black_and_white(qapp):
    points = np.array([[5.0, 30], [30, 30], [55, 30]])
    samples = [
        Figures(lines=[OrderCurve(stroke, points, None, cross)]) for stroke in Stroke for cross in (None, (25, 30))
    ]
    samples += [Figures(signs=[Sign(symbol, (30, 30))]) for symbol in SignShape]
    pictures, inks = [], Style(Palette.BLACK_AND_WHITE).inks
    for figures in samples:
        image = QImage(120, 120, QImage.Format.Format_Grayscale8)
        image.fill("white")
        with QPainter(image) as painter:
            painter.scale(2, 2)
            paint_beneath_pieces(painter, figures, inks)
            paint_pieces(painter, figures, inks)
        pictures.append(np.array(image.constBits()) < 128)
    assert min((one != other).sum() for one, other in combinations(pictures, 2)) > 60


def test_a_standoff_is_marked_where_it_happened():
    figures = drawn({"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - BUR"]})
    assert lines(figures) == {("PAR", Stroke.MOVE, True), ("MUN", Stroke.MOVE, True)}
    (sign,) = figures.signs
    assert (sign.symbol, geometry_of(BOARD).location_at(sign.at)) == (SignShape.STANDOFF, PLACES["BUR"])


def test_opposing_arrows_keep_apart():
    one, other = drawn({"FRANCE": ["A BUR - MUN"], "GERMANY": ["A MUN - BUR"]}).lines
    assert shapely.LineString(one.points).distance(shapely.LineString(other.points)) > 9


def test_a_convoy_is_intact_although_its_army_bounces():
    figures = drawn({"ENGLAND": ["A LON - BEL", "F NTH C A LON - BEL"], "FRANCE": ["A PIC - BEL"]})
    assert ("LON", Stroke.CONVOYED, True) in lines(figures)
    assert signs(figures) == {("NTH", SignShape.CONVOY), (None, SignShape.STANDOFF)}


def test_a_dislodged_convoy_has_failed():
    figures = drawn(
        {"ENGLAND": ["A LON - BEL", "F NTH C A LON - BEL"], "GERMANY": ["F HEL - NTH", "F DEN S F HEL - NTH"]}
    )
    assert {("NTH", SignShape.FAILED), ("NTH", SignShape.DISLODGED)} <= signs(figures)


def test_a_convoyed_army_passes_each_of_its_fleets():
    given = {"ENGLAND": ["A LON - TUN", *(f"F {sea} C A LON - TUN" for sea in ("ENG", "MAO", "WES"))]}
    for scene in (Scene.played(play(given)), Scene.planned(position_for(given), orders(given))):
        (line,) = arrange(scene).lines
        for sea in ("ENG", "MAO", "WES"):
            assert (
                shapely.LineString(line.points).distance(shapely.Point(anchors_of(BOARD).places[sea].fleet))
                <= BESIDE_FLEET
            )


def test_every_possible_move_is_a_visible_arrow_that_ends_at_its_target():
    power, start = BOARD.powers["ITALY"], opening_position(BOARD)
    for one in BOARD.provinces.values():
        for unit in (Unit(power, kind, place) for kind in UnitKind for place in standing_places(kind, one)):
            position = Position(BOARD, start.phase, {one: unit}, {})
            for target in move_targets(position, unit):
                (line,) = arrange(Scene.planned(position, {power: [Move(unit.name, target)]})).lines
                assert geometry_of(BOARD).area_of(target).contains(shapely.Point(line.points[-1])), (unit, target)
                assert lengths(line.points)[-1] > 20, (unit, target)
                assert (line.points > 0).all()


def test_a_fleet_bound_for_a_coast_points_there_although_an_army_stands_inland():
    (line,) = drawn({"FRANCE": ["F MAO - SPA/SC"], "ITALY": ["A SPA H"]}).lines
    assert geometry_of(BOARD).location_at(tuple(line.points[-1])) is PLACES["SPA/SC"]


def test_a_support_for_a_move_that_was_not_ordered_shows_what_it_expected():
    figures = drawn({"FRANCE": ["A PAR H", "A MAR S A PAR - BUR"]})
    assert lines(figures) == {("MAR", Stroke.SUPPORT_MOVE, True), ("MAR", Stroke.PRESUMED, False)}


def test_an_illegal_order_is_flagged_and_gets_no_arrow():
    given = {"FRANCE": ["A PAR - MOS", "F BRE S A LON", "F MAO C A WAR - LON"]}
    for scene in (Scene.played(play(given)), Scene.planned(position_for(given), orders(given))):
        assert arrange(scene).lines == []
        assert signs(arrange(scene)) == {(code, SignShape.ILLEGAL) for code in ("PAR", "BRE", "MAO")}
        written = {str(mark.order) for caption in arrange(scene).captions for mark in caption.marks}
        assert written == {"A PAR – MOS", "F BRE S A LON", "F MAO C A WAR – LON"}


def test_conflicting_orders_share_a_caption_and_an_order_without_a_unit_has_none(qapp):
    position = position_for({"FRANCE": ["A PAR H"], "ITALY": ["A ROM H"]})
    given = orders({"FRANCE": ["A PAR - BUR", "A PAR - PIC", "A MOS - WAR", "A ROM - NAP"]})
    scene = Scene.played(adjudicate(position, given))
    (caption,) = arrange(scene).captions
    assert [str(mark.order) for mark in caption.marks] == ["A PAR – BUR", "A PAR – PIC"]
    assert len(scene.strays) == 2
    assert png_bytes(scene).startswith(b"\x89PNG")


def test_a_turn_shows_retreats_captures_builds_and_removals():
    figures = arrange(Scene.played(crowded_turn()))
    assert {("GAL", Stroke.RETREAT, False), ("BEL", Stroke.RETREAT, False)} <= lines(figures)
    assert {("GAL", SignShape.DISLODGED), ("PAR", SignShape.BUILD), ("EAS", SignShape.REMOVAL)} <= signs(figures)
    assert [sign.power.code for sign in figures.signs if sign.symbol is SignShape.CAPTURED] == ["FRANCE"]


def test_a_unit_without_a_retreat_is_disbanded():
    figures = drawn({"FRANCE": ["A BUR - BEL", "A PIC S A BUR - BEL"], "GERMANY": ["A BEL H"]}, {})
    assert signs(figures) == {("BEL", SignShape.HOLD), ("BEL", SignShape.DISLODGED), ("BEL", SignShape.DISBAND)}


def test_a_build_does_not_hide_the_unit_that_left():
    turn = play(
        {"FRANCE": ["A PAR - BUR"]}, {"FRANCE": ["B A PAR"]}, centres={"FRANCE": ["PAR", "BRE"]}, phase="F1901M"
    )
    old, new = arrange(Scene.played(turn)).pieces
    assert old.at == anchors_of(BOARD).places["PAR"].army
    assert not body_of(old).intersects(body_of(new))
    assert geometry_of(BOARD).location_at(new.at) is PLACES["PAR"]


def test_orders_can_be_shown_for_one_power_or_none():
    scene, italy = Scene.played(crowded_turn()), BOARD.powers["ITALY"]
    assert {line.power for line in arrange(scene, frozenset({italy})).lines} == {italy}
    nobody = arrange(scene, frozenset())
    assert (nobody.lines, nobody.signs, len(nobody.pieces)) == ([], [], 34)


def test_a_plan_numbers_its_retreats():
    position = opening_position(BOARD)
    vienna = position.units[province("VIE")]
    scene = Scene.planned(
        position,
        orders({"AUSTRIA": ["A VIE - GAL"], "RUSSIA": ["A WAR - GAL"]}),
        retreats={vienna: [PLACES["BOH"], PLACES["TYR"]]},
    )
    found = {(str(line.mark.order), line.stroke, line.mark.rank) for line in arrange(scene).lines}
    assert found == {
        ("A VIE – GAL", Stroke.MOVE, 0),
        ("A WAR – GAL", Stroke.MOVE, 0),
        ("A VIE – BOH", Stroke.RETREAT, 1),
        ("A VIE – TYR", Stroke.RETREAT, 2),
    }


@pytest.mark.parametrize("centres", [{"AUSTRIA": ["VIE"], "ITALY": ["TRI"]}, {"ITALY": ["VIE", "TRI"]}])
def test_tyrolia_keeps_its_colour_whoever_owns_the_centres_beside_it(centres):
    assert territories(position_for({}, centres))[province("TYR")] is BOARD.powers["AUSTRIA"]


def test_a_planning_map_has_no_colours():
    assert territories(Scene.blank(BOARD).position) == {}


def test_a_fleet_that_the_army_does_not_pass_is_tied_to_its_arrow():
    figures = drawn({"ENGLAND": ["A LON - BEL", "F NTH C A LON - BEL", "F ENG C A LON - BEL"]})
    arrow, tie = figures.lines
    assert (arrow.stroke, tie.stroke) == (Stroke.CONVOYED, Stroke.CONVOY_TIE)
    assert shapely.LineString(arrow.points).distance(shapely.Point(tie.points[-1])) < 0.5


def test_a_players_units_without_orders_are_marked():
    position, france = opening_position(BOARD), BOARD.powers["FRANCE"]
    scene = Scene.planned(position, orders({"FRANCE": ["A PAR - BUR", "F BRE H"]}), expected=position.units_of(france))
    (waiting,) = [sign for sign in arrange(scene).signs if sign.symbol is SignShape.UNORDERED]
    assert waiting.at == anchors_of(BOARD).places["MAR"].army


def test_the_title_names_game_date_and_moment():
    turn = crowded_turn()
    assert title_of(Scene.played(turn, "D-7")) == ("D-7", "Autumn 1903", "Orders and their outcome")
    after_retreats = Scene.played(turn.phases[1], "D-7", Moment.AFTER)
    assert title_of(after_retreats) == ("D-7", "Autumn 1903, retreats", "Position after the orders")
    assert title_of(Scene.blank(BOARD)) == ("Europe", "Planning map", "")
