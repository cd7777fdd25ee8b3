"""What the results of a phase are worth to each power."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from depesche.board.board import Board
from depesche.rules.phase import Season
from depesche.tactics.batch import BatchResult
from depesche.tactics.geography import geography
from depesche.tactics.numbering import Flags, Floats, Ints, Lineup
from depesche.tactics.outlook import CentreOutlook
from depesche.tactics.weights import Claims, Weights


class Worth(NamedTuple):
    """The last index is the column of the batch, but for the centres."""

    of_centres: Floats  # by power, column and centre
    of_units: Floats  # by unit
    of_powers: Floats  # by power: what belongs to no place


@lru_cache(maxsize=16)
def unit_claims(board: Board, claims: Claims) -> Floats:
    """By spot and centre. The spots come a second time for destroyed units."""
    steps, journey = geography(board).steps, geography(board).journey
    by_steps = np.array([claims.occupant, claims.one_step, claims.two_steps, claims.three_steps, 0])
    standing = by_steps[np.minimum(steps, 4).astype(int)] + claims.by_sea * ((journey < steps) & (journey <= 3))
    # A unit between many centres cannot see to all of them.
    standing += claims.undivided * (steps <= 1) / np.maximum((steps <= 1).sum(axis=1, keepdims=True), 1)
    return np.concatenate([standing, np.zeros_like(standing)]).astype(np.float32)


class Evaluation:
    """Of results after the retreats: a unit that is still dislodged is destroyed."""

    def __init__(self, lineup: Lineup, weights: Weights) -> None:
        self._lineup, self._weights = lineup, weights
        self._geography = geography(lineup.position.board)
        self.outlook = outlook = CentreOutlook(lineup, weights)
        self._autumn = lineup.position.phase.turn.season is Season.AUTUMN
        self._claims = weights.autumn if self._autumn else weights.spring
        self._owner = np.where(outlook.owns.any(axis=0), outlook.owns.argmax(axis=0), -1).astype(np.int8)
        self._powers = np.arange(len(lineup.rows), dtype=np.int8)[:, None, None]
        self._centre_worth = outlook.centre_worth[:, None, :] * np.float32(1 if self._autumn else weights.prospect)
        lost = weights.step * outlook.pull - weights.destroyed
        self._spot_worth = np.concatenate([outlook.spot_worth, lost], axis=1).astype(np.float32)

    def appeal(self) -> Floats:
        """By unit and location: how gladly it would stand there, whatever the others do."""
        lineup, outlook, count = self._lineup, self.outlook, len(self._lineup.board.locations)
        prize = np.pad(np.where(outlook.owns, 0.3, 1), ((0, 0), (0, 1)))[:, self._geography.centre_at]
        spots = lineup.first_spot[:, None] + np.arange(count)
        return np.asarray(prize[lineup.power] + 0.3 * outlook.pull[lineup.power[:, None], spots], np.float32)

    def log_odds(self, result: BatchResult, claims: Claims) -> Floats:
        """By power, column and centre. One more power stands for nobody."""
        return self._log_odds(self._spots(result), self._ownership(result)[0], claims)

    def worth(self, result: BatchResult) -> Worth:
        spots, (owns, vacant) = self._spots(result), self._ownership(result)
        odds = self._log_odds(spots, owns, self._claims)
        np.exp(odds, out=odds)
        odds[-1] *= ~owns.any(axis=0)
        of_centres = odds[:-1]
        of_centres *= 1 / odds.sum(axis=0)
        of_powers = np.repeat(self.outlook.rest[:, None], spots.shape[1], axis=1).astype(np.float32)
        if self._autumn:
            of_centres += owns * np.float32(self._weights.owned)
            of_powers += self._winter(result, owns, vacant)
        of_centres *= self._centre_worth
        of_units = self._spot_worth.take(spots + self._lineup.power[:, None] * self._spot_worth.shape[1])
        return Worth(of_centres, of_units, of_powers)

    def totals(self, result: BatchResult) -> Floats:
        """By power and column."""
        worth = self.worth(result)
        units = np.stack([worth.of_units[rows].sum(axis=0) for rows in self._lineup.rows])
        totals: Floats = np.einsum("pbc->pb", worth.of_centres) + units + worth.of_powers
        return totals

    def _spots(self, result: BatchResult) -> Ints:
        spots = result.location + self._lineup.first_spot[:, None]
        return np.asarray(spots + result.dislodged * len(self._geography.steps))

    def _ownership(self, result: BatchResult) -> tuple[Flags, Flags]:
        """What is owned, by power, column and centre, and what is vacant. In spring one column does for all."""
        if not self._autumn:
            return self.outlook.owns[:, None, :], np.zeros(0, bool)
        width, count = result.location.shape[1], len(self._owner)
        centre = np.where(result.dislodged, count, self._geography.centre_at[result.location])
        occupant = np.full((width, count + 1), -1, np.int8)
        occupant.ravel()[centre + np.arange(width) * (count + 1)] = self._lineup.power[:, None]
        vacant = occupant[:, :-1] < 0
        return np.where(vacant, self._owner, occupant[:, :-1]) == self._powers, vacant

    def _log_odds(self, spots: Ints, owns: Flags, claims: Claims) -> Floats:
        table, outlook = unit_claims(self._lineup.position.board, claims), self.outlook
        odds = np.empty((len(owns) + 1, spots.shape[1], table.shape[1]), np.float32)
        lasting = claims.home * outlook.home + claims.remote * outlook.remote + claims.share * outlook.share
        np.add(owns * np.float32(claims.owner), lasting.astype(np.float32)[:, None, :], out=odds[:-1])
        odds[-1] = claims.neutral
        for unit, power in enumerate(self._lineup.power.tolist()):
            odds[power] += table.take(spots[unit], axis=0)
        return odds

    def _winter(self, result: BatchResult, owns: Flags, vacant: Flags) -> Floats:
        lineup, weights = self._lineup, self._weights
        centres = np.einsum("pbc->pb", owns.view(np.uint8)).astype(np.float32)
        room = np.einsum("pbc->pb", (owns & vacant & self.outlook.sites[:, None, :]).view(np.uint8))
        units = np.stack([(~result.dislodged[rows]).sum(axis=0) for rows in lineup.rows])
        wins = centres >= lineup.position.board.centres_to_win
        lost_builds = np.maximum(centres - units - room, 0)
        return np.asarray(
            weights.victory * (2 * wins - wins.any(axis=0)) - weights.lost_build * lost_builds, np.float32
        )
