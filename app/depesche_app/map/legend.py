"""The count of centres and the key to the signs, on a plate in the north-east corner."""

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from depesche.base.i18n import pgettext
from depesche.board.places import Power
from depesche.rules.units import UnitKind
from depesche_app.map.drawing import Face, colour, lettering, outlined, path_of, pen, placed, write
from depesche_app.map.figures import Line, Sign, Stroke, Symbol
from depesche_app.map.frame import paint_plate, paint_rule
from depesche_app.map.geometry import hatching
from depesche_app.map.scene import Scene
from depesche_app.map.style import Inks
from depesche_app.map.symbols import UNDER_THE_PIECE, paint_line, paint_sign
from depesche_app.map.tokens import paint_centre, paint_unit

LEFT, TOP, WIDTH = 855, 9, 136
POWER_ROW, KEY_ROW = 14.5, 13.6
SAMPLE_X, TEXT_X = LEFT + 22, LEFT + 42
_SAMPLE_LINE = np.array([[-18.0, 0], [0, 0], [18, 0]])

Sample = UnitKind | Line | Symbol | str


def _key(scene: Scene) -> list[tuple[Sample, str]]:
    rows: list[tuple[Sample, str]] = [
        (UnitKind.ARMY, pgettext("legend", "Army")),
        (UnitKind.FLEET, pgettext("legend", "Fleet")),
        ("centre", pgettext("legend", "Neutral centre")),
        ("impassable", pgettext("legend", "Impassable")),
    ]
    if scene.has_orders:
        rows += [
            (Line(Stroke.MOVE, _SAMPLE_LINE), pgettext("legend", "Move")),
            (Line(Stroke.MOVE, _SAMPLE_LINE, failed=True), pgettext("legend", "Failed")),
            (Symbol.HOLD, pgettext("legend", "Hold")),
            (Line(Stroke.SUPPORT_MOVE, _SAMPLE_LINE * 0.9), pgettext("legend", "Support to move")),
            (Line(Stroke.SUPPORT_HOLD, _SAMPLE_LINE * 0.9), pgettext("legend", "Support to hold")),
            (Line(Stroke.CONVOYED, _SAMPLE_LINE), pgettext("legend", "Move by convoy")),
            (Symbol.CONVOY, pgettext("legend", "Convoying fleet")),
        ]
    if scene.has_orders or scene.position.dislodged:
        rows += [
            (Symbol.STANDOFF, pgettext("legend", "Stand-off")),
            (Symbol.DISLODGED, pgettext("legend", "Dislodged")),
        ]
    steps: list[tuple[Sample, str]] = [
        (Line(Stroke.RETREAT, _SAMPLE_LINE * 0.9), pgettext("legend", "Retreat")),
        (Symbol.DISBAND, pgettext("legend", "Disbanded")),
        (Symbol.BUILD, pgettext("legend", "Build")),
        (Symbol.REMOVAL, pgettext("legend", "Removal")),
    ]
    if any(mark.illegal for mark in scene.marks):
        steps.append((Symbol.ILLEGAL, pgettext("legend", "Illegal order")))
    return rows + (steps if scene.has_orders else [])


def legend_rect(scene: Scene) -> QRectF:
    powers = len(scene.position.board.powers)
    return QRectF(LEFT, TOP, WIDTH, 39 + powers * POWER_ROW + len(_key(scene)) * KEY_ROW)


def paint_legend(painter: QPainter, scene: Scene, inks: Inks) -> None:
    paint_plate(painter, legend_rect(scene), inks)
    middle, y = LEFT + WIDTH / 2, TOP + 14.0
    heading = lettering(pgettext("legend", "Supply centres").upper(), 8.2, Face.STRONG, 0.1)
    write(painter, heading, (middle, y), inks.ink, room=WIDTH - 24)
    for power in scene.position.board.powers.values():
        y += POWER_ROW
        _paint_power(painter, scene, power, y, inks)
    y += 11.5
    paint_rule(painter, middle, y, WIDTH / 2 - 10, inks)
    y -= 2
    for sample, text in _key(scene):
        y += KEY_ROW
        with placed(painter, (SAMPLE_X, y)):
            _paint_sample(painter, sample, inks)
        write(painter, lettering(text, 10.5), (TEXT_X, y), inks.ink, align=-1, room=WIDTH - 50)


def _paint_power(painter: QPainter, scene: Scene, power: Power, y: float, inks: Inks) -> None:
    livery, final = inks.of(power), scene.result or scene.position
    count = len(final.centres_of(power))
    change = count - len(scene.position.centres_of(power))
    gone = not scene.is_blank and not change and power not in final.survivors
    with placed(painter, (LEFT + 18, y), opacity=0.4 if gone else 1):
        swatch = shapely.box(-10, -5.8, 10, 5.8)
        outlined(painter, path_of(swatch), livery.wash, inks.border, 0.5)
        for degrees, spacing in livery.hatches:
            painter.strokePath(path_of(hatching(swatch, degrees, spacing)), pen(colour(inks.ink, 0.6), 0.35))
        with placed(painter, scale=0.92):
            paint_centre(painter, power, inks)
        write(painter, lettering(power.name, 10.5), (14, 0), inks.ink, align=-1, room=70 if scene.result else 82)
        right = WIDTH - (39 if scene.result else 28)
        if not scene.is_blank:
            write(painter, lettering(str(count), 12, Face.BOLD), (right, 0), inks.ink, align=1)
        if change:
            text = lettering(f"{change:+}".replace("-", "−"), 9, Face.BOLD)
            write(painter, text, (right + 2, 0), inks.growth if change > 0 else inks.alarm, align=-1, room=11)


def _paint_sample(painter: QPainter, sample: Sample, inks: Inks) -> None:
    if isinstance(sample, UnitKind):
        with placed(painter, scale=0.56):
            paint_unit(painter, sample, None, inks)
    elif isinstance(sample, Line):
        with placed(painter, scale=0.8):
            paint_line(painter, sample, inks)
    elif sample is Symbol.STANDOFF:
        paint_sign(painter, Sign(sample, (0, 0), 0.8), inks)
    elif isinstance(sample, Symbol):
        with placed(painter, scale=0.33 if sample in UNDER_THE_PIECE else 0.42):
            if sample not in UNDER_THE_PIECE:
                paint_unit(painter, UnitKind.ARMY, None, inks)
            paint_sign(painter, Sign(sample, (0, 0)), inks)
    elif sample == "centre":
        paint_centre(painter, None, inks)
    else:
        swatch = shapely.box(-10, -4.5, 10, 4.5)
        outlined(painter, path_of(swatch), inks.impassable, inks.border, 0.5)
        painter.strokePath(path_of(hatching(swatch, 45, 2.4)), pen(colour(inks.border, 0.5), 0.35))
