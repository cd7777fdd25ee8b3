"""Whole lines that a half-typed one could become."""

from collections.abc import Iterator

from depesche.board.places import Power
from depesche.draft.open_decisions import retreat_places
from depesche.draft.worksheet import Worksheet
from depesche.notation.headings import Section
from depesche.notation.tokens import texts, tokenize
from depesche.reading.recognising import section_of
from depesche.rules.options import builds_in, order_options
from depesche.rules.orders import Build, Disband, Move, Order, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.units import Unit


def possible_builds(position: Position, power: Power) -> list[Build]:
    """Before the winter, any home centre may turn out to be free."""
    waiting = position.phase.step is Step.ADJUSTMENTS
    return builds_in(position.free_build_sites(power) if waiting else position.board.build_sites(power))


def adjustments_to_offer(position: Position, power: Power) -> tuple[list[Build], list[Remove]]:
    """Both kinds, until it is known which is due. A dislodged unit is named by where it was dislodged."""
    is_known, due = position.phase.step is Step.ADJUSTMENTS, position.adjustments_due(power)
    units = [*position.units_of(power), *position.dislodged_of(power)]
    builds = possible_builds(position, power) if due > 0 or not is_known else []
    return builds, [Remove(unit.name) for unit in units] if due < 0 or not is_known else []


def completions(work: Worksheet, line_number: int, typed: str) -> list[str]:
    """`typed` is the line up to the cursor. Case, dashes and the unit letter are free, and names stand for codes."""
    wanted = texts(tokenize(typed))
    if not wanted:
        return []
    position, power = work.position, work.power
    step = section_at(work, line_number)
    if step is Step.ADJUSTMENTS:
        orders: list[Order] = [*possible_builds(position, power), *(Remove(u.name) for u in position.units_of(power))]
    else:
        waiting = position.phase.step is Step.RETREATS
        units = position.dislodged_of(power) if waiting else position.units_of(power)
        named = [unit for unit in units if step is Step.RETREATS or _begins(position, str(unit), wanted[:2], True)]
        orders = [order for unit in named for order in _orders_for(position, unit, step)]
    orders.sort(
        key=lambda order: isinstance(order, Support) and position.units[order.supported.province].power is not power
    )
    return [str(order) for order in orders if _begins(position, str(order), wanted)]


def section_at(work: Worksheet, line_number: int) -> Step:
    for line in reversed(work.reading.lines[:line_number]):
        if section := section_of(work.position.board, line.original):
            if section.is_winter:
                return Step.ADJUSTMENTS
            return Step.RETREATS if section is Section.RETREATS else work.position.phase.step
    return work.position.phase.step


def _orders_for(position: Position, unit: Unit, step: Step) -> Iterator[Order]:
    if step is Step.RETREATS:
        yield from (Move(unit.name, place) for place in retreat_places(position, unit))
        yield Disband(unit.name)
    else:
        yield from order_options(position, unit)


def _begins(position: Position, line: str, wanted: list[str], may_go_on: bool = False) -> bool:
    at = 0
    for word in texts(tokenize(line)):
        if at == len(wanted):
            break
        province = position.board.provinces.get(word.upper())
        spellings = [word, *(texts(tokenize(name))[0] for name in (province.names.values() if province else ()))]
        is_last = at == len(wanted) - 1
        if any(one == wanted[at] or (is_last and one.startswith(wanted[at])) for one in spellings):
            at += 1
        elif word not in ("a", "f", "(", ")"):
            return False
    return may_go_on or at == len(wanted)
