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

    spring: Claims = Claims(1.5, 0.2, 2.5, -1, 2.8, 1.6, 0.6, 0.15, 0.1, 0.8)
    autumn: Claims = Claims(0.8, 0.3, 2.5, -1, 2.6, 1.4, 0.6, 0.15, 0.1, 0.6)
    owned: float = 1.0  # a centre after the autumn, beside the prospect of keeping it
    step: float = 0.05  # for a unit, each step nearer to foreign centres
    dislodged: float = 0.1
    lost_build: float = 0.4  # for want of a free home centre
    leader: float = 1.0  # the further worth of a centre whose owner is about to win
    victory: float = 3.0


TUNED = Weights()
