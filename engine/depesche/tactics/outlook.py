"""The long view of a position, which one phase hardly changes: which centres matter, and where units are wanted."""

import numpy as np

from depesche.tactics.geography import geography
from depesche.tactics.numbering import Floats, Lineup
from depesche.tactics.weights import Weights

_PULL_FADING = 0.8  # as a logarithm for each step
_EMBARKING = 1.5  # the further steps that a voyage costs an army
_UNCLAIMED = 0.15  # the influence on each centre that is nobody's
_ELBOW_ROOM = 1.5  # more of that, or an empty part of the board would outweigh a sure centre
_REMOTEST = 6
_USUAL_COHESION = 0.3
_LEAD_BEGINS = 0.55  # the part of a victory from which a power's centres are worth more to the others


class CentreOutlook:
    """Arrays are by power and centre, unless they say otherwise."""

    def __init__(self, lineup: Lineup, weights: Weights) -> None:
        position, powers, land = lineup.position, lineup.board.powers, geography(lineup.position.board)
        self.owns = np.array([[position.owners.get(centre) is power for centre in land.centres] for power in powers])
        self.home = np.array([[centre.home_of is power for centre in land.centres] for power in powers])
        self.sites = np.array([[position.board.may_build(power, at) for at in land.centres] for power in powers])
        spots = lineup.location + lineup.first_spot
        nearest = np.stack([land.journey[spots[rows]].min(axis=0, initial=_REMOTEST) for rows in lineup.rows])
        self.remote = np.maximum(nearest - 2, 0) * ~self.owns

        distance = np.minimum(land.steps, land.journey + _EMBARKING)
        reach = np.exp(-weights.fading * distance)
        influence = np.stack([reach[spots[rows]].sum(axis=0) for rows in lineup.rows])
        total = influence.sum(axis=0) + _UNCLAIMED
        foreign = total - influence
        self.share: Floats = influence / total
        self.centre_worth = self._centre_worth(lineup, weights, foreign)

        # By power and spot: about minus the steps to the centres that are most worth going for.
        goals = ~self.owns * self.centre_worth * foreign**-weights.weak_spots
        pulls = np.einsum("sc,pc->ps", np.exp(-_PULL_FADING * distance), goals)
        self.pull: Floats = np.log(pulls + 1e-4) / _PULL_FADING

        # A spot is worth the shares that one more unit would win there, wherever the other units go. `rest`, by power,
        # makes that add up to the present shares, so that positions with other units can be compared.
        stake, crowd = weights.influence * self.centre_worth, total + _ELBOW_ROOM
        gains = np.einsum("sc,pc->ps", reach / (crowd + reach), stake * (1 - influence / crowd))
        self.spot_worth: Floats = weights.step * self.pull + gains
        counted = np.bincount(lineup.power, gains[lineup.power, spots], len(powers))
        self.rest: Floats = (stake * influence / crowd).sum(axis=1) - counted

    def _centre_worth(self, lineup: Lineup, weights: Weights, foreign: Floats) -> Floats:
        """More for those that can be kept with few units: among own ones, at the board's edge, or far from foes."""
        board = lineup.position.board
        lead = (self.owns.sum(axis=1) / board.centres_to_win - _LEAD_BEGINS) / (1 - _LEAD_BEGINS)
        extra = self.owns * (weights.leader * np.clip(lead, 0, 1))[:, None]
        apart = geography(board).centres_apart[[lineup.board.number[centre.whole] for centre in board.centres]]
        near = np.exp(-apart) * (apart > 0) + 1e-9
        cohesion = np.einsum("pd,cd->pc", self.owns, near) / near.sum(axis=1) - _USUAL_COHESION
        worth = 1 + weights.home * self.home + weights.cohesion * cohesion + extra.sum(axis=0) - extra
        exposure = np.exp(-0.6 * apart).sum(axis=1)
        worth *= (exposure / exposure.mean()) ** -weights.corner
        worth *= (foreign / foreign.mean(axis=1, keepdims=True)) ** -weights.safety
        return np.asarray(worth, np.float32)
