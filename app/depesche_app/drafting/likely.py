"""What a new condition's lists start with, so that it reads like something the player could mean."""

from dataclasses import dataclass

from depesche.board.places import Power, Province
from depesche.draft.worksheet import Worksheet
from depesche.rules.options import move_targets
from depesche.rules.orders import Move


@dataclass(frozen=True)
class Likely:
    power: Power
    place: Province | None
    unit: Province | None


def likely(work: Worksheet, winter: bool, near: Province | None) -> Likely:
    """For builds, the player takes a centre that he is after; for retreats, a neighbour takes the place `near`."""
    position, own = work.position, work.power
    if winter:
        prizes = set(position.board.centres) - set(position.centres_of(own))
        moves = {at: order.target.province for at, order in work.legal_orders.items() if isinstance(order, Move)}
        ends = [
            *moves.items(),
            *((unit.province,) * 2 for unit in position.units_of(own) if unit.province not in moves),
        ]
        return next((Likely(own, end, start) for start, end in ends if end in prizes), Likely(own, near, near))
    neighbours = (
        unit.power
        for unit in position.units.values()
        if unit.power is not own and any(target.province is near for target in move_targets(position, unit))
    )
    return Likely(next(neighbours, own), near, near)
