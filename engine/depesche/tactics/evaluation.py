"""What the results of a phase are worth to each power, in centres."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from depesche.board.board import Board
from depesche.rules.phase import Season
from depesche.rules.units import UnitKind
from depesche.tactics.batch import BatchResult
from depesche.tactics.geography import geography
from depesche.tactics.numbering import Floats, Ints, Lineup
from depesche.tactics.weights import Claims, Weights

_FADING = 0.8  # of a centre's pull, as a logarithm for each step
_REMOTEST = 6
_LEAD_BEGINS = 0.55  # the part of a victory from which a power's centres are worth more to the others


class Worth(NamedTuple):
    """The last index is the column of the batch, but for the centres."""

    of_centres: Floats  # by power, column and centre
    of_units: Floats  # by unit
    of_powers: Floats  # by power: what belongs to no place


@lru_cache(maxsize=16)
def unit_claims(board: Board, claims: Claims) -> Floats:
    """By spot and centre. The spots come a second time for dislodged units."""
    steps, journey = geography(board).steps, geography(board).journey
    by_steps = np.array([claims.occupant, claims.one_step, claims.two_steps, claims.three_steps, 0])
    standing = by_steps[np.minimum(steps, 4).astype(int)] + claims.by_sea * ((journey < steps) & (journey <= 3))
    return np.concatenate([standing, claims.dislodged * (steps <= 1)]).astype(np.float32)


class Evaluation:
    def __init__(self, lineup: Lineup, weights: Weights) -> None:
        self._lineup, self._weights = lineup, weights
        position, powers = lineup.position, lineup.board.powers
        self._geography = land = geography(position.board)
        self._autumn = position.phase.turn.season is Season.AUTUMN
        self._claims = weights.autumn if self._autumn else weights.spring
        self._owns = np.array([[position.owners.get(centre) is power for centre in land.centres] for power in powers])
        self._home = np.array([[centre.home_of is power for centre in land.centres] for power in powers])
        self._sites = np.array([[position.board.may_build(power, at) for at in land.centres] for power in powers])
        self._owner = np.append(np.where(self._owns.any(axis=0), self._owns.argmax(axis=0), -1), -1).astype(np.int8)
        fleets = np.array([unit.kind is UnitKind.FLEET for unit in lineup.units], bool)
        self._first_spot = fleets[:, None] * len(lineup.board.locations)
        journeys = land.journey[lineup.location + self._first_spot[:, 0]]
        nearest = np.stack([journeys[rows].min(axis=0, initial=_REMOTEST) for rows in lineup.rows])
        self._remote = np.maximum(nearest - 2, 0) * ~self._owns
        pulls = (np.exp(-_FADING * land.journey) * ~self._owns[:, None, :]).sum(axis=2)
        pull = np.log(pulls + 1e-4) * (weights.step / _FADING)
        self._spot_worth = np.concatenate([pull, pull - weights.dislodged], axis=1).astype(np.float32)
        lead = (self._owns.sum(axis=1) / position.board.centres_to_win - _LEAD_BEGINS) / (1 - _LEAD_BEGINS)
        extra = self._owns * (weights.leader * np.clip(lead, 0, 1))[:, None]
        self._centre_worth = (1 + weights.home * self._home + extra.sum(axis=0) - extra).astype(np.float32)[:, None, :]

    def spots(self, result: BatchResult) -> Ints:
        return np.asarray(result.location + self._first_spot + result.dislodged * len(self._geography.steps))

    def log_odds(self, spots: Ints, claims: Claims) -> Floats:
        """By power, column and centre. One more power stands for nobody."""
        table = unit_claims(self._lineup.position.board, claims)
        odds = np.empty((len(self._owns) + 1, spots.shape[1], table.shape[1]), np.float32)
        odds[:-1] = (claims.owner * self._owns + claims.home * self._home + claims.remote * self._remote)[:, None, :]
        odds[-1] = claims.neutral * ~self._owns.any(axis=0)
        for unit, power in enumerate(self._lineup.power.tolist()):
            odds[power] += table.take(spots[unit], axis=0)
        return odds

    def worth(self, result: BatchResult) -> Worth:
        spots = self.spots(result)
        odds = self.log_odds(spots, self._claims)
        np.exp(odds, out=odds)
        odds[-1] *= self._owner[:-1] < 0
        of_centres = odds[:-1]
        of_centres *= 1 / odds.sum(axis=0)
        of_powers = np.zeros(of_centres.shape[:2], np.float32)
        if self._autumn:
            self._add_winter(result, of_centres, of_powers)
        of_centres *= self._centre_worth
        of_units = self._spot_worth.take(spots + self._lineup.power[:, None] * self._spot_worth.shape[1])
        return Worth(of_centres, of_units, of_powers)

    def totals(self, result: BatchResult) -> Floats:
        """By power and column."""
        worth = self.worth(result)
        units = np.stack([worth.of_units[rows].sum(axis=0) for rows in self._lineup.rows])
        totals: Floats = np.einsum("pbc->pb", worth.of_centres) + units + worth.of_powers
        return totals

    def _add_winter(self, result: BatchResult, of_centres: Floats, of_powers: Floats) -> None:
        lineup, weights, width = self._lineup, self._weights, result.location.shape[1]
        centre = np.where(result.dislodged, len(self._owner) - 1, self._geography.centre_at[result.location])
        occupant = np.full((width, len(self._owner)), -1, np.int8)
        occupant.ravel()[centre + np.arange(width) * len(self._owner)] = lineup.power[:, None]
        vacant = occupant[:, :-1] < 0
        owns = (
            np.where(vacant, self._owner[:-1], occupant[:, :-1])
            == np.arange(len(self._owns), dtype=np.int8)[:, None, None]
        )
        of_centres += owns * np.float32(weights.owned)
        centres = np.einsum("pbc->pb", owns.view(np.uint8)).astype(np.float32)
        room = np.einsum("pbc->pb", (owns & vacant & self._sites[:, None, :]).view(np.uint8))
        units = np.bincount(lineup.power, minlength=len(self._owns)).astype(np.float32)[:, None]
        of_powers -= weights.lost_build * np.maximum(centres - units - room, 0)
        wins = centres >= lineup.position.board.centres_to_win
        of_powers += weights.victory * (2 * wins - wins.any(axis=0))
