"""Phases, units and orders in the codes that Diplomacy programs exchange. Here F is fall."""

import re
from functools import lru_cache

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Location, Power
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Order, Remove, Support
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

_PHASE = re.compile(r"[SF][0-9]{4}[MR]|W[0-9]{4}A")
_KINDS = {kind.value: kind for kind in UnitKind}


def parse_phase(code: object) -> Phase:
    if not isinstance(code, str) or not _PHASE.fullmatch(code := code.strip().upper()):
        raise DepescheError(_("“{code}” is no phase; write it like S1901M, F1901R or W1901A.", code=code))
    season = Season.SPRING if code[0] == "S" else Season.AUTUMN
    return Phase(Turn(int(code[1:5]), season), Step("MRA".index(code[5])))


def parse_power(board: Board, code: str) -> Power:
    if power := board.powers.get(code) or board.powers.get(code.strip().upper()):
        return power
    raise DepescheError(_("“{code}” is no power; the powers are {all}.", code=code, all=", ".join(board.powers)))


def parse_location(board: Board, code: str) -> Location:
    if location := board.locations.get(code) or board.locations.get(code.strip().upper()):
        return location
    raise DepescheError(_("“{code}” is no province or coast of the board.", code=code))


@lru_cache(maxsize=2048)
def parse_unit(board: Board, power: Power, code: str) -> Unit:
    match code.upper().split():
        case ["A" | "F" as letter, place]:
            unit = Unit(power, _KINDS[letter], parse_location(board, place))
        case _:
            raise DepescheError(_("“{code}” is no unit; write it like A VIE or F STP/SC.", code=code))
    spots = standing_places(unit.kind, unit.province)
    if unit.location in spots:
        return unit
    if len(spots) > 1:
        raise DepescheError(_("{unit} needs its coast: {coasts}.", unit=code, coasts=", ".join(map(repr, spots))))
    raise DepescheError(_("{unit} cannot stand there.", unit=code))


def unit_code(unit: Unit | UnitName) -> str:
    return f"{unit.kind} {unit.location.code}" if unit.kind else unit.location.code


@lru_cache(maxsize=16384)
def parse_order(board: Board, code: str) -> Order:
    words: list[str | UnitName] = []
    for word in code.upper().replace("–", "-").replace("-", " - ").split():
        if len(word) == 1 or word in ("VIA", "CONVOY"):
            words.append(word)
        else:
            kind = _KINDS[str(words.pop())] if words and words[-1] in ("A", "F") else None
            words.append(_name(board, kind, word))
    match words:
        case [UnitName() as unit, "-" | "R", UnitName(None, target)]:
            return Move(unit, target)
        case [UnitName() as unit, "S", UnitName() as other, "-", UnitName(None, target)]:
            return Support(unit, other, target)
        case [UnitName() as unit, "S", UnitName() as other] | [UnitName() as unit, "S", UnitName() as other, "H"]:
            return Support(unit, other)
        case [UnitName() as unit, "H"]:
            return Hold(unit)
        case [UnitName() as unit, "C", UnitName() as army, "-", UnitName(None, target)]:
            return Convoy(unit, army, target)
        case [UnitName() as unit, "-", UnitName(None, target), "VIA", *rest] if rest in ([], ["CONVOY"]):
            return Move(unit, target, via_convoy=True)
        case ["D", UnitName() as unit] | [UnitName() as unit, "D"]:
            return Disband(unit)
        case ["B", UnitName() as unit] | [UnitName() as unit, "B"]:
            return Build(unit)
        case ["R", UnitName() as unit]:
            return Remove(unit)
    raise DepescheError(_("“{code}” is no order.", code=code))


@lru_cache(maxsize=1024)
def _name(board: Board, kind: UnitKind | None, place: str) -> UnitName:
    province = board.provinces.get(place[:3])
    if province and not province.coasts and place[3:] in ("/NC", "/SC", "/EC", "/WC"):
        return UnitName(kind, province.whole)  # a needless coast is forgiven
    return UnitName(kind, parse_location(board, place))


def order_code(order: Order) -> str:
    return re.sub(r" \((.C)\)", r"/\1", str(order)).replace("–", "-").replace("via convoy", "VIA")
