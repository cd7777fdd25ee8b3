"""A battle's chances as a table with bars."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from depesche.base.i18n import _
from depesche.congress.odds import ROLLS, Odds, case_title, loss_rows, outcome_rows, percent
from depesche.congress.pieces import Side
from depesche_app.congress.controls import grid
from depesche_app.congress.paint import LEFT, RIGHT, Brush, dye, sans, wash
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import Item, label


def odds_table(cases: list[Odds], with_losses: bool = True) -> QGridLayout:
    rows: list[list[Item]] = [[label(_("Odds"), "strong"), *(label(case_title(case), "strong") for case in cases)]]
    outcomes = outcome_rows(cases)
    for line in outcomes + (loss_rows(cases) if with_losses else []):
        bars = (_Bar(line.title, rolls, line.favours, line in outcomes) for rolls in line.rolls)
        rows.append([label(line.title, "" if line in outcomes else "muted"), *bars])
    layout = grid(rows, spacing=2)
    layout.setColumnStretch(0, 0)
    for index in range(len(cases)):
        layout.setColumnStretch(index + 1, 1)
    return layout


class _Bar(QWidget):
    def __init__(self, title: str, rolls: int, side: Side | None, strong: bool) -> None:
        super().__init__()
        self._rolls, self._side, self._strong = rolls, side, strong
        self.setAccessibleName(f"{title}: {percent(rolls)}")
        self.setMinimumSize(150, 17)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, rect = colours(), QRectF(self.rect())
        with Brush(self) as brush:
            brush.box(rect, wash(theme.muted, 0.07), radius=3)
            if self._rolls:
                filled = QRectF(0, 0, max(3, rect.width() * self._rolls / ROLLS), rect.height())
                brush.box(filled, wash(dye(self._side), 0.38 if self._strong else 0.18), radius=3)
                brush.words(rect.adjusted(0, 0, -6, 0), f"{self._rolls}/{ROLLS}", sans(11), theme.muted, RIGHT)
            text = percent(self._rolls) if self._rolls else "–"
            brush.words(rect.adjusted(6, 0, 0, 0), text, sans(12, self._strong), theme.ink, LEFT)
