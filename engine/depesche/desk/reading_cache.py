"""Reading a mail is most of the work of each look at the inbox, so recent readings are kept."""

from functools import lru_cache

from depesche.base.i18n import language
from depesche.board.places import Power
from depesche.game.history import dump_position, load_position
from depesche.game.mailbox import StoredMail
from depesche.notation.reader import read_orders
from depesche.notation.remarks import Retyped as Answers
from depesche.reading.result import Reading
from depesche.rules.position import Position


def reading_of(mail: StoredMail, position: Position, power: Power, answers: Answers) -> Reading:
    """Callers share it, and must not change it."""
    return _read(mail.text, dump_position(position), power, frozenset(answers.items()), mail.id, language())


@lru_cache(maxsize=512)
def _read(
    text: str, position: str, power: Power, answers: frozenset[tuple[int, str | None]], mail: int, _language: str
) -> Reading:
    return read_orders(text, load_position(position), power, dict(answers), mail)
