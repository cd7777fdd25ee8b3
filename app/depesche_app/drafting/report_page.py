from PySide6.QtWidgets import QComboBox, QWidget

from depesche.base.i18n import _, pgettext
from depesche.draft.game import PlayerGame, Received
from depesche.draft.report_checks import Check, CheckResult, checks_of, seal_news
from depesche.report.rows import power_rows
from depesche.report.wording import edition_of
from depesche_app.drafting.banners import note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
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
        self._after = button(_("Position afterwards"), self.redrawn.emit, name="position-after")
        self._after.setCheckable(True)
        self._checks = column(spacing=4)
        self._list = ResultList("report-list")
        self._list.pointed.connect(self.pointed)
        top = row(self._turns, self._after)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._checks, self._list, spacing=6))

    @property
    def _received(self) -> Received:
        return self._reports[self._turns.currentIndex()]

    @property
    def prompt(self) -> str:
        return _("Point at an order to see it on the map.") if self._received.report.result else ""

    def scene(self) -> Scene:
        report = self._received.report
        if report.result is None or (self._after.isChecked() and report.position != report.result.after):
            return Scene(report.position, self._game.id)
        return Scene.played(report.result, self._game.id, Moment.AFTER if self._after.isChecked() else Moment.ORDERS)

    def refresh(self) -> None:
        received, game = self._received, self._game
        report, edition = received.report, edition_of(received.report)
        self._after.setVisible(report.result is not None)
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
        for paper in edition.papers:
            closing += [
                title(paper.name, aside=paper.publisher),
                *(paragraph("\n".join(one.lines)) for one in paper.stories),
            ]
        if notes := [str(one) for one in report.bulletin.notes]:
            closing += [title(_("From the GM's desk")), *map(paragraph, notes)]
        if not received.is_pasted:
            lines = report.game.house.in_words()
            closing += [title(_("House settings")), *(paragraph(line, colours().muted) for line in lines)]
        rows = sorted(power_rows(report), key=lambda one: one.power is not game.power) if report.result else []
        self._list.show_rows(rows, closing="".join(closing))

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
