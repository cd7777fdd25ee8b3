"""The graduated frame, the compass rose and the cartouche with the title."""

from functools import cache
from itertools import pairwise

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from depesche.base.i18n import _, listed
from depesche.board.board import Board
from depesche.board.declension import in_nominative
from depesche_app.map.anchors import Point, anchors_of
from depesche_app.map.drawing import Face, Words, circle, colour, outlined, pen, placed, polyline, write
from depesche_app.map.geometry import geometry_of
from depesche_app.map.scene import Scene
from depesche_app.map.style import Inks

_MOST_NAMED_IN_A_DRAW = 2  # more would not be legible in the cartouche
MARGIN = 17
BAR = 3


def page_of(board: Board) -> QRectF:
    """The whole picture in board units: the board, its frame, and the plates that lie beside it."""
    right, below = anchors_of(board).margins
    return extent_of(board).adjusted(-MARGIN, -MARGIN, MARGIN + right, MARGIN + below)


def extent_of(board: Board) -> QRectF:
    return QRectF(0, 0, geometry_of(board).width, geometry_of(board).height)


def cartouche_of(board: Board) -> QRectF:
    return QRectF(*anchors_of(board).cartouche)


def _box(rect: QRectF, grown: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addRect(rect.adjusted(-grown, -grown, grown, grown))
    return path


@cache
def _crossings(board: Board, axis: int, edge: float) -> list[tuple[float, str]]:
    """Where the meridians (axis 0) meet the top or bottom edge, or the parallels a side."""
    found = [
        (point[axis], f"{name[:-1]}°")
        for name, line in geometry_of(board).graticule.items()
        if name.endswith("N") == bool(axis)
        for point in shapely.get_coordinates(line.boundary).tolist()
        if abs(point[1 - axis] - edge) < 0.1
    ]
    return sorted(found)


def paint_frame(painter: QPainter, board: Board, inks: Inks) -> None:
    extent = extent_of(board)
    margin = _box(page_of(board))
    margin.addRect(extent)
    painter.fillPath(margin, QColor(inks.paper))
    size = (extent.width(), extent.height())
    for axis, edge, outward in ((0, 0.0, -1), (0, size[1], 1), (1, 0.0, -1), (1, size[0], 1)):
        crossings = _crossings(board, axis, edge)
        degrees = [step for (a, _a), (b, _b) in pairwise(crossings) for step in np.linspace(a, b, 5, endpoint=False)]
        if len(degrees) > 1:
            first, last = degrees[1] - degrees[0], crossings[-1][0] - degrees[-1]
            degrees = [*np.arange(degrees[0], -first, -first)[:0:-1], *degrees]
            degrees += [*np.arange(crossings[-1][0], size[axis] + 2 * last, last)]
        else:
            degrees = [*np.linspace(0, size[axis], 2 * round(size[axis] / 36) + 2)]
        for start, end in np.clip([*pairwise(degrees)][::2], 0, size[axis]):
            bar = [(start, edge + outward * BAR / 2), (end, edge + outward * BAR / 2)]
            painter.strokePath(polyline(p[::-1] if axis else p for p in bar), pen(inks.border, BAR - 1.4, (99, 1)))
        for along, text in crossings:
            across = edge + outward * (BAR + 4.3)
            with placed(painter, (across, along) if axis else (along, across)):
                painter.rotate(90 * outward * axis)
                write(painter, Words(text, 7), (0, 0), inks.border)
    for grown, width in ((0, 0.6), (BAR, 0.45), (MARGIN - 5.2, 0.4), (MARGIN - 3.2, 1.5)):
        painter.strokePath(_box(extent, grown), pen(inks.ink, width))
    if rose := anchors_of(board).rose:
        _paint_rose(painter, rose[:2], rose[2], inks)


def _paint_rose(painter: QPainter, middle: Point, tilt: float, inks: Inks) -> None:
    ink = colour(inks.water_ink, 0.85)
    with placed(painter, middle):
        painter.rotate(tilt)
        painter.strokePath(circle((0, 0), 15), pen(ink, 0.4))
        painter.strokePath(circle((0, 0), 13.4), pen(ink, 1.4, (0.35, 0.965)))
        write(painter, Words("N", 8, Face.STRONG), (0, -29), ink)
        for turn, reach in [(45 + 90 * n, 16) for n in range(4)] + [(90 * n, 24) for n in range(4)]:
            with placed(painter):
                painter.rotate(turn)
                for side, fill in ((1, QColor(inks.water_ink)), (-1, QColor(inks.shallows))):
                    blade = polyline([(0, 0), (side * reach / 7.5, -reach / 7.5), (0, -reach)], closed=True)
                    outlined(painter, blade, fill, ink, 0.35)


def paint_plate(painter: QPainter, rect: QRectF, inks: Inks) -> None:
    """A label of paper with hollowed corners and a double rule."""
    painter.fillPath(_plate(rect, 0).translated(1.2, 1.5), colour(inks.ink, 0.18))
    outlined(painter, _plate(rect, 0), inks.paper, inks.ink, 1.1)
    painter.strokePath(_plate(rect, 2.4), pen(inks.ink, 0.35))


def _plate(rect: QRectF, inset: float) -> QPainterPath:
    radius, path = 6 + inset, QPainterPath()
    cut = float(np.degrees(np.arcsin(inset / radius)))
    corners = (rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft())
    for number, corner in enumerate(corners):
        around = QRectF(corner.x() - radius, corner.y() - radius, 2 * radius, 2 * radius)
        start = 270 - 90 * number + cut
        if not number:
            path.arcMoveTo(around, start)
        path.arcTo(around, start, 90 - 2 * cut)
    path.closeSubpath()
    return path


def paint_rule(painter: QPainter, x: float, y: float, reach: float, inks: Inks) -> None:
    """A swelled rule with a lozenge."""
    with placed(painter, (x, y)):
        for side in (1, -1):
            painter.fillPath(polyline([(4 * side, -0.45), (reach * side, 0), (4 * side, 0.45)]), QColor(inks.ink))
        painter.fillPath(polyline([(-2.4, 0), (0, -1.6), (2.4, 0), (0, 1.6)]), QColor(inks.ink))


def title_of(scene: Scene) -> tuple[str, str, str]:
    """The game, the date and a note."""
    game = " ".join(scene.game.split()) or scene.position.board.title
    if scene.is_blank:
        return game, _("Planning map"), ""
    final = scene.result or scene.position
    note = str(scene.note or "")
    if final.winner:
        note = _("Victory for {power}", power=in_nominative(final.winners))
    elif final.draw[_MOST_NAMED_IN_A_DRAW:]:
        note = _("A draw of {count} powers", count=len(final.draw))
    elif final.draw:
        note = _("Draw: {powers}", powers=listed(final.draw))
    elif final.is_over:
        note = _("Abandoned")
    date = scene.dated or (final.phase.turn if final.is_over else scene.position.phase)
    return game, str(date), note or _("Position before the orders")


def paint_cartouche(painter: QPainter, scene: Scene, inks: Inks) -> None:
    board = scene.position.board
    place, scale = cartouche_of(board), anchors_of(board).plate_scale
    with placed(painter, (place.left(), place.top()), scale):
        _paint_title(painter, QRectF(QPointF(), place.size() / scale), scene, inks)


def _paint_title(painter: QPainter, plate: QRectF, scene: Scene, inks: Inks) -> None:
    paint_plate(painter, plate, inks)
    game, date, note = title_of(scene)
    x, top, room = plate.center().x(), plate.top(), plate.width() - 22
    write(painter, Words(game.upper(), 10.5, Face.STRONG, 0.22), (x, top + 14), inks.ink, room=room)
    paint_rule(painter, x, top + 23.5, min(62, room / 2), inks)
    write(painter, Words(date, 25, Face.STRONG), (x, top + 39), inks.ink, room=room)
    if note:
        write(painter, Words(note, 11, Face.ITALIC, 0.02), (x, top + 60.5), inks.ink, room=room)
    else:
        painter.strokePath(
            polyline([(x - room / 2.6, top + 65), (x + room / 2.6, top + 65)]), pen(inks.ink, 0.6, (0, 2.5))
        )
