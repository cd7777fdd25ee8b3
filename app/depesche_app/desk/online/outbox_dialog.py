"""What is about to go out, for the GM to see first; and then what has become of it."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QPlainTextEdit, QPushButton, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.online.account import account_of
from depesche.desk.online.dispatches import Dispatch
from depesche.desk.online.outbox import OutboxEntry, mark_as_sent, outbox
from depesche.desk.online.posting import BlogEntry, post_report, posting_of
from depesche.desk.online.sending import Consignment, send
from depesche.post.passwords import PasswordError
from depesche_app.desk.next_step import without_double_click
from depesche_app.desk.online.errand import Errand
from depesche_app.desk.online.outbox_items import OutboxItem, letter_item, post_item
from depesche_app.desk.player_text import quotation
from depesche_app.kit.dialogs import confirm
from depesche_app.kit.widgets import banner, button, card, clear, column, label, pill, row, scrolled

_LIST_WIDTH = 410
Outcome = tuple[list[str], list[str | DepescheError]]  # what went well, and what did not


class OutboxDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        desk: Desk,
        dispatches: Sequence[Dispatch],
        edit_account: Callable[[QWidget], object],
        advice: str = "",
        by_hand: Callable[[], object] | None = None,
        post: BlogEntry | None = None,
        is_overview: bool = False,
    ) -> None:
        """In an overview, reminders are not ticked from the start."""
        super().__init__(parent)
        self._desk, self._dispatches, self._post, self._edit_account = desk, dispatches, post, edit_account
        self._errand, self._stopped, self._is_overview = Errand(self), Event(), is_overview
        self._items: list[OutboxItem] = []
        self._ticks: list[QCheckBox] = []
        self._rows: list[QPushButton] = []
        self.setWindowTitle(_("Outbox"))
        self.resize(1060, 620)
        self._list, self._above, self._outcome = column(spacing=0), column(spacing=4), column(spacing=4)
        self._text = QPlainTextEdit(readOnly=True)
        self._text.setAccessibleName(_("Text"))
        self._send = without_double_click(button(_("Send"), self._send_ticked, "primary", name="send"))
        self._mark = button(
            _("Note as sent"), self._mark_ticked, "quiet", _("For mails that you have sent by hand"), "mark"
        )
        self._close = button(_("Close"), self.reject, name="close")
        listing = scrolled(column(card(self._list, margin=4), None))
        listing.setFixedWidth(_LIST_WIDTH)
        other_ways = (
            [button(_("Files and other ways…"), partial(self._leave_for, by_hand), name="by-hand")] if by_hand else []
        )
        self.setLayout(
            column(
                label(_("Outbox"), "heading"),
                *([label(advice, wrap=True)] if advice else []),
                row(listing, column(self._above, self._text), spacing=12),
                self._outcome,
                row(*other_ways, self._mark, None, self._close, self._send),
                margin=16,
            )
        )
        self._refresh()

    def reject(self) -> None:
        """A mail that is on its way is seen through, so that the GM learns what became of it."""
        if self._errand.is_running:
            self._stopped.set()
            self._close.setEnabled(False)
        else:
            super().reject()

    def _leave_for(self, other_way: Callable[[], object]) -> None:
        if not self._errand.is_running:
            self.accept()
            other_way()

    def _refresh(self, ticked: Sequence[bool] | None = None) -> None:
        """`ticked` is what the GM had chosen before."""
        zone, entries = self._desk.settings().zone, outbox(self._desk, self._dispatches)
        self._items = [letter_item(entry, zone) for entry in entries]
        if self._post and (account := account_of(self._desk)).blog:
            self._items.append(post_item(self._post, posting_of(self._desk, self._post), account))
        clear(self._list)
        self._ticks, self._rows = [], []
        for place, item in enumerate(self._items):
            is_optional = self._is_overview and item.entry and item.entry.dispatch.letter.kind == "reminder"
            self._add_row(place, item, item.is_due and (ticked[place] if ticked else not is_optional))
        if not self._items:
            self._list.addWidget(label(_("There is nothing to send."), "muted"))
        else:
            in_need = (place for tone in ("warn", "bad") for place, one in enumerate(self._items) if one.tone == tone)
            self._show(next(in_need, 0))
        self._show_buttons()
        (self._send if self._send.isEnabled() else self._close).setFocus()

    def _add_row(self, place: int, item: OutboxItem, is_ticked: bool) -> None:
        tick = QCheckBox()
        tick.setObjectName("tick")
        tick.setAccessibleName(item.title)
        tick.setChecked(is_ticked)
        tick.setEnabled(item.can_go)
        tick.toggled.connect(self._show_buttons)
        line = button("", partial(self._show, place), name="letter")
        line.setProperty("role", "row")
        line.setCheckable(True)
        line.setFixedHeight(35)
        line.setAccessibleName(f"{item.title}: {item.state}")
        title, state = label(item.title, "strong"), pill(item.state, item.tone)
        title.setMinimumWidth(1)
        for part in (title, state):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        content = row(tick, title, state, spacing=2)
        content.setStretch(1, 1)
        content.setContentsMargins(8, 0, 8, 0)
        line.setLayout(content)
        self._list.addWidget(line)
        self._ticks.append(tick)
        self._rows.append(line)

    def _show(self, place: int) -> None:
        item, entry = self._items[place], self._items[place].entry
        for number, line in enumerate(self._rows):
            line.setChecked(number == place)
        clear(self._above)
        if entry and entry.uncertain:
            answers = row(
                button(_("It has arrived"), partial(self._settle, entry), name="arrived"),
                button(_("Send it again"), partial(self._start, [(entry, entry.uncertain)], None), name="again"),
                None,
            )
            self._above.addWidget(banner(entry.doubt, "warn", answers))
        if item.warnings:
            self._above.addWidget(banner("\n".join(item.warnings), "bad"))
        self._above.addWidget(quotation(item.envelope, "muted"))
        self._text.setPlainText(item.text)

    @property
    def _ticked(self) -> list[OutboxItem]:
        return [item for item, tick in zip(self._items, self._ticks, strict=True) if tick.isChecked()]

    def _show_buttons(self) -> None:
        is_idle = not self._errand.is_running
        self._send.setEnabled(is_idle and bool(self._ticked))
        self._mark.setEnabled(is_idle and any(item.entry and item.is_due for item in self._ticked))
        self._close.setEnabled(True)
        self._close.setText(_("Close") if is_idle else _("Stop"))

    def _settle(self, entry: OutboxEntry) -> None:
        if not self._errand.is_running:
            mark_as_sent(self._desk, entry.dispatch, entry.uncertain)
            clear(self._outcome)
            self._refresh([tick.isChecked() for tick in self._ticks])

    def _mark_ticked(self) -> None:
        for entry in (item.entry for item in self._ticked if item.entry):
            mark_as_sent(self._desk, entry.dispatch, entry.due)
        self._refresh([tick.isChecked() for tick in self._ticks])

    def _send_ticked(self) -> None:
        entries = [item.entry for item in self._ticked if item.entry]
        question = _("Some of this may have been sent already. Send it a second time?")
        if all(entry.due for entry in entries) or confirm(self, question, _("Send it again")):
            consignments = [(entry, entry.due or entry.uncertain or list(entry.latest)) for entry in entries]
            self._start(consignments, self._post if len(entries) < len(self._ticked) else None)

    def _start(self, consignments: Sequence[Consignment], post: BlogEntry | None) -> None:
        self._stopped.clear()
        work = partial(_send_and_post, self._desk, consignments, post, self._stopped)
        self._errand.start(work, self._conclude, lambda error: self._conclude(([], [error])))
        clear(self._outcome)
        self._outcome.addWidget(banner(_("Sending…"), "muted"))
        self._show_buttons()

    def _conclude(self, outcome: Outcome) -> None:
        news, problems = outcome
        clear(self._outcome)
        if news:
            self._outcome.addWidget(banner(" ".join(news), "muted" if problems else "good"))
        if problems:
            mend = button(_("Mailbox and blog…"), partial(self._edit_account, self), name="mend-account")
            offer = [row(None, mend)] if any(isinstance(one, PasswordError) for one in problems) else []
            self._outcome.addWidget(banner("\n".join(map(str, problems)), "bad", *offer))
        self._refresh([tick.isChecked() for tick in self._ticks])


def _send_and_post(desk: Desk, consignments: Sequence[Consignment], post: BlogEntry | None, stopped: Event) -> Outcome:
    """A failure of the one does not keep the other back."""
    news: list[str] = []
    problems: list[str | DepescheError] = []
    if consignments:
        result = send(desk, consignments, lambda _done: not stopped.is_set())
        news += [result.summary] if result.sent or not result.problems else []
        problems += [*result.refused, *([result.failure] if result.failure else [])]
    if post and not stopped.is_set():
        try:
            posted = post_report(desk, post)
            news.append(posted.summary)
            problems += posted.notices
        except DepescheError as error:
            problems.append(error)
    return news, problems
