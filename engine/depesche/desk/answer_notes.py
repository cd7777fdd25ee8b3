"""What the report says of the GM's answers. A line is quoted only if it is a move that counted."""

from collections.abc import Iterator
from typing import TypeGuard

from depesche.board.places import Power
from depesche.desk.shown_mail import PRESS_ROLES
from depesche.desk.triage import Triaged
from depesche.desk.turn_state import TurnState
from depesche.notation.answers import AnswerKind
from depesche.notation.sheet import Entry, Unreadable, unit_of
from depesche.reading.result import Reading, Role
from depesche.report.report import Note, NoteKind

# These name no power: beside a grey article, that would hint at its author.
_ON_PRESS = {
    AnswerKind.PUBLISH: NoteKind.PRESS_LET_THROUGH,
    AnswerKind.CUT: NoteKind.PARAGRAPH_CUT,
    AnswerKind.REPLACES: NoteKind.PRESS_REPLACED,
    AnswerKind.ADDS: NoteKind.BOTH_VERSIONS,
}
# Whether a condition held, or that there was one, is a secret.
_ON_INSTRUCTIONS = {
    AnswerKind.SMALL_TALK: NoteKind.SMALL_TALK,
    AnswerKind.CANCEL: NoteKind.ORDER_CANCELLED,
    AnswerKind.HOLDS: NoteKind.LINE_SETTLED,
    AnswerKind.FAILS: NoteKind.LINE_SETTLED,
    AnswerKind.STANDS: NoteKind.LINE_SETTLED,
    AnswerKind.INSIDE: NoteKind.LINE_SETTLED,
    AnswerKind.OUTSIDE: NoteKind.LINE_SETTLED,
    AnswerKind.END_PRESS: NoteKind.PRESS_ENDED,
}


def notes_on_answers(state: TurnState, mail: Triaged) -> Iterator[Note]:
    as_sent = mail.read_with({})
    for line, answer in sorted(mail.mail.answers.items()):
        if answer.kind in _ON_PRESS:
            yield Note(_ON_PRESS[answer.kind])
        elif mail.power is None or _is_press(as_sent, line):
            if answer.kind is AnswerKind.END_PRESS and mail.power:
                yield Note(NoteKind.PRESS_ENDED, mail.power)
            else:
                yield Note(NoteKind.PARAGRAPH_CUT if answer.kind is AnswerKind.VOID else NoteKind.PRESS_LET_THROUGH)
        elif answer.kind in _ON_INSTRUCTIONS:
            yield Note(_ON_INSTRUCTIONS[answer.kind], mail.power)
        elif any(answer.text == one.original for one in as_sent.lines[line : line + 1]):  # he let it stand
            yield Note(NoteKind.LINE_SETTLED, mail.power)
        else:
            yield _on_wording(state, mail, mail.power, as_sent, line)


def _is_press(reading: Reading, line: int) -> bool:
    """Or the heading of press that is grey or in doubt."""
    if line >= len(reading.lines) or reading.lines[line].role is not Role.HEADING:
        return any(one.role in PRESS_ROLES for one in reading.lines[line : line + 1])
    below = (one.role for one in reading.lines[line:] if one.role not in (Role.BLANK, Role.HEADING))
    return next(below, Role.GREY_PRESS) in (Role.GREY_PRESS, Role.HELD_PRESS)


def _on_wording(state: TurnState, mail: Triaged, power: Power, as_sent: Reading, line: int) -> Note:
    number, moves = mail.mail.id, [move for one in mail.shares for move in state.sheet(one).moves]
    standing: list[Entry | Unreadable] = list({unit_of(entry) or id(entry): entry for entry in moves}.values())
    old = "; ".join(one.printable for one in as_sent.sheet.moves if _doubt_at(one, number, line))
    if mail.mail.answers[line].kind is AnswerKind.VOID:
        counted = any(_doubt_at(one, number, line) for one in standing)
        return Note(NoteKind.VOIDED, power, old) if old and counted else Note(NoteKind.LINE_VOIDED, power)
    new = "; ".join(
        str(one) for one in standing if isinstance(one, Entry) and (one.span.mail, one.span.line) == (number, line)
    )
    if new:
        return Note(NoteKind.RETYPED if old else NoteKind.TYPED, power, old, new)
    return Note(NoteKind.LINE_RETYPED, power)


def _doubt_at(item: Entry | Unreadable, mail: int, line: int) -> TypeGuard[Unreadable]:
    span = item.question.span if isinstance(item, Unreadable) and item.printable else None
    return span is not None and (span.mail, span.line) == (mail, line)
