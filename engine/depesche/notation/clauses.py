"""A line of orders as clauses: "if", "else" and the statements between them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.notation import vocabulary
from depesche.notation.condition_reader import NO_TEST, read_condition
from depesche.notation.conditions import Condition
from depesche.notation.grammar import Section
from depesche.notation.naming import Namer
from depesche.notation.phrasing import line_tokens
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.statements import Statement, is_attempt, read_statement, split_statements, without_lead_in
from depesche.notation.symbols import Symbol, prose_shape, read_symbols, shape
from depesche.notation.tokens import texts, tokenize, word_set

_ORDER_START = re.compile(r"(?:^|(?<![SC]))(?:[BRDM]?KP|[BRDM]P)")
# In brackets, behind a full stop or a hash sign, or a courtesy behind a comma.
_REMARK = re.compile(
    r"\([^()]{4,}\)\W*$|(?:#|(?<=[.!]) |(?<= )--+ |, (?=(?:danke|thanks|gru(?:ß|ss)|wie besprochen|as agreed)\b)).+",
    re.IGNORECASE,
)
_MOST_CONDITION_ENDS = 6
_LONGEST_ORDER = 40  # words
_HEDGES = (vocabulary.IF | vocabulary.NOT | vocabulary.OR | vocabulary.ELSE) | word_set(
    "nur only außer statt ? nein no gestrichen streichen ungültig alt old cancel cancelled vielleicht maybe evtl"
    " eventuell notfalls vertrieben dislodged remis draw kennwort passwort password"
)


@dataclass(frozen=True)
class Opening:
    """ "If …", "else if …" or "else"."""

    is_else: bool
    condition: Condition | NotUnderstoodError | None
    start: int
    end: int


@dataclass(frozen=True)
class Piece:
    """One statement, or why it cannot be read."""

    symbols: Sequence[Symbol]
    read: Statement | NotUnderstoodError
    remark: str = ""  # in brackets behind it, and passed over
    is_secret: bool = False  # it may be a conditional instruction, wherever it stands

    @property
    def core(self) -> Sequence[Symbol]:
        return without_lead_in(self.symbols) or self.symbols


Clause = Opening | Piece


def is_understood(clauses: Sequence[Clause]) -> bool:
    def faults(clause: Clause) -> Sequence[object]:
        if isinstance(clause, Opening):
            return [clause.condition]
        return clause.read.choices if isinstance(clause.read, Statement) else [clause.read]

    return bool(clauses) and not any(isinstance(one, NotUnderstoodError) for each in clauses for one in faults(each))


class ClauseReader:
    def __init__(self, namer: Namer, line: str, section: Section) -> None:
        self._namer = namer
        self._line = line
        self._section = section
        self._tokens = line_tokens(line, section)
        self._words = texts(self._tokens)

    def clauses(self) -> list[Clause]:
        """Nothing if the line is chat."""
        index = 0
        while index < len(self._words) and self._words[index] in ("-", "("):
            index += 1
        if not self._opens(index):
            if not is_attempt(self._symbols(0, len(self._words))):
                return []
            index = 0
        found: list[Clause] = []
        while index < len(self._words):
            if self._opens(index):
                opening, index = self._opening(index)
                found.append(opening)
            end = self._end_of_statements(index, after_opening=bool(found))
            found += self._pieces(index, end)
            index = end
        return found

    def statements(self) -> list[Clause]:
        """For a line that is known to hold orders and no condition."""
        return list(self._pieces(0, len(self._words)))

    def _symbols(self, start: int, end: int) -> list[Symbol]:
        return read_symbols(self._namer.position.board, self._tokens[start:end])

    def _word(self, index: int) -> str:
        return self._words[index] if index < len(self._words) else ""

    def _is_if(self, index: int) -> bool:
        word = self._word(index)
        numbered = word in vocabulary.IF_BEFORE_NUMBER and vocabulary.number_in(self._word(index + 1)) is not None
        return numbered or word in vocabulary.IF

    def _opens(self, index: int) -> bool:
        return self._is_if(index) or self._word(index) in vocabulary.ELSE

    def _opening(self, index: int) -> tuple[Opening, int]:
        start, is_else = self._tokens[index].start, self._words[index] in vocabulary.ELSE
        if is_else:
            index += 1 + (self._word(index + 1) in (",", ":"))
            if colon := self._end_of_unknown_test(index):
                return Opening(True, NotUnderstoodError(NO_TEST), start, self._tokens[colon - 1].end), colon + 1
            if not self._is_if(index):
                return Opening(True, None, start, self._tokens[index - 1].end), index
        condition, end = self._condition(index + 1)
        if self._words[index] == "unless":
            condition = NotUnderstoodError(Text("Write “if … not” in place of “unless”."))
        opening = Opening(is_else, condition, start, self._tokens[end - 1].end)
        while self._word(end) in (":", ",", *vocabulary.THEN):
            end += 1
        return opening, end

    def _end_of_unknown_test(self, start: int) -> int | None:
        """The colon in "sonst fals BUR frei ist:"."""
        if self._is_if(start) or ":" not in self._words[start : start + _LONGEST_ORDER]:
            return None
        colon = self._words.index(":", start)
        return colon if shape(self._symbols(start, colon)).startswith(vocabulary.UNKNOWN) else None

    def _condition(self, start: int) -> tuple[Condition | NotUnderstoodError, int]:
        """The longest reading up to a colon, comma or "then", and where it ends."""
        stops = [at for at in range(start, len(self._words)) if self._words[at] in (":", ",", *vocabulary.THEN)]
        colon = next((at for at in stops if self._words[at] == ":" and self._words[at - 1] != "r"), len(self._words))
        ends = [*[at for at in stops if at < colon][:_MOST_CONDITION_ENDS], colon]
        errors = {}
        for end in reversed(ends):
            try:
                if self._word(end + 1) not in vocabulary.AND | vocabulary.OR:
                    return read_condition(self._namer, self._tokens[start:end]), end
            except NotUnderstoodError as error:
                errors[end] = error
        for end in self._order_starts(start) if colon == len(self._words) else ():
            with suppress(NotUnderstoodError):
                return read_condition(self._namer, self._tokens[start : end - (self._words[end - 1] == "-")]), end
        end = next((at for at in ends[:-1] if is_attempt(self._symbols(at + 1, len(self._words)))), colon)
        return errors.get(end) or NotUnderstoodError(NO_TEST), end

    def _order_starts(self, start: int) -> list[int]:
        """Where a condition might end that has no colon behind it."""
        symbols = self._symbols(start, len(self._words))
        columns = [symbols[found.start()].start for found in _ORDER_START.finditer(shape(symbols))]
        starts = [
            at for at in range(start + 1, len(self._words)) if self._tokens[at].start in columns[:_MOST_CONDITION_ENDS]
        ]
        return starts[::-1]

    def _end_of_statements(self, start: int, after_opening: bool) -> int:
        last = len(self._words)
        for index in range(start, last):
            if self._words[index] in vocabulary.ELSE:
                # "A BUR – GAS, sonst PAR" by itself is a list of retreats.
                continues_list = not after_opening and not is_attempt(
                    self._symbols(index + 1, min(last, index + _LONGEST_ORDER))
                )
                if not continues_list or index + 1 == last or self._word(index + 1) == ":" or self._is_if(index + 1):
                    return index
            elif self._is_if(index):
                has_own_orders = ":" in self._words[index:] and self._words[index - 1] in (",", ";", ".", ":")
                return index if has_own_orders or index == start else last
        return last

    def _pieces(self, start: int, end: int) -> Iterator[Piece]:
        trailing_if = next((index for index in range(start, end) if self._is_if(index)), None)
        if trailing_if is not None:
            yield self._with_trailing_condition(start, trailing_if, end)
            return
        symbols, section = self._symbols(start, end), self._section
        if re.fullmatch(r"BK?P(?:,K?P)+M", shape(symbols)):  # "Ich baue A PIC und F ENG ab"
            symbols, section = symbols[1:-1], Section.REMOVALS
        for part in filter(None, split_statements(symbols, section)):
            # "Aufbau: F Bre, A Par" and "R F ENG, A PIC" say what the bare units behind them are.
            verb = shape(without_lead_in(part))[:2]
            if verb in ("B:", "M:") or (section.is_winter and verb[:1] in ("B", "+", "R", "M", "D")):
                section = Section.BUILDS if verb[0] in "B+" else Section.REMOVALS
            yield self._piece(part, section)

    def _with_trailing_condition(self, start: int, split: int, end: int) -> Piece:
        first, last = self._tokens[start].start, self._tokens[end - 1].end
        orders = self._line[first : self._tokens[split].start].rstrip(" ,;(")
        condition = self._line[self._tokens[split].start : last].rstrip(" .)")
        turned = () if vocabulary.ELSE.intersection(self._words[split:end]) else (f"{condition}: {orders}",)
        error = NotUnderstoodError(Text("A condition has to stand before its orders."), first, last, turned)
        return Piece(self._symbols(start, end) or [Symbol(vocabulary.UNKNOWN, first, last)], error, is_secret=True)

    def _piece(self, symbols: Sequence[Symbol], section: Section) -> Piece:
        try:
            return Piece(symbols, read_statement(self._namer, symbols, section))
        except NotUnderstoodError as error:
            fault = error
        if remark := self._remark_behind(symbols):
            before = [symbol for symbol in symbols if symbol.end <= remark.start()]
            before = before[: len(shape(before).rstrip(","))]
            with suppress(NotUnderstoodError):
                return Piece(before, read_statement(self._namer, before, section), remark[0].strip(" ,"))
        return Piece(symbols, fault)

    def _remark_behind(self, symbols: Sequence[Symbol]) -> re.Match[str] | None:
        """Words that can be no part of the order: no place, no hedge, no misspelt coast."""
        end = symbols[-1].end
        remark = _REMARK.search(self._line, symbols[0].end, end + self._line.startswith(")", end))
        if not remark or _HEDGES.intersection(texts(tokenize(remark[0]))):
            return None
        inside = [symbol for symbol in symbols if symbol.start > remark.start()]
        last = [symbol for symbol in symbols if symbol.end <= remark.start() and symbol.letter != ","] or symbols
        lacks_coast = not last[-1].coast and any(place.coasts for place in last[-1].places)
        letters = prose_shape(inside, self._line).lstrip("T")
        return None if lacks_coast or set(letters) - set("?N,") else remark
