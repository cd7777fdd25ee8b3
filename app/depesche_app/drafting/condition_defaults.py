"""What a new condition's lists start with, so that it reads like something the player could mean."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain

from depesche.board.places import Power, Province
from depesche.draft.worksheet import Worksheet
from depesche.rules.options import move_targets
from depesche.rules.orders import Move, Order


@dataclass(frozen=True)
class ConditionDefaults:
    power: Power
    place: Province | None
    unit: Province | None
    orders: Mapping[Province, Order] = field(default_factory=dict)  # the player's own


def condition_defaults(work: Worksheet, winter: bool, near: Province | None) -> ConditionDefaults:
    """In winter a centre changes hands, if one can; before that, a neighbour takes the place `near`."""
    position, own = work.position, work.power
    feared = set(position.centres_of(own)) if winter else {near}
    threats = (
        ConditionDefaults(unit.power, target.province, near)
        for unit in position.units.values()
        if unit.power is not own
        for target in move_targets(position, unit)
        if target.province in feared
    )
    start = next(chain(_conquests(work) if winter else (), threats), ConditionDefaults(own, near, near))
    return replace(start, orders=work.legal_orders)


def _conquests(work: Worksheet) -> Iterator[ConditionDefaults]:
    position, own = work.position, work.power
    for unit in position.units_of(own):
        order = work.legal_orders.get(unit.province)
        end = order.target.province if isinstance(order, Move) else unit.province
        if end in position.board.centres and end not in position.centres_of(own):
            yield ConditionDefaults(own, end, unit.province)
