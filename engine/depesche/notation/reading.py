"""How a mail was read, line by line, so that a screen can point at it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from depesche.notation.remarks import Remark
from depesche.notation.sheet import OrderSheet

# The GM's answers by line: the text to read in its place, or None to void what was asked about there.
Answers = Mapping[int, str | None]


class Role(Enum):
    BLANK = "blank"
    HEADING = "heading"
    ORDERS = "orders"  # also conditions, retreats, adjustments and the standard sentence
    CONTINUED = "continued"  # wrapped, and read with the line above
    CHAT = "chat"  # passed over
    COMMENT = "comment"
    PRESS = "press"
    GREY_PRESS = "grey press"
    PASSWORD = "password"
    VOTE = "vote"


@dataclass
class ReadLine:
    number: int
    original: str
    text: str  # what was read: the original, or the GM's answer
    role: Role = Role.BLANK
    read_as: list[object] = field(default_factory=list)  # `str` puts each in the club's notation
    is_secret: bool = False  # it may tell of retreats, adjustments, a vote or a password


@dataclass(frozen=True)
class Reading:
    sheet: OrderSheet
    lines: tuple[ReadLine, ...]
    remarks: tuple[Remark, ...]  # in the order of the text
    loose_questions: tuple[Remark, ...]  # those that concern no order, and so stand nowhere in the sheet
    has_moves_heading: bool
    heading_languages: frozenset[str]
    grey_press: str  # from a Berner Tagesblatt block that the GM has let through
