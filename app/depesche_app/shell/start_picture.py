"""The start screen's picture: the atlas with the first moves of a game, fading into the paper."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from depesche.base.i18n import _, language
from depesche_app.kit.kept_pictures import keep_picture, kept_picture
from depesche_app.kit.theme import DARK, colours

if TYPE_CHECKING:
    from depesche.rules.position import Position

FADE = 90  # pixels
DIMMING = 70  # of 255, in the dark theme
_SETTLED_MS = 120


class StartPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.atlas = QPixmap()
        self._drawn_for = QSize()
        # The plain map appears first, and the map is not drawn anew for each step of a resize.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._draw)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("A map of Europe in 1901"))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.atlas.isNull():
            self.atlas = kept_picture(self._content())
            self._drawn_for = self.atlas.size()
        if self.atlas.isNull():
            self.atlas, self._drawn_for = _picture(self._pixels(), _paint_plain), QSize()
        if self._drawn_for != self._pixels():
            self._timer.start(_SETTLED_MS)
        paper, clear = QColor(colours().window), QColor(colours().window)
        with QPainter(self) as painter:
            painter.drawPixmap(self.rect(), self.atlas)
            if colours() is DARK:
                clear.setAlpha(DIMMING)
                painter.fillRect(self.rect(), clear)
            clear.setAlpha(0)
            fade = QLinearGradient(0, 0, FADE, 0)
            fade.setStops([(0, paper), (1, clear)])
            painter.fillRect(0, 0, FADE, self.height(), fade)

    def _pixels(self) -> QSize:
        return self.size() * self.devicePixelRatioF()

    def _content(self) -> object:
        return "start screen", self._pixels().toTuple()

    def _draw(self) -> None:
        self._drawn_for = self._pixels()
        self.atlas = kept_picture(self._content())
        if self.atlas.isNull():
            self.atlas = _picture(self._drawn_for, _paint_atlas)
            keep_picture(self._content(), self.atlas)
        self.update()


def _picture(size: QSize, paint: Callable[[QPainter, "Position"], None]) -> QPixmap:
    """The board without frame and legend, cropped to fill that size."""
    from depesche.board.variants import find_board
    from depesche.rules.position_json import opening_position
    from depesche_app.map.plain_map import plain_map_of

    board = find_board(None)
    plain = plain_map_of(board)
    assert plain
    whole = plain.extent
    shown = QRectF(whole.topLeft(), size.toSizeF().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio))
    shown.moveCenter(whole.center())
    shown.moveTop((whole.height() - shown.height()) * 0.8)  # the Arctic is the first to go
    picture = QPixmap(size)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(size.width() / shown.width(), size.height() / shown.height())
        painter.translate(-shown.topLeft())
        paint(painter, opening_position(board))
    return picture


def _paint_plain(painter: QPainter, position: "Position") -> None:
    from depesche_app.map.plain_map import paint_plain_map
    from depesche_app.map.style import Style

    paint_plain_map(painter, position, Style().inks)


def _paint_atlas(painter: QPainter, position: "Position") -> None:
    from depesche.rules.codes import parse_order
    from depesche_app.map.painter import paint_backdrop, paint_forces
    from depesche_app.map.scene import Scene
    from depesche_app.map.style import Labels, Style

    board = position.board
    orders = {
        board.powers[power]: [parse_order(board, one) for one in moves] for power, moves in board.example_moves.items()
    }
    scene = Scene.planned(position, orders)
    style = Style(labels=Labels.GERMAN if language() == "de" else Labels.ENGLISH)
    paint_backdrop(painter, scene, style)
    paint_forces(painter, scene, style)
