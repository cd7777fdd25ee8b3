"""One item of a line: an order or a unit with the notes behind it, or a list of units or of provinces."""

from collections.abc import Iterator, Sequence

from depesche.board.board import Board
from depesche.foreign.reports.entries import (
    DEFEATS,
    Claim,
    LineEntry,
    Notes,
    OrderText,
    PlaceList,
    StrangeText,
    UnitText,
)
from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import province_names
from depesche.notation.headings import Section
from depesche.notation.statements import Statement, read_statements
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.report.text import FAILED_MARK
from depesche.rules.phase import Phase, Season, Turn
from depesche.rules.position import Position


def read_item(board: Board, line: str, tokens: Sequence[Token]) -> list[LineEntry]:
    text = line[tokens[0].start : tokens[-1].end].strip(f"{FAILED_MARK} ")
    underlined = Notes(frozenset({Claim.FAILED} if any(token.text == FAILED_MARK for token in tokens) else ()))
    tokens = [token for token in tokens if token.text != FAILED_MARK]
    if not underlined.claims and (places := _only_places(board, tokens)):
        return [PlaceList(text, places)]
    cut = next((index for index in range(len(tokens)) if _claim_at(tokens, index)[0]), len(tokens))
    if retreat := _with_its_retreat(board, line, tokens, cut):
        return retreat
    notes = _read_notes(board, tokens[cut:])
    if notes is None:
        return [StrangeText(text)]
    head = list(tokens[:cut])
    while notes.claims and head and head[-1].text in ("-", ":"):
        head.pop()
    symbols = read_symbols(board, head)
    if not symbols:
        return [notes] if notes.claims else [StrangeText(text)] if any(token.is_word for token in tokens) else []
    notes |= underlined
    bare = symbols[1:] if grammar.match_start(symbols, grammar.SPACED_BULLET) and _is_spaced(symbols) else symbols
    if grammar.match(bare, grammar.BARE_UNIT) and (notes.claims or any(symbol.kind for symbol in bare)):
        kind, power = (next(filter(None, (getattr(one, key) for one in bare)), None) for key in ("kind", "power"))
        return [UnitText(text, kind, next(one for one in bare if one.places), power, notes)]
    if not notes.claims and grammar.match(bare, grammar.PLACE_LIST):
        return [PlaceList(text, tuple(one for one in bare if one.places))]
    if not notes.claims and grammar.match(bare, grammar.UNIT_LIST):
        return list(_listed_units(line, bare))
    if _is_order(board, symbols) or notes.claims & {Claim.ILLEGAL, Claim.NO_SUCH_UNIT}:
        return [OrderText(text, tuple(symbols), notes)]
    return [StrangeText(text)]


def _with_its_retreat(board: Board, line: str, tokens: Sequence[Token], cut: int) -> list[LineEntry]:
    """ "A Bel H (dislodged, retreats to Pic)" is two orders."""
    unit = grammar.match_start(read_symbols(board, tokens[:cut]), grammar.NAMED_UNIT)
    for index in range(cut + 1, len(tokens)) if unit else ():
        if tokens[index].text == "-" or tokens[index].is_word:
            made = grammar.match(read_symbols(board, _as_retreats(tokens[index:])), grammar.RETREAT_MADE)
            notes = made and not has_claim(tokens[index:]) and _read_notes(board, tokens[cut:index])
            is_attack = tokens[index].text == "-" and province_names(board).longest(tokens, index - 1)[0]
            if unit and made and notes and notes.claims & DEFEATS == {Claim.DISLODGED} and not is_attack:
                retreats = read_symbols(board, [tokens[index]._replace(text="retreats")])
                symbols = (*unit["unit"], *retreats, *made["place"])
                text = line[tokens[0].start : tokens[-1].end]
                return [*read_item(board, line, tokens[:index]), OrderText(text, symbols, Notes())]
    return []


def _as_retreats(tokens: Sequence[Token]) -> list[Token]:
    """Reports use the past tense, which orders do not have."""
    found, index = list[Token](), 0
    while index < len(tokens):
        meanings, end = vocabulary("report_asides").longest(tokens, index)
        found.append(tokens[index]._replace(text="retreats") if "retreated" in meanings else tokens[index])
        index = end if "retreated" in meanings else index + 1
    return found


def _only_places(board: Board, tokens: Sequence[Token]) -> tuple[Symbol, ...]:
    """In a list without commas, RUM and DEN are no everyday words."""
    places, index = list[Symbol](), 0
    while index < len(tokens):
        provinces, end = province_names(board).longest(tokens, index)
        if provinces:
            places += read_symbols(board, tokens[index:end])
        elif tokens[index].text not in ",.():":
            return ()
        index = max(end, index + 1)
    return tuple(places)


def _is_spaced(symbols: Sequence[Symbol]) -> bool:
    """ "- F Kie" has a bullet, but "-F Kie" is a removal."""
    return symbols[0].end < symbols[1].start


def _claim_at(tokens: Sequence[Token], index: int) -> tuple[list[str], int]:
    return vocabulary("report_claims").longest(tokens, index, commas=True)


def has_claim(tokens: Sequence[Token]) -> bool:
    return any(_claim_at(tokens, index)[0] for index in range(len(tokens)))


def _read_notes(board: Board, tokens: Sequence[Token]) -> Notes | None:
    """A claim counts at the head of a clause, and the rest of that is its reason. None if an order hides in it."""
    claims: set[Claim] = set()
    index, is_head, reasons = 0, True, list[Token]()
    while index < len(tokens):
        meanings, end = _claim_at(tokens, index) if is_head else ([], index)
        claims.update(map(Claim, meanings))
        if Claim.MAY_RETREAT in meanings:
            options = read_symbols(board, tokens[end:])
            is_list = grammar.match(options, grammar.RETREAT_OPTIONS)
            return Notes(frozenset(claims), tuple(one for one in options if one.places)) if is_list else None
        word = tokens[index].text
        reasons += [] if meanings else [tokens[index]]
        is_head = bool(meanings) or word in ".,;" or (is_head and not tokens[index].is_word)
        index = max(end, index + 1)
    if _says_more(board, claims, reasons):
        return None
    hides_an_order = tokens and grammar.match_start(read_symbols(board, tokens), grammar.ORDER_ANYWHERE)
    return None if hides_an_order and not claims & {Claim.FAILED_BECAUSE, Claim.CUT} else Notes(frozenset(claims))


def _says_more(board: Board, claims: set[Claim], reasons: Sequence[Token]) -> bool:
    """Whether the words behind a mark may tell where the unit went."""
    symbols = read_symbols(board, _as_retreats(reasons))
    if claims == {Claim.SUCCEEDED}:
        return any(one.places and one.word not in board.everyday_words for one in symbols)
    if claims == {Claim.DISLODGED} and _names_more_than_the_attacker(board, reasons):
        return True
    is_bare = bool(_only_places(board, [one for one in reasons if one.is_word]))
    return claims & DEFEATS == {Claim.DISLODGED} and (
        is_bare or bool(grammar.match_start(symbols, grammar.FATE_ANYWHERE))
    )


def _names_more_than_the_attacker(board: Board, reasons: Sequence[Token]) -> bool:
    is_origin = False
    for at, token in enumerate(reasons):
        is_origin = word_means(token.text, "report_asides", "origin") or (is_origin and token.text not in ",;")
        if not is_origin and token.text not in board.everyday_words and province_names(board).longest(reasons, at)[0]:
            return True
    return False


def _listed_units(line: str, symbols: Sequence[Symbol]) -> Iterator[LineEntry]:
    """A unit's letter holds for all the provinces behind it, or else each province has its letter behind it."""
    kinds, places = [one for one in symbols if one.kind], [one for one in symbols if one.places]
    letter_follows = places[0].start < kinds[0].start
    for index, place in enumerate(places):
        letter = kinds[index] if letter_follows else [one for one in kinds if one.start < place.start][-1]
        yield UnitText(f"{letter.kind} {line[place.start : place.end]}", letter.kind, place)


def _is_order(board: Board, symbols: Sequence[Symbol]) -> bool:
    power = symbols[0].power or next(iter(board.powers.values()))
    namer = Namer(Position(board, Phase(Turn(board.first_year, Season.SPRING)), {}, {}), power)
    statements = list(read_statements(namer, symbols, Section.MOVES))
    return bool(statements) and all(map(_needs_only_the_position, statements))


def _needs_only_the_position(statement: Statement) -> bool:
    if statement.fault:
        return bool(statement.fault.is_slip and statement.fault.instead)
    return bool(statement.order or statement.choices or statement.waives or statement.is_bare)
