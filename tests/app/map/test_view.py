from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QContextMenuEvent, QHelpEvent, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from depesche.base.i18n import speaking
from depesche.rules.position_json import opening_position
from depesche_app.kit import theme
from depesche_app.map.anchors import anchors_of
from depesche_app.map.overlay import Slide
from depesche_app.map.panel import MapPanel
from depesche_app.map.pointing import next_towards
from depesche_app.map.polylines import point_along
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.style import Labels, Palette, Style
from depesche_app.map.view import DIRECTIONS
from tests.app.map.helpers import BOARD, PLACES, crowded_turn, orders, play, province

LEFT, PLAIN, Key = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.Key


def record(signal):
    seen = []
    signal.connect(lambda *values: seen.append(values[0] if len(values) == 1 else values))
    return seen


def on_screen(view, point):
    return view.camera.transform.map(QPointF(*point))


def drag(qtbot, view, start, end):
    qtbot.mousePress(view, LEFT, pos=start)
    qtbot.mouseMove(view, (start + end) / 2)
    qtbot.mouseMove(view, end)
    qtbot.mouseRelease(view, LEFT, pos=end)


@pytest.mark.parametrize("zoom", [1, 3])
def test_each_province_and_coast_can_be_clicked(qtbot, view, zoom):
    view.set_scene(Scene.blank(BOARD))
    view.zoom_by(zoom)
    clicks = record(view.clicked)
    for location in PLACES.values():
        view.reveal(location)
        assert view.rect().contains(view.point_of(location))
        qtbot.mouseClick(view, LEFT, pos=view.point_of(location))
    assert clicks == list(PLACES.values())
    assert len(clicks) == 75 + 6


def test_a_click_on_a_name_means_its_province(qtbot, view):
    clicks = record(view.clicked)
    for code in BOARD.provinces:
        qtbot.mouseClick(view, LEFT, pos=on_screen(view, anchors_of(BOARD).places[code].code).toPoint())
    assert [click.province.code for click in clicks] == list(BOARD.provinces)


def test_a_fleet_is_hit_where_it_overhangs_the_sea(view):
    x, y = anchors_of(BOARD).places["BRE"].fleet
    point = on_screen(view, (x - 9, y + 8.5))
    assert view.hit_at(point).location is PLACES["BRE"]
    view.set_scene(Scene.blank(BOARD))
    assert view.hit_at(point).location is PLACES["MAO"]


def test_switzerland_and_the_legend_are_no_provinces(qtbot, view):
    clicks, misses = record(view.clicked), record(view.missed)
    for point in ((382, 510), (900, 100)):
        qtbot.mouseClick(view, LEFT, pos=on_screen(view, point).toPoint())
    assert (clicks, len(misses), view.legend_folded) == ([], 1, True)


def test_a_draggable_unit_is_dragged_and_all_else_pans(qtbot, view):
    view.zoom_by(2)
    view.set_draggable({province("VIE")})
    drags, clicks, galicia = record(view.dragged), record(view.clicked), view.point_of(PLACES["GAL"])
    drag(qtbot, view, view.point_of(PLACES["VIE"]), galicia)
    assert (drags, view.point_of(PLACES["GAL"])) == ([(PLACES["VIE"], PLACES["GAL"])], galicia)
    drag(qtbot, view, galicia, galicia + QPoint(40, 60))
    assert (view.point_of(PLACES["GAL"]) - galicia - QPoint(40, 60)).manhattanLength() <= 2
    assert (len(drags), clicks) == (1, [])


def test_escape_drops_a_dragged_unit(qtbot, view):
    view.set_draggable({province("VIE")})
    drags, clicks = record(view.dragged), record(view.clicked)
    qtbot.mousePress(view, LEFT, pos=view.point_of(PLACES["VIE"]))
    qtbot.mouseMove(view, view.point_of(PLACES["BOH"]))
    qtbot.keyClick(view, Key.Key_Escape)
    qtbot.mouseRelease(view, LEFT, pos=view.point_of(PLACES["BOH"]))
    assert (drags, clicks) == ([], [])


def test_wheel_and_pinch_zoom_about_the_pointer_and_0_fits(qapp, qtbot, view):
    at, none = QPointF(view.point_of(PLACES["MUN"])), Qt.MouseButton.NoButton
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 720), none, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    qapp.sendEvent(view, wheel)
    wheeled = view.camera.zoom
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    qapp.sendEvent(view, QNativeGestureEvent(kind, device, 2, at, at, at, 0.25, QPointF()))
    assert wheeled > 2
    assert view.camera.zoom == pytest.approx(wheeled * 1.25)
    assert (view.point_of(PLACES["MUN"]) - at.toPoint()).manhattanLength() <= 4
    qtbot.keyClick(view, Key.Key_0)
    assert view.point_of(PLACES["MUN"]) == at.toPoint()


def test_a_moved_map_ends_up_as_sharp_as_a_fresh_one(qtbot, view):
    view.grab()
    view.zoom_by(4)
    view.pan_by(QPointF(700, 500))
    stretched = view.grab().toImage()
    qtbot.waitUntil(lambda: view.grab().toImage() != stretched)
    settled = view.grab().toImage()
    view.set_map_style(Style(Palette.BLACK_AND_WHITE))
    view.grab()
    view.set_map_style(Style())
    assert view.grab().toImage() == settled


def test_the_keyboard_reaches_and_chooses_every_place(qtbot, view):
    reached = [PLACES["MUN"]]
    for place in reached:
        reached += {next_towards(BOARD, place, way) for way in DIRECTIONS.values()} - set(reached)
    assert set(reached) == set(PLACES.values())
    clicks = record(view.clicked)
    for key in (Key.Key_Down, Key.Key_Right, Key.Key_Return):
        qtbot.keyClick(view, key)
    assert clicks == [PLACES["BOH"]]
    assert view.accessibleDescription().startswith("Bohemia")


def test_the_context_menu_knows_its_place(qapp, view):
    asked, at = record(view.context_requested), view.point_of(PLACES["BUL/EC"])
    qapp.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, at, QPoint(5, 6)))
    assert asked == [(PLACES["BUL/EC"], QPoint(5, 6))]


def test_the_tooltip_gives_name_owner_unit_and_reason(view):
    at = QPointF(view.point_of(PLACES["BRE"]))
    assert view.tooltip_at(at).splitlines() == [
        "Brest · BRE",
        "Supply centre: France",
        "F BRE · France",
        "F BRE – ENG: stand-off with F LON (1:1)",
    ]
    with speaking("de"):
        assert view.tooltip_at(at).endswith("Patt mit F LON (1:1)")


def test_a_warning_is_plain_text_in_the_tooltip(qapp, view):
    view.set_warnings({province("BRE"): "<b>no order</b>"})
    at = view.point_of(PLACES["BRE"])
    qapp.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, at, view.mapToGlobal(at)))
    assert "&lt;b&gt;no order" in QToolTip.text()
    QToolTip.hideText()


def test_pointing_at_a_unit_or_a_line_tells_the_order(qtbot, view):
    pointed = record(view.order_pointed)
    line = next(line for line in view.figures.lines if line.mark.unit.province is province("STP"))
    for at in (
        view.point_of(PLACES["PIC"]),
        on_screen(view, point_along(line.points, 0.5)).toPoint(),
        QPoint(400, 300),
    ):
        qtbot.mouseMove(view, at)
    assert [mark and str(mark.order) for mark in pointed] == ["A PIC S A BUR – BEL", "A STP – FIN", None]


def test_a_new_scene_ends_the_pointing_at_an_order(qtbot, view):
    qtbot.mouseMove(view, view.point_of(PLACES["UKR"]))
    pointed = record(view.order_pointed)
    view.set_scene(Scene.blank(BOARD))
    assert pointed == [None]


def test_highlights_selection_targets_and_warnings_show_where_they_belong(view):
    def changed_at(code):
        box = view.point_of(PLACES[code])
        now = view.grab().toImage()
        spots = (box + QPoint(x, y) for x, y in product(range(-14, 15, 2), repeat=2))
        return any(now.pixel(spot) != plain.pixel(spot) for spot in spots)

    plain = view.grab().toImage()
    view.highlight_order(orders({"ENGLAND": ["F BAR S A YOR - NWY"]})[BOARD.powers["ENGLAND"]][0])
    assert [changed_at(code) for code in ("BAR", "YOR", "NWY", "MOS")] == [True, True, True, False]
    view.highlight_order(None)
    view.set_selected(province("MOS"))
    view.set_warnings({province("MAO"): "no order"})
    assert [changed_at(code) for code in ("BAR", "MOS", "MAO", "LVN")] == [False, True, True, False]
    view.set_targets([PLACES["LVN"]])
    assert changed_at("LVN")


def test_units_slide_to_the_result_and_only_there(qtbot, view):
    view.set_scene(Scene.played(crowded_turn(), moment=Moment.AFTER))
    assert view.is_sliding
    view.grab()
    qtbot.waitUntil(lambda: not view.is_sliding)
    view.set_scene(Scene(opening_position(BOARD)))
    view.set_scene(Scene.played(crowded_turn(), moment=Moment.AFTER))
    assert not view.is_sliding


@pytest.mark.parametrize(
    "turn",
    [crowded_turn(), play({"FRANCE": ["A PAR - BUR", "A BUR - BEL", "A PIC S A BUR - BEL"], "GERMANY": ["A BEL H"]})],
)
def test_a_slide_leads_from_the_start_to_the_result(turn):
    for share, position in ((0, turn.before), (1, turn.after)):
        shown = sorted(piece.at for piece, opacity in Slide(turn).pieces(share) if opacity)
        wanted = [anchors_of(BOARD).stand(unit.kind, unit.location) for unit in position.units.values()]
        wanted += [anchors_of(BOARD).places[unit.location.code].aside for unit in position.dislodged.values()]
        assert np.allclose(shown, sorted(wanted))


def test_palette_and_labels_are_remembered_but_hidden_orders_are_not(qtbot, window, view):
    for name in ("palette-colour-blind", "labels-de", "orders-ITALY"):
        window.findChild(QAction, name).trigger()
    assert view.map_style == Style(Palette.COLOUR_BLIND, Labels.GERMAN, frozenset({BOARD.powers["ITALY"]}))
    later = MapPanel(view.scene)
    qtbot.addWidget(later)
    assert later.view.map_style == Style(Palette.COLOUR_BLIND, Labels.GERMAN)


def test_another_palette_is_announced(qtbot, panel):
    with qtbot.waitSignal(panel.recoloured):
        panel.choose_palette(Palette.COLOUR_BLIND)


def test_a_click_folds_the_legend_away_and_that_is_remembered(view):
    moscow_steppe = view.camera.transform.map(QPointF(900, 250))
    assert view.hit_at(moscow_steppe).location is None
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=moscow_steppe.toPoint())
    assert view.hit_at(moscow_steppe).location is PLACES["MOS"]
    assert MapPanel(view.scene).view.legend_folded


def test_one_key_zooms_to_the_own_front_and_back(view):
    view.own_powers = frozenset({BOARD.powers["TURKEY"]})
    view.zoom_to_front()
    seen = {code for code, place in PLACES.items() if view.rect().contains(view.point_of(place))}
    assert view.camera.zoom > 1.5
    assert {"BUL", "RUM", "SEV", "ARM"} <= seen
    assert "PAR" not in seen
    view.zoom_to_front()
    assert view.camera.zoom == 1


def test_a_dark_window_dims_the_paper(view, monkeypatch):
    def lightness():
        return view.grab().toImage().pixelColor(view.point_of(PLACES["NAF"])).lightnessF()

    by_day = lightness()
    monkeypatch.setattr(theme, "_current", theme.DARK)
    assert 0.5 * by_day < lightness() < 0.9 * by_day


@pytest.mark.parametrize("size", [(345, 270), (345, 290), (900, 640)])
def test_the_toolbar_hides_no_province(qtbot, size):
    panel = MapPanel(Scene(opening_position(BOARD)))
    qtbot.addWidget(panel)
    panel.resize(*size)
    panel.show()
    panel.layout().activate()
    points = [panel.view.mapToParent(panel.view.point_of(place.whole)) for place in BOARD.provinces.values()]
    assert {panel.childAt(point) for point in points} == {panel.view}
