"""Suggestions: up to three different plans for a power, each with its reasons."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from depesche.board.places import Power, Province
from depesche.rules.convoys import carriers_among, goes_by_sea, shortest_route
from depesche.rules.legality import check_movement
from depesche.rules.orders import Convoy, Hold, Move, Order, Orders, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.submission import submit
from depesche.tactics.placing import placements
from depesche.tactics.plan_reasons import PlanReason, reasons_for_moves, reasons_for_placing, sentence
from depesche.tactics.player import BUDGETS, SECONDS, Skill
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.search import decoded, search
from depesche.tactics.weights import TUNED

_MOST_PLANS = 3
_WORST_LOSS = 1.0  # against the best plan; a centre is worth about 3 in autumn
_ALTERNATIVES = 16
_SAMPLES = 150


@dataclass(frozen=True)
class SuggestedPlan:
    orders: tuple[Order, ...]  # for all that is due, the draft's legal orders included
    reasons: tuple[PlanReason, ...]

    @property
    def sentence(self) -> str:
        """In the current language."""
        return sentence(self.reasons)


def suggest_plans(
    position: Position,
    power: Power,
    draft: Sequence[Order] = (),
    assumed: Orders | None = None,
    seed: int | None = None,
    seconds: float = SECONDS,
) -> list[SuggestedPlan]:
    """The best first, and none if nothing is due. Each completes the `draft`. Others have promised `assumed`."""
    if position.is_over:
        return []
    if position.phase.step is not Step.MOVES:
        found = placements(position, power, draft, TUNED, np.random.default_rng(seed))
        kept = [one.orders for one in found if one.orders and one.value >= found[0].value - _WORST_LOSS]
        return [SuggestedPlan(orders, reasons_for_placing(position, power, orders)) for orders in kept]
    if not position.units_of(power):
        return []
    promised = submit(position, {other: given for other, given in (assumed or {}).items() if other is not power}).legal
    drafted = _with_what_follows(position, power, submit(position, {power: draft}).legal, promised)
    sandbox = Sandbox(position, {**promised, **drafted}, TUNED, seed, seconds)
    lineup, candidates = sandbox.lineup, search(sandbox, power, BUDGETS[Skill.STRONG], drafted, promised)
    rows, others = lineup.rows[lineup.board.powers.index(power)], sandbox.pick(candidates.others, _SAMPLES)
    difference = max(1, (rows.stop - rows.start - len(drafted)) // 4)
    plans: list[SuggestedPlan] = []
    # The search's own plans are often alike, so some from its forecast compete with them.
    alternatives = sandbox.sample(candidates.drafts, _ALTERNATIVES)
    pool = np.concatenate([candidates.orders, alternatives], axis=1)
    values = sandbox.values(lineup.board.powers.index(power), pool, others[:, None, :])
    for number in np.argsort(-values, kind="stable"):
        if len(plans) == _MOST_PLANS or values[number] < values.max() - _WORST_LOSS:
            break
        orders = decoded(lineup, power, pool[:, number], drafted)
        if all(len(set(orders) - set(plan.orders)) >= difference for plan in plans):
            others[rows] = lineup.encode_all(orders)[rows, None]
            reasons = reasons_for_moves(lineup, power, orders, sandbox.play(others))
            if all(reasons != plan.reasons for plan in plans):
                plans.append(SuggestedPlan(tuple(orders), reasons))
    return plans


def _with_what_follows(
    position: Position, power: Power, draft: Mapping[Province, Order], promised: Mapping[Province, Order]
) -> dict[Province, Order]:
    """A drafted support or convoy implies the own unit's move, and a drafted voyage its convoys."""
    orders = dict(draft)
    for order in draft.values():
        if isinstance(order, Support | Convoy):
            helped = order.army if isinstance(order, Convoy) else order.supported
            wish = check_movement(position, power, Move(helped, order.target) if order.target else Hold(helped))
            if not isinstance(wish, Reason):
                orders.setdefault(helped.province, wish)
    for origin, move in list(orders.items()):
        if isinstance(move, Move) and goes_by_sea(position.units[origin], move):
            target = move.target.province
            carriers = carriers_among([*orders.values(), *promised.values()], origin, target)
            free = {at for at in position.carriers if position.units[at].power is power} - orders.keys()
            route = shortest_route(origin, target, carriers) or shortest_route(origin, target, carriers | free)
            orders |= {sea: Convoy(position.units[sea].name, move.unit, move.target) for sea in route if sea in free}
    return orders
