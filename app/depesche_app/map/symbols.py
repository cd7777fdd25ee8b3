"""Paints pieces and signs, and all figures in their order."""

from functools import cache

import numpy as np
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPainterPathStroker

from depesche_app.map.anchors import Point
from depesche_app.map.drawing import Face, Words, circle, colour, outlined, pen, placed, polyline, write
from depesche_app.map.figures import (
    BADGE_RADIUS,
    CAPTION_LINE,
    CROSS_RADIUS,
    RINGS,
    Caption,
    Figures,
    OrderCurve,
    PlacedUnit,
    Sign,
    SignShape,
    Stroke,
)
from depesche_app.map.polylines import right_of
from depesche_app.map.strokes import cased, line_tint, paint_joint, paint_line
from depesche_app.map.style import Inks
from depesche_app.map.unit_shapes import paint_unit, ring_outline
from depesche_app.map.wording import order_text

_MINUS = ((-3.2, 0.0), (3.2, 0.0))
_BARS: dict[SignShape, tuple[tuple[Point, Point], ...]] = {
    SignShape.BUILD: (_MINUS, ((0, -3.2), (0, 3.2))),
    SignShape.REMOVAL: (_MINUS,),
    SignShape.DISBAND: (((-2.5, -2.5), (2.5, 2.5)), ((-2.5, 2.5), (2.5, -2.5))),
    SignShape.STANDOFF: (((-3, -1.9), (3, -1.9)), ((-3, 1.9), (3, 1.9))),
}


def paint_beneath_pieces(painter: QPainter, figures: Figures, inks: Inks) -> None:
    for caption in figures.captions:
        _tail(painter, caption, inks)
    for sign in sorted(figures.signs, key=lambda sign: sign.symbol is not SignShape.DISLODGED):
        if sign.symbol in RINGS:
            paint_ring(painter, sign, inks)
    for line in sorted(figures.lines, key=lambda line: (line.stroke.value, not line.failed)):
        paint_line(painter, line, inks)


def paint_pieces(painter: QPainter, figures: Figures, inks: Inks) -> None:
    for piece in figures.pieces:
        paint_piece(painter, piece, inks)
    for line in figures.lines:
        paint_verdict(painter, line, inks)
    for caption in figures.captions:
        _caption(painter, caption, inks)
    for sign in figures.signs:
        paint_sign(painter, sign, inks)


def _tail(painter: QPainter, caption: Caption, inks: Inks) -> None:
    """A wedge as on a speech bubble, which no order's line resembles."""
    inner = np.divide(caption.size, 2) - 3
    root = np.clip(caption.badge, caption.at - inner, caption.at + inner)
    side = right_of(root - caption.badge) * 2.4
    wedge = polyline([root + side, caption.badge, root - side], closed=True)
    painter.strokePath(wedge, pen(inks.halo, 2.6))
    outlined(painter, wedge, inks.alarm, inks.alarm, 0.5)


def _caption(painter: QPainter, caption: Caption, inks: Inks) -> None:
    (x, y), (width, height), plate = caption.at, caption.size, QPainterPath()
    plate.addRoundedRect(x - width / 2, y - height / 2, width, height, 3, 3)
    outlined(painter, plate, inks.halo, inks.alarm, 0.9)
    for row, mark in enumerate(caption.marks):
        middle = x, y + (row - (len(caption.marks) - 1) / 2) * CAPTION_LINE
        write(painter, Words(order_text(mark), 10, Face.STRONG), middle, inks.ink, room=width - 6)


def paint_piece(painter: QPainter, piece: PlacedUnit, inks: Inks, opacity: float = 1) -> None:
    with placed(painter, piece.at, piece.scale, opacity):
        paint_unit(painter, piece.unit.kind, piece.unit.power, inks, lost=piece.lost)


def paint_verdict(painter: QPainter, line: OrderCurve, inks: Inks) -> None:
    """What no other line may hide: a support's ring, the cross on a failed order and the number on a retreat."""
    if line.stroke is Stroke.SUPPORT_MOVE:
        paint_joint(painter, line, inks)
    if line.cross:
        _cross(painter, line.cross, inks)
    if line.number and line.mark:
        _disc(painter, line.number, inks.halo, inks)
        write(painter, Words(str(line.mark.rank), 11.5, Face.BOLD), line.number, inks.ink, room=9)


def _cross(painter: QPainter, at: Point, inks: Inks) -> None:
    reach = CROSS_RADIUS * 0.66
    path = polyline([(-reach, -reach), (reach, reach)])
    path.addPath(polyline([(-reach, reach), (reach, -reach)]))
    path.translate(*at)
    painter.fillPath(circle(at, CROSS_RADIUS - 0.6), QColor(inks.halo))
    painter.strokePath(path, pen(inks.halo, 4.4))
    painter.strokePath(path, pen(inks.alarm, 2.2))


def _disc(painter: QPainter, at: Point, fill: str, inks: Inks) -> None:
    painter.fillPath(circle(at, BADGE_RADIUS + 1.1), QColor(inks.halo))
    outlined(painter, circle(at, BADGE_RADIUS), fill, inks.ink, 0.7)


@cache
def _ring(symbol: SignShape) -> QPainterPath:
    return polyline(ring_outline(symbol).tolist(), closed=True)


def paint_ring(painter: QPainter, sign: Sign, inks: Inks) -> None:
    """The part of a sign that lies under its unit."""
    ring = _ring(sign.symbol)
    with placed(painter, sign.at, sign.scale):
        if sign.symbol is SignShape.DISLODGED:
            painter.strokePath(ring, pen(inks.halo, 3))
            outlined(painter, ring, inks.blaze, inks.alarm, 1.5)
        elif sign.symbol is SignShape.BUILD:
            outlined(painter, ring, colour(inks.halo, 0.8), inks.growth, 1.4)
        elif sign.symbol is SignShape.UNORDERED:
            painter.fillPath(ring, colour(inks.blaze, 0.75))
            dots = pen(inks.ink, 1.7 / sign.scale**0.7, (0, 4.1 / sign.scale**0.7))
            # Filled, since Qt strokes no dots that are finer than a pixel.
            painter.fillPath(QPainterPathStroker(dots).createStroke(ring), QColor(inks.ink))
        else:
            painter.fillPath(ring, colour(inks.halo, 0.4))
            cased(painter, ring, line_tint(sign.power, inks), inks, 1.3)


def _flag(painter: QPainter, sign: Sign, inks: Inks) -> None:
    """Its pole stands on the centre, and its cloth flies to the side that has room."""
    (x, y), livery = sign.offset, inks.of(sign.power) if sign.power else None
    corners = [(0, y - 4), (2 * x, y - 4), (1.6 * x, y), (2 * x, y + 4), (0, y + 4)]
    cloth = polyline(corners, closed=True)
    cloth.addPath(polyline([(0, y), (0, y * 0.42)]))
    painter.strokePath(cloth, pen(inks.halo, 2.4))
    outlined(painter, cloth, livery.piece if livery else inks.border, inks.ink, 0.8)
    if sign.power and livery and inks.letters(sign.power):
        write(painter, Words(sign.power.initial, 8.5, Face.BOLD), (0.8 * x, y), livery.on_piece, room=7.5)


def paint_sign(painter: QPainter, sign: Sign, inks: Inks) -> None:
    """The part of a sign that is no ring."""
    symbol = sign.symbol
    if symbol is SignShape.CAPTURED:
        with placed(painter, sign.at):
            _flag(painter, sign, inks)
    elif symbol is SignShape.FAILED:
        _cross(painter, sign.spot, inks)
    elif symbol is SignShape.ILLEGAL:
        _disc(painter, sign.spot, inks.alarm, inks)
        write(painter, Words("?", 13, Face.BOLD), sign.spot, inks.halo)
    elif symbol in _BARS:
        fills = {SignShape.BUILD: inks.growth, SignShape.REMOVAL: inks.alarm, SignShape.STANDOFF: inks.halo}
        _disc(painter, sign.spot, fills.get(symbol, inks.ink), inks)
        ink = inks.ink if symbol is SignShape.STANDOFF else inks.halo
        for bar in _BARS[symbol]:
            painter.strokePath(polyline(bar).translated(*sign.spot), pen(ink, 1.8))
