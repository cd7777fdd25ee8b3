from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, ngettext
from depesche.congress.loss_table import UNCONFIRMED, LossTable, shipped_loss_table
from depesche.congress.pieces import Side
from depesche.congress.words import plain
from depesche_app.congress.paint import Brush, dye, sans, wash
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import pill

_MARGIN, _PAWN, _BAND = 12, 31, 34


def unconfirmed_pill() -> QWidget:
    widget = pill(_("Loss table unconfirmed"), "warn")
    widget.setToolTip(str(UNCONFIRMED))
    return widget


class DrmTrack(QWidget):
    """France's pawn stands above the track and the allied one below, each with the reach of its dice."""

    def __init__(self) -> None:
        super().__init__()
        self._losses = shipped_loss_table()
        self._totals: dict[Side, int] = {}
        self._rolled: Collection[Side] = ()
        self.setAccessibleName(_("DRM track"))
        self.setFixedHeight(2 * _PAWN + _BAND)

    def show_totals(self, losses: LossTable, totals: dict[Side, int], rolled: Collection[Side]) -> None:
        self._losses, self._totals, self._rolled = losses, totals, rolled
        self.setAccessibleDescription(", ".join(f"{side} {total}" for side, total in totals.items()))
        self.update()

    def _x(self, total: float) -> float:
        """The middle of a space. Totals beyond the track stand at its ends."""
        spaces = self._losses.thresholds[-1] + 8
        return _MARGIN + (min(max(total, -0.5), spaces - 0.5) + 0.5) * (self.width() - 2 * _MARGIN) / spaces

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = colours()
        edges = [self._x(total - 0.5) for total in (0, *self._losses.thresholds, 999)]
        with Brush(self) as brush:
            for losses, span in enumerate(self._losses.spans()):
                band = QRectF(edges[losses], _PAWN, edges[losses + 1] - edges[losses], _BAND)
                brush.box(band, wash(theme.muted, 0.08 + 0.055 * losses), radius=3)
                half = QRectF(band.left() + 1, band.top() + 2, band.width() - 2, 16)
                brush.words(half, span, sans(12, bold=True), theme.ink)
                brush.words(half.translated(0, 14), ngettext("{n} loss", "{n} losses", losses), sans(11), theme.ink)
            for side, total in self._totals.items():
                self._paint_pawn(brush, side, total)

    def _paint_pawn(self, brush: Brush, side: Side, total: int) -> None:
        colour = dye(side)
        edge, away = (_PAWN, -1) if side is Side.FRANCE else (_PAWN + _BAND, 1)
        if side not in self._rolled:
            left, right = self._x(total + 1.5), self._x(total + 12.5)
            brush.box(QRectF(left, edge + 4 * away - 3, right - left, 6), wash(colour, 0.55), radius=3)
            if right - left > 60:
                brush.words(QRectF(left, edge + 15 * away - 8, right - left, 16), _("with 2d6"), sans(11), colour)
        foot = QPointF(self._x(max(total, 0)), edge)
        head = foot + QPointF(0, 18 * away)
        brush.shape(foot, [(0, 0), (-8, 11 * away), (8, 11 * away)], colour)
        brush.disc(head, 12, colour)
        brush.words(QRectF(head.x() - 11, head.y() - 11, 22, 22), plain(total), sans(12, bold=True), colours().card)
