"""The first stage of the search: all units of all powers learn side by side which aims pay against each other."""

from typing import NamedTuple

import numpy as np

from depesche.tactics.geography import geography
from depesche.tactics.numbering import Floats
from depesche.tactics.sandbox import Sandbox

_ROUNDS = 14
_FEWEST_COLUMNS = 120
_MEMORY = 0.65  # the weight that earlier rounds keep
_TEMPERATURES = 0.3, 0.13  # at first and at last
_EXPLORING = 0.45
_TIME = 0.4


class Forecast(NamedTuple):
    """By aim."""

    chances: Floats  # of a unit that plays well
    gains: Floats  # against the unit's best aim, so never above zero


def forecast(sandbox: Sandbox, even: Floats, budget: int) -> Forecast:
    aims, lineup = sandbox.aims, sandbox.lineup
    land = geography(lineup.position.board)
    # A unit is judged by what happens near it, since the rest of the board would only add noise.
    near_centres = np.clip(2 - land.centres_apart[lineup.province] / 2, 0, 1)
    near_units = np.clip(2 - land.apart[lineup.province][:, lineup.province] / 2, 0, 1)
    rounds = max(1, min(_ROUNDS, budget // _FEWEST_COLUMNS))
    sums, counts, average = np.zeros((3, len(even)))
    chances = gains = even
    for number, temperature in enumerate(np.geomspace(*_TEMPERATURES, rounds), 1):
        chosen = aims.draw(chances, max(budget // rounds, 2), sandbox.random)
        worth = sandbox.evaluation.worth(sandbox.play(aims.orders(chosen)))
        rewards = worth.of_powers[lineup.power]
        for power, rows in enumerate(lineup.rows):
            rewards[rows] += np.einsum("uc,bc->ub", near_centres[rows], worth.of_centres[power])
            rewards[rows] += np.einsum("uv,vb->ub", near_units[rows, rows], worth.of_units[rows])
        rewards -= rewards.mean(axis=1, keepdims=True)
        sums = sums * _MEMORY + np.bincount(chosen.ravel(), rewards.ravel(), len(even))
        counts = counts * _MEMORY + np.bincount(chosen.ravel(), minlength=len(even))
        means = np.where(even > 0, sums / (counts + 2), -np.inf)
        gains = (means - np.maximum.reduceat(means, aims.first[:-1])[aims.unit]).astype(np.float32)
        greedy = aims.normalised(even * np.exp(gains / temperature))
        chances = ((1 - _EXPLORING) * (greedy + chances) / 2 + _EXPLORING * even).astype(np.float32)
        average += number * greedy
        if sandbox.is_past(_TIME):
            break
    return Forecast(aims.normalised(average.astype(np.float32)), gains)
