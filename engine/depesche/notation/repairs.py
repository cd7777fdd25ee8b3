"""What a faulty line might have meant. These are proposals for the GM; nothing here takes effect by itself."""

from collections.abc import Iterator

from depesche.board.places import Location
from depesche.notation.clauses import Clause, ClauseReader, Piece, is_understood
from depesche.notation.grammar import Section
from depesche.notation.names import similar_provinces
from depesche.notation.naming import Namer
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.statements import Statement, as_retreats
from depesche.rules.legality import check_movement
from depesche.rules.orders import Build, Disband, Remove
from depesche.rules.reasons import Reason

_MOST_PROPOSALS = 3
_MOST_TRIED = 8
_LONGEST_REPAIRED = 300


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
        return order.unit.province.board.may_build(namer.power, order.unit.province)
    if isinstance(order, Remove | Disband):
        return namer.owns_unit_at(order.unit.province)
    unit = namer.unit_at(statement.unit.province) if statement.unit else None
    if unit is None or unit.power is not namer.power:
        return False
    if order and section is Section.MOVES and isinstance(check_movement(namer.position, namer.power, order), Reason):
        return False
    wishes = statement.choices if section is Section.MOVES else as_retreats(statement)
    return all(unit.borders(wish.province) for wish in wishes if isinstance(wish, Location))
