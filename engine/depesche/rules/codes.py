"""Phases, units and orders in the codes that Diplomacy programs exchange. Here F is fall."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import product

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Location, Power
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Order, Remove, Support
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places, unit_at, unit_name

_YEAR = "0{0,3}[1-9][0-9]{0,3}"
_PHASE = re.compile(f"[SF]{_YEAR}[MR]|W{_YEAR}A")
_KINDS = {kind.value: kind for kind in UnitKind}
_ORDERS: dict[str, Callable[..., Order]] = {
    "{}-p {}Rp": lambda unit, target: Move(unit, target.location),
    "{}-pVIA {}-pVIACONVOY": lambda unit, target: Move(unit, target.location, via_convoy=True),
    "{}H": Hold,
    "{}S{} {}S{}H": Support,
    "{}S{}-p": lambda unit, other, target: Support(unit, other, target.location),
    "{}C{}-p": lambda unit, army, target: Convoy(unit, army, target.location),
    "D{} {}D": Disband,
    "B{} {}B": Build,
    "R{}": Remove,
}
_FORMS = {
    form.format(*names): make
    for forms, make in _ORDERS.items()
    for form in forms.split()
    for names in product("up", "up")
}


def parse_phase(code: object, years: range | None = None) -> Phase:
    phase = _phase(code) if isinstance(code, str) and _PHASE.fullmatch(code := code.strip().upper()) else None
    if phase and years and phase.turn.year not in years:
        raise DepescheError(_("The year has to be between {first} and {last}.", first=years[0], last=years[-1]))
    if phase is None:
        raise DepescheError(_("“{code}” is no phase; write it like S1901M, F1901R or W1901A.", code=code))
    return phase


@lru_cache(maxsize=256)
def _phase(code: str) -> Phase:
    season = Season.SPRING if code[0] == "S" else Season.AUTUMN
    return Phase(Turn(int(code[1:-1]), season), Step("MRA".index(code[-1])))


def parse_power(board: Board, code: str) -> Power:
    if power := board.powers.get(code) or board.powers.get(code.strip().upper()):
        return power
    # A pack's power may have a name that its code cannot spell, such as New York.
    named = [one for one in board.powers.values() if _letters(one.names["en"][0]) == _letters(code)]
    if len(named) == 1 and _letters(code):
        return named[0]
    raise DepescheError(_("“{code}” is no power; the powers are {all}.", code=code, all=", ".join(board.powers)))


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


def parse_location(board: Board, code: str) -> Location:
    if location := board.locations.get(code) or board.locations.get(code.strip().upper()):
        return location
    raise DepescheError(_("“{code}” is no province or coast of the board.", code=code))


def parse_unit(board: Board, power: Power, code: str) -> Unit:
    match code.upper().split():
        case ["A" | "F" as letter, place]:
            unit = unit_at(power, _KINDS[letter], parse_location(board, place))
        case _:
            raise DepescheError(_("“{code}” is no unit; write it like A VIE or F STP/SC.", code=code))
    spots = standing_places(unit.kind, unit.province)
    if unit.location in spots:
        return unit
    if len(spots) > 1:
        raise DepescheError(_("{unit} needs its coast: {coasts}.", unit=code, coasts=", ".join(map(repr, spots))))
    raise DepescheError(_("{unit} cannot stand there.", unit=code))


def unit_code(unit: Unit | UnitName) -> str:
    return unit.name.code if isinstance(unit, Unit) else unit.code


@cache
def unit_parser(board: Board, power: Power) -> Callable[[str], Unit]:
    """`parse_unit` for many codes, of which most come again."""
    return lru_cache(maxsize=512)(partial(parse_unit, board, power))


@cache
def order_parser(board: Board) -> Callable[[str], Order]:
    """`parse_order` for many codes, of which most come again."""
    return lru_cache(maxsize=16384)(partial(parse_order, board))


def parse_order(board: Board, code: str) -> Order:
    names: list[UnitName] = []
    form, kind = "", None  # the form has a u for each name with a unit letter, and a p for each without
    for word in code.upper().replace("–", "-").replace("-", " - ").split():
        if word in _KINDS and not kind:
            kind = _KINDS[word]
        elif len(word) > 1 and word not in ("VIA", "CONVOY"):
            names.append(_name(board, kind, word))
            form, kind = form + ("u" if kind else "p"), None
        else:
            form, kind = form + ("?" if kind else word), None
    if kind or form not in _FORMS:
        raise DepescheError(_("“{code}” is no order.", code=code))
    return _FORMS[form](*names)


@lru_cache(maxsize=1024)
def _name(board: Board, kind: UnitKind | None, place: str) -> UnitName:
    code, _slash, coast = place.partition("/")
    province = board.provinces.get(code)
    if province and not province.coasts and coast in ("NC", "SC", "EC", "WC"):
        return unit_name(kind, province.whole)  # a needless coast is forgiven
    return unit_name(kind, parse_location(board, place))


def order_code(order: Order) -> str:
    """Files store it and seals hash it, so it never follows how an order is shown."""
    unit = order.unit.code
    match order:
        case Hold():
            return f"{unit} H"
        case Move():
            return f"{unit} - {order.target.code}{' VIA' if order.via_convoy else ''}"
        case Support():
            return f"{unit} S {order.supported.code}{f' - {order.target.code}' if order.target else ''}"
        case Convoy():
            return f"{unit} C {order.army.code} - {order.target.code}"
        case Disband():
            return f"D {unit}"
        case Build():
            return f"B {unit}"
        case Remove():
            return f"R {unit}"
