from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QWidget

from depesche.base.i18n import _, listed, pgettext
from depesche.draft.game import PlayerGame, Received
from depesche.draft.report_checks import Check, CheckResult, checks_of, seal_news
from depesche.report.note_lines import all_lines
from depesche.report.report import NO_ADVICE
from depesche.report.rows import power_rows
from depesche.report.wording import edition_of
from depesche_app.drafting.banners import note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.newsstand import Newsstand
from depesche_app.drafting.page import DraftingPage
from depesche_app.drafting.report_views import (
    ReportView,
    has_orders,
    only_step,
    own_dealings,
    private_remarks,
    views_of,
)
from depesche_app.drafting.result_list import ResultList, paragraph, title
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import Tone, button, clear, column, fill, row
from depesche_app.map.preferred_style import preferred_style
from depesche_app.map.scene import Moment, Scene

_LOOKS: dict[CheckResult, tuple[Tone, str]] = {
    CheckResult.CONFIRMED: ("good", "✓ "),
    CheckResult.UNCHECKED: ("muted", ""),
    CheckResult.DOUBTFUL: ("warn", ""),
    CheckResult.CONTRADICTED: ("bad", ""),
}
_PAGING: dict[int, int] = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_PageUp: -1}


class ReportPage(DraftingPage):
    """The GM's reports, newest first, each with the player's own check of it."""

    def __init__(self, drafter: Drafter, game: PlayerGame) -> None:
        super().__init__(drafter, pgettext("Auswertung", "Report"), "report")
        self._game = game
        self._reports = game.reports[::-1]
        self._turns = QComboBox()
        self._turns.setObjectName("turns")
        self._turns.setAccessibleName(_("Turn"))
        self._turns.addItems([_name(received) for received in self._reports])
        self._turns.currentIndexChanged.connect(self._show_another)
        self._views = {
            view: button(view.title, partial(self._look_at, view), name=view.object_name) for view in ReportView
        }
        for one in self._views.values():
            one.setCheckable(True)
            one.setStyleSheet("padding: 5px 6px;")
        self._view = ReportView.TURN
        self._newsstand = Newsstand()
        self._newsstand.setParent(self)
        self._newsstand.hide()
        self._checks = column(spacing=4)
        self._list = ResultList("report-list")
        self._list.pointed.connect(self.pointed)
        self.setLayout(column(self._turns, row(*self._views.values(), spacing=3), self._checks, self._list, spacing=6))

    @property
    def _received(self) -> Received:
        return self._reports[self._turns.currentIndex()]

    @property
    def prompt(self) -> str:
        return _("Point at an order to see it on the map.") if self._received.report.result else ""

    def scene(self) -> Scene:
        report, is_after = self._received.report, self._view is ReportView.AFTER
        if report.result is None or (is_after and report.position != report.result.after):
            return Scene(report.position, self._game.id)
        phase = next((one for one in report.result.phases if one.before.phase.step is self._view.step), None)
        return Scene.played(phase or report.result, self._game.id, Moment.AFTER if is_after else Moment.ORDERS)

    def press(self, key: int) -> bool:
        """Page Down and Page Up step through the turn."""
        ahead = _PAGING.get(key, 0)
        views = views_of(self._received)
        if ahead and views:
            self._look_at(views[max(0, min(views.index(self._view) + ahead, len(views) - 1))])
        return bool(ahead)

    def refresh(self) -> None:
        received, game = self._received, self._game
        report, edition = received.report, edition_of(received.report)
        views = views_of(received)
        self._view = self._view if self._view in views else ReportView.TURN
        for view, one in self._views.items():
            one.setVisible(view in views and len(views) > 1)
            one.setChecked(view is self._view)
        self.stage = self._newsstand if self._view is ReportView.PRESS else None
        if self.stage:
            self._newsstand.show_edition(edition)
        checks = checks_of(game, received)
        if received is self._reports[0] and received.turn != game.position.phase.turn:
            checks += seal_news(game, game.position.phase.turn)
        clear(self._checks)
        fill(self._checks, *(note(line, "info") for line in edition.news), *map(_verdict, checks))
        closing = []
        for standing in () if report.result else edition.standings:
            closing.append(
                title(standing.power.name, preferred_style().inks.of(standing.power).piece, standing.centres)
            )
            closing.append(
                paragraph(", ".join(map(str, report.position.units_of(standing.power))), style="margin-left:15px")
            )
        if edition.papers:
            papers = listed(paper.name for paper in edition.papers)
            closing += [title(ReportView.PRESS.title), paragraph(papers, style="margin-left:15px")]
        for text in edition.statements:
            closing += [title(text.title), paragraph("\n".join(text.lines))]
        if notes := all_lines(report.bulletin):
            closing += [title(_("From the GM's desk")), *map(paragraph, notes)]
        if not received.is_pasted:
            lines = [*report.game.house.in_words(), *([] if report.game.allows_advice else [str(NO_ADVICE)])]
            closing += [title(_("House settings")), *(paragraph(line, colours().muted) for line in lines)]
        side, step = report.game.seating.side_of(game.power), self._view.step
        rows = sorted(power_rows(report), key=lambda one: one.power not in side) if report.result else []
        opening = own_dealings(game, received, step)
        if edition.foreword and step is None:
            opening = title(edition.foreword.title) + paragraph("\n".join(edition.foreword.lines)) + opening
        below = private_remarks(game, received, step)
        if step is not None:
            rows, closing = (
                [one for one in (only_step(one, step) for one in rows) if has_orders(one) or one.power in below],
                [],
            )
        self._list.show_rows(rows, below, closing="".join(closing), opening=opening)

    def _look_at(self, view: ReportView) -> None:
        self._view = view
        self._list.verticalScrollBar().setValue(0)
        self._show_another()

    def _show_another(self) -> None:
        self.refresh()
        self.redrawn.emit()


def _verdict(check: Check) -> QWidget:
    tone, sign = _LOOKS[check.result]
    return note(sign + check.text, tone)


def _name(received: Received) -> str:
    if received.turn:
        return _("Report on {turn}", turn=received.turn)
    return _("Position for {phase}", phase=received.report.position.phase)
