"""A turn's lines as orders of the phases that they belong to. Where the unit is known, it says whose order it is."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from depesche.board.places import Location, Power, Province
from depesche.foreign.reports.entries import FAILURES, Claim, Notes
from depesche.foreign.reports.transcript import OrderLine
from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.headings import Section
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.statements import Statement, read_statements
from depesche.rules.orders import Build, Disband, Hold, Move, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position

_WITHOUT_AN_ORDER = {Claim.NO_ORDER, Claim.NO_RETREAT_GIVEN, Claim.ILLEGAL, Claim.NO_SUCH_UNIT}


@dataclass(frozen=True)
class ReportedOrder:
    text: str
    power: Power
    step: Step
    order: Order
    notes: Notes

    @property
    def place(self) -> Province:
        return self.order.unit.province

    @property
    def is_failed(self) -> bool:
        return bool(self.notes.claims & FAILURES)

    @property
    def was_given(self) -> bool:
        is_stand_in = isinstance(self.order, Hold | Disband) and self.notes.claims & _WITHOUT_AN_ORDER
        return not is_stand_in or Claim.NO_SUCH_UNIT in self.notes.claims


@dataclass
class ReportedOrders:
    orders: list[ReportedOrder] = field(default_factory=list)
    waiving: set[Power] = field(default_factory=set)
    unread: list[str] = field(default_factory=list)

    def of(self, step: Step) -> list[ReportedOrder]:
        return [one for one in self.orders if one.step is step]


def read_reported(lines: list[OrderLine], position: Position) -> ReportedOrders:
    found = ReportedOrders()
    for line in lines:
        power = (grammar.match_start(line.symbols, grammar.NATION_FIRST) and line.symbols[0].power) or line.power
        power = power or _power_at(line, position)
        section = line.section or Section.of(position.phase.step)
        statements = list(_statements(Namer(position, power), line, section)) if power else []
        if not power or not all(one.is_understood and len(one.choices) <= 1 for one in statements):
            found.unread.append(line.text)
            continue
        for statement in statements:
            notes = line.notes if statement is statements[-1] else Notes()
            found.waiving |= {power} if statement.waives else set()
            for step, order in _orders_in(statement, section):
                found.orders.append(ReportedOrder(line.text, power, step, order, notes))
                notes = Notes()  # they are about the move, not the retreat behind it
    found.orders = [_with_its_owner(one, found.orders, position) for one in found.orders]
    return found


def _power_at(line: OrderLine, position: Position) -> Power | None:
    places = next((symbol.places for symbol in line.symbols if symbol.places), ())
    units = [unit for at in places if (unit := position.dislodged.get(at) or position.units.get(at))]
    return units[0].power if units else next(filter(None, map(position.owners.get, places)), None)


def _statements(namer: Namer, line: OrderLine, section: Section) -> Iterator[Statement]:
    statements = list(read_statements(namer, line.symbols, section))
    is_readable = all(one.is_understood and (one.order or one.choices) for one in statements)
    is_bare = grammar.match(line.symbols, grammar.BARE_UNIT) and not section.is_winter
    if not line.notes.claims & _WITHOUT_AN_ORDER or (is_readable and not is_bare):
        yield from statements
    elif named := grammar.match_start(line.symbols, grammar.NAMED_UNIT):
        try:
            unit = namer.own_unit(named["unit"])
        except NotUnderstoodError as error:
            yield Statement(fault=error)
        else:
            retreats = section is Section.RETREATS or Claim.NO_RETREAT_GIVEN in line.notes.claims
            yield Statement(Disband(unit) if retreats else Hold(unit))


def _orders_in(statement: Statement, section: Section) -> Iterator[tuple[Step, Order]]:
    order = statement.order
    if isinstance(order, Build | Remove):
        yield Step.ADJUSTMENTS, order
    elif isinstance(order, Disband) or (isinstance(order, Move) and section is Section.RETREATS):
        yield Step.RETREATS, order
    elif order:
        yield Step.MOVES, order
    for choice in statement.choices if statement.unit else ():
        assert statement.unit
        yield Step.RETREATS, Move(statement.unit, choice) if isinstance(choice, Location) else Disband(statement.unit)


def _with_its_owner(one: ReportedOrder, others: list[ReportedOrder], position: Position) -> ReportedOrder:
    """But a power can really have given an order to a foreign unit."""
    unit = position.dislodged.get(one.place) if one.step is Step.RETREATS else None
    unit = unit or position.units.get(one.place)
    if one.step is Step.ADJUSTMENTS or not unit or unit.power is one.power or Claim.NO_SUCH_UNIT in one.notes.claims:
        return one
    if any((other.power, other.step, other.place) == (unit.power, one.step, one.place) for other in others):
        return one
    return replace(one, power=unit.power)
