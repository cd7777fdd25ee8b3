"""France's mails in one position, and what every reading promises."""

import re

from depesche.notation.remarks import Level
from depesche.notation.sheet import Entry, Unreadable, all_lines
from depesche.notation.tokens import clean
from depesche.notation.writer import write_instructions
from depesche.reading.envelope import Envelope
from depesche.reading.reader import read_orders
from depesche.reading.result import Fate, Role
from depesche.rules.phase import Step
from tests.helpers import FRANCE, position

WEST = position(
    "F1902M",
    FRANCE="A BUR, A PIC, F MAO, A PAR, F ENG, A MAR, F SPA/SC",
    GERMANY="A MUN, A RUH",
    ITALY="A PIE, F ION",
    ENGLAND="F NTH",
)


def read(text, where=WEST, power=FRANCE, answers=None, **envelope):
    """A bar stands for a line break."""
    return read_orders(
        text.replace("|", "\n"), where, power, answers, envelope=Envelope(**envelope) if envelope else None
    )


def answered(text, choice, **envelope):
    """Read again after one click on the first question: on the answer of that kind, or with that label."""
    question = questions(read(text, **envelope))[0]
    (answer,) = [one for one in question.answers if choice in (one.kind, str(one).replace("–", "-"))]
    return read(text, answers={question.span.line: answer}, **envelope)


def asked(text, **envelope):
    """The text of each question."""
    reading = read(text, **envelope)
    return [reading.lines[one.span.line].text[one.span.start : one.span.end] for one in questions(reading)]


def questions(reading):
    return [remark for remark in reading.remarks if remark.level is Level.QUESTION]


def notices(reading):
    return [str(remark) for remark in reading.remarks if remark.level is Level.NOTICE]


def understood(text, *context):
    """The sheet of a mail that raises no question."""
    reading = read(text, *context)
    assert not [str(question) for question in questions(reading)]
    return reading.sheet


def moves(sheet):
    return "|".join(map(str, sheet.moves)).replace("–", "-")


def listed(instructions):
    return "||".join(write_instructions(instructions)).replace("\n", "|").replace("–", "-")


def published(sheet):
    orders = (one.printable if isinstance(one, Unreadable) else one.written for one in sheet.certain.moves)
    return "\n".join((*orders, sheet.press))


def check_promises(text, where=WEST, power=FRANCE):
    reading = read_orders(text, where, power)
    sheet, lines = reading.sheet, reading.lines
    assert [line.original for line in lines] == text.split("\n")
    assert all(line.role is not Role.BLANK for line in lines if clean(line.original).strip())
    for line in lines:
        for word in re.finditer(r"[^\W_]+", line.text):
            assert sum(span.start <= word.start() < span.end for span, _fate in line.fates) == 1
    if any(line.words_with(Fate.UNREAD) for line in lines):
        assert questions(reading)
    for remark in questions(reading):
        assert remark.answers and all(map(str, remark.answers))
    for remark in reading.remarks:
        assert str(remark) and 0 <= remark.span.start <= remark.span.end and remark.span.line < len(lines)
    for line in all_lines((*sheet.retreats, *sheet.adjustments)):
        assert lines[(line.question if isinstance(line, Unreadable) else line).span.line].is_secret
    for unread in (one for one in sheet.unread if one.matters_in is not Step.MOVES):  # these may be let off
        assert not unread.governs & {one.span for one in sheet.moves if isinstance(one, Entry)}
    for line in lines:
        assert all(map(str, line.read_as))
    assert all(one.written for one in sheet.moves if isinstance(one, Entry))
    assert "//" not in published(sheet).removesuffix(sheet.press)
    assert "kennwort:" not in published(sheet).lower()
    return reading
