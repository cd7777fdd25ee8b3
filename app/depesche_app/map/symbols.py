"""Paints pieces, lines and signs. Each kind of order has a shape of its own, so none depends on colour."""

import math
from functools import cache

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath

from depesche.board.places import Power
from depesche_app.map.anchors import Point
from depesche_app.map.drawing import Face, Words, circle, colour, mixed, outlined, pen, placed, polyline, write
from depesche_app.map.figures import RINGS, Figures, OrderCurve, PlacedUnit, Sign, SignShape, Stroke
from depesche_app.map.geometry import Points
from depesche_app.map.routes import lengths, point_along, resampled, right_of
from depesche_app.map.style import Inks
from depesche_app.map.unit_shapes import paint_unit, star

HEAD_LENGTH, HEAD_WIDTH = 11.0, 5.8
CORNER = (12.5, -10.5)


def paint_beneath_pieces(painter: QPainter, figures: Figures, inks: Inks) -> None:
    for sign in sorted(figures.signs, key=lambda sign: sign.symbol.value):
        if sign.symbol in RINGS:
            paint_ring(painter, sign, inks)
        elif sign.symbol is SignShape.CAPTURED:
            paint_sign(painter, sign, inks)
    for line in sorted(figures.lines, key=lambda line: (line.stroke.value, not line.failed)):
        paint_line(painter, line, inks)


def paint_pieces(painter: QPainter, figures: Figures, inks: Inks) -> None:
    for piece in figures.pieces:
        paint_piece(painter, piece, inks)
    for line in figures.lines:
        paint_verdict(painter, line, inks)
    for sign in figures.signs:
        if sign.symbol is not SignShape.CAPTURED:
            paint_sign(painter, sign, inks)


def paint_piece(painter: QPainter, piece: PlacedUnit, inks: Inks, opacity: float = 1) -> None:
    with placed(painter, piece.at, piece.scale, opacity):
        paint_unit(painter, piece.unit.kind, piece.unit.power, inks)


def _tint(power: Power | None, inks: Inks) -> str:
    return inks.of(power).piece if power else inks.border


def paint_line(painter: QPainter, line: OrderCurve, inks: Inks) -> None:
    tint = _tint(line.power, inks)
    if line.stroke in (Stroke.MOVE, Stroke.CONVOYED):
        _arrow(painter, line, tint, inks)
    elif line.stroke in (Stroke.SUPPORT_HOLD, Stroke.SUPPORT_MOVE):
        _support(painter, line, tint, inks)
    elif line.stroke is Stroke.RETREAT:
        _cased(painter, polyline(_shortened(line.points, 3).tolist()), tint, inks, 2.9, (0, 5))
        _cased(painter, _chevron(line.points, 7), tint, inks, 2)
    else:
        thread = polyline(line.points.tolist())
        thread.addPath(_chevron(line.points, 6))
        painter.strokePath(thread, pen(colour(inks.halo, 0.6), 2.6))
        painter.strokePath(thread, pen(colour(inks.ink, 0.7), 0.8))


def paint_verdict(painter: QPainter, line: OrderCurve, inks: Inks) -> None:
    """The cross on a failed order and the number on a retreat, which no other line may hide."""
    if line.failed:
        _cross(painter, _cross_point(line), 3.3, 1.9, inks)
    if line.mark and line.mark.rank:
        _badge(painter, point_along(line.points, 0.58), str(line.mark.rank), inks.halo, inks.ink, inks)


def _cross_point(line: OrderCurve) -> Point:
    length = lengths(line.points)[-1]
    headed = line.stroke in (Stroke.MOVE, Stroke.CONVOYED)
    return point_along(line.points, max(0.3, 1 - (HEAD_LENGTH + 8) / length) if headed else 0.5)


def _shortened(points: Points, by: float, step: float = 2) -> Points:
    length = max(lengths(points)[-1] - by, 0.5)
    return resampled(points, np.linspace(0, length, int(length / step) + 2))


def _heading(points: Points) -> Points:
    way: Points = points[-1] - _shortened(points, 8)[-1]
    return way / (float(np.linalg.norm(way)) or 1)


def _chevron(points: Points, size: float) -> QPainterPath:
    ahead = _heading(points)
    back, side = points[-1] - ahead * size, right_of(ahead) * size * 0.68
    return polyline([back + side, points[-1], back - side])


def _cased(
    painter: QPainter, path: QPainterPath, tint: str | QColor, inks: Inks, width: float, dashes: tuple[float, ...] = ()
) -> None:
    """A line with a dark edge on a pale ground, which reads on any land and in any colour."""
    painter.strokePath(path, pen(inks.halo, width + 2.2))
    painter.strokePath(path, pen(inks.ink, width + 0.8, dashes))
    painter.strokePath(path, pen(tint, width - 0.2, dashes))


def _arrow(painter: QPainter, line: OrderCurve, tint: str, inks: Inks) -> None:
    """One outline round shaft and head. It is hollow if the move failed, and wavy if it goes by sea."""
    wavy = line.stroke is Stroke.CONVOYED
    shaft = _shortened(line.points, HEAD_LENGTH - 2, 1 if wavy else 2)
    along = lengths(shaft)[:, None]
    if wavy:
        swell = 2.1 * np.sin(along * math.tau / 12) * np.clip((along[-1] - along - 2) / 6, 0, 1)
        shaft = shaft + right_of(np.gradient(shaft, axis=0)) * swell
    tip = line.points[-1]
    ahead = (tip - shaft[-1]) / (np.linalg.norm(tip - shaft[-1]) or 1)
    girth = right_of(np.gradient(shaft, axis=0)) * (1.55 if wavy else 1.5 + 0.6 * along / along[-1])
    back, barb = tip - ahead * HEAD_LENGTH, right_of(ahead) * HEAD_WIDTH
    outline = polyline(np.vstack([shaft + girth, back + barb, tip, back - barb, (shaft - girth)[::-1]]).tolist())
    outline.closeSubpath()
    painter.strokePath(outline, pen(inks.halo, 2.4))
    if line.failed:
        outlined(
            painter, outline, inks.halo, mixed(tint, inks.ink, 0.3 if QColor(tint).lightnessF() < 0.45 else 0.45), 1.1
        )
    else:
        outlined(painter, outline, tint, inks.ink, 0.65)


def _support(painter: QPainter, line: OrderCurve, tint: str, inks: Inks) -> None:
    """Dashes that end in a ring on the supported arrow, or in a shield before the supported unit."""
    end, shield = line.points[-1], line.stroke is Stroke.SUPPORT_HOLD
    fill = mixed(tint, inks.halo, 0.6 * line.failed)
    _cased(painter, polyline(_shortened(line.points, 0 if shield else 4).tolist()), fill, inks, 1.8, (4.6, 2.6))
    if shield:
        ahead = _heading(line.points)
        arc = np.linspace(-1, 1, 9)[:, None]
        _cased(painter, polyline(end + right_of(ahead) * arc * 6.5 + ahead * arc**2 * 2.2), fill, inks, 2.4)
    else:
        _cased(painter, circle((end[0], end[1]), 4), fill, inks, 1.7)


def _cross(painter: QPainter, at: Point, reach: float, width: float, inks: Inks) -> None:
    path = polyline([(-reach, -reach), (reach, reach)])
    path.addPath(polyline([(-reach, reach), (reach, -reach)]))
    path.translate(*at)
    painter.strokePath(path, pen(inks.halo, width + 2))
    painter.strokePath(path, pen(inks.alarm, width))


def _strike(painter: QPainter, corners: tuple[Point, ...], ink: str, inks: Inks) -> None:
    """Strokes through a unit. They spare its middle if its letter is there."""
    path, gap = QPainterPath(), 6 * inks.lettered
    for x, y in corners:
        path.addPath(polyline([(gap * x, gap * y + 1.5), (11.5 * x, 11.5 * y + 1.5)]))
    painter.strokePath(path, pen(inks.halo, 4.2))
    painter.strokePath(path, pen(ink, 2.3))


def _disc(painter: QPainter, at: Point, fill: str, inks: Inks, radius: float = 5.4) -> None:
    painter.fillPath(circle(at, radius + 1.3), QColor(inks.halo))
    outlined(painter, circle(at, radius), fill, inks.ink, 0.7)


def _badge(painter: QPainter, at: Point, text: str, fill: str, ink: str, inks: Inks) -> None:
    _disc(painter, at, fill, inks)
    write(painter, Words(text, 11, Face.BOLD), at, ink, room=9)


def _bars(painter: QPainter, at: Point, ink: str, *bars: tuple[Point, Point]) -> None:
    for bar in bars:
        painter.strokePath(polyline(bar).translated(*at), pen(ink, 1.7))


@cache
def _ring(symbol: SignShape) -> QPainterPath:
    if symbol is SignShape.HOLD:
        corners = [(17.5, 6), (10, 13.5), (-10, 13.5), (-17.5, 6), (-17.5, -6), (-10, -13.5), (10, -13.5), (17.5, -6)]
        return polyline(corners, closed=True)
    turns = np.linspace(0, math.tau, 120, endpoint=False)
    radii = 18 + 1.15 * np.sin(turns * 12)
    return polyline(np.column_stack([radii * np.cos(turns), radii * np.sin(turns)]).tolist(), closed=True)


def paint_ring(painter: QPainter, sign: Sign, inks: Inks) -> None:
    """The part of a sign that lies under its unit."""
    with placed(painter, sign.at, sign.scale):
        if sign.symbol is SignShape.DISLODGED:
            outlined(painter, star(21.5, 14.5, 14), inks.alarm, inks.halo, 0.8)
            painter.fillPath(star(16.5, 12.4, 14), QColor(inks.blaze))
        elif sign.symbol is SignShape.BUILD:
            outlined(painter, circle((0, 0), 17), colour(inks.halo, 0.75), inks.growth, 1.4)
        else:
            painter.fillPath(_ring(sign.symbol), colour(inks.halo, 0.4))
            _cased(painter, _ring(sign.symbol), _tint(sign.power, inks), inks, 1.3)


def _flag(painter: QPainter, power: Power | None, inks: Inks) -> None:
    cloth = polyline([(0, -4), (0, -14.5), (11, -14.5), (8.4, -11), (11, -7.5), (0, -7.5)], closed=True)
    painter.strokePath(cloth, pen(inks.halo, 2.4))
    outlined(painter, cloth, _tint(power, inks), inks.ink, 0.8)
    if power and inks.lettered:
        write(painter, Words(power.initial, 7.5, Face.BOLD), (4.2, -11), inks.of(power).on_piece)


def paint_sign(painter: QPainter, sign: Sign, inks: Inks, *, striking: bool = True) -> None:
    """The part of a sign that is no ring. The legend has no room for the strokes through a lost unit."""
    symbol, minus = sign.symbol, ((-2.8, 0.0), (2.8, 0.0))
    with placed(painter, sign.at, sign.scale):
        if symbol is SignShape.CAPTURED:
            _flag(painter, sign.power, inks)
        elif symbol is SignShape.DISBAND:
            if striking:
                _strike(painter, ((1, 1), (1, -1), (-1, 1), (-1, -1)), inks.ink, inks)
            _disc(painter, CORNER, inks.ink, inks)
            _bars(painter, CORNER, inks.halo, ((-2.2, -2.2), (2.2, 2.2)), ((-2.2, 2.2), (2.2, -2.2)))
        elif symbol is SignShape.FAILED:
            _cross(painter, (0, 0), 3.3, 1.9, inks)
        elif symbol is SignShape.BUILD:
            _disc(painter, CORNER, inks.growth, inks)
            _bars(painter, CORNER, inks.halo, minus, ((0, -2.8), (0, 2.8)))
        elif symbol is SignShape.REMOVAL:
            if striking:
                _strike(painter, ((1, -1), (-1, 1)), inks.alarm, inks)
            _disc(painter, CORNER, inks.alarm, inks)
            _bars(painter, CORNER, inks.halo, minus)
        elif symbol is SignShape.STANDOFF:
            _disc(painter, (0, 0), inks.ink, inks, 6)
            _bars(painter, (0, 0), inks.halo, ((-2.9, -1.8), (2.9, -1.8)), ((-2.9, 1.8), (2.9, 1.8)))
        elif symbol is SignShape.ILLEGAL:
            _badge(painter, CORNER, "?", inks.alarm, inks.halo, inks)
