"""The second stage: several plans of one power are improved unit by unit, each against its own sample of the others."""

import numpy as np

from depesche.tactics.forecast import Forecast
from depesche.tactics.numbering import Floats, Ints
from depesche.tactics.sandbox import Sandbox

_PLANS = 6
_SINGLES, _PAIRS = 6, 4  # the changes tried for a unit: alone, and together with a neighbour
_SWEEPS = 2
_SAMPLES = 3, 64
_ENOUGH_SAMPLES = 24  # short of that, fewer plans are made
_CURIOSITY = 0.08  # how much worse an aim may have looked and still be tried
_TIME = 0.8


def climb(sandbox: Sandbox, power: int, expected: Forecast, others: Ints, allowed: Floats, budget: int) -> Ints:
    """Orders by unit and plan. Only the aims that are `allowed` are used."""
    aims, random, rows = sandbox.aims, sandbox.random, sandbox.lineup.rows[power]
    options = np.bincount(aims.unit, allowed > 0)
    free = [unit for unit in range(rows.start, rows.stop) if options[unit] > 1]
    tries = 1 + _SINGLES + _PAIRS
    visits = budget // tries // max(len(free), 1)
    count = int(np.clip(visits // (_SWEEPS * _ENOUGH_SAMPLES), 1, _PLANS))
    samples = int(np.clip(visits // (_SWEEPS * count), *_SAMPLES))
    plans = aims.draw(aims.normalised((expected.chances + 1e-6) * (allowed > 0)), count, random)
    others = sandbox.pick(others, count * samples).reshape(-1, count, samples).repeat(tries, axis=1)
    units = np.concatenate([random.permutation(free) for _sweep in range(_SWEEPS)]).astype(int)
    for unit in units[: budget // (tries * count * samples)].tolist():
        if sandbox.is_past(_TIME):
            break
        changed = _changes(sandbox, plans, unit, expected, allowed)
        values = sandbox.values(power, aims.orders(changed.reshape(len(plans), -1)), others)
        plans = changed[:, np.arange(count), values.reshape(count, tries).argmax(axis=1)]
    return aims.orders(plans)


def _changes(sandbox: Sandbox, plans: Ints, unit: int, expected: Forecast, allowed: Floats) -> Ints:
    """By unit, plan and try. The first try changes nothing."""
    aims, lineup, random = sandbox.aims, sandbox.lineup, sandbox.random
    own = np.flatnonzero((aims.unit == unit) & (allowed > 0))
    partners = aims.follows & (allowed > 0) & (lineup.power[aims.unit] == lineup.power[unit]) & (aims.unit != unit)
    changed = plans[:, :, None].repeat(1 + _SINGLES + _PAIRS, axis=2)
    # A partner joins in, or fills the province that the unit leaves.
    joins = aims.province == aims.province[own, None]
    firsts, seconds = np.nonzero(
        partners & (joins | (aims.province == lineup.province[unit])) & ~aims.follows[own, None]
    )
    gains = np.maximum(expected.gains, -1)
    for plan in range(plans.shape[1]):
        appeal = gains[own] + _CURIOSITY * random.gumbel(size=len(own)) - (own == plans[unit, plan])
        changed[unit, plan, 1:] = np.resize(own[np.argsort(-appeal)], _SINGLES + _PAIRS)
        appeal = (gains[own[firsts]] + gains[seconds]) / 2 + _CURIOSITY * random.gumbel(size=len(firsts))
        for place, pair in enumerate(np.argsort(-appeal)[:_PAIRS].tolist(), 1 + _SINGLES):
            changed[unit, plan, place] = own[firsts[pair]]
            changed[aims.unit[seconds[pair]], plan, place] = seconds[pair]
    return changed
