"""The numbers of the evaluation. `python -m tests.tactics.tuning` finds them by self-play."""

from typing import NamedTuple


class Claims(NamedTuple):
    """What each thing adds to the log-odds that a power will own a centre in the next two winters."""

    owner: float
    home: float
    neutral: float  # that nobody will
    remote: float  # for each step beyond two that its nearest unit was away, unless it is the owner
    occupant: float
    one_step: float  # for each unit that far away
    two_steps: float
    three_steps: float
    by_sea: float  # for each army that one or two fleets could bring
    dislodged: float  # for each dislodged unit in it or beside it


class Weights(NamedTuple):
    """Apart from the claims, all are in centres."""

    spring: Claims = Claims(0.56, 0.03, 0.61, -2.79, 2.04, 1.55, 0.48, 0.16, 0.09, 0.78)
    autumn: Claims = Claims(0.42, 0.24, -0.44, -2.41, 1.88, 1.38, 0.67, 0.3, 0.1, 0.38)
    owned: float = 1.5  # a centre after the autumn, beside the prospect of keeping it
    home: float = 0.2  # the further worth of a home centre
    step: float = 0.05  # for a unit, each step nearer to foreign centres
    dislodged: float = 0.1
    lost_build: float = 0.9  # for want of a free home centre
    leader: float = 1.0  # the further worth of a centre whose owner is about to win
    victory: float = 3.0


TUNED = Weights()
