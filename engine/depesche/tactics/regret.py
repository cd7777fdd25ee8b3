"""The last stage: regret matching among whole plans, which tells each power how often to play which."""

import numpy as np

from depesche.tactics.numbering import Floats, Ints
from depesche.tactics.sandbox import Sandbox

_ROUNDS = 16
_FEWEST_SAMPLES = 3
_ADAPTING = 0.1  # how often another power answers with its own best plans, and not as the forecast has it
_TIME = 0.92


def match_regrets(sandbox: Sandbox, plans: Ints, others: Ints, budget: int) -> Floats:
    """Chances by power and plan. A column of `plans` has a plan for each power; `others` are samples of orders."""
    lineup, random, count = sandbox.lineup, sandbox.random, plans.shape[1]
    powers = np.unique(lineup.power)
    rounds = max(1, min(_ROUNDS, budget // (len(powers) * count * _FEWEST_SAMPLES)))
    samples = max(1, budget // (rounds * len(powers) * count))
    regrets, average = np.zeros((2, len(lineup.rows), count), np.float32)
    chances = np.full_like(regrets, 1 / count)
    for number in range(1, rounds + 1):
        drawn = (random.random((len(chances), samples, 1)) > chances.cumsum(axis=1)[:, None, :-1]).sum(axis=2)
        adapts = random.random(drawn.shape) < _ADAPTING
        answers = np.take_along_axis(plans, drawn[lineup.power], axis=1)
        played = np.where(adapts[lineup.power], answers, sandbox.pick(others, samples))
        deviates = lineup.power[:, None] == powers
        orders = np.where(deviates[:, :, None, None], plans[:, None, :, None], played[:, None, None, :])
        totals = sandbox.evaluation.totals(sandbox.play(orders.reshape(len(plans), -1)))
        values = np.zeros_like(regrets)
        values[powers] = totals.reshape(-1, *orders.shape[1:])[powers, np.arange(len(powers))].mean(axis=2)
        regrets += values - (chances * values).sum(axis=1, keepdims=True)
        positive = np.maximum(regrets, 1e-9)
        chances = positive / positive.sum(axis=1, keepdims=True)
        average += number**2 * chances
        if sandbox.is_past(_TIME):
            break
    return np.asarray(average / average.sum(axis=1, keepdims=True))
