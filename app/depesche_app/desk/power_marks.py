"""A power's colour as a dot, and a box to choose a power from."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QLabel

from depesche.board.board import Board
from depesche.board.places import Power
from depesche.house.seating import Seating, Side, side_name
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
    def __init__(
        self, board: Board, name: str, nobody: str = "", chosen: Power | None = None, seating: Seating | None = None
    ) -> None:
        """`nobody` is the text of a first entry that stands for no power. With `seating`, an entry is a player's."""
        super().__init__()
        self._sides: list[Side] = [*([()] if nobody else []), *(seating or Seating()).all_sides(board)]
        for side in self._sides:
            self.addItem(QIcon(dot_picture(side[0])) if side else QIcon(), side_name(side) or nobody)
        self._chosen: Power | None = None
        if chosen:
            self.choose(chosen)
        self.setAccessibleName(name)

    def choose(self, power: Power) -> None:
        self._chosen = power
        self.setCurrentIndex(next(index for index, side in enumerate(self._sides) if power in side))

    @property
    def power(self) -> Power | None:
        side = self._sides[self.currentIndex()]
        return self._chosen if self._chosen in side else next(iter(side), None)
