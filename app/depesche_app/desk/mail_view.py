"""Mails beside how each of their lines was read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QWidget

from depesche.base.dates import short_moment
from depesche.base.files import suggested_name, write_file
from depesche.base.i18n import _, ngettext
from depesche.board.places import Power
from depesche.desk.inbox import ShownLine, ShownMail, Sight
from depesche.desk.triage import MailStanding
from depesche.game.mailbox import Ruling
from depesche.notation.remarks import Level
from depesche.reading.result import Role
from depesche_app.desk.commands import Commands
from depesche_app.desk.model import DeskModel, DeskPage
from depesche_app.desk.parts import dot, dot_picture, quotation
from depesche_app.desk.questions import answer_controls, retyping_row, ruling_controls, why_held
from depesche_app.kit.dialogs import ask_save_path
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import Item, Tone, banner, button, card, column, holder, label, pill, row, scrolled

_MOST_ROWS = 300
_LONGEST_TEXT = 6000
_TONES: dict[MailStanding, Tone] = {
    MailStanding.COUNTS: "good",
    MailStanding.HELD: "warn",
    MailStanding.DISCARDED: "muted",
}
_RUNNING_TEXT = (Role.PRESS, Role.GREY_PRESS)


def mail_page(model: DeskModel, commands: Commands) -> QWidget:
    power, in_inbox = model.focus.power, model.focus.page is DeskPage.INBOX
    inbox = (
        model.inbox
        if in_inbox or not (model.report and model.report.result)
        else model.desk.inbox(model.report.result.turn)
    )
    mails = inbox.row(power).mails if power else inbox.others
    heading: list[Item] = [dot(power), label(power.name if power else _("Grey press and other mails"), "heading"), None]
    if power and in_inbox:
        heading.append(button(_("Enter orders…"), partial(commands.enter_orders, power), name="enter"))
        if mails:
            heading.append(button(_("Receipt…"), partial(commands.receipts, power), name="receipt"))
        else:
            heading.append(button(_("Reminder…"), partial(commands.reminders, power), name="reminder"))
    if not in_inbox:  # the side panel has no rows to choose from
        heading += [_switch(model, one.power) for one in inbox.rows if one.mails]
        heading += [_switch(model, None)] if inbox.others else []
    heading.append(button(_("Back to the map"), lambda: model.go(replace(model.focus, reading=False)), name="to-map"))
    notices = [banner(str(notice), "info") for notice in inbox.row(power).notices] if power else []
    cards = [_mail_card(model, mail) for mail in reversed(mails)] or [label(_("No mail has come yet."), "muted")]
    return holder(column(row(*heading), scrolled(column(*notices, *cards, None))))


def _switch(model: DeskModel, power: Power | None) -> QWidget:
    name = power.name if power else _("Grey press and other mails")
    switch = button("", partial(model.go, replace(model.focus, power=power)), "quiet", name)
    switch.setObjectName(f"mails-of-{power.code if power else 'others'}")
    switch.setAccessibleName(name)
    switch.setIcon(QIcon(dot_picture(power)))
    return switch


def _mail_card(model: DeskModel, mail: ShownMail) -> QFrame:
    title = label(mail.subject or _("Mail {number}", number=mail.id), "strong")
    title.setMinimumWidth(80)
    head = row(title, pill(str(mail.standing), _TONES[mail.standing]), None)
    if mail.sight is Sight.ALL:
        head.addWidget(button(_("Save the original…"), partial(_save_original, model, mail), "quiet", name="original"))
    if mail.is_pending and mail.standing is MailStanding.COUNTS:
        discard = partial(model.act, partial(model.desk.discard_mail, mail.id))
        head.addWidget(button(_("Discard"), discard, "quiet", name="discard"))
    parts: list[Item] = [head, quotation(envelope(model, mail), "muted")]
    if mail.standing is not MailStanding.COUNTS and mail.is_pending:
        reasons = why_held(model, mail) or _("You have discarded this mail.")
        parts.append(banner(reasons, _TONES[mail.standing], ruling_controls(model, mail)))
    if mail.sight is Sight.NOTHING:
        parts.append(banner(_("Its content stays hidden until you have sealed your own orders for its turn."), "muted"))
    parts += [label(str(notice), "info", wrap=True) for notice in mail.notices]
    if mail.lines:
        parts.append(_line_table(model, mail))
    if mail.omitted.strip():
        parts += [
            label(_("Not read, as a quote or a signature:"), "strong"),
            quotation(_cut(mail.omitted.strip()), "muted"),
        ]
    return card(*parts, spacing=6)


def envelope(model: DeskModel, mail: ShownMail) -> str:
    when = short_moment(mail.received or mail.imported, model.settings.zone)
    origin = _("entered by hand") if mail.ruling is Ruling.ENTERED else mail.sender or mail.source
    return " · ".join(filter(None, (_("Mail {number}", number=mail.id), origin, when)))


def _save_original(model: DeskModel, mail: ShownMail) -> None:
    original = model.desk.original(mail.id)
    suffix = ".msg" if mail.source.lower().endswith(".msg") else ".txt" if mail.sender is None else ".eml"
    name = suggested_name(f"{mail.subject[:80]} {mail.id}", suffix)
    if path := ask_save_path(QApplication.activeWindow(), _("Save the original…"), name):
        write_file(path, original)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + " …"


def _rows(lines: Sequence[ShownLine]) -> Iterator[ShownLine]:
    """Without empty lines; a stretch of press, or of covered lines, is one row."""

    def stretch(line: ShownLine) -> object:
        plain = not (line.remarks or line.read_as or line.retyped)
        return (
            "covered" if plain and line.covered else line.role if plain and line.role in _RUNNING_TEXT else line.number
        )

    for _key, group in groupby((line for line in lines if line.role is not Role.BLANK), stretch):
        first, *rest = group
        yield replace(first, original="\n".join(line.original for line in (first, *rest)))


def _line_table(model: DeskModel, mail: ShownMail) -> QLayout:
    table = QGridLayout()
    table.setHorizontalSpacing(14)
    table.setVerticalSpacing(3)
    table.setColumnStretch(1, 1)
    table.setColumnStretch(2, 1)
    table.addWidget(label(_("As written"), "strong"), 0, 1)
    table.addWidget(label(_("As read"), "strong"), 0, 2)
    rows = list(_rows(mail.lines))
    for line in rows[:_MOST_ROWS]:
        _add_line(table, model, mail, line)
    if rest := rows[_MOST_ROWS:]:
        more = ngettext(
            "{n} more line; `depesche inbox` prints all.", "{n} more lines; `depesche inbox` prints all.", len(rest)
        )
        table.addWidget(label(more, "muted"), table.rowCount(), 1, 1, 2)
    return table


def _add_line(table: QGridLayout, model: DeskModel, mail: ShownMail, line: ShownLine) -> None:
    at = table.rowCount()
    answered = line.voided or line.retyped is not None
    matters = line.role in (Role.ORDERS, Role.VOTE, *_RUNNING_TEXT) and not line.covered
    written = "• • •" if line.covered else _cut(line.original.strip())
    cells = (
        label(str(line.number + 1), "muted"),
        quotation(written, "" if matters else "muted", struck=answered),
        quotation(line.summary, "warn" if line.questions else "good" if line.read_as else "muted"),
    )
    for place, cell in enumerate(cells):
        cell.setAlignment(Qt.AlignmentFlag.AlignTop)
        table.addWidget(cell, at, place)
    below = column(spacing=4)
    if answered and model.focus.page is DeskPage.INBOX:
        withdraw = partial(model.act, partial(model.desk.withdraw_answer, mail.id, line.number))
        table.addWidget(_link(_("Take back"), withdraw, "withdraw"), at, 3, Qt.AlignmentFlag.AlignTop)
    elif mail.is_pending and line.role in (Role.ORDERS, Role.SMALL_TALK) and not line.covered and not line.questions:

        def retype() -> None:
            below.addLayout(retyping_row(model, mail, line))
            link.hide()

        link = _link(_("Retype"), retype, "edit-line")
        table.addWidget(link, at, 3, Qt.AlignmentFlag.AlignTop)
    for remark in line.remarks:
        if remark.level is Level.QUESTION:
            below.addWidget(banner(str(remark), "warn", answer_controls(model, mail, line, remark)))
        else:
            below.addWidget(label(str(remark), "info", wrap=True))
    table.addLayout(below, at + 1, 1, 1, 3)


def _link(text: str, run: Callable[[], object], name: str) -> QWidget:
    link = button(text, run, "quiet", name=name)
    link.setStyleSheet(f"padding: 0 4px; color: {colours().muted};")
    return link
