"""What only the screen shows: selection, targets, pointing, warnings and units on their way."""

from collections.abc import Iterable
from functools import cache

import numpy as np
import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPainterPath

from depesche.board.places import Location, Province
from depesche.rules.results import TurnResult
from depesche_app.map.anchors import Point, anchors_at, stand_of
from depesche_app.map.drawing import Face, Words, circle, colour, outlined, path_of, pen, placed, polyline, write
from depesche_app.map.figures import Figures, OrderCurve, PlacedUnit, Stroke
from depesche_app.map.frame import extent_of
from depesche_app.map.geometry import geometry_of
from depesche_app.map.polylines import point_along
from depesche_app.map.scene import Mark
from depesche_app.map.strokes import paint_line
from depesche_app.map.style import Inks
from depesche_app.map.symbols import paint_piece

GLOW, GOLD, DEEP_GOLD, GREEN = "#fffdf0", "#ffd633", "#a86a00", "#0d7a3a"


@cache
def _shape(location: Location) -> QPainterPath:
    shapes = geometry_of(location.board)
    if location.coast or location.code not in shapes.lands:
        return path_of(shapes.area_of(location).simplify(0.3))
    return path_of(shapes.lands[location.code].simplify(0.3))


def paint_selection(painter: QPainter, selected: Province | None, targets: Iterable[Location], inks: Inks) -> None:
    """Targets light up while the rest of the board steps back."""
    targets = sorted(targets)
    if targets:
        veil = QPainterPath()
        veil.addRect(extent_of(targets[0].board))
        whole = {target.province for target in targets if not target.coast} | ({selected} if selected else set())
        for lit in [place.whole for place in whole] + [coast for coast in targets if coast.province not in whole]:
            veil.addPath(_shape(lit))
        painter.fillPath(veil, colour("#3a3226", 0.19))
    for target in targets:
        painter.fillPath(_shape(target), colour("#fffbd0", 0.14))
        painter.strokePath(_shape(target), pen(GREEN, 1.3))
    if selected:
        painter.fillPath(_shape(selected.whole), colour(GOLD, 0.36))
        painter.strokePath(_shape(selected.whole), pen(DEEP_GOLD, 1.8))
    for target in targets:
        place = anchors_at(target)
        outlined(painter, circle(place.army, 3.6), GREEN, inks.halo, 1.2)


def paint_pointer(painter: QPainter, location: Location, inks: Inks, *, keyboard: bool) -> None:
    painter.fillPath(_shape(location), colour("#ffffff", 0.16))
    outline = pen(inks.ink, 2.2 if keyboard else 1.2)
    outline.setJoinStyle(Qt.PenJoinStyle.BevelJoin)  # round ones are slow on a coast full of fjords
    painter.strokePath(_shape(location), outline)


def paint_glow(painter: QPainter, figures: Figures, provinces: frozenset[Province], mark: Mark | None) -> None:
    """Under the units in these provinces, and along the order's line."""
    spots = [piece.at for piece in figures.pieces if piece.unit.province in provinces]
    occupied = {piece.unit.province for piece in figures.pieces}
    for line in figures.lines:
        if mark and line.mark is mark:
            course = path_of(shapely.LineString(line.points).simplify(0.25))
            for ink, width in ((DEEP_GOLD, 13), (GOLD, 11.4), (GLOW, 7)):
                painter.strokePath(course, pen(ink, width))
    for at in spots:
        painter.strokePath(circle(at, 19.5), pen(DEEP_GOLD, 4.6))
        outlined(painter, circle(at, 19.5), colour(GLOW, 0.8), GOLD, 3)
    for province in provinces - occupied:
        painter.fillPath(_shape(province.whole), colour(GOLD, 0.35))


def paint_warning(painter: QPainter, figures: Figures, province: Province, inks: Inks) -> None:
    pieces = [piece.at for piece in figures.pieces if piece.unit.province is province]
    x, y = pieces[-1] if pieces else anchors_at(province).army
    with placed(painter, (x - 13, y - 11) if pieces else (x, y)):
        triangle = polyline([(0, -7.5), (7.4, 5.2), (-7.4, 5.2)], closed=True)
        painter.strokePath(triangle, pen(inks.halo, 3))
        outlined(painter, triangle, GOLD, inks.ink, 0.9)
        write(painter, Words("!", 12, Face.BOLD), (0, 0), inks.ink)


def paint_drag(painter: QPainter, piece: PlacedUnit, to: Point, inks: Inks) -> None:
    ends = np.array([piece.at, to], dtype=float)
    if np.linalg.norm(ends[1] - ends[0]) > 14:
        paint_line(painter, OrderCurve(Stroke.PRESUMED, ends), inks)
    paint_piece(painter, PlacedUnit(piece.unit, to), inks, 0.75)


class Slide:
    """The units between a turn's start and its result."""

    def __init__(self, turn: TurnResult) -> None:
        ways = {unit: [stand_of(unit)] for unit in turn.before.units.values()}
        ways |= {unit: [anchors_at(unit.location).aside] for unit in turn.before.dislodged.values()}
        for phase in turn.phases:
            moves = [(one.unit, one.arrival, one.route) for one in phase.outcomes if one.unit and one.arrival]
            begun = {unit: ways.pop(unit) for unit, _arrival, _route in moves}
            for unit, arrival, route in moves:
                seas = [anchors_at(sea).fleet for sea in route]
                ways[unit.at(arrival)] = [*begun[unit], *seas, stand_of(unit.at(arrival))]
        for unit in set(turn.after.dislodged.values()) & ways.keys():
            ways[unit].append(anchors_at(unit.location).aside)
        self._ways = {unit: np.array(way, dtype=float) for unit, way in ways.items()}
        self._remaining = {*turn.after.units.values(), *turn.after.dislodged.values()}

    def pieces(self, share: float) -> list[tuple[PlacedUnit, float]]:
        """Each with its opacity: lost units fade, and built ones appear."""
        shown = [
            (PlacedUnit(unit, point_along(way, share)), 1 if unit in self._remaining else 1 - share)
            for unit, way in self._ways.items()
        ]
        return shown + [(PlacedUnit(unit, stand_of(unit)), share) for unit in self._remaining - self._ways.keys()]
