"""Fetches from the mailbox, at a click or by itself, while the window goes on."""

from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.gathering import ImportResult
from depesche.desk.online.watching import is_time_to_fetch
from depesche.post.passwords import PasswordError
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.desk.online.errand import Errand

if TYPE_CHECKING:
    from depesche.desk.online.sending import SendResult


class Collector(QObject):
    changed = Signal()

    def __init__(self, model: DeskModel, owner: QObject) -> None:
        super().__init__(owner)
        self._model, self._errand = model, Errand(self)
        self.failure: DepescheError | None = None
        self._tried: datetime | None = None
        self._fetched: datetime | None = None
        self._situation: object = None
        self._is_first = True

    @property
    def is_busy(self) -> bool:
        return self._errand.is_running

    @property
    def lags(self) -> bool:
        """Whether mails that came in time may still lie in the mailbox, now that the deadline is over."""
        deadline = self._model.inbox.deadline
        is_over = self._model.account.imap and deadline and deadline < now()
        return bool(is_over and deadline and (self._fetched is None or self._fetched < deadline))

    @property
    def status(self) -> str:
        if self.is_busy:
            return _("Fetching…")
        if self._fetched is None:
            return _("Not fetched yet")
        return _("Fetched at {time}", time=f"{self._fetched.astimezone(self._model.settings.zone):%H:%M}")

    def watch(self) -> None:
        """Not during a preview, which must not change under the GM's eyes; and not with a password that has failed."""
        model = self._model
        if not (model.account.imap and model.account.watches) or model.position.is_over or self.is_busy:
            return
        if model.focus.page is DeskPage.PREVIEW or isinstance(self.failure, PasswordError):
            return
        latest = self._tried if self._situation == self._present_situation() else None
        is_retry = self.failure and is_time_to_fetch(now(), latest, None, None)  # also after the deadline
        if is_retry or is_time_to_fetch(now(), latest, model.inbox.deadline, model.settings.window):
            self.fetch(is_asked=False)

    def forget_failure(self) -> None:
        self.failure, self._tried = None, None

    def fetch(self, is_asked: bool = True, everything: bool = False) -> None:
        desk, started = self._model.desk, now()

        def work() -> tuple[ImportResult, "SendResult"]:
            from depesche.desk.online.fetching import fetch_mails
            from depesche.desk.online.sending import answer_at_once

            return fetch_mails(desk, everything=everything).result, answer_at_once(desk)

        def done(outcome: tuple[ImportResult, "SendResult"]) -> None:
            self._fetched, self.failure = started, outcome[1].failure
            self._tell(*outcome, is_asked)
            self._is_first = False
            self.changed.emit()

        if not self.is_busy:
            self._tried, self._situation = started, self._present_situation()
            self._errand.start(work, done, lambda error: self._fail(error, is_asked))
            self.changed.emit()

    def _present_situation(self) -> object:
        """After the seal the receipts say more, so they are due again."""
        return self._model.inbox.phase, self._model.inbox.awaits_seal, self._model.account

    def _tell(self, result: ImportResult, answers: "SendResult", is_asked: bool) -> None:
        model = self._model
        problems = [*(f"{one.source}: {one.reason}" for one in result.refusals), *answers.refused]
        if not (is_asked or result.filed or problems or answers.sent):
            return
        model.news = " ".join([result.summary, *([answers.summary] if answers.sent else [])])
        model.problems = list(dict.fromkeys([*model.problems, *problems]))
        is_outdated = model.focus.page is DeskPage.PREVIEW or (self._is_first and model.focus.page is DeskPage.REPORT)
        if model.focus.page is DeskPage.INBOX:
            model.act(lambda: None, replace(model.focus, asks=None) if is_asked else None)
        else:
            model.act(lambda: None, Focus() if is_asked or (is_outdated and (result.filed or problems)) else None)

    def _fail(self, error: DepescheError, is_asked: bool) -> None:
        self.failure = error
        self.changed.emit()
        if is_asked and self._model.focus.page is not DeskPage.INBOX:
            self._model.go(Focus())
