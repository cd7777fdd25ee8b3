"""Retreats, builds and removals. Nobody can oppose them but by chance, so they are weighed without a search."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from depesche.base.cancelling import ask_now
from depesche.board.places import Power
from depesche.rules.legality import check_order, retreat_options
from depesche.rules.options import build_options
from depesche.rules.orders import Build, Disband, Move, Order, Remove
from depesche.rules.phase import Phase, Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import UnitKind, unit_at
from depesche.tactics.batch import BatchResult
from depesche.tactics.evaluation import Evaluation
from depesche.tactics.numbering import Lineup
from depesche.tactics.weights import Weights

_BEAM = 3
_MIX = {UnitKind.ARMY: 0.65, UnitKind.FLEET: 0.35}
_WHIM = 0.015  # chance decides between choices that are about as good


class Settlement(NamedTuple):
    orders: tuple[Order, ...]
    after: Position  # with these orders carried out, and still in the same phase
    value: float = 0


def placements(
    position: Position, power: Power, draft: Sequence[Order], weights: Weights, random: np.random.Generator
) -> list[Settlement]:
    """The best few ways to settle all that is due, the best first. Each keeps what is usable of the draft."""
    start = Settlement((), position)
    for order in draft:
        checked = check_order(start.after, power, order)
        if not isinstance(checked, Reason) and (
            isinstance(checked, Disband) or checked in _choices(start.after, power, True)
        ):
            start = _extended(start, power, checked)
    beam = [start]
    while longer := [_extended(one, power, order) for one in beam for order in _choices(one.after, power)]:
        different = {frozenset(one.orders): one for one in longer}.values()
        weighed = [one._replace(value=_value(one.after, power, weights) + _WHIM * random.gumbel()) for one in different]
        beam = sorted(weighed, key=lambda one: -one.value)[:_BEAM]
    return beam


def _choices(position: Position, power: Power, for_all_units: bool = False) -> Sequence[Order]:
    if position.phase.step is Step.RETREATS:
        found: list[Order] = []
        for unit in position.dislodged_of(power)[: None if for_all_units else 1]:
            places = retreat_options(position, unit)
            found += [Move(unit.name, place) for place in places] if places else [Disband(unit.name)]
        return found
    due = position.adjustments_due(power)
    if due < 0:
        return [Remove(unit.name) for unit in position.units_of(power)]
    return build_options(position, power) if due else []


def _extended(placement: Settlement, power: Power, order: Order) -> Settlement:
    units, dislodged = dict(placement.after.units), dict(placement.after.dislodged)
    place = order.unit.province
    if isinstance(order, Move):
        units[order.target.province] = dislodged.pop(place).at(order.target)
    elif isinstance(order, Build) and order.unit.kind:
        units[place] = unit_at(power, order.unit.kind, order.unit.location)
    else:
        del (dislodged if isinstance(order, Disband) else units)[place]
    return Settlement((*placement.orders, order), replace(placement.after, units=units, dislodged=dislodged))


def _value(position: Position, power: Power, weights: Weights) -> float:
    ask_now()
    if position.phase.step is Step.ADJUSTMENTS:
        position = replace(position, phase=Phase(position.phase.turn.following))
    lineup = Lineup(position)
    standing = BatchResult(lineup.location[:, None], np.zeros((len(lineup.units), 1), bool))
    worth = Evaluation(lineup, weights).totals(standing)[lineup.board.powers.index(power), 0]
    # Near home one kind nearly always looks better, but the fronts of later years need both.
    kinds = [unit.kind for unit in position.units_of(power)]
    return float(worth + weights.mix * sum(part * np.log1p(kinds.count(kind)) for kind, part in _MIX.items()))
