"""Turns that were played, on the map and as a list."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox

from depesche.base.i18n import _, pgettext
from depesche.report.report import PublicGame, Report
from depesche.report.rows import power_rows
from depesche.rules.results import TurnResult
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
from depesche_app.drafting.result_list import ResultList
from depesche_app.kit.widgets import button, column, row
from depesche_app.map.scene import Moment, Scene


class OutcomePage(DraftingPage):
    def __init__(self, drafter: Drafter) -> None:
        super().__init__(drafter, pgettext("Auswertung", "Report"), "outcome")
        self._results: Sequence[tuple[str, TurnResult]] = ()
        self._choice = QComboBox()
        self._choice.setObjectName("outcomes")
        self._choice.setAccessibleName(self.title)
        self._choice.currentIndexChanged.connect(self._show_another)
        self._after = button(_("Position afterwards"), self.redrawn.emit, name="position-after")
        self._after.setCheckable(True)
        self._list = ResultList("outcome-list")
        self._list.pointed.connect(self.pointed)
        top = row(self._choice, self._after)
        top.setStretch(0, 1)
        self.setLayout(column(top, self._list, spacing=6))

    def offer(self, results: Sequence[tuple[str, TurnResult]], shown: int = 0) -> None:
        """Each with its name."""
        self._choice.blockSignals(True)
        self._choice.clear()
        self._choice.addItems([name for name, _result in results])
        self._choice.setCurrentIndex(shown)
        self._choice.blockSignals(False)
        self._results = results

    @property
    def result(self) -> TurnResult | None:
        return self._results[self._choice.currentIndex()][1] if self._results else None

    @property
    def prompt(self) -> str:
        return _("Point at an order to see it on the map.")

    def scene(self) -> Scene:
        moment = Moment.AFTER if self._after.isChecked() else Moment.ORDERS
        return Scene.played(self.result, self.drafter.game_id, moment) if self.result else super().scene()

    def refresh(self) -> None:
        if result := self.result:
            everyone = power_rows(Report(PublicGame(result.before.board, ""), result.after, result))
            outcomes = (outcome for phase in result.phases for outcome in phase.outcomes)
            involved = {one.power for one in outcomes if one.ordered or not one.reason.goes_without_saying}
            active = [rows for rows in everyone if rows.power in involved | {self.drafter.power} or rows.lost]
            self._list.show_rows(sorted(active, key=lambda rows: rows.power is not self.drafter.power))

    def _show_another(self) -> None:
        self.refresh()
        self.redrawn.emit()
