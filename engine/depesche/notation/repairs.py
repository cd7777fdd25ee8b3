"""What a faulty line might have meant. These are proposals for the GM; nothing here takes effect by itself."""

import re
from collections.abc import Iterator

from depesche.base.i18n import Text
from depesche.board.places import Location
from depesche.notation.clauses import Clause, ClauseReader, Piece, is_understood, line_tokens
from depesche.notation.grammar import NAME, Section
from depesche.notation.names import similar_provinces
from depesche.notation.naming import Namer
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.statements import UNKNOWN_WORD, Statement, as_retreats, without_lead_in
from depesche.notation.symbols import prose_shape, read_symbols, shape
from depesche.rules.legality import check_movement
from depesche.rules.orders import Build, Disband, Remove
from depesche.rules.reasons import Reason

_MOST_PROPOSALS = 3
_MOST_TRIED = 8
_LONGEST_REPAIRED = 300
_MISSPELT_START = re.compile(r"\?(?:[TSC]K?P.*|H)")
_STRAY_WORD = re.compile(rf"\?[:,T]?(?:(?:KP|P(?=.K?P))[THSC][KPTNH,R:D]*|[BRDM]KP)|\?{NAME}H")


def near_miss(namer: Namer, line: str, section: Section, awaited: bool) -> list[Clause]:
    """A line that does not start like an order, yet could be one. `awaited`: a condition stands right above it."""
    symbols = without_lead_in(read_symbols(namer.position.board, line_tokens(line)))
    letters = shape(symbols)
    if not letters:
        return []
    first = symbols[0]
    if _MISSPELT_START.fullmatch(letters):
        places = similar_provinces(namer.position.board, line[first.start : first.end])
        if any(map(namer.owns_unit_at, places)):
            return [Piece(symbols, NotUnderstoodError(UNKNOWN_WORD, first.start, first.end))]
    if letters == "K?" and similar_provinces(namer.position.board, line[symbols[1].start : symbols[1].end]):
        return [Piece(symbols, NotUnderstoodError(UNKNOWN_WORD, symbols[1].start, symbols[1].end))]
    if _STRAY_WORD.fullmatch(letters) and len(line[first.start : first.end].split()) == 1:
        problem = Text("Does this count as an order? Something stands before it.")
        start = next(symbol.start for symbol in symbols[1:] if symbol.letter not in ":,T")
        return [Piece(symbols, NotUnderstoodError(problem, first.start, start, ("",)))]
    bare_list = re.fullmatch(r"(?:[RE]:?)?T?[PD](?:[,OT]+[PD])*", letters)
    if bare_list and (section is not Section.MOVES or awaited or letters[0] in "RE"):
        if section.is_winter:
            return ClauseReader(namer, line, section).statements()
        return [Piece(symbols, NotUnderstoodError(Text("It does not say which unit is meant.")), is_secret=True)]
    sentence = re.search(r"[BRDM].*K.*P|K.*P.*[BEDM]|E.*K?P|[BRDM].*P.*K", prose_shape(symbols, line)[:60])
    if sentence and section is not Section.MOVES:
        problem = Text("This is incomplete, or no form of order that is known.")
        return [Piece(symbols, NotUnderstoodError(problem), is_secret=True)]
    return []


def proposals(namer: Namer, line: str, section: Section, error: NotUnderstoodError) -> tuple[str, ...]:
    """Whole lines, with the faulty word mended."""
    if len(line) > _LONGEST_REPAIRED:
        return ()
    mended = [line[: error.start] + word + line[error.end :] for word in error.instead]
    if mended or error.start == error.end:
        return tuple(mended)
    return tuple(_respelt(namer, line, section, error))[:_MOST_PROPOSALS]


def _respelt(namer: Namer, line: str, section: Section, error: NotUnderstoodError) -> Iterator[str]:
    for place in similar_provinces(namer.position.board, line[error.start : error.end])[:_MOST_TRIED]:
        candidate = line[: error.start] + place.code + line[error.end :]
        clauses = ClauseReader(namer, candidate.split("//")[0], section).clauses()
        touched = [clause for clause in clauses if _covers(clause, error.start)]
        if is_understood(touched) and all(_is_possible(namer, clause, section) for clause in touched):
            yield candidate


def _covers(clause: Clause, column: int) -> bool:
    start, end = (
        (clause.symbols[0].start, clause.symbols[-1].end) if isinstance(clause, Piece) else (clause.start, clause.end)
    )
    return start <= column < end


def _is_possible(namer: Namer, clause: Clause, section: Section) -> bool:
    if not isinstance(clause, Piece) or not isinstance(statement := clause.read, Statement):
        return True
    order = statement.order
    if isinstance(order, Build):
        return order.unit.province.home_of is namer.power
    if isinstance(order, Remove | Disband):
        return namer.owns_unit_at(order.unit.province)
    unit = namer.unit_at(statement.unit.province) if statement.unit else None
    if unit is None or unit.power is not namer.power:
        return False
    if order and section is Section.MOVES and isinstance(check_movement(namer.position, namer.power, order), Reason):
        return False
    wishes = statement.choices if section is Section.MOVES else as_retreats(statement)
    return all(unit.borders(wish.province) for wish in wishes if isinstance(wish, Location))
