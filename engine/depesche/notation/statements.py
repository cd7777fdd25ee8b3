"""The one recogniser of orders, retreat lists, builds and removals, before it is known what governs them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.board.places import Location, Province
from depesche.notation import grammar
from depesche.notation.ambiguous_names import ANOTHER_POWERS, NO_GOAL, Namer
from depesche.notation.board_names import similar_provinces
from depesche.notation.grammar import match, match_start, part, without_lead_in
from depesche.notation.headings import Section
from depesche.notation.movement_orders import read_movement
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.sheet import Ending
from depesche.notation.symbols import Symbol
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.rules.orders import Build, Disband, Move, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.units import UnitName

Wish = Location | Ending | NotUnderstoodError
_CODE_LENGTH = 3
CONDITIONAL_MOVE = Text("A move cannot depend on a condition.")


@dataclass(frozen=True)
class Statement:
    """An order, a retreat list, an order with its retreat list, or a fault in place of them."""

    order: Order | None = None
    unit: UnitName | None = None
    choices: tuple[Wish, ...] = ()
    waives: bool = False
    all_hold: bool = False
    may_mean_unchanged: bool = False  # "der Rest steht"
    is_bare: bool = False  # a list without its unit, or a unit without the word for building it
    is_fallback: bool = False  # a build for the case that one before it is not possible
    fault: NotUnderstoodError | None = None
    symbols: Sequence[Symbol] = ()

    @property
    def is_understood(self) -> bool:
        return not self.fault and not any(isinstance(choice, NotUnderstoodError) for choice in self.choices)

    @property
    def as_retreats(self) -> tuple[Wish, ...]:
        """What it says if it stands among the retreats."""
        if isinstance(self.order, Disband):
            return (Ending.DISBAND,)
        return (self.order.target, *self.choices) if isinstance(self.order, Move) else self.choices


def is_attempt(board: Board, symbols: Sequence[Symbol]) -> bool:
    """Whether it starts like an order, readable or not."""
    symbols = without_lead_in(symbols)
    if part(symbols, "unknown")[0] and len(symbols) > 1:
        if misspelt := match_start(symbols, grammar.MISSPELT_UNIT):
            word = misspelt["word"][0].word
            has_place = part(symbols, "place")[0] or similar_provinces(board, symbols[-1].word)
            return bool(has_place and " " not in word and (symbols[0].kind or similar_provinces(board, word)))
        if symbols[0].word in board.everyday_words and len(symbols[1].word) > 1 and not symbols[1].places:
            return len(part(symbols[:3], "place")[0]) > 1 and not part(symbols[:3], "unknown")[0]  # "Wie geht es dir?"
    return match_start(symbols, grammar.ATTEMPT) is not None


def read_statements(
    namer: Namer, symbols: Sequence[Symbol], section: Section, above: UnitName | None = None
) -> Iterator[Statement]:
    """A list of retreats that names no unit is for the one `above`."""
    if removals := match(symbols, grammar.REMOVALS_IN_A_SENTENCE):
        symbols, section = removals["list"], Section.REMOVALS
    elif match(symbols, grammar.BUILDS_IN_A_SENTENCE):
        section = Section.BUILDS
    elif lead_in := match_start(symbols, grammar.IF_DISLODGED):
        symbols, section = lead_in.rest, Section.RETREATS
    if section is Section.MOVES and (several := _several_units(symbols)):
        for unit in _split(several["units"][:-1], Section.BUILDS):
            yield from (
                replace(one, symbols=unit) for one in read_statements(namer, [*unit, *several["order"]], section)
            )
        symbols = symbols[len(several["units"]) :]
    for own in filter(None, _split(symbols, section)):
        fallback = match_start(own, grammar.FALLBACK) if section.is_winter else None
        try:
            statement = _read(namer, fallback.rest if fallback else own, section, above)
            statement = replace(statement, is_fallback=bool(fallback) and isinstance(statement.order, Build))
        except NotUnderstoodError as error:
            statement = Statement(fault=error)
        yield replace(statement, symbols=without_lead_in(own) or own)
        # "Aufbau: F Bre, A Par" and "R F ENG, A PIC" say what the bare units behind them are.
        if isinstance(statement.order, Build | Remove) and not statement.is_bare:
            section = Section.BUILDS if isinstance(statement.order, Build) else Section.REMOVALS


def _several_units(symbols: Sequence[Symbol]) -> grammar.Match | None:
    """ "Paris und Brest halten". After a mere comma, the first unit's own order may have been forgotten."""
    found = match_start(symbols, grammar.SEVERAL_UNITS)
    is_plural = found and word_means(found["order"][0].word, "grammar", "plural_hold")
    return found if found and (is_plural or found["units"][-1].word in ("und", "and", "&")) else None


def named_unit(namer: Namer, symbols: Sequence[Symbol]) -> Province | None:
    """Of an order that cannot be read."""
    found = match_start(symbols, grammar.NAMED_UNIT)
    try:
        return namer.own_unit(found["unit"]).province if found else None
    except NotUnderstoodError:
        return None


def without_that_unit(namer: Namer, symbols: Sequence[Symbol], named: UnitName) -> Sequence[Symbol]:
    """Behind "If Burgundy is dislodged", "the army" says no more than "it"."""
    found, unit = match_start(symbols, grammar.THAT_UNIT), namer.unit_at(named.province)
    return found.rest if found and unit and found["kind"][0].kind is unit.kind else symbols


def list_behind(namer: Namer, symbols: Sequence[Symbol]) -> Statement | None:
    """The retreats behind an order that itself cannot be read."""
    found = match_start(symbols, grammar.HAS_CHOICES)
    if not found or not match(found["list"], grammar.BARE_CHOICES) or not named_unit(namer, symbols):
        return None
    listed = _listed(namer, namer.own_unit(found["unit"]), found["list"])
    return listed if listed.is_understood else None


def _split(symbols: Sequence[Symbol], section: Section) -> Iterator[Sequence[Symbol]]:
    """Cut at each comma that a new order follows; what else follows a comma belongs to the order before it."""
    start, run_on = 0, grammar.run_on_orders(symbols)
    is_winter = section.is_winter or match_start(without_lead_in(symbols), grammar.STARTS_ADJUSTMENT)
    for index, symbol in enumerate(symbols):
        if index in run_on or (
            is_winter and index > start + 1 and match_start(symbols[index : index + 5], grammar.FALLBACK)
        ):
            yield symbols[start:index]
            start = index
        elif part([symbol], "comma")[0] and without_lead_in([*symbols[start:index], symbol]):
            so_far, behind = symbols[start:index], symbols[index + 1 : index + 9]
            is_move = section is Section.MOVES and not part(so_far, "unknown")[0]
            if match_start(behind, grammar.NEXT_ADJUSTMENT if is_winter else grammar.NEXT_ORDER) or (
                is_move and match_start(behind, grammar.NEXT_MISSPELT_ORDER)
            ):
                yield so_far
                start = index + 1
    yield symbols[start:]


def _read(namer: Namer, whole: Sequence[Symbol], section: Section, above: UnitName | None) -> Statement:
    rather, symbols = part(whole, "rather")
    provisos, symbols = part(symbols, "if_possible")
    core = without_lead_in(symbols)
    is_reversed = core and core[0].places and word_means(symbols[0].word, "grammar", "preposition")  # "Nach X zieht Y"
    if doubled := match_start(core, grammar.DOUBLED_VERB):
        section, symbols, core = Section.REMOVALS, [*doubled.rest], without_lead_in(doubled.rest)
    if emptied := match(core, grammar.NO_CHOICES):
        core = emptied["head"]
    statement = _dashed(namer, symbols[0], core, section) if core and symbols[0].word == "-" else None
    statement = statement or _bare_list(namer, core, section, above) or _adjustment(namer, core, section)
    statement = statement or _retreat(namer, core, section) or _move(namer, core)
    if statement is None or (is_reversed and not statement.is_bare):
        raise _why_not(namer.position.board, core or whole)
    is_move = section is Section.MOVES and statement.order and not isinstance(statement.order, Build | Remove | Disband)
    if provisos and is_move and not statement.choices:
        raise NotUnderstoodError(CONDITIONAL_MOVE, provisos[0].start, provisos[0].end, ("",))
    if provisos and provisos[0].start < core[0].start and isinstance(statement.order, Build | Remove):
        raise NotUnderstoodError(Text("Does this count only if the line above is not possible?"))
    if rather and (statement.choices or not is_move):  # what stands first counts here, so "rather" would be lost
        raise NotUnderstoodError(
            Text("Is this meant to come before the lines above?"), rather[0].start, rather[-1].end, ("",)
        )
    if any(one.power not in (None, *namer.powers) for one in whole[: len(whole) - len(without_lead_in(whole))]):
        raise NotUnderstoodError(ANOTHER_POWERS)
    return statement


def _dashed(namer: Namer, dash: Symbol, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    """ "-F Kie" is a removal, but "- F Kie" may be a build in a list with bullets."""
    if section is Section.RETREATS or not match(symbols, grammar.BARE_UNIT):
        return None
    if dash.end == symbols[0].start:
        return Statement(Remove(namer.own_unit(symbols)))
    if section is not Section.ADJUSTMENTS:
        return None
    place = namer.new_unit(symbols).province
    if not namer.may_build(place):
        return Statement(Remove(namer.own_unit(symbols)))
    if namer.owns_unit_at(place):
        problem = Text("Is the dash a bullet before a build, or does it mean a removal?")
        raise NotUnderstoodError(problem, dash.start, dash.end, ("B", "R"))
    return None


def _bare_list(namer: Namer, symbols: Sequence[Symbol], section: Section, unit: UnitName | None) -> Statement | None:
    found = match(symbols, grammar.MARKED_CHOICES)
    found = found or (match(symbols, grammar.BARE_CHOICES) if section is Section.RETREATS else None)
    return replace(_listed(namer, unit, found["list"]), is_bare=True) if found and unit else None


def _adjustment(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    if match(symbols, grammar.NOTHING):  # under another heading it says that this section is empty
        return Statement(waives=section in (Section.ADJUSTMENTS, Section.BUILDS), is_bare=True)
    if match(symbols, grammar.WAIVE):
        is_of_this_section = section in (Section.RETREATS, Section.REMOVALS) and symbols[0].word in ("waive", "waived")
        return Statement(waives=not is_of_this_section)
    if found := match(symbols, grammar.BUILD):
        return Statement(Build(namer.new_unit(found["unit"])))
    removal, disband = match(symbols, grammar.REMOVE), match(symbols, grammar.DISBAND)
    if found := removal or disband:
        unit, retreating = namer.own_unit(found["unit"]), section is Section.RETREATS
        if namer.position.phase.step is Step.RETREATS and removal:
            retreating = retreating and unit.province in namer.position.dislodged
        retreating = retreating and not part(symbols, "remove")[0]
        return Statement(Disband(unit) if retreating or (disband and not section.is_winter) else Remove(unit), unit)
    if section.is_winter and (found := match(symbols, grammar.BARE_UNIT)) and symbols[-1].word != ":":
        return Statement(_bare_unit(namer, found["unit"], section), is_bare=True)
    return None


def _bare_unit(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Build | Remove:
    position = namer.position
    power = (namer.side and namer.owner_at(namer.own_unit(symbols).province)) or namer.power
    owes_removals = position.phase.step is Step.ADJUSTMENTS and position.adjustments_due(power) < 0
    owes_removals &= not namer.side or namer.owns_unit_at(namer.own_unit(symbols).province)
    if section is Section.REMOVALS or (section is Section.ADJUSTMENTS and owes_removals):
        return Remove(namer.own_unit(symbols))
    new = namer.new_unit(symbols)
    if not namer.may_build(new.province) and section is Section.ADJUSTMENTS and namer.owns_unit_at(new.province):
        return Remove(namer.own_unit(symbols))
    if new.kind is None and not (namer.may_build(new.province) or namer.owns_unit_at(new.province)):
        raise _why_not(position.board, ())  # "Bei BEL"
    return Build(new)


def _retreat(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    among_retreats = grammar.RETREAT_AMONG_RETREATS if section is Section.RETREATS else ()
    if found := match(symbols, (*grammar.RETREAT, *among_retreats)):
        unit = namer.own_unit(found["unit"])
        return _listed(namer, unit, found["list"]) if found["list"] or namer.owns_unit_at(unit.province) else None
    if not (found := match(symbols, grammar.WITH_CHOICES)):
        return None
    if head := match(found["head"], (*grammar.BARE_UNIT, *among_retreats)):
        return _listed(namer, namer.own_unit(head["unit"]), [*head["list"], *found["list"]])
    order = read_movement(namer, found["head"])
    return replace(_listed(namer, order.unit, found["list"]), order=order) if order else None


def _move(namer: Namer, symbols: Sequence[Symbol]) -> Statement | None:
    if match(symbols, (*grammar.ALL_HOLD, *grammar.REST_STANDS)):
        return Statement(all_hold=True, may_mean_unchanged=not match(symbols, grammar.ALL_HOLD))
    order = read_movement(namer, symbols)
    return Statement(order, order.unit) if order else None


def _listed(namer: Namer, unit: UnitName, symbols: Sequence[Symbol]) -> Statement:
    def choice(symbol: Symbol) -> Wish:
        if symbol.is_unknown:
            error = _unknown(namer.position.board, symbol)
            if error.is_slip:
                return error
            raise error  # "GAS, besser PAR" is no list with a typo in it
        if symbol.is_oblique:
            raise NotUnderstoodError(NO_GOAL, symbol.start, symbol.end)  # it may be a condition for the others
        try:
            return namer.target(symbol, unit) if symbol.places else Ending.DISBAND
        except NotUnderstoodError as error:
            return error

    return Statement(None, unit, tuple(map(choice, part(symbols, "place disband unknown")[0])))


def _unknown(board: Board, symbol: Symbol) -> NotUnderstoodError:
    is_name = " " not in symbol.word and symbol.word.isalpha() and symbol.word not in vocabulary("chat").words
    is_slip = is_name and (len(symbol.word) == _CODE_LENGTH or bool(similar_provinces(board, symbol.word)))
    problem = Text("“{word}” is no province and no word of an order.")
    return NotUnderstoodError(problem, symbol.start, symbol.end, is_slip=is_slip)


def _why_not(board: Board, symbols: Sequence[Symbol]) -> NotUnderstoodError:
    if unknown := part(symbols, "unknown")[0]:
        error = _unknown(board, unknown[0])
        error.is_slip &= len(unknown) == 1
        return error
    if match(symbols, grammar.BARE_UNIT):
        return NotUnderstoodError(Text("The unit is named, but no order."), symbols[-1].end, symbols[-1].end, (" H",))
    if match(symbols, grammar.TWO_PLACES):
        gap = symbols[-2].end, symbols[-1].start
        return NotUnderstoodError(Text("No dash or order word stands between the provinces."), *gap, (" – ",))
    return NotUnderstoodError(Text("This is incomplete, or no form of order that is known."))
