"""The lettering of provinces, coasts and impassable land."""

import re
from functools import cache

import shapely
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from depesche.base.i18n import _, language, speaking
from depesche.board.board import Board
from depesche.board.places import Location, Terrain
from depesche_app.map.anchors import Lettering, anchors
from depesche_app.map.drawing import Face, colour, lettering, pen
from depesche_app.map.figures import RINGS, Figures
from depesche_app.map.style import Labels, Palette, Style

CODE_SIZE = 11
COAST_SIZE = 8.5
LEADING = 1.0


@cache
def label_of(location: Location, labels: Labels) -> QPainterPath:
    place, at_sea = anchors().places[location.code], location.province.terrain is Terrain.SEA
    if location.coast:
        return _set(location.coast, Lettering(place.code, size=COAST_SIZE), Face.STRONG_ITALIC, 0.04)
    if labels is Labels.CODES:
        where = Lettering(place.code, size=CODE_SIZE + at_sea)
        return _set(location.code, where, Face.STRONG_ITALIC if at_sea else Face.BOLD, 0.1 if at_sea else 0.03)
    name = location.province.names[labels.value]
    return _set(name, place.name, Face.STRONG_ITALIC if at_sea else Face.STRONG, 0.04 if at_sea else 0)


@cache
def room_of(location: Location, labels: Labels) -> BaseGeometry:
    """The box that the label takes up, turned as it is."""
    where = anchors().places[location.code].name
    angle = 0 if labels is Labels.CODES else where.angle
    box = QTransform().rotate(-angle).map(label_of(location, labels)).boundingRect()
    return affinity.rotate(shapely.box(box.left(), box.top(), box.right(), box.bottom()), angle, origin=(0, 0))


def _set(text: str, where: Lettering, face: Face, spacing: float) -> QPainterPath:
    lines: list[str] = []
    for word in re.findall(r"[^ -]+[ -]?", text):
        if lines and lettering(lines[-1] + word, where.size, face, spacing).boundingRect().width() <= where.width:
            lines[-1] += word
        else:
            lines.append(word)
    block = QPainterPath()
    block.setFillRule(Qt.FillRule.WindingFill)
    for number, line in enumerate(lines):
        drop = (number - (len(lines) - 1) / 2) * where.size * LEADING
        block.addPath(lettering(line.strip(), where.size, face, spacing).translated(0, drop))
    return QTransform().translate(*where.at).rotate(where.angle).map(block)


def _impassable_names() -> dict[str, str]:
    return {
        "switzerland": _("Switzerland"),
        "ireland": _("Ireland"),
        "iceland": _("Iceland"),
        "sicily": _("Sicily"),
        "sardinia": _("Sardinia"),
    }


def _paint_label(painter: QPainter, location: Location, style: Style, *, haloed: bool) -> None:
    label, inks = label_of(location, style.labels), style.inks
    if haloed:
        painter.strokePath(label, pen(inks.halo, 3 if style.palette is Palette.BLACK_AND_WHITE else 1.7))
    wet = location.coast or location.province.terrain is Terrain.SEA
    painter.fillPath(label, QColor(inks.water_ink if wet else inks.ink))


def restore_labels(painter: QPainter, board: Board, style: Style, figures: Figures) -> None:
    """Write the names that an order crosses once more on top of it."""
    drawn = [shapely.LineString(line.points).buffer(2.5, quad_segs=1) for line in figures.lines]
    drawn += [shapely.Point(sign.at).buffer(18) for sign in figures.signs if sign.symbol in RINGS]
    if drawn:
        places = list(board.locations.values())
        crossed = shapely.STRtree(drawn).query([room_of(place, style.labels) for place in places], "intersects")[0]
        for index in sorted(set(crossed)):
            _paint_label(painter, places[index], style, haloed=True)


def paint_labels(painter: QPainter, board: Board, style: Style) -> None:
    inks = style.inks
    for location in board.locations.values():
        _paint_label(painter, location, style, haloed=style.palette is Palette.BLACK_AND_WHITE)
    with speaking(language() if style.labels is Labels.CODES else style.labels.value):
        names = _impassable_names()
    for key, where in anchors().impassable.items():
        label = _set(names[key], where, Face.ITALIC, 0.05)
        painter.strokePath(label, pen(inks.impassable, 2.6))
        painter.fillPath(label, colour(inks.ink, 0.8))
