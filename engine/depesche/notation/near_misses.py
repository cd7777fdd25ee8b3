"""Lines that do not start like an order, yet could be one. Each becomes a question."""

import re
from collections.abc import Sequence

from depesche.base.i18n import Text
from depesche.notation.clauses import Clause, ClauseReader, Piece
from depesche.notation.grammar import NAME, Section
from depesche.notation.names import similar_provinces
from depesche.notation.naming import Namer
from depesche.notation.phrasing import line_tokens
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.statements import NO_KNOWN_FORM, UNKNOWN_WORD, without_lead_in
from depesche.notation.symbols import Symbol, prose_shape, read_symbols, shape
from depesche.notation.tokens import word_set

_MISSPELT_UNIT = re.compile(r"K?(\?)(?:[TSC]K?P.*|H|T\?)")  # "Prais - Bur"
_MISSPELT_PLACE = re.compile(r"K\?|P[TSC]\?|[BM]:\?")  # "Flotte Bresst", "War nach Galizein", "Abbau: Kanla"
_STRAY_WORD = re.compile(rf"\?[:,T]?(?:(?:KP|P(?=.K?P))[THSC][KPTNH,R:D]*|[BRDM]KP)|\?{NAME}H")  # "Neu A PAR H"
_NO_ORDER_WORD = re.compile(r"P\??P")  # "Mar Spa"
_BARE_LIST = re.compile(r"(?:[RE]:?)?T?[PD](?:[,OT]+[PD])*")
_SENTENCE = re.compile(r"[BRDM].*K.*P|K.*P.*[BEDM]|E.*K?P|[BRDM].*P.*K|^\??KP$")  # "In Brest baue ich gern eine Flotte"
_SWEEPING = re.compile(
    r"\b(?:alle\w?|all|everything|rest)\b.*\b(?:aufl|disband)|disband (?:all|every)|waive|verzicht", re.I
)
_GREETINGS = word_set("gruß grüße grüßen lg vg mfg greetings regards cheers")
_LONGEST_SENTENCE = 60  # symbols


def near_miss(namer: Namer, line: str, section: Section, awaited: bool) -> list[Clause]:
    """`awaited`: a condition stands right above it."""
    symbols = without_lead_in(read_symbols(namer.position.board, line_tokens(line, section)))
    letters = shape(symbols)
    if not letters:
        return []
    if word := _misspelt(namer, line, symbols):
        return [Piece(symbols, NotUnderstoodError(UNKNOWN_WORD, word.start, word.end))]
    if _STRAY_WORD.fullmatch(letters) and " " not in symbols[0].word and symbols[0].word not in _GREETINGS:
        problem = Text("Does this count as an order? Something stands before it.")
        start = next(symbol.start for symbol in symbols[1:] if symbol.letter not in ":,T")
        return [Piece(symbols, NotUnderstoodError(problem, symbols[0].start, start, ("",)), is_secret=True)]
    if _NO_ORDER_WORD.fullmatch(letters) and any(map(namer.owns_unit_at, symbols[0].places)) and _is_terse(symbols):
        return ClauseReader(namer, line, section).statements()
    if _BARE_LIST.fullmatch(letters) and (section is not Section.MOVES or awaited or letters[0] in "RE"):
        if section.is_winter:
            return ClauseReader(namer, line, section).statements()
        return [Piece(symbols, NotUnderstoodError(Text("It does not say which unit is meant.")), is_secret=True)]
    if section is not Section.MOVES:
        is_sweeping = len(line.split()) <= 6 and _SWEEPING.search(line)
        if is_sweeping or _SENTENCE.search(prose_shape(symbols, line)[:_LONGEST_SENTENCE]):
            return [Piece(symbols, NotUnderstoodError(NO_KNOWN_FORM), is_secret=True)]
    return []


def _is_terse(symbols: Sequence[Symbol]) -> bool:
    return all(len(symbol.word) <= 3 for symbol in symbols)


def _misspelt(namer: Namer, line: str, symbols: Sequence[Symbol]) -> Symbol | None:
    def meanings(word: Symbol) -> list[bool]:
        """For each province that it resembles, whether an own unit stands there."""
        return [*map(namer.owns_unit_at, similar_provinces(namer.position.board, line[word.start : word.end]))]

    letters = shape(symbols)
    if found := _MISSPELT_UNIT.fullmatch(letters):
        word = symbols[found.start(1)]
        if any(meanings(word)) and (not letters.endswith("?T?") or meanings(symbols[-1])):
            return word
    if _MISSPELT_PLACE.fullmatch(letters):
        word = symbols[-1]
        is_name = " " not in word.word and line[word.start].isupper()
        has_unit = any(map(namer.owns_unit_at, symbols[0].places))
        if (has_unit and is_name) or ((has_unit or not symbols[0].places) and meanings(word)):
            return word
    return None
