"""The search for a power's moves: a forecast of all orders, plans against it, and regret matching among those."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from depesche.board.places import Power, Province
from depesche.rules.convoys import carriers_among, shortest_route
from depesche.rules.orders import Convoy, Hold, Move, Order
from depesche.tactics.climbing import climb
from depesche.tactics.forecast import forecast
from depesche.tactics.numbering import Floats, Ints, Lineup
from depesche.tactics.regret import match_regrets
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.temperaments import sample_others

_FORECAST, _CLIMBING, _MATCHING = 0.15, 0.7, 0.15  # parts of the budget
_PLANS = 8
_SAMPLES = 1000


class Candidates(NamedTuple):
    orders: Ints  # by unit and plan
    chances: Floats  # by plan: how often to play it
    others: Ints  # by unit and sample: what the others may order
    drafts: Floats  # by aim: the forecast, keeping to the power's draft


def search(
    sandbox: Sandbox, power: Power, budget: int, drafted: Collection[Province], assumed: Collection[Province]
) -> Candidates:
    """The orders of the `drafted` and `assumed` units are pinned in the sandbox. The others do not know the draft."""
    aims, number = sandbox.aims, sandbox.lineup.board.powers.index(power)
    rows = sandbox.lineup.rows[number]
    even = aims.even_chances(assumed)
    expected = forecast(sandbox, even, int(budget * _FORECAST))
    others = sample_others(sandbox, even, expected.chances, min(budget // 20 + 1, _SAMPLES))
    allowed = aims.even_chances({*drafted, *assumed})
    drafts = aims.normalised((expected.chances + 1e-6) * (allowed > 0))
    own = climb(sandbox, number, expected, others, allowed, int(budget * _CLIMBING))[rows]
    plans = sandbox.sample(drafts, _PLANS)
    plans[rows, : own.shape[1]] = own
    mixture = match_regrets(sandbox, plans, others, int(budget * _MATCHING))
    return Candidates(plans, mixture[number], others, drafts)


def likeliest(sandbox: Sandbox, budget: int, assumed: Collection[Province]) -> Ints:
    """One order for each unit of each power."""
    expected = forecast(sandbox, sandbox.aims.even_chances(assumed), int(budget * 0.6))
    plans = sandbox.sample(sandbox.aims.normalised(expected.chances**5), 2 * _PLANS)
    best = match_regrets(sandbox, plans, sandbox.sample(expected.chances, _SAMPLES), int(budget * 0.4)).argmax(axis=1)
    return np.asarray(plans[np.arange(len(plans)), best[sandbox.lineup.power]])


def decoded(lineup: Lineup, power: Power, codes: Ints, kept: Collection[Province] = ()) -> list[Order]:
    """The power's orders. Where two armies wanted one fleet, what is left of the loser's voyage holds."""
    rows = lineup.rows[lineup.board.powers.index(power)]
    orders = [lineup.decode(unit, int(codes[unit])) for unit in range(rows.start, rows.stop)]
    voyages = {
        (one.unit.province, one.target.province)
        for one in orders
        if isinstance(one, Move)
        if one.unit.province in kept
        or lineup.position.units[one.unit.province].borders(one.target.province)
        or shortest_route(
            one.unit.province, one.target.province, carriers_among(orders, one.unit.province, one.target.province)
        )
    }

    def is_idle(order: Order) -> bool:
        if isinstance(order, Hold) or order.unit.province in kept:
            return False
        mover = order.army if isinstance(order, Convoy) else getattr(order, "supported", order.unit)
        target = getattr(order, "target", None)
        return target is not None and (mover.province, target.province) not in voyages

    return [Hold(order.unit) if is_idle(order) else order for order in orders]
