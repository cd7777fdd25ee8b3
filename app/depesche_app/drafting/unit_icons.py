"""A unit as a small picture, for lists and menus."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap

from depesche.board.places import Power
from depesche.rules.units import UnitKind
from depesche_app.map.preferred_style import preferred_style
from depesche_app.map.style import Style
from depesche_app.map.unit_shapes import paint_unit

ICON = QSize(30, 22)
_OVERSAMPLING = 3


def unit_icon(kind: UnitKind, power: Power) -> QIcon:
    return QIcon(QPixmap.fromImage(_token(kind, power, preferred_style())))


@cache
def _token(kind: UnitKind, power: Power, style: Style) -> QImage:
    image = QImage(ICON * _OVERSAMPLING, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(image.width() / 2, image.height() / 2)
        painter.scale(0.78 * _OVERSAMPLING, 0.78 * _OVERSAMPLING)
        paint_unit(painter, kind, power, style.inks)
    return image
