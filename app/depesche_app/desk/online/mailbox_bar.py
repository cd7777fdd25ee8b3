"""The inbox's line for the account."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from depesche.base.i18n import _
from depesche_app.desk.model import DeskModel
from depesche_app.desk.online.office import PostOffice
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import Item, banner, button, clear, column, label, row, tooltip


class MailboxBar(QWidget):
    """It follows a fetch by itself, so that the page on which the GM is typing need not be built anew."""

    def __init__(self, model: DeskModel, office: PostOffice) -> None:
        super().__init__()
        self._office, self._trouble, self._status = office, column(), label("", "muted")
        self._status.setMinimumWidth(1)
        self._fetch = button(_("Fetch"), office.collector.fetch, tip=_("Fetch mails") + " (F5)", name="fetch")
        watch = QCheckBox(_("by itself"))
        watch.setObjectName("watch-mailbox")
        watch.setToolTip(tooltip(_("The open window fetches while orders are due.")))
        watch.setChecked(model.account.watches)
        watch.toggled.connect(lambda on: guarded(self.window(), partial(office.set_watching, on)))
        items: list[Item] = [self._fetch, watch, self._status] if model.account.imap else []
        outbox = [button(_("Outbox…"), office.show_outbox, "quiet", name="outbox")] if model.account.smtp else []
        self.setLayout(column(self._trouble, row(*items, None, *outbox), spacing=6))
        office.collector.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        collector = self._office.collector
        self._status.setText(collector.status)
        self._fetch.setEnabled(not collector.is_busy)
        clear(self._trouble)
        if collector.failure:
            mend = button(_("Mailbox and blog…"), self._office.edit_account, name="mend-account")
            self._trouble.addWidget(banner(str(collector.failure), "bad", row(None, mend)))
