"""Tells orders from chat, and joins the lines that a mail program has wrapped."""

import re
from bisect import bisect_right
from dataclasses import dataclass, field
from functools import lru_cache

from depesche.base.i18n import Text
from depesche.notation import markers, vocabulary
from depesche.notation.clauses import Clause, ClauseReader, Opening, Piece, is_understood
from depesche.notation.condition_reader import NO_TEST, VERBS
from depesche.notation.grammar import MENTION, Section
from depesche.notation.names import similar_provinces
from depesche.notation.naming import Namer
from depesche.notation.near_misses import near_miss
from depesche.notation.phrasing import line_tokens
from depesche.notation.remarks import NotUnderstoodError, Span
from depesche.notation.rows import LONGEST_LINE, WRAPPED_FROM, Rows, readable
from depesche.notation.symbols import Symbol, prose_shape, read_symbols, shape
from depesche.notation.tokens import fold, words_of

_LONE_LIST = re.compile(r",?[RE]:[PD,O?]+|,?ET?[PD](?:[,OT]+[PD])*")
_MISSPELT_MOVE = re.compile(r"K?\?TP|K?PT\?")
_BARE_UNITS = re.compile(r"K?P(?:,K?P)*")
_UNFINISHED = set("TSCKBRE:")
# The example mail's "Gilt nur, falls die Einheit vertrieben wird", which goes without saying.
_ONLY_IF_DISLODGED = re.compile(r"\b(?:einheit|unit)\w*(?: \w+)? (?:vertrieben|verdraengt|dislodged)")
_REMARK_ON_RETREATS = re.compile(r"\W*(?:gilt nur|applies only|only applies)\b[^:]*$", re.IGNORECASE)
_NEARLY_IF = re.compile("fal+s?|wen+|if+|sofern|sollte|unless")
_SENTENCE_AFTER_ORDER = re.compile(r"[,;.]\s")
_MOST_SENTENCE_STARTS = 12
_FEW_WORDS = 7
_BROKEN_BY_HAND_FROM = 35  # characters; people break a long sentence earlier than programs do


@dataclass
class Passage:
    """A line of orders, joined again where a mail program wrapped it."""

    text: str
    section: Section
    mail: int
    numbers: list[int]
    under_heading: bool = False  # one for moves
    after_retreat_talk: bool = False  # chat above it may have been meant as a heading for retreats
    offsets: list[int] = field(default_factory=lambda: [0])
    clauses: list[Clause] = field(default_factory=list)

    def span(self, start: int, end: int) -> Span:
        part = bisect_right(self.offsets, start) - 1
        limit = self.offsets[part + 1] - 1 if part + 1 < len(self.offsets) else len(self.text)
        return Span(self.numbers[part], start - self.offsets[part], min(end, limit) - self.offsets[part], self.mail)

    def refuse(self, problem: Text) -> None:
        """Make the whole of it one question."""
        start = len(self.text) - len(self.text.lstrip())
        whole = Symbol(vocabulary.UNKNOWN, start, min(len(self.text), start + 80))
        self.clauses = [Piece([whole], NotUnderstoodError(problem), is_secret=True)]


class Break:
    """A heading or the standard sentence: no branch reaches across it."""


class Gap:
    """An empty line that counts."""


class PassageReader:
    def __init__(self, namer: Namer, rows: Rows) -> None:
        self._namer, self._rows = namer, rows
        # Looking ahead reads each row several times.
        self.clauses = lru_cache(64)(lambda text, section: ClauseReader(namer, text, section).clauses())
        self.symbols = lru_cache(64)(lambda text: read_symbols(namer.position.board, line_tokens(text)))

    def mentions_order(self, text: str) -> bool:
        return MENTION.search(shape(self.symbols(text))) is not None

    def resembles_order(self, text: str) -> bool:
        """Too garbled to be an attempt, like "DA MAR", but unlike any chat."""
        in_capitals = (text[symbol.start : symbol.end].isupper() for symbol in self.symbols(text) if symbol.places)
        return len(text.split()) <= _FEW_WORDS and any(in_capitals)

    def is_prose(self, text: str, section: Section) -> bool:
        symbols = self.symbols(text)
        is_misspelt_move = _MISSPELT_MOVE.fullmatch(shape(symbols)) and symbols[-2].word == "-"
        return not (is_misspelt_move or self.mentions_order(text) or is_understood(self.clauses(text, section)))

    def orders_follow(self, section: Section, within: int = 3) -> bool:
        texts = (readable(row.text) for row in self._rows.ahead(within))
        return any(not self.is_prose(text, section) or markers.standard_sentence(text) for text in texts)

    def standard_sentence(self, text: str, section: Section) -> tuple[int, int, bool] | None:
        """The column where a ranking of centres starts, its further rows, and whether it is the known one."""
        if not any(map(markers.speaks_of_foreign, (text, *(row.text for row in self._rows.ahead())))):
            return None
        start = self._end_of_orders(text, section)
        if start is None:
            return None
        parts = [text[start:]]
        for following in self._rows.continuations():
            if not _sentence_goes_on(parts, following) or not self.is_prose(following, section):
                break
            parts.append(following)
        verdict = markers.standard_sentence(" ".join(parts))
        return None if verdict is None else (start, len(parts) - 1, verdict)

    def _end_of_orders(self, text: str, section: Section) -> int | None:
        """Where prose begins that could be the standard sentence: "A BUR – GAS, sonst zuerst in fremde …"."""
        if self.is_prose(text, section):
            return 0
        if markers.standard_sentence(text) is None:
            return None
        cuts = [found.end() for found in _SENTENCE_AFTER_ORDER.finditer(text)][:_MOST_SENTENCE_STARTS]
        fitting = (cut for cut in reversed(cuts) if is_understood(self.clauses(text[:cut], section)))
        return next((cut for cut in fitting if self.is_prose(text[cut:], section)), None)

    def read(self, passage: Passage, awaited: bool, after_condition: bool) -> None:
        """Give it its clauses, or none if it is chat. `awaited`: a condition stands right above it."""
        text, section = passage.text, passage.section
        passage.clauses = self.clauses(text, section)
        if passage.clauses:
            self._join_wrapped(passage)
            if self._only_sounds_conditional(passage, after_condition):
                passage.clauses = []
                return
        elif shape(self.symbols(text)) == "P" and self._rows.follows_greeting():
            return  # a signature, like "Moskau"
        passage.clauses = (
            passage.clauses
            or self._unknown_condition(text, section, after_condition)
            or near_miss(self._namer, text, section, awaited)
        )

    def _join_wrapped(self, passage: Passage) -> None:
        text, section, offsets, taken = passage.text, passage.section, [0], 0
        open_condition = isinstance(passage.clauses[0], Opening)
        for count, following in enumerate(self._rows.continuations(), 1):
            if len(text) + len(following) > LONGEST_LINE:
                break
            head = shape(self.symbols(following))
            is_list = _LONE_LIST.fullmatch(head) and not section.is_winter
            is_long = len(text) - offsets[-1] >= WRAPPED_FROM
            list_goes_on = _BARE_UNITS.fullmatch(head) and section.is_winter and text.rstrip().endswith(",")
            if not (is_list or list_goes_on):
                broken_off = shape(self.symbols(text))[-1:] in _UNFINISHED or text.rstrip().endswith((",", ";"))
                if not (is_long or broken_off or (open_condition and ":" not in text)):
                    break
                stands_alone = is_understood(self.clauses(following, section))
                if stands_alone and (is_understood(self.clauses(text, section)) or not (is_long or open_condition)):
                    break
            offsets.append(len(text) + 1)
            text += " " + following
            if is_understood(clauses := self.clauses(text, section)) or (is_list and clauses):
                passage.text, passage.clauses, passage.offsets, taken = text, clauses, offsets[:], count
        passage.numbers += [row.number for row in self._rows.swallow(taken)]

    def _only_sounds_conditional(self, passage: Passage, after_condition: bool) -> bool:
        """ "Wenn du Fragen hast, melde dich" and "Sonst nichts Neues" are chat."""
        opening, *rest = passage.clauses
        if not isinstance(opening, Opening) or (is_understood([opening]) and opening.condition):
            return False
        text = passage.text
        if self.mentions_order(text) or any(is_understood([clause]) for clause in rest):
            return False
        if opening.condition is None:
            return self._is_small_talk(text[opening.end :], after_condition)
        wraps = self._rest_of_sentence(text, passage.section)
        whole = " ".join((text, *wraps)).rstrip()
        letters = prose_shape(self.symbols(whole), whole)
        names_something = bool(re.search("[PN]", letters))
        if not names_something and _ONLY_IF_DISLODGED.search(fold(whole)):
            return True
        below = [readable(row.text) for row in self._rows.ahead(len(wraps) + 3)[len(wraps) :]]
        following = next((row for row in below if row.strip()), None)
        if following is None or not self.clauses(following, passage.section):
            return not (rest and re.search("[PK]", letters))
        has_main_clause = re.search(r", \w+ \w+", whole) is not None
        if whole[-1] not in ":," and (whole[-1] in "!?" or (whole[-1] == "." and has_main_clause)):
            return True
        directly_above = following is below[0] and whole[-1] != "." and not has_main_clause
        if whole[-1] in ":," or directly_above or names_something:
            self._rows.swallow(len(wraps))
            return False
        return True

    def _is_small_talk(self, text: str, after_condition: bool) -> bool:
        """Of what follows an "else"."""
        symbols = self.symbols(text)
        unknown = [word for symbol in symbols if symbol.letter == vocabulary.UNKNOWN for word in symbol.word.split()]
        names_unit = any(symbol.kind and symbol.word != "a" for symbol in symbols)
        if not unknown or names_unit or re.search("D|TP|^:?P", prose_shape(symbols, text)):
            return False
        is_name = not text.islower() and similar_provinces(self._namer.position.board, unknown[0])
        return len(unknown) > 1 or not (after_condition or is_name)

    def _rest_of_sentence(self, text: str, section: Section) -> list[str]:
        rows = [text]
        for following in self._rows.continuations():
            ended = len(rows[-1]) < WRAPPED_FROM or rows[-1].rstrip()[-1] in ".!?:"
            if ended or not self.is_prose(following, section):
                break
            rows.append(following)
        return rows[1:]

    def _unknown_condition(self, text: str, section: Section, after_condition: bool) -> list[Clause]:
        """ "Fals MAR fällt:" or "Sonnst:" are no chat: the orders below would apply in any case."""
        head, colon, rest = text.partition(":")
        words = words_of(head)
        if not words or _REMARK_ON_RETREATS.match(text) or head.rstrip()[-1] in ".!?":
            return []
        names_something = bool(re.search("[PN]", prose_shape(self.symbols(head), head)))
        says_if = words[0] in ("bei", *VERBS) or any(_NEARLY_IF.fullmatch(word) for word in words[:3])
        if section is Section.MOVES:
            is_test = names_something and says_if and bool(colon)
        elif not names_something:
            is_test = after_condition and bool(colon) and not _ONLY_IF_DISLODGED.search(fold(head))
        elif colon:
            is_test = after_condition or says_if or any(word in VERBS or word in vocabulary.IF for word in words)
        else:
            is_test = says_if and len(words) <= _FEW_WORDS
        if not is_test:
            return []
        orders = self.clauses(" " * len(head + colon) + rest, section)
        if not orders and (words_of(rest) or not self.orders_follow(section, within=2 if colon else 1)):
            return []
        return [Opening(False, NotUnderstoodError(NO_TEST), len(head) - len(head.lstrip()), len(head)), *orders]


def _sentence_goes_on(parts: list[str], following: str) -> bool:
    so_far, last = " ".join(parts), parts[-1].rstrip()
    is_long, has_ended = len(last) >= _BROKEN_BY_HAND_FROM, last.endswith((".", "!", "?"))
    if markers.standard_sentence(so_far) is not None:
        return is_long and not has_ended and not following.rstrip().endswith(":")
    return markers.speaks_of_foreign(so_far) or (is_long and not has_ended)
