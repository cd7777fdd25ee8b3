"""What the GM's screen shows, kept in step with the game file."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum

from PySide6.QtCore import QObject, Signal

from depesche.base.errors import DepescheError
from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.online.account import account_of
from depesche.desk.reports import Preview
from depesche.report.report import Report
from depesche.rules.phase import Turn


class DeskPage(Enum):
    INBOX = "inbox"
    PREVIEW = "preview"
    REPORT = "report"


@dataclass(frozen=True)
class Focus:
    """Where the GM is looking."""

    page: DeskPage = DeskPage.INBOX
    turn: Turn | None = None  # of the report; None is the latest
    reading: bool = False  # mails stand in the map's place
    power: Power | None = None  # whose; None for grey press and mails of no power
    asks: bool | None = None  # open questions stand in the map's place; None: in the inbox, but not in the preview
    forced: bool = False  # the preview takes the defaults
    then_wait: bool = False  # but only in the phase that waits now
    shows_outcome: bool = False  # the map has the units where the orders left them
    tab: int = 0


class DeskModel(QObject):
    changed = Signal()
    moment_changed = Signal()  # only the map is concerned

    def __init__(self, desk: Desk, focus: Focus | None = None, reads_mails: bool = True) -> None:
        """Unless it `reads_mails` at once, `read_mails` must follow."""
        super().__init__()
        self.desk = desk
        self.news = ""  # what the latest import brought
        self.problems: list[str] = []  # and what it could not read
        self.preview: Preview | None = None
        self.report: Report | None = None
        self._read_game(reads_mails)
        self.focus = focus or Focus(DeskPage.REPORT if self.turns and not self.inbox.has_new_mail else DeskPage.INBOX)
        self._read_page()

    def _read_game(self, reads_mails: bool = True) -> None:
        desk = self.desk
        self._revision = desk.revision()
        self.settings, self.position, self.turns = desk.settings(), desk.position(), desk.turns()
        self.inbox, self.account = desk.inbox() if reads_mails else desk.unread_inbox(), account_of(desk)

    def _read_page(self) -> None:
        """Falls back to a page that exists: an undo or a command may have taken this one away."""
        focus = self.focus
        if self.position.is_over and focus.page is not DeskPage.REPORT:
            focus = Focus(DeskPage.REPORT)
        if focus.page is DeskPage.REPORT and focus.turn not in (None, *self.turns):
            focus = Focus(DeskPage.REPORT)
        self.preview = self.desk.preview(focus.forced, focus.then_wait) if focus.page is DeskPage.PREVIEW else None
        self.report = self.preview.report if self.preview else None
        if focus.page is DeskPage.REPORT and (self.turns or self.position.is_over):
            self.report = self.desk.report(focus.turn)
        if self.report is None and focus.page is not DeskPage.INBOX:
            focus, self.preview = Focus(), None
        self.focus = focus

    def go(self, focus: Focus) -> None:
        self.focus = focus
        if self.inbox.unread:
            self._read_game()
        self._read_page()
        self.changed.emit()

    def show_outcome(self, shown: bool) -> None:
        self.focus = replace(self.focus, shows_outcome=shown)
        self.moment_changed.emit()

    def remember_tab(self, tab: int) -> None:
        self.focus = replace(self.focus, tab=tab)

    def act(self, action: Callable[[], object], then: Focus | None = None) -> None:
        """Change the game, and show it as it is afterwards, also after a refusal."""
        try:
            action()
            self.focus = then or self.focus
        finally:
            self._read_game()
            self.go(self.focus)

    def read_mails(self) -> None:
        if self.inbox.unread:
            self.go(self.focus)

    def follow_file(self) -> None:
        """Catch up with what a command has done meanwhile. A fault shows at the GM's next action."""
        with suppress(DepescheError):
            if self.desk.revision() != self._revision:
                self.act(lambda: None)

    @property
    def question_count(self) -> int:
        return 0 if self.focus.page is DeskPage.REPORT else len(self.inbox.questions_by_line) + len(self.inbox.held)

    @property
    def shows_questions(self) -> bool:
        wanted = self.focus.page is DeskPage.INBOX if self.focus.asks is None else self.focus.asks
        return wanted and self.question_count > 0 and not self.focus.reading

    def show_questions(self, shown: bool = True) -> None:
        self.go(replace(self.focus, reading=False, asks=shown))

    @property
    def shows_latest_report(self) -> bool:
        return self.focus.page is DeskPage.REPORT and self.focus.turn in (None, *self.turns[-1:])
