"""Puts in the unit letters that a player left out, since not every GM forgives that. A wrong one stays as typed."""

from collections.abc import Sequence
from dataclasses import replace

from depesche.board.places import Power
from depesche.notation.sheet import Entry, Line, OrderSheet, RetreatList, all_lines
from depesche.rules.legality import check_movement
from depesche.rules.orders import Build, Convoy, Order, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import UnitName


def with_unit_letters(lines: Sequence[str], sheet: OrderSheet, position: Position, power: Power) -> list[str]:
    """`lines` are the sheet's, perhaps with comments and chat."""
    moves = (one for one in sheet.moves if isinstance(one, Entry))
    legal = [one for one in moves if not isinstance(check_movement(position, power, one.order), Reason)]
    full = {str(one): str(_line(one, position)) for one in (*legal, *all_lines((*sheet.retreats, *sheet.adjustments)))}
    orders = (line.partition("//")[0].strip() for line in lines)
    return [line.replace(order, full.get(order, order), 1) for line, order in zip(lines, orders, strict=True)]


def _line(line: Line, position: Position) -> Line:
    if isinstance(line, RetreatList):
        return replace(line, unit=_named(line.unit, position, position.phase.step is Step.RETREATS))
    return replace(line, order=_order(line.order, position)) if isinstance(line, Entry) else line


def _order(order: Order, position: Position) -> Order:
    if isinstance(order, Support):
        order = replace(order, supported=_named(order.supported, position))
    elif isinstance(order, Convoy):
        order = replace(order, army=_named(order.army, position))
    return order if isinstance(order, Build) else replace(order, unit=_named(order.unit, position))


def _named(name: UnitName, position: Position, is_dislodged: bool = False) -> UnitName:
    unit = (position.dislodged if is_dislodged else position.units).get(name.province)
    return unit.name if unit and name.kind is None else name
