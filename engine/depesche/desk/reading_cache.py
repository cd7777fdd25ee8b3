"""Reading a mail is most of the work of each look at the inbox, so recent readings are kept."""

from functools import lru_cache

from depesche.base.i18n import language
from depesche.board.places import Power
from depesche.game.mailbox import StoredMail
from depesche.house.seating import Side
from depesche.notation.answers import Answer, AnswerKind
from depesche.reading.envelope import Envelope
from depesche.reading.result import Reading
from depesche.rules.position import Position

ON_EARLIER_PRESS = (AnswerKind.REPLACES, AnswerKind.ADDS)  # they concern two mails, so the reader has no use for them


def reading_of(mail: StoredMail, position: Position, power: Power | None, envelope: Envelope, side: Side) -> Reading:
    """Without a power, as grey press. Callers share it, and must not change it."""
    answers = frozenset(pair for pair in mail.answers.items() if pair[1].kind not in ON_EARLIER_PRESS)
    return _read(mail.text, position, power, answers, mail.id, envelope, side, language())


@lru_cache(maxsize=512)
def _read(
    text: str,
    position: Position,
    power: Power | None,
    answers: frozenset[tuple[int, Answer]],
    mail: int,
    envelope: Envelope,
    side: Side,
    _language: str,
) -> Reading:
    from depesche.reading.reader import read_grey_mail, read_orders  # slow to load, and a game may have no mails

    if power is None:
        return read_grey_mail(text, position, dict(answers), mail, envelope)
    return read_orders(text, position, power, dict(answers), mail, envelope, side)
