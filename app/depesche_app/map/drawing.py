"""Small helpers between shapely, text and QPainter."""

import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEngine, QPainter, QPainterPath, QPen, QPolygonF, QTextLayout, QTransform
from shapely.geometry.base import BaseGeometry

from depesche_app.kit.fonts import serif
from depesche_app.map.anchors import Point

EM = 200
CAP_HEIGHT = 0.65
_ELEMENT = np.dtype([("continues", ">i4"), ("point", ">f8", 2)])


class Face(Enum):
    REGULAR = QFont.Weight.Normal, False
    ITALIC = QFont.Weight.Normal, True
    STRONG = QFont.Weight.DemiBold, False
    STRONG_ITALIC = QFont.Weight.DemiBold, True
    BOLD = QFont.Weight.Bold, False


def colour(name: str | QColor, opacity: float = 1) -> QColor:
    made = QColor(name)
    made.setAlphaF(opacity)
    return made


def mixed(one: str | QColor, other: str, share: float) -> QColor:
    """`one` with a share of `other`."""
    a, b = QColor(one), QColor(other)
    channels = ((a.red(), b.red()), (a.green(), b.green()), (a.blue(), b.blue()))
    red, green, blue = (round(own + (added - own) * share) for own, added in channels)
    return QColor(red, green, blue)


def contrast(one: str | QColor, other: str | QColor) -> float:
    """From 1 to 21, as the WCAG define it."""
    channels = np.array([(tint.redF(), tint.greenF(), tint.blueF()) for tint in map(QColor, (one, other))])
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    darker, lighter = sorted(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
    return float(lighter / darker)


def pen(ink: str | QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    """Dashes and gaps are in board units. A dash of no length is a dot."""
    square = dashes and dashes[0]
    made = QPen(QColor(ink), width, c=Qt.PenCapStyle.FlatCap if square else Qt.PenCapStyle.RoundCap)
    made.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashes:
        made.setDashPattern([max(length / width, 0.01) for length in dashes])
    return made


def polyline(points: Iterable[Iterable[float]], *, closed: bool = False) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    if closed:
        path.closeSubpath()
    return path


def circle(at: Point, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(*at), radius, radius)
    return path


def path_of(shape: BaseGeometry) -> QPainterPath:
    """Read in one go from Qt's stream format: point by point, the coasts alone would delay the first window."""
    parts = shapely.get_parts(shape)
    is_line = shapely.get_dimensions(parts) == 1
    points, lines = shapely.get_coordinates([*shapely.get_rings(parts), *parts[is_line]], return_index=True)
    path = QPainterPath()
    if len(points):
        elements = np.empty(len(points), _ELEMENT)
        elements["continues"], elements["point"] = np.diff(lines, prepend=-1) == 0, points
        stored = QByteArray(struct.pack(">i", len(points)) + elements.tobytes() + struct.pack(">ii", 0, 0))
        QDataStream(stored) >> path
    return path


@contextmanager
def placed(painter: QPainter, at: Point = (0, 0), scale: float = 1, opacity: float = 1) -> Iterator[None]:
    painter.save()
    painter.translate(*at)
    painter.scale(scale, scale)
    painter.setOpacity(painter.opacity() * opacity)
    try:
        yield
    finally:
        painter.restore()


def outlined(painter: QPainter, path: QPainterPath, fill: str | QColor, edge: str | QColor, width: float) -> None:
    painter.setBrush(QColor(fill))
    painter.setPen(pen(edge, width))
    painter.drawPath(path)


@cache
def _font(face: Face, spacing: float = 0) -> QFont:
    made = serif(EM, *face.value)
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("lnum"), 1)
    made.setWordSpacing(EM / 14)
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * EM)
    return made


@lru_cache(maxsize=2048)
def _glyphs(text: str, face: Face, spacing: float) -> tuple[QPainterPath, QPointF]:
    """At the size EM around the middle of its capitals, and where its baseline then starts."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, 0, _font(face, spacing), text)
    start = QPointF(-path.boundingRect().center().x(), CAP_HEIGHT * EM / 2)
    return path.translated(start), start


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    size: float
    face: Face = Face.REGULAR
    spacing: float = 0

    @property
    def bounds(self) -> QRectF:
        unscaled = _glyphs(self.text, self.face, self.spacing)[0].boundingRect()
        return QTransform.fromScale(self.size / EM, self.size / EM).mapRect(unscaled)


def _print_glyphs(painter: QPainter, words: Words, baseline: QPointF) -> None:
    """Not with `drawText`, which would multiply the letter spacing by the printer's resolution."""
    layout = QTextLayout(words.text, _font(words.face, words.spacing))
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    for run in layout.glyphRuns():
        painter.drawGlyphRun(baseline - QPointF(0, line.ascent()), run)


def write(
    painter: QPainter,
    words: Words,
    at: Point,
    ink: str | QColor,
    *,
    align: float = 0,
    room: float = 1000,
    halo: tuple[str, float] | None = None,
) -> None:
    """`align` is -1 for words that start at the point and 1 for words that end there. They shrink to fit their room.

    A PDF gets real text with the font embedded. All else gets outlines, so that an SVG needs no font.
    """
    outline, start = _glyphs(words.text, words.face, words.spacing)
    width = outline.boundingRect().width()
    scale = min(words.size / EM, room / (width or 1))
    with placed(painter, (at[0] - align * width * scale / 2, at[1]), scale):
        if halo:
            painter.strokePath(outline, pen(halo[0], halo[1] / scale))
        if painter.paintEngine().type() == QPaintEngine.Type.Pdf:
            painter.setPen(QColor(ink))
            _print_glyphs(painter, words, start)
        else:
            painter.fillPath(outline, QColor(ink))
