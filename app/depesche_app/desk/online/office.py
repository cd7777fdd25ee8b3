"""What the account's buttons and menu entries do. Whatever talks to a server is imported when it is wanted."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.online.account import Account, save_account
from depesche.mail.composing import Outgoing
from depesche.rules.phase import Turn
from depesche_app.desk.dialog_frame import run_dialog
from depesche_app.desk.model import DeskModel
from depesche_app.desk.online.collector import Collector
from depesche_app.kit.actions import Action, Entry
from depesche_app.kit.dialogs import confirm


class PostOffice:
    def __init__(self, model: DeskModel, parent: QWidget) -> None:
        self._model, self._desk, self._parent = model, model.desk, parent
        self.collector = Collector(model, parent)

    def menu_entries(self) -> list[Entry]:
        model, collector = self._model, self.collector

        def can_fetch() -> bool:
            return bool(model.account.imap) and not model.position.is_over

        def has_account() -> bool:
            return bool(model.account.servers)

        search = partial(collector.fetch, everything=True)
        return [
            Action(_("Fetch mails"), collector.fetch, "F5", can_fetch, name="fetch-mails", shown=has_account),
            Action(_("Search the whole mailbox"), search, enabled=can_fetch, name="fetch-all", shown=has_account),
            Action(
                _("Outbox…"),
                self.show_outbox,
                enabled=lambda: bool(model.account.smtp),
                name="show-outbox",
                shown=has_account,
            ),
            Action(_("Mailbox and blog…"), self.edit_account, name="edit-account"),
        ]

    def may_commit(self) -> bool:
        if self.collector.is_busy:
            raise DepescheError(_("Mails are being fetched, and may change the result. Please wait a moment."))
        question = _("The mailbox has not been fetched since the deadline, so orders may be missing.")
        return not self.collector.lags or confirm(self._parent, question, _("Commit all the same"))

    def edit_account(self, over: QWidget | None = None) -> None:
        from depesche_app.desk.online.account_dialog import AccountDialog

        run_dialog(AccountDialog(over or self._parent, self._model.account, self._model.settings, self._save))

    def set_watching(self, watches: bool) -> None:
        self._save(replace(self._model.account, watches=watches))

    def _save(self, account: Account, address: str = "") -> None:
        def save() -> None:
            if address and address != self._model.settings.gm_address:
                self._desk.configure({"gm_address": address})
            save_account(self._desk, account)

        self.collector.forget_failure()
        self._model.act(save)

    def show_outbox(self) -> None:
        from depesche.desk.online.outbox import overview
        from depesche_app.desk.online.outbox_dialog import OutboxDialog
        from depesche_app.publishing.pictures import map_pngs

        found = overview(self._desk, map_pngs)
        run_dialog(OutboxDialog(self._parent, self._desk, found, self.edit_account, is_overview=True))

    def offer_letters(self, letters: Sequence[Outgoing], advice: str, by_hand: Callable[[], object]) -> None:
        from depesche.desk.online.dispatches import dispatches_of

        if self._model.account.smtp and (found := dispatches_of(self._desk, letters)):
            from depesche_app.desk.online.outbox_dialog import OutboxDialog

            run_dialog(OutboxDialog(self._parent, self._desk, found, self.edit_account, advice, by_hand))
        else:
            by_hand()

    def offer_report(self, language: str, turn: Turn | None, by_hand: Callable[[], object]) -> None:
        account = self._model.account
        if not (account.smtp or account.blog):
            by_hand()
            return
        from depesche.desk.online.dispatches import LetterKind, dispatches
        from depesche.desk.online.posting import blog_entry
        from depesche_app.desk.online.outbox_dialog import OutboxDialog
        from depesche_app.publishing.pictures import map_pngs

        maps = cache(lambda: map_pngs(self._desk.report(turn)))  # once for both
        details = (lambda _report: maps(), language, turn)
        found = dispatches(self._desk, LetterKind.REPORT, *details) if account.smtp else []
        post = blog_entry(self._desk, *details) if account.blog else None
        run_dialog(OutboxDialog(self._parent, self._desk, found, self.edit_account, by_hand=by_hand, post=post))
