"""The lettering of provinces, coasts and impassable land."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import shapely
from PySide6.QtGui import QPainter
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from depesche.board.board import Board
from depesche.board.places import Location, Terrain
from depesche_app.map.anchors import LabelAnchor, Point, anchors_at, anchors_of
from depesche_app.map.drawing import Face, Words, placed, write
from depesche_app.map.geometry import geometry_of
from depesche_app.map.style import Labels, Palette, Style

COAST_SIZE = 8.5
SMALLEST_SIZE = 7.5


@dataclass(frozen=True, slots=True)
class Placement:
    at: Point
    angle: float = 0
    scale: float = 1


@dataclass(frozen=True, slots=True)
class Label:
    where: LabelAnchor
    lines: tuple[tuple[Words, float], ...]
    """Each with how far it stands below the middle."""

    def paint(self, painter: QPainter, placement: Placement, ink: str, halo: tuple[str, float] | None) -> None:
        with placed(painter, placement.at, placement.scale):
            painter.rotate(placement.angle)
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
        where = LabelAnchor(place.code, size=place.code_size + at_sea)
        return _label(location.code, where, Face.STRONG_ITALIC if at_sea else Face.BOLD, 0.1 if at_sea else 0.03)
    name = location.province.names[labels.language]
    if not labels.with_codes:
        return _label(name, place.name, Face.STRONG_ITALIC if at_sea else Face.STRONG, 0.04 if at_sea else 0)
    small = replace(place.name, size=max(SMALLEST_SIZE, 0.85 * place.name.size))
    lines = _label(name, small, Face.STRONG_ITALIC if at_sea else Face.STRONG, 0).lines
    code = replace(label_of(location, Labels.CODES).lines[0][0], size=small.size + 1)
    return Label(small, ((code, lines[0][1] - small.size / 2), *((one, drop + small.size / 2) for one, drop in lines)))


def usual_placement(location: Location, labels: Labels) -> Placement:
    where = label_of(location, labels).where
    return Placement(where.at, where.angle)


@lru_cache(maxsize=2048)
def room_of(location: Location, labels: Labels, placement: Placement | None = None) -> BaseGeometry:
    """The boxes that the label's lines take up, turned as they are."""
    placement = placement or usual_placement(location, labels)
    boxes = [words.bounds.translated(0, drop) for words, drop in label_of(location, labels).lines]
    room = shapely.union_all([shapely.box(box.left(), box.top(), box.right(), box.bottom()) for box in boxes])
    room = affinity.scale(room, placement.scale, placement.scale, origin=(0, 0))
    return affinity.translate(affinity.rotate(room, placement.angle, (0, 0)), *placement.at)


@cache
def _overhangs(location: Location, labels: Labels) -> bool:
    room, shapes = room_of(location, labels), geometry_of(location.board)
    land = shapes.lands.get(location.code)
    return land is not None and land.intersection(room).area < 0.85 * room.area


def paint_label(painter: QPainter, location: Location, style: Style, moved: Placement | None = None) -> None:
    inks, hatched = style.inks, style.palette is Palette.BLACK_AND_WHITE
    at_sea = location.province.terrain is Terrain.SEA
    haloed = moved or (not at_sea and (hatched or _overhangs(location, style.labels)))
    halo = inks.shallows if at_sea else inks.halo
    label_of(location, style.labels).paint(
        painter,
        moved or usual_placement(location, style.labels),
        inks.water_ink if at_sea or location.coast else inks.ink,
        (halo, 3 if hatched else 1.7) if haloed else None,
    )


def paint_impassable_names(painter: QPainter, board: Board, style: Style) -> None:
    inks = style.inks
    for names, where in anchors_of(board).impassable:
        label = _label(names[style.labels.language], where, Face.ITALIC, 0.05)
        ink = inks.halo if style.palette is Palette.BLACK_AND_WHITE else inks.ink
        label.paint(painter, Placement(where.at, where.angle), ink, (inks.impassable, 2.6))
