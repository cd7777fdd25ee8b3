"""Samples of what the others order. Nobody knows how they think, so each power is given a temperament by chance."""

from itertools import pairwise

import numpy as np

from depesche.rules.phase import Season
from depesche.tactics.geography import geography
from depesche.tactics.numbering import Floats, Ints
from depesche.tactics.sandbox import Sandbox

_SHARES = 0.25, 0.65, 0.05, 0.05  # thoughtful, greedy, passive, erratic
# Of a centre's lure, as a logarithm. In spring it is almost as good to stand beside a centre as in it.
_FIRST_STEP, _FURTHER_STEP = {Season.SPRING: 0.5, Season.AUTUMN: 2.2}, 1.7
_CARE = 0.5  # the lure of a threatened own centre, against a foreign one
_APPETITE, _WHIM = 0.4, 0.12  # how much chance changes the lure of a centre, and of a province
_VOYAGE = 1.5  # the reluctance to convoy


def sample_others(sandbox: Sandbox, even: Floats, forecast: Floats, count: int) -> Ints:
    """Orders by unit and sample. `even` and `forecast` are chances by aim."""
    aims, lineup, random = sandbox.aims, sandbox.lineup, sandbox.random
    stays = aims.normalised(even * np.where(aims.goes, 1e-6, 1))
    choices = [
        aims.draw(forecast, count, random),
        _greedy(sandbox, even, count),
        aims.draw(stays, count, random),
        aims.draw(even, count, random),
    ]
    temperament = random.choice(len(_SHARES), (len(lineup.rows), count), p=_SHARES)
    return aims.orders(np.choose(temperament[lineup.power], choices))


def _greedy(sandbox: Sandbox, even: Floats, count: int) -> Ints:
    """Each unit aims at where centres lure most, whatever is in the way. A power's units share its appetites."""
    aims, lineup, random = sandbox.aims, sandbox.lineup, sandbox.random
    land, owns = geography(lineup.position.board), sandbox.evaluation.outlook.owns
    beside = land.steps[lineup.location + lineup.first_spot] <= 1
    spots = aims.location + lineup.first_spot[aims.unit]
    steps = np.minimum(land.steps, land.journey + 1)[spots]
    first = _FIRST_STEP[lineup.position.phase.turn.season]
    nearness = np.exp(-np.where(steps > 0, first + _FURTHER_STEP * (steps - 1), 0))
    appeal = np.empty((len(even), count), np.float32)
    for power, rows in enumerate(lineup.rows):
        lure = np.where(owns[power], _CARE * beside[lineup.power != power].any(axis=0), 1)
        appetites = lure[:, None] * random.lognormal(0, _APPETITE, (len(lure), count))
        own = slice(aims.first[rows.start], aims.first[rows.stop])
        appeal[own] = np.log(np.einsum("ac,cb->ab", nearness[own], appetites.astype(np.float32)) + 1e-9)
    appeal += _WHIM * random.gumbel(size=(len(lineup.occupant), count))[aims.province]
    appeal += 0.01 * random.random(appeal.shape, np.float32) - (_VOYAGE * aims.sails)[:, None]
    appeal[even == 0] = -np.inf
    return np.stack([start + appeal[start:end].argmax(axis=0) for start, end in pairwise(aims.first)])
