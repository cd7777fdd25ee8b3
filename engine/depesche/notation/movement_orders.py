"""A hold, move, support or convoy from its symbols."""

from collections.abc import Sequence

from depesche.base.i18n import Text
from depesche.board.places import Location, Terrain
from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.grammar import Match, match
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.symbols import Symbol
from depesche.rules.orders import Convoy, Hold, Move, Order, Support
from depesche.rules.units import UnitKind, UnitName

_WHO_SUPPORTS = Text("It is not clear who supports what here.")


def read_movement(namer: Namer, symbols: Sequence[Symbol], foreign: bool = False) -> Order | None:
    """None if it has no such shape. In a condition it may be `foreign`."""
    name = namer.any_unit if foreign else namer.own_unit
    if symbols and symbols[-1].word == "-":  # it was broken off
        return None
    if found := match(symbols, grammar.HOLD):
        return Hold(name(found["unit"]))
    if (found := match(symbols, grammar.HOLD_THERE)) and name(found["unit"]).province in found["there"][0].places:
        return Hold(name(found["unit"]))
    if found := match(symbols, grammar.MOVE):
        unit = name(found["unit"])
        target = _end_of_path(namer, found, unit)
        is_a_sentence = not foreign and not unit.kind and found["path"][0].word != "-"
        if is_a_sentence and not namer.owns_unit_at(unit.province) and namer.owns_unit_at(target.province):
            return None  # "Gascogne nimmt Marseille" may have its goal in front
        spelled_out = len(found["path"]) > 2 and target.province in unit.province.army_neighbours
        return Move(unit, target, via_convoy=bool(found["via"]) or spelled_out)
    if found := match(symbols, grammar.SUPPORT_HOLD):
        if any(symbol.is_oblique for symbol in symbols[len(found["unit"]) :]):  # "… den Angriff auf München"
            raise NotUnderstoodError(_WHO_SUPPORTS)
        unit = name(found["unit"])
        other = namer.any_unit(found["other"], unit.province.neighbours.__contains__)
        if found["other"][0].power and not other.kind and not namer.unit_at(other.province):  # "… England in Belgien"
            raise NotUnderstoodError(_WHO_SUPPORTS)
        return Support(unit, other)
    if found := match(symbols, grammar.SUPPORT_MOVE):
        goals = {place for goal in found["path"][-1].places for place in goal.neighbours}
        unit, other = name(found["unit"]), namer.any_unit(found["other"], goals.__contains__)
        return Support(unit, other, _end_of_path(namer, found, other, unit))
    if found := match(symbols, grammar.CONVOY):
        army = namer.any_unit(found["other"], lambda place: place.terrain is Terrain.COASTAL)
        return Convoy(name(found["unit"]), army, _end_of_path(namer, found, army))
    return None


def _end_of_path(namer: Namer, found: Match, mover: UnitName, supporter: UnitName | None = None) -> Location:
    *route, last = (symbol for symbol in found["path"] if symbol.places)
    is_fleet = (namer.unit_at(mover.province) or mover).kind is UnitKind.FLEET
    for stop in (*route, *(symbol for symbol in found["via"] if symbol.places)):
        if is_fleet or all(place.terrain is not Terrain.SEA for place in stop.places):
            raise NotUnderstoodError(Text("A unit takes one step a turn; only a convoy's seas may stand in between."))
    return namer.target(last, mover, lambda place: supporter is None or place in supporter.province.neighbours)
