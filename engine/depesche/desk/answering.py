"""The GM's answers to single lines. A mail's own text is never changed."""

from dataclasses import replace
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.questions import open_questions
from depesche.desk.rulings import find_mail
from depesche.desk.shown_mail import PRESS_ROLES, ShownLine, ShownMail, show_mail
from depesche.desk.sight import Sight, covered_lines, note_uncovering, sight_of
from depesche.desk.triage import Triaged
from depesche.desk.turn_state import SEAL_FIRST, TurnState
from depesche.game.settings import as_one_line
from depesche.house.revisions import last_orders
from depesche.notation.answers import Answer, AnswerKind, Answers
from depesche.reading.result import Role
from depesche.rules.phase import Step


def offered_answers(mail: ShownMail, line: ShownLine) -> list[Answer]:
    """Beside typing: those of its questions, or cutting a paragraph that raises none."""
    offered = [answer for question in line.questions for answer in question.answers]
    if line.starts_paragraph and mail.is_pending and line.role is not Role.HELD_PRESS:
        offered.append(Answer(AnswerKind.CUT))
    return list(dict.fromkeys([*offered, *([Answer(AnswerKind.VOID)] if line.questions else [])]))


def answer_line(state: TurnState, number: int, line: int, given: Answer | str, at: datetime) -> None:
    """A text is read in place of the line."""
    mail, shown = _visible_mail(state, number)
    if not mail.reading or not 0 <= line < len(shown.lines) or shown.lines[line].covered:
        raise DepescheError(_("Mail {number} has no line {line} that you could answer.", number=number, line=line + 1))
    offered = offered_answers(shown, shown.lines[line])
    if isinstance(given, str):
        answer = _typed(shown, shown.lines[line], given)
    elif given in offered:
        answer = _as_the_press_needs_it(given, offered)
    elif shown.lines[line].questions:
        raise DepescheError(_("That answer does not fit the question on line {line}.", line=line + 1))
    else:
        raise DepescheError(_("Line {line} raises no question.", line=line + 1))
    _require_harmless(state, mail, {**mail.mail.answers, line: answer}, line, may_uncover=answer in offered)
    state.game.mailbox.answer(number, line, answer, at)


def withdraw_answer(state: TurnState, number: int, line: int) -> None:
    mail = find_mail(state, number)
    if line not in mail.mail.answers or state.hides(mail):
        raise DepescheError(_("Line {line} has no answer to take back.", line=line + 1))
    others = {key: answer for key, answer in mail.mail.answers.items() if key != line}
    _require_harmless(state, mail, others, line, may_uncover=True)
    state.game.mailbox.withdraw_answer(number, line)


def uncover(state: TurnState, number: int, line: int | None, at: datetime) -> None:
    """None is the whole mail, with its quotes."""
    mail, shown = _visible_mail(state, number)
    if shown.sight is Sight.ALL or not (line is None or (0 <= line < len(shown.lines) and shown.lines[line].covered)):
        raise DepescheError(_("Nothing is covered there."))
    note_uncovering(state, mail, line, at)


def _visible_mail(state: TurnState, number: int) -> tuple[Triaged, ShownMail]:
    mail = find_mail(state, number)
    if sight_of(state, mail) is Sight.NOTHING:
        raise DepescheError(str(SEAL_FIRST))
    return mail, show_mail(state, mail, {one.remark for one in open_questions(state)})


def _as_the_press_needs_it(answer: Answer, offered: list[Answer]) -> Answer:
    """Between two versions of an article, to void means what --force does: the later one stands."""
    is_between_two = answer.kind is AnswerKind.VOID and Answer(AnswerKind.REPLACES) in offered
    return Answer(AnswerKind.REPLACES) if is_between_two else answer


def _typed(mail: ShownMail, line: ShownLine, text: str) -> Answer:
    template = next((question.wording for question in line.questions if question.wording), None)
    if template is None and line.role in PRESS_ROLES:
        raise DepescheError(_("Press appears word for word. You can cut a paragraph, but not change it."))
    if template is None and line.questions:
        raise DepescheError(_("That answer does not fit the question on line {line}.", line=line.number + 1))
    if template is None and not mail.is_pending:
        raise DepescheError(_("Line {line} raises no question.", line=line.number + 1))
    if not text.strip():
        raise DepescheError(_("Type the order, or void the line."))
    template = template or Answer(AnswerKind.TYPED, lines=line.answer.lines if line.answer else 1)
    return replace(template, text=" ".join(as_one_line(text).split()), label="")


def _require_harmless(state: TurnState, mail: Triaged, answers: Answers, line: int, may_uncover: bool) -> None:
    """An answer neither rewrites a phase that has been played, nor gives a secret away."""
    if not mail.reading:
        return
    old, new = mail.reading, mail.read_with(answers)
    played = {phase.before.phase.step for phase in state.played} if not state.is_pending(mail) else set()
    if (Step.MOVES in played and last_orders(old.sheet) != last_orders(new.sheet)) or (
        Step.RETREATS in played and old.sheet.retreats != new.sheet.retreats
    ):
        raise DepescheError(_("That would change orders that have been carried out. Undo the adjudication first."))
    pairs = list(zip(old.lines, new.lines, strict=True))
    if any((was.role, now.role) == (Role.GREY_PRESS, Role.PRESS) for was, now in pairs):
        raise DepescheError(_("Grey press never appears under a power's name."))
    covered = covered_lines(state, mail, old.lines) - {line}
    after = replace(mail, reading=new, mail=replace(mail.mail, answers=answers))
    if not may_uncover and not covered <= covered_lines(state, after, new.lines):
        raise DepescheError(_("That would uncover other lines, which a GM who plays must not see."))
