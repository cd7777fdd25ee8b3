"""The position on which a search tries orders out, with its random numbers and its clock."""

import time
from collections.abc import Mapping

import numpy as np

from depesche.base.cancelling import ask_now
from depesche.board.places import Province
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche.tactics.aims import Aims
from depesche.tactics.batch import BatchResult, adjudicate_batch
from depesche.tactics.evaluation import Evaluation
from depesche.tactics.numbering import Floats, Ints, Lineup
from depesche.tactics.retreating import LikelyRetreats
from depesche.tactics.weights import Weights

_MOST_PARADOXES = 1500


class Sandbox:
    def __init__(
        self, position: Position, pinned: Mapping[Province, Order], weights: Weights, seed: int | None, seconds: float
    ) -> None:
        self._started, self._seconds = time.monotonic(), seconds
        self.lineup = Lineup(position)
        self.aims = Aims(self.lineup, pinned)
        self.evaluation = Evaluation(self.lineup, weights)
        self._retreats = LikelyRetreats(self.lineup, self.evaluation.appeal())
        self.random = np.random.default_rng(seed)
        self.adjudications = self._paradoxes = 0

    def is_past(self, part: float) -> bool:
        """Whether that part of the time is up. Slow adjudications are counted, so that they end a search repeatably."""
        return self._paradoxes > part * _MOST_PARADOXES or time.monotonic() - self._started > part * self._seconds

    def play(self, orders: Ints) -> BatchResult:
        """The results after the likely retreats."""
        ask_now()
        self.adjudications += orders.shape[1]
        result = adjudicate_batch(self.lineup, orders)
        self._paradoxes += result.paradoxes
        return self._retreats.after(orders, result)

    def sample(self, chances: Floats, count: int) -> Ints:
        """Orders for all units, drawn by the chances of their aims."""
        return self.aims.orders(self.aims.draw(chances, count, self.random))

    def pick(self, samples: Ints, count: int) -> Ints:
        """Some of the columns, and none twice if there are enough."""
        return samples[:, np.resize(self.random.permutation(samples.shape[1]), count)]

    def values(self, power: int, plans: Ints, others: Ints) -> Floats:
        """Each plan's mean worth to the power. `others` are by unit, plan (or one for all) and sample."""
        rows = self.lineup.rows[power]
        orders = np.empty((len(plans), plans.shape[1], others.shape[2]), np.intp)
        orders[:] = others
        orders[rows] = plans[rows, :, None]
        totals = self.evaluation.totals(self.play(orders.reshape(len(plans), -1)))[power]
        return np.asarray(totals.reshape(orders.shape[1:]).mean(axis=1))
