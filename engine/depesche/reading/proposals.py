"""What a faulty order or an unread sentence might have meant. These are for the GM; none takes effect by itself."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from depesche.board.places import Location, Province
from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import similar_provinces
from depesche.notation.grammar import part
from depesche.notation.headings import Section
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.sheet import Choice, Ending, RetreatList
from depesche.notation.statements import Statement, read_statements
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import Token, tokenize
from depesche.notation.vocabulary import word_means
from depesche.reading.word_kinds import Word
from depesche.rules.legality import check_movement
from depesche.rules.orders import Build, Disband, Hold, Move, Remove
from depesche.rules.reasons import Reason

_MOST_PROPOSALS = 3
_MOST_TRIED = 8
_MOST_SYMBOLS = 16


def respellings(
    namer: Namer, text: str, tokens: Sequence[Token], section: Section, error: NotUnderstoodError
) -> list[str]:
    """What might stand in place of the faulty word."""
    if error.instead or not error.is_slip:
        return list(error.instead)
    before, behind = text[tokens[0].start : error.start], text[error.end : tokens[-1].end]
    codes = [
        place.code for place in similar_provinces(namer.position.board, text[error.start : error.end])[:_MOST_TRIED]
    ]

    def fits(code: str) -> bool:
        symbols = read_symbols(namer.position.board, tokenize(before + code + behind))
        return all(_is_possible(namer, statement, section) for statement in read_statements(namer, symbols, section))

    return list(islice(filter(fits, codes), _MOST_PROPOSALS))


def readings(namer: Namer, tokens: Sequence[Token], words: Sequence[Word], section: Section) -> list[str]:
    """Orders that an everyday sentence may mean: "nicht X, sondern Y", "Y statt X", "Paris bleibt doch stehen"."""
    named = {word.token.start: word.places for word in words if word.places}
    wanted, unwanted = (_known_symbols(namer, half, named) for half in _wanted_and_not(tokens))
    found = list(islice(_whole_orders(namer, wanted, section), 1)) or list(_by_places(namer, wanted, unwanted, section))
    return list(dict.fromkeys(found)) if len(found) <= _MOST_PROPOSALS else []


def _wanted_and_not(tokens: Sequence[Token]) -> tuple[list[Token], list[Token]]:
    halves: tuple[list[Token], list[Token]] = ([], [])
    rejects = False
    for token in tokens:
        rejects = word_means(token.text, "corrections", "rejects") or (
            rejects and token.text not in (",", ".", ";") and not word_means(token.text, "corrections", "prefers")
        )
        halves[rejects].append(token)
    return halves


def _known_symbols(namer: Namer, tokens: Sequence[Token], named: dict[int, Sequence[Province]]) -> list[Symbol]:
    """`named` has the words that name a province in this sentence, which "den" or "mit" may not."""
    symbols = [
        symbol for symbol in read_symbols(namer.position.board, tokens) if not symbol.places or symbol.start in named
    ]
    starts = {symbol.start for symbol in symbols}
    symbols += [
        Symbol("P", token.start, token.end, places=tuple(named[token.start]))
        for token in tokens
        if (token.start in named and token.start not in starts)
        or any(one.is_unknown and one.start == token.start and token.start in named for one in symbols)
    ]
    return sorted(part(symbols, "unknown rather if_possible")[1], key=lambda symbol: symbol.start)[:_MOST_SYMBOLS]


def _whole_orders(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Iterator[str]:
    """The longest stretch that can be read, if it leaves out no province."""
    places = [index for index, symbol in enumerate(symbols) if symbol.places] or [0]
    stretches = [(start, end) for start in range(places[0] + 1) for end in range(len(symbols), places[-1], -1)]
    for start, end in sorted(stretches, key=lambda stretch: stretch[0] - stretch[1]):
        statements = list(read_statements(namer, symbols[start:end], section))
        if statements and all(_is_possible(namer, one, section) for one in statements):
            yield "; ".join(_written(_with_letter(namer, one), section) for one in statements)


def _by_places(namer: Namer, wanted: Sequence[Symbol], unwanted: Sequence[Symbol], section: Section) -> Iterator[str]:
    """For a sentence that leaves out the unit or the dash."""
    if part(wanted, "support convoy")[0]:
        return
    own = [unit for unit in namer.position.dislodged.values() if unit.power in namer.powers] or namer.own_units()
    goals, others = ([place for symbol in half for place in symbol.places] for half in (wanted, unwanted))
    kinds = {symbol.kind for symbol in wanted if symbol.kind and symbol.word != "a"}
    named = [unit for unit in own if unit.province in (*goals, *others)]
    for unit in (
        () if section.is_winter else named or [unit for unit in own if unit.kind in kinds or (not kinds and others)]
    ):
        if named or all(map(unit.borders, others)):
            moves = [Move(unit.name, step) for step in unit.steps() if step.province in goals]
            yield from map(str, moves)
            if named and not moves and part(wanted, "hold")[0] and section is Section.MOVES:
                yield str(Hold(unit.name))


def _with_letter(namer: Namer, statement: Statement) -> Statement:
    unit, order = namer.unit_at(statement.unit.province) if statement.unit else None, statement.order
    return replace(statement, unit=unit.name, order=order and replace(order, unit=unit.name)) if unit else statement


def _written(statement: Statement, section: Section) -> str:
    if (section is Section.MOVES and statement.order and not statement.choices) or not statement.as_retreats:
        return str(statement.order)
    assert statement.unit
    wishes = statement.choices if section is Section.MOVES else statement.as_retreats
    choices: tuple[Choice, ...] = tuple(wish for wish in wishes if isinstance(wish, Location | Ending))
    if section is Section.MOVES:
        return f"{statement.order or statement.unit} R: {', '.join(map(str, choices))}"
    return str(RetreatList(statement.unit, choices))


def _is_possible(namer: Namer, statement: Statement, section: Section) -> bool:
    order = statement.order
    if not statement.is_understood or not (order or statement.choices):
        return False
    if isinstance(order, Build):
        return namer.may_build(order.unit.province)
    if isinstance(order, Remove | Disband):
        return namer.owns_unit_at(order.unit.province)
    unit = namer.unit_at(statement.unit.province) if statement.unit else None
    if unit is None or unit.power not in namer.powers:
        return False
    if order and section is Section.MOVES and isinstance(check_movement(namer.position, unit.power, order), Reason):
        return False
    wishes = statement.choices if section is Section.MOVES else statement.as_retreats
    return all(unit.borders(wish.province) for wish in wishes if isinstance(wish, Location))
