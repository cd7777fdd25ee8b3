"""Character cards, drawn by nationality only."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from depesche.base.i18n import ngettext
from depesche.congress.pieces import Card, Nation
from depesche_app.congress.paint import Brush, dye, sans, wash
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import colours

_DIAMOND = [(0.0, -13.0), (9.0, 0.0), (0.0, 13.0), (-9.0, 0.0)]


def _bust(brush: Brush, centre: QPointF, colour: QColor) -> None:
    brush.disc(centre - QPointF(0, 8), 11, colour)
    brush.shape(centre, [(-21, 24), (-18, 11), (-7, 5), (0, 11), (7, 5), (18, 11), (21, 24)], colour)


class FaceDown(QWidget):
    """A fan of card backs, which shows only how many there are."""

    def __init__(self, power: Nation, count: int) -> None:
        super().__init__()
        self._power, self._count = power, count
        self.setAccessibleName(ngettext("{n} character card", "{n} character cards", count))
        self.setMinimumSize(200, 110)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, back = dye(self._power), QRectF(-32, -215, 64, 92)
        with Brush(self) as brush:
            scale = min(self.width() / 210, self.height() / 124, 1.6)
            brush.translate(self.width() / 2, self.height() / 2 + 163 * scale)
            brush.scale(scale, scale)
            if not self._count:
                brush.box(back, None, colours().line, 7, 1.5)
            angle = min(8.0, 40 / max(self._count, 1))
            brush.rotate(-angle * (self._count - 1) / 2)
            for _unused in range(self._count):
                brush.box(back, wash(colour, 0.75), colours().card, 7, 1.5)
                brush.box(back.adjusted(6, 6, -6, -6), None, wash(colour, 0.3), 4)
                brush.shape(back.center(), _DIAMOND, wash(colour, 0.3))
                brush.rotate(angle)


class Pile(QAbstractButton):
    """The cards of one nationality in an open hand."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self._card, self._count = card, 0
        self.setObjectName(f"pile-{card.name}")
        self.setFixedSize(156, 216)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_count(self, count: int) -> None:
        self._count = count
        self.setAccessibleName(f"{count} × {self._card}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        colour = dye(self._card) if self._count else wash(theme.muted, 0.6)
        face = QRectF(2, 2 if self.isChecked() else 14, 142, 192)
        with Brush(self) as brush:
            for depth in range(min(self._count, 3) - 1, 0, -1):
                brush.box(face.translated(4 * depth, 4 * depth), wash(colour, 0.2), wash(colour, 0.6), 10)
            marked = self.isChecked() or self.hasFocus()
            fill = wash(colour, 0.2 if self.isChecked() else 0.08) if self._count else theme.card
            brush.box(face, fill, theme.ink if marked else colour, 10, 3.5 if self.isChecked() else 1.5)
            centre = QPointF(face.center().x(), face.top() + 56)
            brush.disc(centre, 38, theme.card, colour)
            _bust(brush, centre, colour)
            name = QRectF(face.left() + 6, face.top() + 102, face.width() - 12, 44)
            ink = colour if self._count else theme.muted
            brush.words(name, str(self._card).replace(" ", "\n"), serif(18, QFont.Weight.DemiBold), ink)
            brush.words(
                name.translated(0, 42), f"× {self._count}", sans(19, bold=True), theme.ink if self._count else ink
            )
