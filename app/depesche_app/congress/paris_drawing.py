import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPaintEvent
from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche.congress import paris
from depesche.congress.board import Army, Space
from depesche.congress.pieces import Side
from depesche.congress.state import Table
from depesche_app.congress.paint import Brush, dye, sans, wash
from depesche_app.kit.fonts import serif
from depesche_app.kit.theme import colours

_SIZE, _UNIT = 480, 44


def _wall(radius: float) -> list[tuple[float, float]]:
    """A ring with twelve bastions."""
    bastion = ((-6, 1.0), (-7, 1.06), (0, 1.13), (7, 1.06), (6, 1.0))
    polar = [(math.radians(30 * corner + turn), radius * reach) for corner in range(12) for turn, reach in bastion]
    return [(length * math.sin(angle), length * math.cos(angle)) for angle, length in polar]


class City(QWidget):
    """Paris with the sixteen places of the Grande Armée; the bottom row is the floor of four."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._table = table
        self.setAccessibleName(str(Space.PARIS))
        self.setMinimumSize(360, 320)

    def show_table(self, table: Table) -> None:
        self._table = table
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, holder = colours(), dye(paris.controller(self._table))
        with Brush(self) as brush:
            brush.translate(self.width() / 2, self.height() / 2)
            scale = min(self.width(), self.height()) / _SIZE
            brush.scale(scale, scale)
            brush.shape(QPointF(), _wall(210), wash(holder, 0.55))
            brush.shape(QPointF(), _wall(205), wash(holder, 0.16))
            brush.disc(QPointF(), 194, theme.field, wash(holder, 0.4))
            brush.words(QRectF(-100, -180, 200, 44), Space.PARIS, serif(38, QFont.Weight.DemiBold), holder)
            self._paint_army(brush)

    def _paint_army(self, brush: Brush) -> None:
        theme, table, blue = colours(), self._table, dye(Side.FRANCE)
        inside, strength = paris.entrenched(table), table.strength(Army.GRANDE_ARMEE)
        where = _("Grande Armée: {count} of {limit}", count=strength, limit=paris.LIMIT)
        brush.words(QRectF(-125, -132, 250, 22), where, sans(15, bold=True), theme.ink)
        if not inside:
            away = _("still in the field: {space}", space=table.space_of(Army.GRANDE_ARMEE))
            brush.words(QRectF(-140, -111, 280, 18), away, sans(13), theme.muted)
        floor = QRectF(-2 * _UNIT - 6, 56, 4 * _UNIT + 12, _UNIT + 8)
        brush.box(floor, theme.bad_wash, theme.bad, 8)
        brush.words(QRectF(-115, 112, 230, 20), _("The floor of four"), sans(13), theme.bad)
        for index in range(paris.LIMIT):
            line, place = divmod(index, paris.FLOOR)
            slot = QRectF((place - 2) * _UNIT + 3, 63 - line * _UNIT - (8 if line else 0), _UNIT - 6, _UNIT - 6)
            if index < strength:
                brush.box(slot, blue if inside else wash(blue, 0.35), radius=6)
                brush.disc(slot.center(), 8, None, theme.card)
                brush.disc(slot.center(), 3, theme.card)
            else:
                brush.box(slot, None, theme.line, 6, 1.5)
