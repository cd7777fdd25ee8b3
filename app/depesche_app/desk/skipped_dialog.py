"""The mails that this turn's imports have passed over."""

from functools import partial

from PySide6.QtWidgets import QDialog, QFrame, QWidget

from depesche.base.dates import short_moment
from depesche.base.i18n import _
from depesche.desk.skipping import ShownSkip
from depesche_app.desk.intake import Intake
from depesche_app.desk.model import DeskModel
from depesche_app.desk.player_text import quotation
from depesche_app.kit.widgets import button, card, clear, column, label, row, scrolled


class SkippedDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel, intake: Intake) -> None:
        super().__init__(parent)
        self._model, self._intake, self._list = model, intake, column(spacing=4)
        self.setWindowTitle(_("Skipped mails"))
        self.resize(760, 520)
        advice = label(_("A folder also holds negotiations and old turns. These mails have no effect."), wrap=True)
        close = row(None, button(_("Close"), self.accept, name="close"))
        heading = label(_("Skipped mails"), "heading")
        self.setLayout(column(heading, advice, scrolled(column(self._list, None)), close, margin=16))
        self._fill()

    def _fill(self) -> None:
        clear(self._list)
        for widget in [self._card(mail) for mail in self._model.desk.skipped()] or [label(_("No mail was skipped."))]:
            self._list.addWidget(widget)

    def _card(self, mail: ShownSkip) -> QFrame:
        when = short_moment(mail.received, self._model.settings.zone) if mail.received else ""
        details = " · ".join(filter(None, (mail.sender, when, mail.source if mail.subject else "", str(mail.reason))))
        about = column(quotation(mail.subject[:200] or mail.source, "strong"), quotation(details, "muted"), spacing=1)
        take = [button(_("Take it in"), partial(self._take, mail), name="take-in")] if mail.can_be_taken_in else []
        line = row(about, *take)
        line.setStretch(0, 1)
        return card(line, margin=8)

    def _take(self, mail: ShownSkip) -> None:
        self._intake.take_skipped(mail.id)
        self._fill()
