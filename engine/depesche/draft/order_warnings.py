"""Warnings before sending: legal orders that do not fit together."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from depesche.base.i18n import _, listed, ngettext
from depesche.board.places import Power, Province
from depesche.draft.click_orders import convoy_plans
from depesche.draft.worksheet import Worksheet
from depesche.notation.remarks import Level
from depesche.notation.sheet import Entry, unit_of
from depesche.reading.press import GREY_IN_OWN_MAIL
from depesche.rules.convoys import carriers_among, direct_routes, goes_by_sea, shortest_route
from depesche.rules.legality import check_movement
from depesche.rules.orders import Convoy, Hold, Move, Order, Support
from depesche.rules.phase import Step
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit


@dataclass(frozen=True)
class OrderWarning:
    text: str
    places: tuple[Province, ...] = ()
    step: Step = Step.MOVES  # the part of the mail that it is about
    remedy: tuple[Order, ...] = ()  # orders that would settle it
    is_hint: bool = False  # worth knowing, but nothing is wrong
    respelling: tuple[int, str] | None = None  # a line's number, and what was probably meant there
    power: Power | None = None  # if it is about another of the player's powers


def still_ordered(order: Order) -> OrderWarning:
    text = _(
        "{unit} has no order here. If you sent the earlier version, {order} stays in force.",
        unit=order.unit,
        order=order,
    )
    return OrderWarning(text, (order.unit.province,), remedy=(Hold(order.unit),))


def unordered_units(work: Worksheet, besides: Container[Province] = ()) -> list[OrderWarning]:
    idle = [unit for unit in work.units if unit.province not in work.side_orders]
    idle = [unit for unit in idle if unit.province not in besides]
    if not idle or work.position.phase.step is not Step.MOVES:
        return []
    text = ngettext(
        "{units} has no order and holds.", "{units} have no orders and hold.", len(idle), units=listed(idle)
    )
    return [OrderWarning(text, tuple(unit.province for unit in idle), remedy=tuple(Hold(unit.name) for unit in idle))]


def remarks_on_text(work: Worksheet) -> Iterator[OrderWarning]:
    """What the GM's Depesche would remark or ask."""
    about = {(one.span if isinstance(one, Entry) else one.question.span): unit_of(one) for one in work.sheet.moves}
    for remark in work.remarks:
        line = work.reading.lines[remark.span.line].original.strip()[:60] if remark.span else ""
        text = _("“{line}”: {remark}", line=line, remark=remark)
        if remark.level is Level.QUESTION:
            text += " " + _("The GM would have to ask.")
        place = about.get(remark.span)
        meant = (remark.span.line, remark.proposals[0]) if remark.span and len(remark.proposals) == 1 else None
        if remark.text == GREY_IN_OWN_MAIL:
            text, meant = _("Grey press is left out of this mail. Write it under “Mail”, with “Grey press…”."), None
        yield OrderWarning(text, (place,) if place else (), respelling=meant)


def mismatches(work: Worksheet) -> Iterator[OrderWarning]:
    if work.position.phase.step is not Step.MOVES:
        return
    for place, order in work.legal_side_orders.items():
        unit = work.position.units[place]
        if isinstance(order, Support):
            yield from _on_partner(work, order, work.position.units[order.supported.province])
        elif isinstance(order, Convoy):
            yield from _on_partner(work, order, work.position.units[order.army.province])
            yield from _on_foreign_passenger(work, order)
        elif isinstance(order, Move):
            yield from _on_passage(work, unit, order)
            yield from _on_bounce(work, unit, order)


def _on_partner(work: Worksheet, order: Support | Convoy, partner: Unit) -> Iterator[OrderWarning]:
    if partner.power not in work.powers:
        return
    given = work.legal_side_orders.get(partner.province)
    goes, expected = given.target if isinstance(given, Move) else None, order.target
    if goes is expected or (goes and expected is goes.province.whole):
        return
    places = (order.unit.province,)
    if given is None and expected:
        move = Move(partner.name, expected)
        remedy = () if isinstance(check_movement(work.position, partner.power, move), Reason) else (move,)
        text = _("{order} comes to nothing: {unit} is not ordered there.", order=order, unit=partner)
        yield OrderWarning(text, places, remedy=remedy)
    else:
        yield OrderWarning(_("{order} does not match your order {other}.", order=order, other=given), places)


def _carriers(work: Worksheet, origin: Province, target: Province) -> set[Province]:
    return carriers_among(work.legal_side_orders.values(), origin, target)


def _foreign(work: Worksheet) -> set[Province]:
    return {place for place in work.position.carriers if work.position.units[place].power not in work.powers}


def _on_passage(work: Worksheet, army: Unit, move: Move) -> Iterator[OrderWarning]:
    origin, target = army.province, move.target.province
    carriers = _carriers(work, origin, target)
    if not (carriers or goes_by_sea(army, move)) or shortest_route(origin, target, carriers):
        return
    plan = next(iter(convoy_plans(work.position, army, move.target, work.side_orders)), ())
    if missing := tuple(convoy for convoy in plan if convoy.unit.province not in carriers):
        fleets = listed(convoy.unit for convoy in missing)
        text = _("The convoy for {order} has a gap: no convoy is ordered for {fleets}.", order=move, fleets=fleets)
        yield OrderWarning(text, (origin,), remedy=missing)
    else:
        route = shortest_route(origin, target, carriers | _foreign(work))
        helpers = (work.position.units[sea] for sea in route if sea not in carriers)
        fleets = listed(f"{fleet} ({fleet.power})" for fleet in helpers)
        yield OrderWarning(
            _("{order} needs a foreign convoy by {fleets}.", order=move, fleets=fleets), (origin,), is_hint=True
        )


def _on_foreign_passenger(work: Worksheet, convoy: Convoy) -> Iterator[OrderWarning]:
    origin, target, sea = convoy.army.province, convoy.target.province, convoy.unit.province
    routes = direct_routes(origin, target, _carriers(work, origin, target) | _foreign(work))
    if origin in _foreign(work) and not any(sea in route for route in routes):
        yield OrderWarning(
            _("{order} has a gap: another of your fleets would have to convoy too.", order=convoy), (sea,)
        )


def _on_bounce(work: Worksheet, unit: Unit, move: Move) -> Iterator[OrderWarning]:
    target, units = move.target.province, work.position.units
    moves = {at: order for at, order in work.legal_side_orders.items() if isinstance(order, Move)}
    rivals = [at for at, other in moves.items() if other.target.province is target]
    if len(rivals) > 1 and rivals[0] is unit.province:
        names = listed(units[at] for at in rivals)
        yield OrderWarning(_("{units} get in each other's way in {place}.", units=names, place=target), tuple(rivals))
    occupant = units.get(target)
    if occupant is None or occupant.power not in work.powers:
        return
    if target not in moves:
        yield OrderWarning(
            _("{order} runs into your own {unit}, which stays.", order=move, unit=occupant), (unit.province,)
        )
    elif moves[target].target.province is unit.province and unit.province < target:
        by_sea = goes_by_sea(unit, move) or goes_by_sea(occupant, moves[target])
        if not (by_sea or _carriers(work, unit.province, target) or _carriers(work, target, unit.province)):
            text = _("{unit} and {other} cannot swap places without a convoy.", unit=unit, other=occupant)
            yield OrderWarning(text, (unit.province, target))
