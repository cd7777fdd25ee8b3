"""The count of centres and the key to the signs, on a plate of its own."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from depesche.base.i18n import _, pgettext
from depesche.board.places import Power
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import Point, anchors_of
from depesche_app.map.arrangement import arrange
from depesche_app.map.drawing import Face, Words, colour, outlined, path_of, pen, placed, polyline, write
from depesche_app.map.figures import FLAG_MIDDLE, RINGS, Figures, OrderCurve, Sign, SignShape, Stroke
from depesche_app.map.frame import paint_plate, paint_rule
from depesche_app.map.geometry import hatching
from depesche_app.map.scene import Scene
from depesche_app.map.strokes import paint_line
from depesche_app.map.style import Inks, Style
from depesche_app.map.symbols import paint_ring, paint_sign, paint_verdict
from depesche_app.map.unit_shapes import paint_centre, paint_unit

SCALE = 1.1
WIDTH, POWER_ROW, KEY_ROW = 135, 14.0, 13.2
TAB = QSizeF(84, 24)
_SAMPLE_LINE = np.array([[-17.0, 0], [0, 0], [17, 0]])

Sample = UnitKind | Stroke | SignShape | Literal["centre", "impassable"]


def _key(figures: Figures) -> dict[Sample, str]:
    """What every map has, and then the signs that occur on this one."""
    used: set[Sample] = {*(line.stroke for line in figures.lines), *(sign.symbol for sign in figures.signs)}
    if any(line.failed for line in figures.lines):
        used.add(SignShape.FAILED)
    always: dict[Sample, str] = {
        UnitKind.ARMY: pgettext("legend", "Army"),
        UnitKind.FLEET: pgettext("legend", "Fleet"),
        "centre": pgettext("legend", "Neutral centre"),
        "impassable": pgettext("legend", "Impassable"),
    }
    signs: dict[Sample, str] = {
        Stroke.MOVE: pgettext("legend", "Move"),
        SignShape.HOLD: pgettext("legend", "Hold"),
        Stroke.SUPPORT_MOVE: pgettext("legend", "Support to move"),
        Stroke.SUPPORT_HOLD: pgettext("legend", "Support to hold"),
        Stroke.CONVOYED: pgettext("legend", "Move by convoy"),
        SignShape.CONVOY: pgettext("legend", "Convoying fleet"),
        Stroke.CONVOY_TIE: pgettext("legend", "Convoys this move"),
        Stroke.PRESUMED: pgettext("legend", "Expected move"),
        SignShape.FAILED: pgettext("legend", "Failed"),
        SignShape.ILLEGAL: pgettext("legend", "Illegal order"),
        SignShape.STANDOFF: pgettext("legend", "Stand-off"),
        SignShape.DISLODGED: pgettext("legend", "Dislodged"),
        Stroke.RETREAT: pgettext("legend", "Retreat"),
        SignShape.DISBAND: pgettext("legend", "Disbanded"),
        SignShape.CAPTURED: pgettext("legend", "Centre taken"),
        SignShape.BUILD: pgettext("legend", "Build"),
        SignShape.REMOVAL: pgettext("legend", "Removal"),
        SignShape.UNORDERED: pgettext("legend", "No order yet"),
    }
    return always | {sample: text for sample, text in signs.items() if sample in used}


@lru_cache(maxsize=4)  # asked at every repaint
def legend_content(scene: Scene, style: Style) -> Hashable:
    """All that the plate depends on, apart from palette and language."""
    final = scene.result or scene.position
    owners = frozenset(scene.position.owners.items()), frozenset(final.owners.items())
    return owners, tuple(final.survivors), bool(scene.result), tuple(_key(arrange(scene, style.orders_of)))


@lru_cache(maxsize=4)
def _layout(scene: Scene, style: Style) -> tuple[dict[Power | Sample, Point], QSizeF]:
    """Where each row starts on the plate, and the plate's size, both before they are scaled."""
    board, key = scene.position.board, _key(arrange(scene, style.orders_of))
    rows, powers = anchors_of(board).legend_rows, len(board.powers)
    places: dict[Power | Sample, Point] = {}
    for number, power in enumerate(board.powers.values()):
        column, row = divmod(number, rows or powers)
        places[power] = column * WIDTH, 13 + (row + 1) * POWER_ROW
    for number, sample in enumerate(key):
        column, row = divmod(number, rows or len(key))
        beside = (column - (-powers // (rows or 1))) * WIDTH, 14 + row * POWER_ROW * rows / max(rows - 1, 1)
        places[sample] = beside if rows else (0, 22.5 + powers * POWER_ROW + (row + 1) * KEY_ROW)
    right, bottom = np.max([*places.values()], axis=0)
    return places, QSizeF(right + WIDTH, max(bottom, 13 + rows * POWER_ROW) + 12.5)


def legend_rect(scene: Scene, style: Style, *, folded: bool = False) -> QRectF:
    anchors = anchors_of(scene.position.board)
    corner, scale = QPointF(*anchors.legend), SCALE * anchors.plate_scale
    if folded:
        return QRectF(corner + QPointF(WIDTH - TAB.width(), 0) * scale, TAB * scale)
    return QRectF(corner, _layout(scene, style)[1] * scale)


def paint_folded_legend(painter: QPainter, scene: Scene, style: Style) -> None:
    tab, ink = legend_rect(scene, style, folded=True), style.inks.ink
    with placed(painter, (tab.left(), tab.top()), tab.width() / TAB.width()):
        paint_plate(painter, QRectF(QPointF(), TAB), style.inks)
        x, y = TAB.width() - 15, TAB.height() / 2
        write(painter, Words(_("Legend").upper(), 8.2, Face.STRONG, 0.1), (x / 2 + 2, y), ink, room=52)
        painter.strokePath(polyline([(x - 3.2, y - 1.8), (x, y + 1.8), (x + 3.2, y - 1.8)]), pen(ink, 1.1))


def paint_legend(painter: QPainter, scene: Scene, style: Style) -> None:
    inks, board, (places, size) = style.inks, scene.position.board, _layout(scene, style)
    anchors = anchors_of(board)
    with placed(painter, anchors.legend, SCALE * anchors.plate_scale):
        paint_plate(painter, QRectF(QPointF(), size), inks)
        heading = Words(pgettext("legend", "Supply centres").upper(), 8.2, Face.STRONG, 0.1)
        write(painter, heading, (WIDTH / 2, 13), inks.ink, room=WIDTH - 24)
        for power in board.powers.values():
            with placed(painter, places[power]):
                _paint_power(painter, scene, power, inks)
        x, y = places[UnitKind.ARMY]
        with placed(painter, (x, size.height() / 2) if x else (WIDTH / 2, y - KEY_ROW + 2)):
            painter.rotate(90 * bool(x))
            paint_rule(painter, 0, 0, (size.height() if x else WIDTH) / 2 - 10, inks)
        for sample, text in _key(arrange(scene, style.orders_of)).items():
            x, y = places[sample]
            with placed(painter, (x + 21, y)):
                _paint_sample(painter, sample, inks)
            write(painter, Words(text, 10.5), (x + 41, y), inks.ink, align=-1, room=WIDTH - 48)


def _paint_power(painter: QPainter, scene: Scene, power: Power, inks: Inks) -> None:
    livery, final = inks.of(power), scene.result or scene.position
    count = len(final.centres_of(power))
    change = count - len(scene.position.centres_of(power))
    gone = not scene.is_blank and not change and power not in final.survivors
    with placed(painter, (18, 0), opacity=0.4 if gone else 1):
        swatch = shapely.box(-10, -5.8, 10, 5.8)
        outlined(painter, path_of(swatch), livery.wash, inks.border, 0.5)
        for degrees, spacing in livery.hatches:
            painter.strokePath(path_of(hatching(swatch, degrees, spacing)), pen(colour(inks.ink, 0.6), 0.35))
        with placed(painter, scale=0.92):
            paint_centre(painter, power, inks)
        write(painter, Words(power.name, 10.5), (14, 0), inks.ink, align=-1, room=70 if scene.result else 82)
        right = WIDTH - (39 if scene.result else 28)
        if not scene.is_blank:
            write(painter, Words(str(count), 12, Face.BOLD), (right, 0), inks.ink, align=1)
        if change:
            text = Words(f"{change:+}".replace("-", "−"), 9, Face.BOLD)
            write(painter, text, (right + 2, 0), inks.growth if change > 0 else inks.alarm, align=-1, room=11)


def _paint_sample(painter: QPainter, sample: Sample, inks: Inks) -> None:
    if isinstance(sample, UnitKind):
        with placed(painter, scale=0.56):
            paint_unit(painter, sample, None, inks)
    elif isinstance(sample, Stroke) or sample is SignShape.FAILED:
        line = OrderCurve(Stroke.MOVE, _SAMPLE_LINE, cross=(-4, 0))
        line = OrderCurve(sample, _SAMPLE_LINE) if isinstance(sample, Stroke) else line
        with placed(painter, scale=0.76):
            paint_line(painter, line, inks)
            paint_verdict(painter, line, inks)
    elif isinstance(sample, SignShape) and sample in RINGS and sample is not SignShape.BUILD:
        paint_ring(painter, Sign(sample, (0, 0), 0.34), inks)
    elif sample is SignShape.DISBAND or sample is SignShape.REMOVAL:
        with placed(painter, (-5, 0), 0.56):
            paint_unit(painter, UnitKind.ARMY if sample is SignShape.DISBAND else UnitKind.FLEET, None, inks, lost=True)
        with placed(painter, (9, 0), 0.72):
            paint_sign(painter, Sign(sample, (0, 0)), inks)
    elif isinstance(sample, SignShape):
        flag = Sign(sample, (-FLAG_MIDDLE[0], 10), offset=FLAG_MIDDLE)
        with placed(painter, scale=0.8):
            paint_sign(painter, flag if sample is SignShape.CAPTURED else Sign(sample, (0, 0)), inks)
    elif sample == "centre":
        paint_centre(painter, None, inks)
    else:
        swatch = shapely.box(-10, -4.5, 10, 4.5)
        outlined(painter, path_of(swatch), inks.impassable, inks.border, 0.5)
        painter.strokePath(path_of(hatching(swatch, 45, 2.4)), pen(colour(inks.border, 0.5), 0.35))
