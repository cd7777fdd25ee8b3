"""Tunes the evaluation by playing: python -m tests.tactics.tuning claims|trial|bouts GAMES

`claims` lets seven copies play, and fits the claims to who really owned each centre in the next two winters.
`trial` shifts each power's weights a step up or down by chance, and prints the centres that a step up is worth.
`bouts` does the same for one power among six simple players, on other seeds than the benchmark's.
"""

import math
import sys
from functools import partial
from random import Random

import numpy as np

from depesche.rules.adjudication import advance
from depesche.rules.phase import Season, Step
from depesche.rules.position_json import opening_position
from depesche.rules.submission import submit
from depesche.tactics.player import orders_within
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.weights import TUNED, Claims
from tests.benchmarks.games import play_game
from tests.helpers import BOARD
from tests.tactics.baseline import baseline_orders

POWERS = list(BOARD.powers.values())
BUDGET = 2500
FIRST_SEED = 1000
STEPS = {
    "owned": 1.0,
    "prospect": 0.6,
    "home": 0.25,
    "cohesion": 0.5,
    "step": 0.08,
    "influence": 0.4,
    "lost_build": 0.6,
    "mix": 2.5,
    "corner": 0.6,
    "safety": 0.35,
    "weak_spots": 0.9,
    "fading": 0.25,
    "claims.owner": 0.6,
    "claims.occupant": 0.6,
    "claims.one_step": 0.4,
    "claims.two_steps": 0.2,
}


def play(weights, seed, years):
    """Each power has its own weights."""
    position, random, phases = opening_position(BOARD), Random(seed), []
    while not position.is_over and position.phase.turn.year < BOARD.first_year + years:
        orders = {
            power: orders_within(position, power, BUDGET, weights[power], random.getrandbits(32), math.inf)
            for power in position.survivors
        }
        phases.append((position, orders))
        position = advance(position, orders)
    return phases, position


def features(position, orders):
    """By centre, power and claim."""
    sandbox = Sandbox(position, {}, TUNED, 0, math.inf)
    result = sandbox.play(sandbox.lineup.encode_all(submit(position, orders).legal.values())[:, None])
    odds = [sandbox.evaluation.log_odds(result, Claims(*row))[:, 0].T for row in np.eye(len(Claims._fields))]
    rows = np.stack(odds, axis=2)
    rows[:, -1] *= ~rows[:, :, Claims._fields.index("owner")].any(axis=1, keepdims=True)
    return rows


def fitted(rows, owners):
    """A multinomial logit, by Newton's method. Nobody can own a centre only if nobody did before."""
    claims, possible = np.zeros(rows.shape[2]), np.ones(rows.shape[:2])
    possible[:, -1] = rows[:, -1].any(axis=1)
    for _step in range(12):
        chances = np.exp(rows @ claims) * possible
        chances /= chances.sum(axis=1, keepdims=True)
        centred = rows - np.einsum("np,npf->nf", chances, rows)[:, None]
        curvature = np.einsum("np,npf,npg->fg", chances, centred, centred) + np.eye(len(claims))
        claims += np.linalg.solve(curvature, centred[np.arange(len(rows)), owners].sum(axis=0) - claims)
    return Claims(*claims.round(2).tolist())


def fit_claims(games):
    data = {season: ([], []) for season in Season}
    for seed in range(games):
        phases, _end = play(dict.fromkeys(POWERS, TUNED), seed, years=14)
        winters = {at.phase.turn.year - 1: at.owners for at, _orders in phases if at.phase.turn.season is Season.SPRING}
        for position, orders in phases:
            turn = position.phase.turn
            for year in (turn.year + turn.season, turn.year + turn.season + 1):
                if position.phase.step is Step.MOVES and year in winters:
                    data[turn.season][0].append(features(position, orders))
                    data[turn.season][1].extend([*POWERS, None].index(winters[year].get(at)) for at in BOARD.centres)
    for season, (rows, owners) in data.items():
        print(season.name.lower(), fitted(np.concatenate(rows), owners))


def shifted(signs):
    weights = TUNED
    for (name, step), sign in zip(STEPS.items(), signs, strict=True):
        if name.startswith("claims."):
            field = name.removeprefix("claims.")
            spring, autumn = (one._replace(**{field: getattr(one, field) + sign * step}) for one in weights[:2])
            weights = weights._replace(spring=spring, autumn=autumn)
        else:
            weights = weights._replace(**{name: getattr(weights, name) + sign * step})
    return weights


def among_copies(seed, weights):
    _phases, end = play(weights, seed, years=6)
    return {power: len(end.centres_of(power)) for power in POWERS}


def among_simple_players(seed, weights):
    def player(position, power, random):
        return orders_within(position, power, 2 * BUDGET, weights[power], random.getrandbits(32), math.inf)

    result = play_game(FIRST_SEED + seed, player, baseline_orders, BOARD.first_year + 9)
    return {BOARD.powers[result["power"]]: result["centres"]}


def trial(field, games):
    rows, centres, random = [], [], Random(games)
    for seed in range(1, games + 1):
        signs = {power: random.choices((-1, 1), k=len(STEPS)) for power in POWERS}
        for power, count in field(seed, {power: shifted(signs[power]) for power in POWERS}).items():
            rows.append([*signs[power], *(power is other for other in POWERS)])
            centres.append(count)
        if seed % 50 == 0 or seed == games:
            effects = np.linalg.lstsq(np.array(rows, float), centres, rcond=None)[0]
            error = np.std(centres - np.array(rows) @ effects) / math.sqrt(len(rows))
            found = (f"{name} {effect:+.2f}" for name, effect in zip(STEPS, effects, strict=False))
            print(f"{seed} games, ± {error:.2f}:", ", ".join(found), flush=True)


if __name__ == "__main__":
    modes = {"claims": fit_claims, "trial": partial(trial, among_copies), "bouts": partial(trial, among_simple_players)}
    modes[sys.argv[1]](int(sys.argv[2]))
