"""The computer player. It sees the position and nothing else.

With the same seed it gives the same orders, unless the seconds run out before its adjudications do.
"""

from enum import Enum

import numpy as np

from depesche.board.places import Power
from depesche.rules.orders import Order, Orders
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.submission import submit
from depesche.tactics.placing import placements
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.search import decoded, likeliest, search
from depesche.tactics.weights import TUNED, Weights

SECONDS = 2.0


class Skill(Enum):
    EASY = "easy"
    STRONG = "strong"


BUDGETS = {Skill.EASY: 600, Skill.STRONG: 40_000}  # adjudications for a phase of moves


def choose_orders(
    position: Position, power: Power, level: Skill = Skill.STRONG, seed: int | None = None, seconds: float = SECONDS
) -> list[Order]:
    """The power's moves, retreats, or builds and removals, whichever the phase asks for; none if nothing is due."""
    return orders_within(position, power, BUDGETS[level], TUNED, seed, seconds)


def orders_within(
    position: Position, power: Power, budget: int, weights: Weights, seed: int | None, seconds: float
) -> list[Order]:
    if position.is_over:
        return []
    if position.phase.step is not Step.MOVES:
        return list(placements(position, power, (), weights, np.random.default_rng(seed))[0].orders)
    if not position.units_of(power):
        return []
    sandbox = Sandbox(position, {}, weights, seed, seconds)
    found = search(sandbox, power, budget, (), ())
    plan = (sandbox.random.random() > found.chances.cumsum()[:-1]).sum()
    return decoded(sandbox.lineup, power, found.orders[:, plan])


def likely_orders(
    position: Position, power: Power, known: Orders | None = None, seed: int | None = None, seconds: float = SECONDS
) -> dict[Power, list[Order]]:
    """What all powers but this one may well order. Their legal orders in `known` are kept, and are in the answer."""
    known = {other: orders for other, orders in (known or {}).items() if other is not power}
    others = [] if position.is_over else [other for other in position.survivors if other is not power]
    if position.phase.step is not Step.MOVES:
        random = np.random.default_rng(seed)
        found = {
            other: [*placements(position, other, known.get(other, ()), TUNED, random)[0].orders] for other in others
        }
    elif position.units:
        pinned = submit(position, known).legal
        sandbox = Sandbox(position, pinned, TUNED, seed, seconds)
        codes = likeliest(sandbox, BUDGETS[Skill.STRONG] // 2, pinned)
        found = {other: decoded(sandbox.lineup, other, codes, pinned) for other in others}
    else:
        found = {}
    return {other: orders for other, orders in found.items() if orders}
