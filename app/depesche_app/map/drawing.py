"""Small helpers between shapely, text and QPainter."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from functools import cache, lru_cache

import shapely
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen, QPolygonF, QTransform
from shapely.geometry.base import BaseGeometry

from depesche_app.kit.fonts import serif_family
from depesche_app.map.anchors import Point

EM = 200
CAP_HEIGHT = 0.65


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
    path = QPainterPath()
    for part in shapely.get_parts(shape):
        is_area = isinstance(part, shapely.Polygon)
        for line in shapely.get_rings(part) if is_area else (part,):
            path.addPath(polyline(shapely.get_coordinates(line).tolist(), closed=is_area))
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
def font(face: Face, spacing: float = 0) -> QFont:
    made = QFont(serif_family())
    made.setPixelSize(EM)
    made.setWeight(face.value[0])
    made.setItalic(face.value[1])
    made.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    made.setFeature(QFont.Tag("lnum"), 1)
    if spacing:
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * EM)
    return made


@lru_cache(maxsize=2048)
def lettering(text: str, size: float, face: Face = Face.REGULAR, spacing: float = 0) -> QPainterPath:
    """Text as outlines, which need no font where the picture is shown. The origin is the middle of its capitals."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    path.addText(0, CAP_HEIGHT * EM / 2, font(face, spacing), text)
    path.translate(-path.boundingRect().center().x(), 0)
    return QTransform.fromScale(size / EM, size / EM).map(path)


def write(
    painter: QPainter, text: QPainterPath, at: Point, ink: str | QColor, *, align: float = 0, room: float = 1000
) -> None:
    """`align` is -1 for text that starts at the point and 1 for text that ends there. It shrinks to fit its room."""
    width = text.boundingRect().width()
    with placed(painter, at, min(1, room / (width or 1))):
        painter.translate(-align * width / 2, 0)
        painter.fillPath(text, QColor(ink))
