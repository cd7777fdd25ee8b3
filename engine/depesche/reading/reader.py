"""Reads the text of an order mail. It never guesses: what it cannot read becomes a question."""

from depesche.board.places import Power
from depesche.notation import grey_press, reader
from depesche.notation.answers import AnswerKind, Answers
from depesche.notation.sheet import OrderSheet
from depesche.reading.envelope import Envelope
from depesche.reading.result import Reading, ReadLine, Role
from depesche.rules.position import Position


def read_orders(
    text: str,
    position: Position,
    power: Power,
    answers: Answers | None = None,
    mail: int = 0,
    envelope: Envelope | None = None,
) -> Reading:
    """`position` is the one that the text answers; `mail` goes into every span. A draft has no `envelope`."""
    text += "".join(f"\n\f{part.name}\n{part.text}" for part in (envelope.attached if envelope else ()))
    typed = {line: None if one.kind is AnswerKind.VOID else one.text for line, one in (answers or {}).items()}
    return reader.read_orders(text, position, power, typed, mail)


def read_grey_mail(
    text: str, position: Position, answers: Answers | None = None, mail: int = 0, envelope: Envelope | None = None
) -> Reading:
    """A mail from the shared address: what stands under a press heading is its press, or else all of it."""
    lines = tuple(ReadLine(number, line, line, Role.GREY_PRESS) for number, line in enumerate(text.split("\n")))
    return Reading(OrderSheet(), lines, (), (), False, frozenset(), grey_press.read_grey_press(text))
