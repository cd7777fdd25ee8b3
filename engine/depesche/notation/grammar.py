"""The shapes of orders, as patterns over the letters of `vocabulary`.

K unit letter, P place, N nationality, T to, H hold, S support, C convoy, V via, B build, R the letter R,
E retreat, M remove, D disband, W waive, X all hold, O or else, ? unknown.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.places import Location, Terrain
from depesche.notation.naming import Namer
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.symbols import Symbol, shape
from depesche.rules.orders import Convoy, Hold, Move, Order, Support
from depesche.rules.units import UnitName


class Section(Enum):
    MOVES = "moves"
    RETREATS = "retreats"
    ADJUSTMENTS = "adjustments"
    BUILDS = "builds"
    REMOVALS = "removals"
    PRESS = "press"
    GREY_PRESS = "grey press"

    @property
    def is_winter(self) -> bool:
        return self in (Section.ADJUSTMENTS, Section.BUILDS, Section.REMOVALS)

    @property
    def is_press(self) -> bool:
        return self in (Section.PRESS, Section.GREY_PRESS)


NAME = "(?:N?(?:K:?)?N?PN?|PK)"
_UNIT = rf"(?P<unit>{NAME}|KTP(?=TP))"  # the second form is "die Armee zieht von Wien nach ..."
_OTHER = rf"(?P<other>{NAME})"
_PATH = "(?P<path>(?:TP)+)"
_VIA = "(?P<via>C|V(?:P(?:[,T]?P)*)?)?"

_HOLD = re.compile(rf"{_UNIT}[T:]?H")
_HOLD_FIRST = re.compile(rf"H:?{_UNIT}")
_HOLD_THERE = re.compile(rf"{_UNIT}H(?P<there>P)H?")  # "die Armee in Paris bleibt in Paris"
_MOVE = re.compile(rf"{_UNIT}:?{_PATH}{_VIA}")
_MOVE_VIA_FIRST = re.compile(rf"{_UNIT}T?(?P<via>VP*){_PATH}")
_SUPPORT_HOLD = re.compile(rf"{_UNIT}[T:]?SH?(?::|T(?=K))?{_OTHER}(?:T?H)?")
_SUPPORT_MOVE = re.compile(rf"{_UNIT}[T:]?S[T:]?{_OTHER}{_PATH}{_VIA}")
_CONVOY = re.compile(rf"{_UNIT}[T:]?C(?::|T(?=K))?{_OTHER}{_PATH}")

# What makes a line an attempted order rather than chat.
ATTEMPT = re.compile(
    r"""
    N?K[N:]?T?P | PK                            # a unit
    | P:?[THSCRED] | P[BM]$ | P:P[^?]*$         # a province and an order word
    | NP[THSC]K?[P?] | NPH$                     # the same behind the power's name
    | K\?(?:[THSCRE](?!\?.)|[^,]*[THSC]K?P)     # a unit in a misspelt province
    | K[THSC]P?$                                # a unit in none
    | [BRDME+]:?(?:[BRDM+]|T(?=KP))?(?:N?K[P?]|P[^?]*$|K$)  # a build, removal, disband or retreat
    | H:?(?:KP|P$)                              # "Halte A PAR"
    | [WX]$ | [BW]:?W | W,                      # a waiver, or "all hold"
    """,
    re.VERBOSE,
)
MENTION = re.compile(r"KP[THSCRE]|P[TSC]K?P|[BRDM]KP|KP[BMD]|KP\?TP")


@dataclass(frozen=True)
class Match:
    symbols: Sequence[Symbol]
    found: re.Match[str]

    def __getitem__(self, group: str) -> Sequence[Symbol]:
        return self.symbols[slice(*self.found.span(group))] if self.found.groupdict().get(group) else ()


def match(symbols: Sequence[Symbol], *patterns: re.Pattern[str]) -> Match | None:
    letters = shape(symbols)
    return next((Match(symbols, found) for pattern in patterns if (found := pattern.fullmatch(letters))), None)


def read_movement(namer: Namer, symbols: Sequence[Symbol], foreign: bool = False) -> Order | None:
    """A hold, move, support or convoy; None if it has no such shape. In a condition it may be `foreign`."""
    name = namer.any_unit if foreign else namer.own_unit
    if shape(symbols).endswith("TPT") and symbols[-1].word.endswith("en"):  # "… soll nach Burgund ziehen"
        symbols = symbols[:-1]
    if found := match(symbols, _HOLD, _HOLD_FIRST):
        return Hold(name(found["unit"]))
    if (found := match(symbols, _HOLD_THERE)) and name(found["unit"]).province in found["there"][0].places:
        return Hold(name(found["unit"]))
    if found := match(symbols, _MOVE, _MOVE_VIA_FIRST):
        unit = name(found["unit"])
        target = _end_of_path(namer, found, unit)
        spelled_out = len(found["path"]) > 2 and target.province in unit.province.army_neighbours
        return Move(unit, target, via_convoy=bool(found["via"]) or spelled_out)
    if found := match(symbols, _SUPPORT_HOLD):
        unit = name(found["unit"])
        return Support(unit, namer.any_unit(found["other"], unit.province.neighbours.__contains__))
    if found := match(symbols, _SUPPORT_MOVE):
        goals = {place for goal in found["path"][-1].places for place in goal.neighbours}
        unit, other = name(found["unit"]), namer.any_unit(found["other"], goals.__contains__)
        return Support(unit, other, _end_of_path(namer, found, other, unit))
    if found := match(symbols, _CONVOY):
        army = namer.any_unit(found["other"], lambda place: place.terrain is Terrain.COASTAL)
        return Convoy(name(found["unit"]), army, _end_of_path(namer, found, army))
    return None


def _end_of_path(namer: Namer, found: Match, mover: UnitName, supporter: UnitName | None = None) -> Location:
    *route, last = (symbol for symbol in found["path"] if symbol.places)
    for stop in (*route, *(symbol for symbol in found["via"] if symbol.places)):
        if all(place.terrain is not Terrain.SEA for place in stop.places):
            raise NotUnderstoodError(Text("A unit takes one step a turn; only a convoy's seas may stand in between."))
    return namer.target(last, mover, lambda place: supporter is None or place in supporter.province.neighbours)
