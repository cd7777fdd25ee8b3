"""Mails beside how each of their lines was read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QFrame, QGridLayout, QLayout, QWidget

from depesche.base.files import suggested_name, write_file
from depesche.base.i18n import _, ngettext
from depesche.board.places import Power
from depesche.desk.shown_mail import PRESS_ROLES, ShownLine, ShownMail
from depesche.desk.sight import Sight
from depesche.desk.triage import MailStanding
from depesche.house.seating import side_name
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.remarks import Level
from depesche.reading.result import Role
from depesche_app.desk.answer_controls import (
    answer,
    answer_controls,
    retyping_row,
    ruling_controls,
    what_is_asked,
    why_held,
)
from depesche_app.desk.commands import Commands
from depesche_app.desk.excerpts import envelope, uncover_button
from depesche_app.desk.model import DeskModel, DeskPage
from depesche_app.desk.player_text import quotation
from depesche_app.desk.power_marks import dot, dot_picture
from depesche_app.kit.dialogs import ask_save_path, confirm
from depesche_app.kit.widgets import Item, Tone, banner, button, card, column, holder, label, pill, row, scrolled

_MOST_ROWS = 300
_LONGEST_TEXT = 6000
_TONES: dict[MailStanding, Tone] = {
    MailStanding.COUNTS: "good",
    MailStanding.HELD: "warn",
    MailStanding.DISCARDED: "muted",
}
_ANSWERS_WIDTH = 700

_LONGEST_HEADING = 32


def mail_page(model: DeskModel, commands: Commands) -> QWidget:
    power, in_inbox = model.focus.power, model.focus.page is DeskPage.INBOX
    inbox = (
        model.inbox
        if in_inbox or not (model.report and model.report.result)
        else model.desk.inbox(model.report.result.turn)
    )
    mails = inbox.row(power).mails if power else inbox.others
    whose = side_name(inbox.row(power).powers, _LONGEST_HEADING) if power else _("Grey press and other mails")
    heading: list[Item] = [dot(power), label(whose, "heading"), None]
    if power and in_inbox:
        heading.append(button(_("Enter orders…"), partial(commands.enter_orders, power), name="enter"))
        if mails:
            heading.append(button(_("Receipt…"), partial(commands.receipts, power), name="receipt"))
        else:
            heading.append(button(_("Reminder…"), partial(commands.reminders, power), name="reminder"))
    if not in_inbox:  # the side panel has no rows to choose from
        heading += [_switch(model, one.power) for one in inbox.rows if one.mails]
        heading += [_switch(model, None)] if inbox.others else []
    back = _("Back to the questions") if model.question_count else _("Back to the map")
    heading.append(button(back, partial(model.show_questions, bool(model.question_count)), name="to-map"))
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
    is_unsettled = mail.sight is Sight.NOTHING or any(line.questions for line in mail.lines)
    tone = "muted" if is_unsettled and mail.standing is MailStanding.COUNTS else _TONES[mail.standing]
    head = row(title, pill(str(mail.standing), tone), None)
    if mail.sight is Sight.ALL:
        head.addWidget(button(_("Save the original…"), partial(_save_original, model, mail), "quiet", name="original"))
    elif mail.sight is Sight.NO_SECRETS:
        head.addWidget(button(_("Uncover all…"), partial(_uncover_all, model, mail), "quiet", name="uncover-all"))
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


def _uncover_all(model: DeskModel, mail: ShownMail) -> None:
    question = _("Uncover the whole mail, with its retreats, builds and votes? The report will say that you did.")
    if confirm(QApplication.activeWindow(), question, _("Uncover")):
        model.act(partial(model.desk.uncover, mail.id))


def _save_original(model: DeskModel, mail: ShownMail) -> None:
    original = model.desk.original(mail.id)
    suffix = ".msg" if mail.source.lower().endswith(".msg") else ".txt" if mail.sender is None else ".eml"
    name = suggested_name(f"{mail.subject[:80]} {mail.id}", suffix)
    if path := ask_save_path(QApplication.activeWindow(), _("Save the original…"), name):
        write_file(path, original)


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + " …"


def _rows(lines: Sequence[ShownLine]) -> list[ShownLine]:
    """Without empty lines; a paragraph of the press is one row."""
    rows: list[ShownLine] = []
    for line in (line for line in lines if line.role is not Role.BLANK):
        runs_on = line.role in PRESS_ROLES and not (
            line.remarks or line.answer or line.starts_paragraph or line.covered
        )
        if runs_on and rows and rows[-1].role is line.role:
            rows[-1] = replace(rows[-1], original=_cut(f"{rows[-1].original}\n{line.original}"))
        else:
            rows.append(line)
    return rows


def _line_table(model: DeskModel, mail: ShownMail) -> QLayout:
    table = QGridLayout()
    table.setHorizontalSpacing(14)
    table.setVerticalSpacing(3)
    table.setColumnStretch(1, 1)
    table.setColumnStretch(2, 1)
    table.addWidget(label(_("As written"), "strong"), 0, 1)
    table.addWidget(label(_("As read"), "strong"), 0, 2)
    rows = _rows(mail.lines)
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
    replaced = line.voided or line.retyped is not None or (line.role is Role.HELD_PRESS and not line.questions)
    matters = line.role in (Role.ORDERS, Role.VOTE, Role.UNREAD, *PRESS_ROLES) and not line.covered
    written = "• • •" if line.covered else _cut(line.original.strip())
    cells = (
        label(str(line.number + 1), "muted"),
        quotation(written, "" if matters else "muted", struck=replaced and bool(line.answer)),
        quotation(line.summary, "warn" if line.questions else "good" if line.read_as and not line.covered else "muted"),
    )
    for place, cell in enumerate(cells):
        cell.setAlignment(Qt.AlignmentFlag.AlignTop)
        table.addWidget(cell, at, place)
    below = column(spacing=4)
    if link := _line_action(model, mail, line, below):
        table.addWidget(link, at, 3, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight)
    if line.questions:
        below.addWidget(banner(what_is_asked(line), "warn", answer_controls(model, mail, line, _ANSWERS_WIDTH)))
    for remark in line.remarks:
        if remark.level is not Level.QUESTION:
            below.addWidget(label(str(remark), "info", wrap=True))
    table.addLayout(below, at + 1, 1, 1, 3)


def _line_action(model: DeskModel, mail: ShownMail, line: ShownLine, below: QLayout) -> QWidget | None:
    if line.covered:
        return uncover_button(model, mail, line)
    if line.answer and model.focus.page is not DeskPage.REPORT:
        withdraw = partial(model.act, partial(model.desk.withdraw_answer, mail.id, line.number))
        return button(_("Take back"), withdraw, "link", name="withdraw")
    if line.questions or not mail.is_pending:
        return None
    if line.starts_paragraph and line.role is not Role.HELD_PRESS:
        cut = Answer(AnswerKind.CUT)
        return button(_("Cut paragraph"), partial(answer, model, mail, line, cut), "link", name="cut")
    if line.role not in (Role.ORDERS, Role.SMALL_TALK) or mail.power is None:
        return None

    def retype() -> None:
        below.addWidget(retyping_row(model, mail, line, line.text))
        link.hide()

    link = button(_("Retype"), retype, "link", name="edit-line")
    return link
