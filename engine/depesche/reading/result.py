"""How a mail was read, line by line, so that a screen can point at it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum

from depesche.board.places import Power
from depesche.notation.remarks import Remark, Span
from depesche.notation.sheet import OrderSheet


class Fate(Enum):
    """What became of a sentence."""

    READ = "read"
    PRESS = "press"
    SMALL_TALK = "small talk"
    UNREAD = "unread"


class Role(Enum):
    """Of a line with several sentences, the one that matters most."""

    BLANK = "blank"
    HEADING = "heading"
    ORDERS = "orders"  # also conditions, retreats, adjustments and the standard sentence
    CONTINUED = "continued"  # wrapped, and read with the line above
    SMALL_TALK = "small talk"
    UNREAD = "unread"  # and nothing else on the line is an instruction
    COMMENT = "comment"  # behind //, or struck through
    PRESS = "press"
    GREY_PRESS = "grey press"
    HELD_PRESS = "held press"  # in doubt, or cut by the GM: it is not published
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
    fates: list[tuple[Span, Fate]] = field(default_factory=list)  # each word of `text` lies in just one
    starts_paragraph: bool = False  # of the press, which the GM can cut by an answer to this line

    def words_with(self, fate: Fate) -> list[str]:
        return [self.text[span.start : span.end] for span, its in self.fates if its is fate]


@dataclass(frozen=True)
class Reading:
    sheet: OrderSheet
    lines: tuple[ReadLine, ...]
    remarks: tuple[Remark, ...]  # in the order of the text
    loose_questions: tuple[Remark, ...]  # those that concern no order, and so stand nowhere in the sheet
    has_moves_heading: bool
    heading_languages: frozenset[str]
    grey_press: str  # of a mail from the shared address, or a grey block that the GM has let through
    shares: Mapping[Power, OrderSheet] = field(default_factory=dict)  # of the sheet, if the writer has several powers
