"""The pieces: a field gun for an army, an ironclad for a fleet, and the sign of a supply centre."""

import math
from collections.abc import Collection
from functools import cache

import numpy as np
import shapely
from PySide6.QtGui import QColor, QPainter, QPainterPath
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from depesche.board.places import Power
from depesche.rules.units import UnitKind
from depesche_app.map.drawing import Face, Words, circle, colour, outlined, path_of, pen, polyline, write
from depesche_app.map.figures import SignShape
from depesche_app.map.geometry import Points
from depesche_app.map.style import Inks

CENTRE_RADIUS = 4.6
HALO = 1.5
HUB = (-0.5, 2.4)
WHEEL = 7.2
_STAR_ROUND = {SignShape.HOLD: 1.3, SignShape.CONVOY: 1.65}


@cache
def silhouette(kind: UnitKind) -> BaseGeometry:
    if kind is UnitKind.ARMY:
        barrel = Polygon([(-7.5, -4.6), (11.4, -9.7), (12.4, -5.8), (-5.6, 2.0)])
        breech = shapely.Point(-6.6, -1.3).buffer(3.5)
        muzzle = LineString([(11.7, -9.9), (12.8, -5.6)]).buffer(1.1)
        trail = Polygon([(-3, 0), (-1, 5), (-10.5, 9.4), (-14, 9.4), (-14, 6.6), (-11.5, 6.2)])
        return shapely.union_all([barrel, breech, muzzle, trail, shapely.Point(HUB).buffer(WHEEL)])
    hull = Polygon([(-14.5, 1.2), (7, 1.2), (15, -0.4), (13.2, 4), (10.6, 8.6), (-11, 8.6), (-13.6, 5.4)])
    deckhouse = shapely.box(-8.6, -2.6, 7.6, 2)
    funnels = [Polygon([(x, -2), (x - 0.9, -9), (x + 2.9, -9), (x + 3.8, -2)]) for x in (-6.0, -0.4)]
    mast = LineString([(6, -2), (6, -9.6)]).buffer(0.55)
    guns = [LineString(ends).buffer(0.65) for ends in (((7, -1.4), (11.6, -3.2)), ((-8, -1), (-12.6, -2.2)))]
    return shapely.union_all([hull, deckhouse, mast, *funnels, *guns])


@cache
def _outline(kind: UnitKind, grown: float, lettered: bool) -> QPainterPath:
    shape = silhouette(kind)
    if lettered and kind is UnitKind.FLEET:
        # A higher deckhouse, or the bar of a T would merge with the gaps between the funnels.
        shape = shape.union(shapely.box(-8, -5.2, 7, 2))
    return path_of(shape.buffer(grown).simplify(0.035))


@cache
def _details(kind: UnitKind) -> QPainterPath:
    """Rim and spokes, or the rail and funnel rings."""
    if kind is UnitKind.ARMY:
        path = circle(HUB, WHEEL - 2)
        for turn in (math.pi * (spoke + 0.5) / 4 for spoke in range(4)):
            x, y = (WHEEL - 2) * math.cos(turn), (WHEEL - 2) * math.sin(turn)
            path.addPath(polyline([(HUB[0] - x, HUB[1] - y), (HUB[0] + x, HUB[1] + y)]))
        return path
    path = polyline([(-12.2, 3), (7.2, 3), (12.4, 2)])
    for x in (-6.1, -0.5):
        path.addPath(polyline([(x, -6.7), (x + 2.7, -6.7)]))
    return path


def paint_unit(painter: QPainter, kind: UnitKind, power: Power | None, inks: Inks, *, lost: bool = False) -> None:
    """Around the origin. Without a power it is the legend's sample. A lost unit is hollow."""
    piece, on_piece = (inks.of(power).piece, inks.of(power).on_piece) if power else (inks.border, inks.halo)
    lettered = inks.letters(power) if power else lost
    painter.fillPath(_outline(kind, HALO + 0.3, lettered).translated(0.7, 1.1), colour(inks.ink, 0.3))
    painter.fillPath(_outline(kind, HALO, lettered), QColor(inks.halo))
    painter.fillPath(_outline(kind, 0.5, lettered), QColor(inks.ink))
    painter.fillPath(_outline(kind, -0.2, lettered), QColor(piece))
    if lost:
        painter.fillPath(_outline(kind, -0.7 if lettered else -1.5, lettered), QColor(inks.halo))
        on_piece = inks.ink if lettered else piece
    if lettered:
        if power:
            middle, room = (HUB, 12.5) if kind is UnitKind.ARMY else ((-0.5, 2.1), 13.5)
            write(painter, Words(power.initial, 13.5, Face.BOLD), middle, on_piece, room=room, halo=(on_piece, 0.35))
        return
    if kind is UnitKind.ARMY:
        painter.strokePath(circle(HUB, WHEEL), pen(colour(inks.ink, 0.8), 0.6))
    painter.strokePath(_details(kind), pen(colour(on_piece, 0.92), 0.75))


def paint_centre(painter: QPainter, owner: Power | None, inks: Inks) -> None:
    """The ringed dot of a capital, in its owner's colour."""
    painter.fillPath(circle((0, 0), CENTRE_RADIUS + 0.9), colour(inks.halo, 0.85))
    if owner is None:
        outlined(painter, circle((0, 0), CENTRE_RADIUS - 0.4), inks.halo, inks.ink, 0.8)
        painter.fillPath(circle((0, 0), 1.4), QColor(inks.ink))
        return
    livery = inks.of(owner)
    outlined(painter, circle((0, 0), CENTRE_RADIUS), livery.piece, inks.ink, 0.7)
    if inks.letters(owner):
        write(painter, Words(owner.initial, 8.2, Face.BOLD), (0, 0), livery.on_piece, room=7.6)
    else:
        painter.fillPath(star(3.7, 1.5, 5), QColor(livery.on_piece))


@cache
def ring_outline(symbol: SignShape) -> Points:
    """The corners of a sign that surrounds a unit."""
    if symbol is SignShape.HOLD:
        half = np.array([(17.5, 6), (10, 13.5), (-10, 13.5), (-17.5, 6)])
        return np.vstack([half, -half])
    turns = np.linspace(0, math.tau, 24 if symbol is SignShape.DISLODGED else 120, endpoint=False)
    sizes = {
        SignShape.DISLODGED: np.outer(0.85 + 0.15 * np.cos(12 * turns), (22.5, 19.5)),
        SignShape.CONVOY: (18 + 1.15 * np.sin(12 * turns))[:, None],
        SignShape.BUILD: np.array([17.5, 15]),
    }
    outline: Points = np.column_stack([np.cos(turns), np.sin(turns)]) * sizes.get(symbol, np.array([18.5, 15.5]))
    return outline


def ring_scale(symbol: SignShape, worn: Collection[SignShape]) -> float:
    """A dislodged unit's star grows until the ring of its order fits inside."""
    return max(_STAR_ROUND.get(other, 1) for other in worn) if symbol is SignShape.DISLODGED else 1


def star(outer: float, inner: float, points: int) -> QPainterPath:
    corners = ((inner if step % 2 else outer, math.pi * step / points) for step in range(2 * points))
    return polyline(((radius * math.sin(turn), -radius * math.cos(turn)) for radius, turn in corners), closed=True)
