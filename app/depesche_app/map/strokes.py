"""Paints the lines of orders. Each kind has a shape of its own, so none depends on colour."""

import math
from functools import cache

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from depesche.board.places import Power
from depesche_app.map.drawing import circle, colour, contrast, mixed, outlined, pen, polyline
from depesche_app.map.figures import HEAD_LENGTH, HEAD_WIDTH, JOINT_RADIUS, SHIELD_WIDTH, OrderCurve, Stroke
from depesche_app.map.geometry import Points
from depesche_app.map.polylines import as_point, heading, lengths, right_of, shortened
from depesche_app.map.style import Inks

LEAST_CONTRAST = 3


@cache
def line_tint(power: Power | None, inks: Inks) -> str:
    """The colour of its units, deepened until it stands out against its own land."""
    if power is None:
        return inks.border
    livery = inks.of(power)
    tint = QColor(livery.piece)
    while contrast(tint, livery.wash) < LEAST_CONTRAST and tint.value() > 40:
        tint = tint.darker(105)
    return tint.name()


def paint_line(painter: QPainter, line: OrderCurve, inks: Inks) -> None:
    tint = line_tint(line.power, inks)
    if line.stroke in (Stroke.MOVE, Stroke.CONVOYED):
        _arrow(painter, line, tint, inks)
    elif line.stroke in (Stroke.SUPPORT_HOLD, Stroke.SUPPORT_MOVE):
        _support(painter, line, tint, inks)
    elif line.stroke is Stroke.RETREAT:
        cased(painter, polyline(shortened(line.points, 5).tolist()), tint, inks, 3.2, (0, 5.2))
        cased(painter, _chevron(line.points, 8), tint, inks, 2.2)
    elif line.stroke is Stroke.CONVOY_TIE:
        tie = polyline(_waves(shortened(line.points, 0, 1), 1.4, 8).tolist())
        tie.addPath(circle(as_point(line.points[-1]), 1.5))
        cased(painter, tie, tint, inks, 1.1)
    else:
        thread = polyline(line.points.tolist())
        thread.addPath(_chevron(line.points, 7.5))
        painter.strokePath(thread, pen(colour(inks.halo, 0.85), 3.6))
        painter.strokePath(thread, pen(inks.ink, 1.1))


def cased(
    painter: QPainter, path: QPainterPath, tint: str | QColor, inks: Inks, width: float, dashes: tuple[float, ...] = ()
) -> None:
    """A line with a dark edge on a pale ground, which reads on any land and in any colour."""
    painter.strokePath(path, pen(inks.halo, width + 2.4))
    painter.strokePath(path, pen(inks.ink, width + 0.6, dashes))
    painter.strokePath(path, pen(tint, width - 0.2, dashes))


def _chevron(points: Points, size: float) -> QPainterPath:
    ahead = heading(points)
    tip = points[-1] - ahead
    back, side = tip - ahead * size, right_of(ahead) * size * 0.62
    return polyline([back + side, tip, back - side])


def _waves(shaft: Points, height: float, length: float) -> Points:
    along = lengths(shaft)[:, None]
    swell = height * np.sin(along * math.tau / length) * np.clip((along[-1] - along - 2) / 6, 0, 1)
    waved: Points = shaft + right_of(np.gradient(shaft, axis=0)) * swell
    return waved


def _arrow(painter: QPainter, line: OrderCurve, tint: str, inks: Inks) -> None:
    """One outline round shaft and head. It is hollow if the move failed, and wavy if it goes by sea."""
    wavy = line.stroke is Stroke.CONVOYED
    shaft = shortened(line.points, HEAD_LENGTH - 2, 1 if wavy else 2)
    along = lengths(shaft)[:, None]
    if wavy:
        shaft = _waves(shaft, 2.1, 12)
    tip, ahead = line.points[-1], heading(line.points)
    girth = right_of(np.gradient(shaft, axis=0)) * (1.6 if wavy else 1.6 + 0.6 * along / along[-1])
    back, barb = tip - ahead * HEAD_LENGTH, right_of(ahead) * HEAD_WIDTH
    outline = polyline(np.vstack([shaft + girth, back + barb, tip, back - barb, (shaft - girth)[::-1]]).tolist())
    outline.closeSubpath()
    painter.strokePath(outline, pen(inks.halo, 2.8))
    if line.failed:
        outlined(painter, outline, inks.halo, mixed(tint, inks.ink, 0.2), 1.4)
    else:
        outlined(painter, outline, tint, inks.ink, 0.65)


def _support(painter: QPainter, line: OrderCurve, tint: str, inks: Inks) -> None:
    """Dashes that end in a ring on the supported arrow, or in a shield before the supported unit."""
    end, shield = line.points[-1], line.stroke is Stroke.SUPPORT_HOLD
    fill = mixed(tint, inks.halo, 0.25 * line.failed)
    backwards = shortened(line.points, 0 if shield else JOINT_RADIUS)[::-1]
    cased(painter, polyline(backwards.tolist()), fill, inks, 1.9, (5, 2.6))
    if shield:
        ahead, arc = heading(line.points), np.linspace(-1, 1, 9)[:, None]
        cased(painter, polyline(end + right_of(ahead) * arc * SHIELD_WIDTH + ahead * arc**2 * 1.8), fill, inks, 2.8)


def paint_joint(painter: QPainter, line: OrderCurve, inks: Inks) -> None:
    """The ring of a support to move, which lies on top of all the lines that meet in it."""
    outlined(painter, circle(as_point(line.points[-1]), JOINT_RADIUS), inks.halo, inks.ink, 2.3)
    painter.strokePath(circle(as_point(line.points[-1]), JOINT_RADIUS), pen(line_tint(line.power, inks), 1.4))
