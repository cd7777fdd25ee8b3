"""The second stage: the rows outside the press as sentences, less comments, struck text and the password."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from depesche.base import cancelling
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.notation.board_names import nationalities
from depesche.notation.set_phrases import split_password
from depesche.notation.tokens import Token, tokenize
from depesche.reading.announcements import NUMBERING
from depesche.reading.mail_text import MailText
from depesche.reading.press import Row
from depesche.reading.recognising import is_instruction
from depesche.reading.result import Fate, Role

MOST_LINES = 5000
MOST_CHARACTERS = 500_000  # in those lines
LONGEST_LINE = 2000
WRAPPED_FROM = 55  # mail programs wrap no shorter line
_ASIDE = re.compile(r"~~[^~]+~~|(?<!http:)(?<!https:)//.*")
_FULL_STOP = re.compile(r"[.!?…][\"'“”)*_]*\s")
_ENDED = re.compile(r"(?:[.!?…]|[:;]-?[()D]|[\U0001f300-\U0001faff☺])[\"'“”)*_\s]*$")
_ABBREVIATIONS = (
    "st",
    "bzw",
    "ca",
    "evtl",
    "ggf",
    "usw",
    "nr",
    "dr",
    "mr",
    "mrs",
    "unterst",
    "supp",
    "unt",
    "rueckz",
    "ret",
    "ps",
    "ii",
    "iii",
    "iv",
)


class Gap(IntEnum):
    """What parts a sentence from the one before."""

    SPACE = 0
    LINE = 1
    DOUBLE_SPACING = 2  # an empty line that a mail program has put in
    EMPTY_LINE = 3
    FRESH_START = 4


@dataclass(frozen=True)
class Sentence:
    tokens: Sequence[Token]
    gap: Gap
    indent: int
    has_ended: bool  # by a full stop or the like
    is_wrapped: bool  # its line is long enough for a mail program to have broken it off
    numbering: int = 0  # how many of the tokens are that


@dataclass
class Sentences:
    sentences: list[Sentence]
    password: str | None = None
    comments: list[tuple[int, int]] = field(default_factory=list)  # those behind //


def split_sentences(mail: MailText, rows: Sequence[Row], board: Board) -> Sentences:
    _require_within_limits(rows)
    result, gap, spacing = Sentences([]), Gap.FRESH_START, _is_double_spaced(rows)
    wants_password = False
    for row in rows:
        cancelling.beat()
        line, offset, text = row.line, mail.start_of(row.line), row.line.text[: row.end]
        gap = Gap.FRESH_START if row.starts_afresh else gap
        if not text.strip():
            gap = max(gap, Gap.DOUBLE_SPACING if spacing and gap < Gap.DOUBLE_SPACING else Gap.EMPTY_LINE)
            continue
        hidden = [(found.start(), found.end(), Fate.SMALL_TALK) for found in _ASIDE.finditer(text)]
        if wants_password and len(text.split()) == 1 and ":" not in text:
            result.password, hidden, wants_password = text.strip(), [(0, len(text), Fate.READ)], False
        elif found := _password_in(text, board):
            start, end, password = found
            hidden = [
                *((a, min(b, start), fate) for a, b, fate in hidden if a < start),
                (start, end, Fate.READ),
                *(one for one in hidden if one[0] >= end),
            ]
            result.password = password if not (result.password and start) else result.password
            wants_password = not password
        for start, end, fate in hidden:
            mail.settle(offset + start, offset + end, fate)
            result.comments += [(offset + start, offset + end)] if text.startswith("//", start) else []
            line.role, line.is_secret = (
                Role.PASSWORD if fate is Fate.READ or line.role is Role.PASSWORD else Role.COMMENT,
                True,
            )
        tokens = _tokens(mail.text, offset, len(text), hidden)
        if not tokens:
            line.role = Role.SMALL_TALK if line.role is Role.BLANK else line.role
            continue
        numbering = NUMBERING.match(text)
        indent = len(wide := line.original.expandtabs(4)) - len(wide.lstrip())
        for own in _sentences_of(mail.text, tokens, board):
            count = sum(token.end <= offset + numbering.end() for token in own[:-1]) if numbering else 0
            is_last = own[-1] is tokens[-1]
            has_ended = not is_last or bool(_ENDED.search(text[: hidden[-1][0] if hidden else None]))
            is_wrapped = is_last and len(text) >= WRAPPED_FROM and not (hidden or has_ended)
            result.sentences.append(Sentence(own, gap, indent, has_ended, is_wrapped, count))
            gap = Gap.SPACE
        gap = Gap.LINE
    return result


def _require_within_limits(rows: Sequence[Row]) -> None:
    filled = [min(row.end, LONGEST_LINE) for row in rows if row.line.text.strip()]
    if len(filled) > MOST_LINES:
        raise DepescheError(_("The mail has more than {most} lines of orders.", most=MOST_LINES))
    if sum(filled) > MOST_CHARACTERS:
        raise DepescheError(_("The mail has more than {most} characters of orders.", most=MOST_CHARACTERS))


def _is_double_spaced(rows: Sequence[Row]) -> bool:
    texts = [row.line.original.rstrip() for row in rows]
    is_close = (
        upper and lower and (len(upper) < WRAPPED_FROM or upper.endswith(":")) for upper, lower in pairwise(texts)
    )
    return sum(map(bool, texts)) >= 3 and not any(is_close)


def _password_in(text: str, board: Board) -> tuple[int, int, str] | None:
    """Orders may follow it: "Kennwort: Adler; A PAR - BUR"."""
    split = split_password(text)
    if split is None:
        return None
    before, password = split
    start = len(before) if any(map(str.isalpha, before)) else 0
    own, *rest = re.split(r"[;,]\s", password[:LONGEST_LINE], maxsplit=1)
    if rest and is_instruction(board, rest[0]):
        return start, text.rindex(rest[0]), own
    return start, len(text), password


def _tokens(text: str, offset: int, length: int, hidden: Sequence[tuple[int, int, Fate]]) -> list[Token]:
    edges = [0, *(edge for start, end, _fate in hidden for edge in (start, end)), length]
    stretches = [
        (offset + start, offset + end) for start, end in zip(edges[::2], edges[1::2], strict=True) if start < end
    ]
    if sum(end - start for start, end in stretches) > LONGEST_LINE:
        return [Token("?", start, end) for start, end in stretches]
    tokens = [token for start, end in stretches for token in tokenize(text, start, end)]
    return tokens if any(token.is_word or token.text == "?" for token in tokens) else []


def _sentences_of(text: str, tokens: Sequence[Token], board: Board) -> Iterator[Sequence[Token]]:
    start, depth = 0, 0
    for index in range(1, len(tokens)):
        last, new = tokens[index - 1], tokens[index]
        depth += (last.text == "(") - (last.text == ")" and depth > 0)
        word = tokens[index - 2].text if last.text == "." and index > 1 else ""
        is_short = word and (len(word) == 1 or word.isdigit() or word in _ABBREVIATIONS)
        is_short = is_short and not (word in "hx" and index > 2)  # "A PAR H."
        is_power = (
            word
            and len(word) <= 6
            and (word,) in nationalities(board).meanings
            and new.text in ("a", "f", "armee", "flotte", "reich")
        )
        is_power = is_power or (new.text in ("a", "f") and index > 2 and tokens[index - 3].text in ("s", "c"))
        if not (depth or is_short or is_power) and new.is_word and _FULL_STOP.search(text, last.start, new.start):
            yield tokens[start:index]
            start = index
    yield tokens[start:]
