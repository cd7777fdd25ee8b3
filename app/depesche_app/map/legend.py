"""The count of centres and the key to the signs, on a plate of its own."""

from collections.abc import Hashable
from typing import Literal

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from depesche.base.i18n import _, pgettext
from depesche.board.places import Power
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import anchors_of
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


def legend_content(scene: Scene, style: Style) -> Hashable:
    """All that the plate depends on, apart from palette and language."""
    final = scene.result or scene.position
    owners = frozenset(scene.position.owners.items()), frozenset(final.owners.items())
    return owners, tuple(final.survivors), bool(scene.result), tuple(_key(arrange(scene, style.orders_of)))


def legend_rect(scene: Scene, style: Style, *, folded: bool = False) -> QRectF:
    if folded:
        return QRectF(*anchors_of(scene.position.board).legend, WIDTH * SCALE, 26).adjusted(56, 0, 0, 0)
    rows = len(_key(arrange(scene, style.orders_of)))
    board = scene.position.board
    return QRectF(
        *anchors_of(board).legend, WIDTH * SCALE, (35 + len(board.powers) * POWER_ROW + rows * KEY_ROW) * SCALE
    )


def paint_folded_legend(painter: QPainter, scene: Scene, style: Style) -> None:
    tab, ink = legend_rect(scene, style, folded=True), style.inks.ink
    paint_plate(painter, tab, style.inks)
    x, y = tab.right() - 16, tab.center().y()
    write(painter, Words(_("Legend").upper(), 9, Face.STRONG, 0.1), (tab.center().x() - 6, y), ink, room=58)
    painter.strokePath(polyline([(x - 3.5, y - 2), (x, y + 2), (x + 3.5, y - 2)]), pen(ink, 1.2))


def paint_legend(painter: QPainter, scene: Scene, style: Style) -> None:
    inks, y = style.inks, 13.0
    paint_plate(painter, legend_rect(scene, style), inks)
    with placed(painter, anchors_of(scene.position.board).legend, SCALE):
        heading = Words(pgettext("legend", "Supply centres").upper(), 8.2, Face.STRONG, 0.1)
        write(painter, heading, (WIDTH / 2, y), inks.ink, room=WIDTH - 24)
        for power in scene.position.board.powers.values():
            y += POWER_ROW
            _paint_power(painter, scene, power, y, inks)
        paint_rule(painter, WIDTH / 2, y + 11.5, WIDTH / 2 - 10, inks)
        y += 9.5
        for sample, text in _key(arrange(scene, style.orders_of)).items():
            y += KEY_ROW
            with placed(painter, (21, y)):
                _paint_sample(painter, sample, inks)
            write(painter, Words(text, 10.5), (41, y), inks.ink, align=-1, room=WIDTH - 48)


def _paint_power(painter: QPainter, scene: Scene, power: Power, y: float, inks: Inks) -> None:
    livery, final = inks.of(power), scene.result or scene.position
    count = len(final.centres_of(power))
    change = count - len(scene.position.centres_of(power))
    gone = not scene.is_blank and not change and power not in final.survivors
    with placed(painter, (18, y), opacity=0.4 if gone else 1):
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
