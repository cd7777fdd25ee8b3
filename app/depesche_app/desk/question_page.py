"""All that the GM has to decide this turn, on the large side of the window."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from depesche.base.i18n import _, ngettext
from depesche.desk.questions import OpenQuestion, Urgency
from depesche.desk.shown_mail import ShownMail
from depesche.reading.result import Role
from depesche_app.desk.answer_controls import answer_controls, ruling_controls, what_is_asked, why_held
from depesche_app.desk.commands import Commands
from depesche_app.desk.excerpts import envelope, excerpt, opening_lines
from depesche_app.desk.model import DeskModel
from depesche_app.desk.player_text import quotation
from depesche_app.desk.power_marks import dot
from depesche_app.kit.widgets import Item, button, card, column, holder, label, pill, row, scrolled

_MOST_CARDS = 40
_ANSWERS_WIDTH = 440


def question_page(model: DeskModel, commands: Commands) -> QWidget:
    inbox = model.inbox
    mails = {mail.id: mail for mail in inbox.mails}
    ranked = sorted(inbox.questions_by_line, key=lambda same: _urgency(same) is Urgency.LET_OFF)
    builders = [partial(_held_card, model, mail) for mail in inbox.held]
    builders += [partial(_question_card, model, commands, same, mails[same[0].span.mail]) for same in ranked]
    cards: list[Item] = [build() for build in builders[:_MOST_CARDS]]
    if rest := len(builders[_MOST_CARDS:]):
        cards.append(label(ngettext("{n} more question follows.", "{n} more questions follow.", rest), "muted"))
    return scrolled(column(*cards, *_answered(model), None, spacing=6))


def _urgency(questions: Sequence[OpenQuestion]) -> Urgency:
    return min((one.urgency for one in questions), key=list(Urgency).index)


def _question_card(model: DeskModel, commands: Commands, questions: Sequence[OpenQuestion], mail: ShownMail) -> QFrame:
    line, urgency = mail.lines[questions[0].span.line], _urgency(questions)
    head: list[Item] = [label(_("mail {number}, line {line}", number=mail.id, line=line.number + 1), "muted")]
    head += [pill(str(urgency), "muted"), None] if urgency is not Urgency.NOW else [None]
    if mail.power not in (None, *model.settings.gm_powers):
        head.append(button(_("Ask the sender…"), partial(commands.ask_sender, mail.id), "link", name="ask"))
    answers = answer_controls(model, mail, line, _ANSWERS_WIDTH)
    return _card(model, mail, head, excerpt(model, mail, questions), what_is_asked(line), answers)


def _held_card(model: DeskModel, mail: ShownMail) -> QFrame:
    head: list[Item] = [pill(str(mail.standing), "warn"), None]
    about = quotation("\n".join(filter(None, (mail.subject[:200], envelope(model, mail)))), "muted")
    written = column(about, *opening_lines(mail), spacing=2)
    return _card(model, mail, head, written, why_held(model, mail), ruling_controls(model, mail))


def _card(
    model: DeskModel, mail: ShownMail, head: list[Item], written: QLayout, question: str, answers: QLayout
) -> QFrame:
    whose = mail.power.name if mail.power else _("Grey press") if mail.is_grey else _("Other mails")
    show = button(_("Show mail"), partial(model.go, replace(model.focus, reading=True, power=mail.power)), "link")
    right = holder(column(quotation(question, "warn"), answers, None, spacing=6))
    right.setFixedWidth(_ANSWERS_WIDTH)
    body = row(column(written, None), right, spacing=14)
    body.setStretch(0, 1)
    frame = card(row(dot(mail.power), label(whose, "strong"), *head, show), body, spacing=4, margin=9)
    frame.setObjectName("question")
    return frame


def _answered(model: DeskModel) -> Iterator[QFrame]:
    """So that a wrong click is one click from being taken back."""
    rows = []
    for mail in (mail for mail in model.inbox.mails if mail.is_pending):
        for line in (line for line in mail.lines if line.answer and line.role is not Role.BLANK):
            withdraw = partial(model.act, partial(model.desk.withdraw_answer, mail.id, line.number))
            said = quotation(f"{line.original.strip()[:120]}  →  {line.retyped or line.answer}", "muted")
            rows.append(row(dot(mail.power), said, button(_("Take back"), withdraw, "link", name="withdraw")))
            rows[-1].setStretch(1, 1)
    if rows:
        yield card(label(_("Answered"), "strong"), *rows[:_MOST_CARDS], spacing=2, margin=9)
