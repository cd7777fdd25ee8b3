"""Tunes the evaluation by self-play: python -m tests.tactics.tuning claims GAMES | match GAMES NAME=VALUE...

`claims` lets seven copies play, and fits the claims to who really owned each centre in the next two winters.
`match` gives other weights to half of the powers, plays each game again with the sides swapped, and prints the lead.
"""

import math
import sys
from random import Random
from statistics import mean, stdev

import numpy as np

from depesche.rules.adjudication import advance
from depesche.rules.phase import Season, Step
from depesche.rules.position_json import opening_position
from depesche.rules.submission import submit
from depesche.tactics.batch import adjudicate_batch
from depesche.tactics.evaluation import Evaluation
from depesche.tactics.numbering import Lineup
from depesche.tactics.player import orders_within
from depesche.tactics.sandbox import Sandbox
from depesche.tactics.search import decoded, likeliest
from depesche.tactics.weights import TUNED, Claims
from tests.helpers import BOARD

POWERS = list(BOARD.powers.values())
BUDGET = 4000


def orders_of(position, sides, random):
    """One search serves all the powers that have the same weights."""
    orders = {}
    for weights, powers in sides:
        if position.phase.step is Step.MOVES:
            sandbox = Sandbox(position, {}, weights, random.getrandbits(32), math.inf)
            codes = likeliest(sandbox, BUDGET, ())
            orders |= {power: decoded(sandbox.lineup, power, codes) for power in powers}
        else:
            orders |= {
                power: orders_within(position, power, 0, weights, random.getrandbits(32), math.inf) for power in powers
            }
    return orders


def play(sides, seed, years):
    position, random, phases = opening_position(BOARD), Random(seed), []
    while not position.is_over and position.phase.turn.year < BOARD.first_year + years:
        phases.append((position, orders := orders_of(position, sides, random)))
        position = advance(position, orders)
    return phases, position


def features(position, orders):
    """By centre, power and claim."""
    lineup = Lineup(position)
    evaluation = Evaluation(lineup, TUNED)
    spots = evaluation.spots(
        adjudicate_batch(lineup, lineup.encode_all(submit(position, orders).legal.values())[:, None])
    )
    return np.stack([evaluation.log_odds(spots, Claims(*row))[:, 0].T for row in np.eye(len(Claims._fields))], axis=2)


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
        phases, _end = play([(TUNED, POWERS)], seed, years=14)
        winters = {at.phase.turn.year - 1: at.owners for at, _orders in phases if at.phase.turn.season is Season.SPRING}
        for position, orders in phases:
            turn = position.phase.turn
            for year in (turn.year + turn.season, turn.year + turn.season + 1):
                if position.phase.step is Step.MOVES and year in winters:
                    data[turn.season][0].append(features(position, orders))
                    data[turn.season][1].extend([*POWERS, None].index(winters[year].get(at)) for at in BOARD.centres)
    for season, (rows, owners) in data.items():
        print(season.name.lower(), fitted(np.concatenate(rows), owners))


def match(games, changes):
    other, leads = TUNED._replace(**{name: float(value) for name, value in (one.split("=") for one in changes)}), []
    for seed in range(games // 2):
        powers = Random(seed).sample(POWERS, len(POWERS))
        halves = (powers[:3], powers[3:]), (powers[3:], powers[:3])
        ends = [(new, play([(other, new), (TUNED, old)], seed, years=7)[1]) for new, old in halves]
        leads.append(
            mean(2 * sum(owner in new for owner in end.owners.values()) - len(end.owners) for new, end in ends)
        )
    print(*changes, f"leads by {mean(leads):.1f} ± {stdev(leads) / math.sqrt(len(leads)):.1f} centres")


if __name__ == "__main__":
    if sys.argv[1] == "claims":
        fit_claims(int(sys.argv[2]))
    else:
        match(int(sys.argv[2]), sys.argv[3:])
