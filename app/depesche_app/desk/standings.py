"""The whole game: centres by year, and missed turns."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche_app.desk.model import DeskModel
from depesche_app.desk.parts import dot, power_colour
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import card, column, label, scrolled, tooltip

Counts = Mapping[int, Mapping[Power, int]]
_MOST_YEAR_LABELS = 6


class CentreChart(QWidget):
    def __init__(self, counts: Counts, to_win: int) -> None:
        super().__init__()
        self._counts, self._years = counts, sorted(counts)
        self._most = min(to_win, 2 + max(count for year in counts.values() for count in year.values()))
        self._most = max(self._most, *counts[self._years[-1]].values())
        self.setMinimumHeight(230)
        self.setAccessibleName(_("Centres by year"))

    def _point(self, year: int, count: float) -> QPointF:
        plot = QRectF(self.rect()).adjusted(26, 10, -62, -24)
        across = (year - self._years[0]) / max(1, self._years[-1] - self._years[0])
        return QPointF(plot.left() + across * plot.width(), plot.bottom() - count / self._most * plot.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter)
            self._paint_lines(painter)

    def _paint_axes(self, painter: QPainter) -> None:
        first, centred = self._years[0], Qt.AlignmentFlag.AlignCenter
        for count in range(0, self._most + 1, 2 if self._most < 13 else 3):
            left = self._point(first, count)
            painter.setPen(QColor(colours().hover))
            painter.drawLine(left, QPointF(self.width() - 62, left.y()))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(0, left.y() - 9, 20, 18), centred, str(count))
        for year in self._years[:: 1 + len(self._years) // _MOST_YEAR_LABELS]:
            foot = self._point(year, 0)
            painter.drawText(
                QRectF(foot.x() - 26, foot.y() + 4, 52, 18), centred, _("Start") if year == first else str(year)
            )

    def _paint_lines(self, painter: QPainter) -> None:
        latest = self._counts[self._years[-1]]
        for number, power in enumerate(latest):
            # Side by side where powers are level, so that no line hides another.
            shift = QPointF(0, (number - len(latest) / 2) * 1.3)
            points = [self._point(year, self._counts[year][power]) + shift for year in self._years]
            painter.setPen(QPen(power_colour(power), 2.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(points)
            painter.drawPoint(points[-1])
        painter.setPen(QColor(colours().ink))
        for count in set(latest.values()):
            end = self._point(self._years[-1], count)
            letters = " ".join(power.initial for power in latest if latest[power] == count)
            painter.drawText(QRectF(end.x() + 6, end.y() - 9, 120, 18), Qt.AlignmentFlag.AlignVCenter, letters)


def standings(model: DeskModel) -> QWidget:
    counts, missed, position = model.desk.centres_by_year(), model.desk.missed_turns(), model.position
    table = QGridLayout()
    table.setColumnStretch(1, 1)
    table.setHorizontalSpacing(10)
    for place, title in enumerate((_("Centres"), _("Units"), _("Missed turns")), 2):
        table.addWidget(label(title, "muted"), 0, place)
    ranked = sorted(position.board.powers.values(), key=lambda power: -len(position.centres_of(power)))
    for line, power in enumerate(ranked, 1):
        table.addWidget(dot(power), line, 0)
        table.addWidget(label(power.name, "" if power in position.survivors else "muted"), line, 1)
        turns = missed.get(power, [])
        figures: tuple[Sequence[object], ...] = (position.centres_of(power), position.units_of(power), turns)
        for place, figure in enumerate(figures, 2):
            cell = label(str(len(figure) or "–"), "bad" if figure is turns and turns else "")
            cell.setToolTip(tooltip(", ".join(map(str, figure))))
            table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignCenter)
    chart = card(label(_("Centres by year"), "heading"), CentreChart(counts, position.board.centres_to_win))
    return scrolled(column(chart, card(table), None, spacing=6))
