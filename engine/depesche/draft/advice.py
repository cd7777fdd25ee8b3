"""Verdicts in words, and suggestions as changes to a draft."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from depesche.base.i18n import _
from depesche.draft.what_if import Plan, guessed_moves
from depesche.draft.worksheet import Worksheet
from depesche.notation.sheet import Ending, Entry, RetreatList
from depesche.rules.orders import Hold, Move, Order, Orders
from depesche.rules.phase import Step
from depesche.rules.units import Unit
from depesche.tactics.verdicts import MoveVerdict, Prospect, Safety, Verdicts, verdicts


class Certainty(Enum):
    """The value is its sign."""

    SURE = "✓"
    CAN_FAIL = "~"
    HOPELESS = "×"
    ENDANGERED = "!"
    UNKNOWN = "?"


@dataclass(frozen=True)
class Assessment:
    certainty: Certainty
    text: str
    example: Orders | None = None  # orders of the others that bring it about
    name: str = ""  # for a plan that shows the example

    def foreign_orders(self, work: Worksheet) -> list[Order]:
        return [order for power, given in (self.example or {}).items() if power not in work.powers for order in given]

    def as_plan(self, work: Worksheet) -> Plan:
        """It follows the draft, so that the player can look for an answer."""
        orders = self.foreign_orders(work)
        return Plan(self.name, (guessed_moves(work.position, orders),))


def verdicts_on(work: Worksheet, in_force: Sequence[Order], assumed: Orders) -> Verdicts:
    """For all the player's powers. `in_force` are moves of earlier mails, and `assumed` what others have promised."""
    given = {order.unit.province: order for order in in_force} | work.side_orders
    own = {
        power: [given.get(unit.province, Hold(unit.name)) for unit in work.position.units_of(power)]
        for power in work.powers
    }
    found = [verdicts(work.position, power, orders, {**assumed, **own}) for power, orders in own.items()]
    return Verdicts(
        {at: move for one in found for at, move in one.moves.items()},
        {at: unit for one in found for at, unit in one.units.items()},
    )


def assessments(work: Worksheet, found: Verdicts, unit: Unit) -> Iterator[Assessment]:
    """Of its move, and then of its safety."""
    order, move = work.side_orders.get(unit.province), found.moves.get(unit.province)
    if order and move:
        yield _of_move(order, move)
    safety = found.units[unit.province]
    if safety.safety is Safety.CAN_BE_DISLODGED:
        name = _("Danger to {unit}", unit=unit)
        yield Assessment(Certainty.ENDANGERED, _("{unit} can be dislodged.", unit=unit), safety.dislodgement, name)
    elif safety.safety is Safety.UNKNOWN:
        yield Assessment(Certainty.UNKNOWN, _("Depesche could not work out whether {unit} is safe.", unit=unit))
    elif not move and unit.province in work.legal_side_orders:
        yield Assessment(Certainty.SURE, _("{unit} cannot be dislodged.", unit=unit))


def _of_move(order: Order, verdict: MoveVerdict) -> Assessment:
    if verdict.prospect is Prospect.SURE:
        return Assessment(Certainty.SURE, _("{order} is sure to succeed.", order=order))
    if verdict.prospect is Prospect.UNKNOWN:
        return Assessment(Certainty.UNKNOWN, _("Depesche could not work out whether {order} is sure.", order=order))
    if verdict.help is not None:
        text = _("{order} succeeds only with foreign help.", order=order)
        return Assessment(Certainty.HOPELESS, text, verdict.help, _("Help for {order}", order=order))
    name = _("{order} fails", order=order)
    if verdict.prospect is Prospect.NEEDS_HELP:
        return Assessment(Certainty.HOPELESS, _("{order} cannot succeed.", order=order), verdict.failure, name)
    return Assessment(Certainty.CAN_FAIL, _("{order} can fail.", order=order), verdict.failure, name)


def orders_to_keep(work: Worksheet) -> list[Order]:
    """A miswritten order may be meant so, and is planned for as the hold that it is."""
    own = (unit for unit in work.position.units_of(work.power) if unit.province in work.orders)
    return [work.legal_orders.get(unit.province, Hold(unit.name)) for unit in own]


def with_suggestion(work: Worksheet, orders: Sequence[Order], completes: bool) -> Worksheet:
    """One that `completes` the draft changes none of its moves."""
    step = work.position.phase.step
    if step is Step.MOVES:
        return work.with_orders(order for order in orders if not (completes and order.unit.province in work.orders))
    if step is Step.ADJUSTMENTS:
        return work.with_sheet(replace(work.sheet, adjustments=tuple(map(Entry, orders))))
    lists = (RetreatList(one.unit, (one.target if isinstance(one, Move) else Ending.DISBAND,)) for one in orders)
    return work.with_sheet(replace(work.sheet, retreats=tuple(lists)))
