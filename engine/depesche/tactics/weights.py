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
    undivided: float  # for each unit in it or beside it, divided by the number of centres that the unit is so near
    share: float  # times its part of the influence that all units had there from afar


class Weights(NamedTuple):
    """The worth of things, where the prospect of keeping a usual centre after an autumn is 1."""

    spring: Claims = Claims(0.75, 0.5, 0.9, -2.8, 2.7, 1.45, 0.28, 0.04, 0.2, 1.7, 1.9)
    autumn: Claims = Claims(1.55, 0.33, 0.7, -2.0, 0.2, 0.58, 0.32, 0.09, 0.2, 1.4, 3.1)
    owned: float = 2.6  # a centre after the autumn, beside the prospect of keeping it
    prospect: float = 1.4  # a centre that is certain in spring
    home: float = 0.18  # the further worth of a home centre
    cohesion: float = 0.35  # the further worth of a centre among own ones
    leader: float = 1.0  # the further worth of a centre whose owner is about to win
    step: float = 0.19  # for a unit, each step nearer to foreign centres
    influence: float = 0.75  # all influence on a centre
    destroyed: float = 0.2
    lost_build: float = 0.6  # for want of a free home centre
    mix: float = 1.5  # of armies and fleets, for the logarithms of their numbers
    victory: float = 8.0
    corner: float = 0.75  # exponent: a centre is worth more the fewer centres are near it
    safety: float = 0.3  # exponent: and the less foreign influence is on it
    weak_spots: float = 1.6  # exponent: such a centre also draws units more
    fading: float = 0.6  # of a unit's influence, as a logarithm for each step


TUNED = Weights()
