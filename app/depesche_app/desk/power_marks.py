"""A power's colour as a dot, and a box to choose a power from."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QLabel

from depesche.board.board import Board
from depesche.board.places import Power
from depesche_app.kit.theme import colours
from depesche_app.map.preferred_style import preferred_style
from depesche_app.map.style import Palette, Style

_DOT = 13


def power_colour(power: Power | None) -> QColor:
    style = preferred_style()
    style = Style() if style.palette is Palette.BLACK_AND_WHITE else style
    return QColor(style.inks.of(power).piece if power else colours().line)


def dot_picture(power: Power | None) -> QPixmap:
    picture = QPixmap(_DOT * 3, _DOT * 3)
    picture.fill(Qt.GlobalColor.transparent)
    picture.setDevicePixelRatio(3)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(colours().muted))
        painter.setBrush(power_colour(power))
        painter.drawEllipse(1, 1, _DOT - 2, _DOT - 2)
    return picture


def dot(power: Power | None) -> QLabel:
    widget = QLabel()
    widget.setPixmap(dot_picture(power))
    widget.setFixedSize(_DOT, _DOT)
    return widget


class PowerBox(QComboBox):
    def __init__(self, board: Board, name: str, nobody: str = "", chosen: Power | None = None) -> None:
        """`nobody` is the text of a first entry that stands for no power."""
        super().__init__()
        self._powers: list[Power | None] = [*([None] if nobody else []), *board.powers.values()]
        for power in self._powers:
            self.addItem(QIcon(dot_picture(power)) if power else QIcon(), power.name if power else nobody)
        self.setCurrentIndex(self._powers.index(chosen) if chosen else 0)
        self.setAccessibleName(name)

    def choose(self, power: Power) -> None:
        self.setCurrentIndex(self._powers.index(power))

    @property
    def power(self) -> Power | None:
        return self._powers[self.currentIndex()]
