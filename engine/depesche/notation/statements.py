"""One order or instruction of a line, before it is known under which condition it stands."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.board.places import Location, Province
from depesche.notation.grammar import ATTEMPT, NAME, Section, match, read_movement
from depesche.notation.naming import Namer
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.sheet import Ending
from depesche.notation.symbols import Symbol, shape
from depesche.notation.vocabulary import EVERYDAY
from depesche.rules.orders import Build, Disband, Move, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.units import UnitName

_UNIT = rf"(?P<unit>{NAME})"
_LIST = r"(?P<list>[PD?](?:[,OT]{0,3}[PD?])*)"
_LIST_MARK = re.compile(r",?T?[RE]:?T?(?=[PD?])")
_ONLY_LIST = re.compile(_LIST)
_RETREAT = re.compile(rf"[RE]:?{_UNIT}[T:]{_LIST}")
_RETREAT_LAST = re.compile(rf"(?P<unit>{NAME}|KTP)T(?P<list>P,?E(?:[,O]+T?[PD?])*)")
_RETREAT_UNMARKED = re.compile(rf"{_UNIT}[T:],?(?P<list>[PD?](?:[,O]+T?[PD?])*)")
_BUILD = re.compile(rf"[B+]:?{_UNIT}B?"), re.compile(rf"{_UNIT}T?B")
_REMOVE = re.compile(rf"[RM]:?{_UNIT}"), re.compile(rf"B?{_UNIT}T?[RM]")
_DISBAND = re.compile(rf"D:?{_UNIT}"), re.compile(rf"{_UNIT}T?D")
_BARE = re.compile(rf"{_UNIT}:?")
_WAIVE = re.compile(r"(?:B:?)?W")
_NEXT = re.compile(r"T?N?:?(?:K[P?N]|P[THSC:]|PK|[B+M]:?[KP]|[RDE]:?K|[RDE]P[THSC]|DP|W|X)")
_NEXT_IN_WINTER = re.compile(r"T?(?:[KPWB+MD]|R(?!:P))")
_NEXT_WITHOUT_COMMA = re.compile(r"(?:TP|PH|[SC]KP)(?=KP[THSC])")  # "A PAR – BUR  A MAR H"
_DOUBLED_VERB = re.compile(r"B:(?=[B+])|M:(?=[RDM]|T[KP])")  # "Aufbau: B A PAR"
_EMPTY_LIST = re.compile(r"(?<=[PH]),?R:$")
_PROSE_AFTER_ARTICLE = re.compile(r"K\?T")  # "A happy new year to you"
NO_KNOWN_FORM = Text("This is incomplete, or no form of order that is known.")
UNKNOWN_WORD = Text("“{word}” is no province and no word of an order.")


@dataclass(frozen=True)
class Statement:
    """An order, a retreat list, or an order with its retreat list."""

    order: Order | None = None
    unit: UnitName | None = None
    choices: tuple[Location | Ending | NotUnderstoodError, ...] = ()
    waives: bool = False
    all_hold: bool = False


def split_statements(symbols: Sequence[Symbol], section: Section) -> Iterator[Sequence[Symbol]]:
    """Cut at each comma that a new order follows; what else follows a comma belongs to the order before it."""
    letters, start = shape(symbols), 0
    next_order = _NEXT_IN_WINTER if section.is_winter or letters.startswith(("B:", "M:")) else _NEXT
    run_on = {found.end() for found in _NEXT_WITHOUT_COMMA.finditer(letters)}
    for index, letter in enumerate(letters):
        if index in run_on:
            yield symbols[start:index]
            start = index
        elif letter == "," and (
            next_order.match(letters, index + 1) or _is_misspelt_order(letters, start, index, section)
        ):
            if letters[start:index] not in ("", "N"):
                yield symbols[start:index]
            start = index + 1
    yield symbols[start:]


def _is_misspelt_order(letters: str, start: int, comma: int, section: Section) -> bool:
    """Behind the comma, in "Bur - Mun, Mra - Spa"."""
    after_order = section is Section.MOVES and re.fullmatch("[NKPTHSCV]+", letters[start:comma])
    return bool(after_order and re.match(r"\?(?:[TSC]K?P(?:TP)?|H)(?:,|$)", letters[comma + 1 : comma + 9]))


def without_lead_in(symbols: Sequence[Symbol]) -> Sequence[Symbol]:
    """Without bullets and the power's name in front."""
    lead = re.match(r"[T,]*(?:N[:T,]+|N(?=[BRDME+WX]))?(?:\+(?=[BRD]|K?P[THSC]K?P|K?PH))?", shape(symbols))
    return symbols[lead.end() if lead else 0 :]


def is_attempt(symbols: Sequence[Symbol]) -> bool:
    symbols = without_lead_in(symbols)
    letters = shape(symbols)
    if "?" in letters and len(symbols) > 1:
        first, second = symbols[0].word, symbols[1].word
        if first in EVERYDAY and len(second) > 1 and not re.match("P[SC]K|P[TSC]P", letters):
            return False
        if first == "a" and _PROSE_AFTER_ARTICLE.match(letters) and symbols[2].word == "to":
            return False
    return ATTEMPT.match(letters) is not None


def order_part(symbols: Sequence[Symbol]) -> Sequence[Symbol]:
    """What stands before a retreat list."""
    mark = re.search(r",?T?[RE]|,?O", shape(symbols))
    return symbols[: mark.start()] if mark else symbols


def leading_unit(namer: Namer, symbols: Sequence[Symbol]) -> Province | None:
    found = re.match(rf"[BRDME+]?:?({NAME})", shape(symbols))
    try:
        return namer.own_unit(symbols[slice(*found.span(1))]).province if found else None
    except NotUnderstoodError:
        return None


def read_statement(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Statement:
    dash = symbols[0] if symbols and symbols[0].word == "-" else None
    symbols = without_lead_in(symbols)
    if doubled := _DOUBLED_VERB.match(shape(symbols)):
        section, symbols = Section.REMOVALS, without_lead_in(symbols[doubled.end() :])
    if empty := _EMPTY_LIST.search(shape(symbols)):
        symbols = symbols[: empty.start()]
    is_dashed = dash and section is not Section.RETREATS and match(symbols, _BARE)
    if dash and is_dashed and (read := _dashed(namer, dash, symbols, section)):
        return read
    statement = _read_winter(namer, symbols, section) or _read_retreat(namer, symbols, section)
    statement = statement or _read_order(namer, symbols)
    if statement is None:
        raise _why_not(symbols)
    return statement


def read_choices(namer: Namer, symbols: Sequence[Symbol], unit: UnitName) -> Statement | None:
    """A bare list, for a unit that an earlier line named."""
    return _listed(namer, unit, symbols) if match(symbols, _ONLY_LIST) and "?" not in shape(symbols) else None


def list_behind(namer: Namer, symbols: Sequence[Symbol]) -> Statement | None:
    """The retreats behind an order that itself cannot be read."""
    letters = shape(symbols)
    unit, mark = re.match(NAME, letters), _LIST_MARK.search(letters)
    if not unit or not mark or leading_unit(namer, symbols) is None:
        return None
    return read_choices(namer, symbols[mark.end() :], namer.own_unit(symbols[: unit.end()]))


def has_list(symbols: Sequence[Symbol]) -> bool:
    return _LIST_MARK.search(shape(symbols)) is not None


def _dashed(namer: Namer, dash: Symbol, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    """ "-F Kie" is a removal, but "- F Kie" may be a build in a list with bullets."""
    if dash.end == symbols[0].start:
        return Statement(Remove(namer.own_unit(symbols)))
    if section is not Section.ADJUSTMENTS:
        return None
    place = namer.new_unit(symbols).province
    if not place.board.may_build(namer.power, place):
        return Statement(Remove(namer.own_unit(symbols)))
    if namer.owns_unit_at(place):
        problem = Text("Is the dash a bullet before a build, or does it mean a removal?")
        raise NotUnderstoodError(problem, dash.start, dash.end, ("B", "R"))
    return None


def _read_winter(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    if match(symbols, _WAIVE):
        # A bare "keine" under another heading says that this section is empty.
        bare = len(symbols) == 1 and symbols[0].end - symbols[0].start <= len("keine") and symbols[0].word != "waive"
        return Statement(waives=not bare or section in (Section.ADJUSTMENTS, Section.BUILDS))
    if found := match(symbols, *_BUILD):
        return Statement(Build(namer.new_unit(found["unit"])))
    removal, disband = match(symbols, *_REMOVE), match(symbols, *_DISBAND)
    if found := removal or disband:
        unit = namer.own_unit(found["unit"])
        retreating = section is Section.RETREATS
        if namer.position.phase.step is Step.RETREATS and removal:
            retreating = retreating and unit.province in namer.position.dislodged
        return Statement(Disband(unit) if retreating or (disband and not section.is_winter) else Remove(unit))
    if section.is_winter and (found := match(symbols, _BARE)):
        return Statement(_bare_unit(namer, found["unit"], section))
    return None


def _bare_unit(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Build | Remove:
    position = namer.position
    owes_removals = position.phase.step is Step.ADJUSTMENTS and position.adjustments_due(namer.power) < 0
    if section is Section.REMOVALS or (section is Section.ADJUSTMENTS and owes_removals):
        return Remove(namer.own_unit(symbols))
    return Build(namer.new_unit(symbols))


def _read_retreat(namer: Namer, symbols: Sequence[Symbol], section: Section) -> Statement | None:
    found = match(symbols, _RETREAT, _RETREAT_LAST)
    if not found and section is Section.RETREATS:
        found = match(symbols, _RETREAT_UNMARKED)
    if found:
        return _listed(namer, namer.own_unit(found["unit"]), found["list"])
    mark = _LIST_MARK.search(shape(symbols))
    if not mark or not match(choices := symbols[mark.end() :], _ONLY_LIST):
        return None
    head = symbols[: mark.start()]
    if found := match(head, _BARE):
        return _listed(namer, namer.own_unit(found["unit"]), choices)
    if section is Section.RETREATS and (found := match(head, _RETREAT_UNMARKED)):
        return _listed(namer, namer.own_unit(found["unit"]), [*found["list"], *choices])
    order = read_movement(namer, head)
    return Statement(order, order.unit, _listed(namer, order.unit, choices).choices) if order else None


def _read_order(namer: Namer, symbols: Sequence[Symbol]) -> Statement | None:
    if shape(symbols) == "X":
        return Statement(all_hold=True)
    order = read_movement(namer, symbols)
    return Statement(order, order.unit) if order else None


def _listed(namer: Namer, unit: UnitName, symbols: Sequence[Symbol]) -> Statement:
    def choice(symbol: Symbol) -> Location | Ending | NotUnderstoodError:
        if symbol.letter == "?":
            return _unknown(symbol)
        try:
            return Ending.DISBAND if symbol.letter == "D" else namer.target(symbol, unit)
        except NotUnderstoodError as error:
            return error

    return Statement(None, unit, tuple(choice(symbol) for symbol in symbols if symbol.letter in "PD?"))


def as_retreats(statement: Statement) -> tuple[Location | Ending | NotUnderstoodError, ...]:
    """What it says if it stands among the retreats."""
    if isinstance(statement.order, Disband):
        return (Ending.DISBAND,)
    return (statement.order.target, *statement.choices) if isinstance(statement.order, Move) else statement.choices


def _unknown(symbol: Symbol) -> NotUnderstoodError:
    return NotUnderstoodError(UNKNOWN_WORD, symbol.start, symbol.end)


def _why_not(symbols: Sequence[Symbol]) -> NotUnderstoodError:
    letters = shape(symbols)
    if "?" in letters:
        return _unknown(symbols[letters.index("?")])
    if re.fullmatch(NAME, letters):
        end = symbols[-1].end
        return NotUnderstoodError(Text("The unit is named, but no order."), end, end, (" H",))
    if re.fullmatch(NAME + "P", letters):
        gap = symbols[-2].end, symbols[-1].start
        return NotUnderstoodError(Text("No dash or order word stands between the provinces."), *gap, (" – ",))
    return NotUnderstoodError(NO_KNOWN_FORM)
