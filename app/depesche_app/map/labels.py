"""The lettering of provinces, coasts and impassable land."""

import re
from dataclasses import dataclass
from functools import cache, reduce

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from depesche.base.i18n import language
from depesche.board.board import Board
from depesche.board.places import Location, Terrain
from depesche_app.map.anchors import LabelAnchor, anchors_at, anchors_of
from depesche_app.map.drawing import Face, Words, placed, write
from depesche_app.map.figures import RINGS, Figures
from depesche_app.map.geometry import geometry_of
from depesche_app.map.style import Labels, Palette, Style

CODE_SIZE = 11
COAST_SIZE = 8.5


@dataclass(frozen=True, slots=True)
class Label:
    where: LabelAnchor
    lines: tuple[tuple[Words, float], ...]
    """Each with how far it stands below the middle."""

    def paint(self, painter: QPainter, ink: str | QColor, halo: tuple[str, float] | None = None) -> None:
        with placed(painter, self.where.at):
            painter.rotate(self.where.angle)
            for words, drop in self.lines:
                write(painter, words, (0, drop), ink, halo=halo)


def _label(text: str, where: LabelAnchor, face: Face, spacing: float) -> Label:
    lines: list[str] = []
    for word in re.findall(r"[^ -]+[ -]?", text):
        if lines and Words(lines[-1] + word, where.size, face, spacing).bounds.width() <= where.width:
            lines[-1] += word
        else:
            lines.append(word)
    drops = [(number - (len(lines) - 1) / 2) * where.size for number in range(len(lines))]
    return Label(
        where, tuple(zip((Words(line.strip(), where.size, face, spacing) for line in lines), drops, strict=True))
    )


@cache
def label_of(location: Location, labels: Labels) -> Label:
    place, at_sea = anchors_at(location), location.province.terrain is Terrain.SEA
    if location.coast:
        return _label(location.coast, LabelAnchor(place.code, size=COAST_SIZE), Face.STRONG_ITALIC, 0.04)
    if labels is Labels.CODES:
        where = LabelAnchor(place.code, size=CODE_SIZE + at_sea)
        return _label(location.code, where, Face.STRONG_ITALIC if at_sea else Face.BOLD, 0.1 if at_sea else 0.03)
    name = location.province.names[labels.value]
    return _label(name, place.name, Face.STRONG_ITALIC if at_sea else Face.STRONG, 0.04 if at_sea else 0)


@cache
def room_of(location: Location, labels: Labels) -> BaseGeometry:
    """The box that the label takes up, turned as it is."""
    label = label_of(location, labels)
    box = reduce(QRectF.united, (words.bounds.translated(0, drop) for words, drop in label.lines))
    turned = affinity.rotate(shapely.box(box.left(), box.top(), box.right(), box.bottom()), label.where.angle, (0, 0))
    return affinity.translate(turned, *label.where.at)


@cache
def _overhangs(location: Location, labels: Labels) -> bool:
    room = room_of(location, labels)
    return (
        not location.coast
        and geometry_of(location.board).lands[location.code].intersection(room).area < 0.85 * room.area
    )


def _paint_label(painter: QPainter, location: Location, style: Style, *, haloed: bool) -> None:
    inks = style.inks
    halo = inks.halo, 3 if style.palette is Palette.BLACK_AND_WHITE else 1.7
    wet = location.coast or location.province.terrain is Terrain.SEA
    label_of(location, style.labels).paint(painter, inks.water_ink if wet else inks.ink, halo if haloed else None)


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
    inks, hatched = style.inks, style.palette is Palette.BLACK_AND_WHITE
    for location in board.locations.values():
        on_land = location.province.terrain is not Terrain.SEA
        _paint_label(painter, location, style, haloed=on_land and (hatched or _overhangs(location, style.labels)))
    tongue = language() if style.labels is Labels.CODES else style.labels.value
    for names, where in anchors_of(board).impassable:
        _label(names[tongue], where, Face.ITALIC, 0.05).paint(painter, inks.ink, (inks.impassable, 2.6))
