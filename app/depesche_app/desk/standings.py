"""The whole game: centres by year, and missed turns."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QWidget

from depesche.base.i18n import _
from depesche.desk.scores import points_of
from depesche.desk.tenures import Tenure
from depesche.league.scoring import figure as points_figure
from depesche.report.centres import centres_by_year
from depesche.report.chart import Chart, chart_of
from depesche_app.desk.model import DeskModel
from depesche_app.desk.power_marks import dot, power_colour
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import card, column, label, scrolled, tooltip

_LABELS = 72  # pixels at the right


class CentreChart(QWidget):
    """The report's chart, drawn as wide as the panel is."""

    def __init__(self, chart: Chart) -> None:
        super().__init__()
        self._chart = chart
        self.setFixedHeight(chart.height)
        self.setAccessibleName(_("Centres by year"))

    def _across(self, x: float) -> float:
        chart = self._chart
        room = self.width() - chart.left - _LABELS
        return chart.left + (x - chart.left) * room / (chart.right - chart.left)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter)
            self._paint_curves(painter)

    def _paint_axes(self, painter: QPainter) -> None:
        chart, centred = self._chart, Qt.AlignmentFlag.AlignCenter
        for count, y in chart.levels:
            painter.setPen(QColor(colours().hover))
            painter.drawLine(QPointF(chart.left, y), QPointF(self._across(chart.right), y))
            painter.setPen(QColor(colours().muted))
            painter.drawText(QRectF(0, y - 9, 20, 18), centred, str(count))
        for year, x in chart.years:
            painter.drawText(QRectF(self._across(x) - 26, chart.height - 22, 52, 18), centred, year)

    def _paint_curves(self, painter: QPainter) -> None:
        for curve in self._chart.curves:
            painter.setPen(QPen(power_colour(curve.power), 2.2, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
            points = [QPointF(self._across(x), y) for x, y in curve.points]
            painter.drawPolyline(points)
            painter.setBrush(power_colour(curve.power))
            painter.drawEllipse(QPointF(points[-1].x() + 11, curve.label_y), 2, 2)
            painter.setPen(QColor(colours().ink))
            place = QRectF(points[-1].x() + 19, curve.label_y - 9, _LABELS, 18)
            painter.drawText(place, Qt.AlignmentFlag.AlignVCenter, curve.label)


def _former_players(tenures: Sequence[Tenure]) -> list[QWidget]:
    lines = [
        _(
            "{power}: {name}, until {turn}; missed turns: {count}",
            power=one.power,
            name=one.name or one.address or "–",
            turn=one.turns[-1],
            count=len(one.missed),
        )
        for one, following in pairwise(tenures)
        if one.power is following.power
    ]
    return [card(label(_("Former players"), "heading"), label("\n".join(lines), wrap=True))] if lines else []


def standings(model: DeskModel) -> QWidget:
    tenures, position = model.desk.tenures(), model.position
    missed = {one.power: one.missed for one in tenures}  # today's player comes last
    settings, results = model.desk.settings(), model.desk.turn_results()
    points = points_of(settings, position, results)
    table = QGridLayout()
    table.setColumnStretch(1, 1)
    table.setHorizontalSpacing(10)
    for place, title in enumerate((_("Centres"), _("Units"), _("Missed turns")), 2):
        table.addWidget(label(title, "muted", wrap=bool(points)), 0, place, Qt.AlignmentFlag.AlignBottom)
    ranked = sorted(position.board.powers.values(), key=lambda power: -len(position.centres_of(power)))
    for line, power in enumerate(ranked, 1):
        table.addWidget(dot(power), line, 0)
        table.addWidget(label(power.name, "" if power in position.survivors else "muted"), line, 1)
        turns = missed[power]
        figures: tuple[Sequence[object], ...] = (position.centres_of(power), position.units_of(power), turns)
        for place, figure in enumerate(figures, 2):
            cell = label(str(len(figure) or "–"), "bad" if figure is turns and turns else "")
            cell.setToolTip(tooltip(", ".join(map(str, figure))))
            table.addWidget(cell, line, place, Qt.AlignmentFlag.AlignCenter)
        if points:
            table.addWidget(label(points_figure(points[power]), "strong"), line, 5, Qt.AlignmentFlag.AlignRight)
    if points and settings.scoring:
        system = str(settings.scoring.title)
        note = system if position.is_over else _("{system}, if it ended now", system=system)
        table.addWidget(label(_("Points"), "muted"), 0, 5, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom)
        table.addWidget(label(note, "muted"), len(ranked) + 1, 0, 1, 6, Qt.AlignmentFlag.AlignRight)
    chart = chart_of(centres_by_year(results))
    drawn = [card(label(_("Centres by year"), "heading"), CentreChart(chart))] if chart else []
    return scrolled(column(*drawn, card(table), *_former_players(tenures), None, spacing=6))
