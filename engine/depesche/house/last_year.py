"""A game that is played only up to a certain year."""

from dataclasses import replace

from depesche.house.seating import Seating
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.position import GameEnding
from depesche.rules.results import PhaseResult


def with_last_year(result: PhaseResult, last_year: int | None, seating: Seating) -> PhaseResult:
    """Once that autumn's centres have changed hands, all who own one share a draw. Nobody builds any more."""
    after = result.after
    if last_year is None or after.is_over or after.phase < Phase(Turn(last_year, Season.AUTUMN), Step.ADJUSTMENTS):
        return result
    left = (power for power in after.survivors if after.centres_of(power) and seating.is_played(power, last_year))
    return replace(result, after=replace(after, draw=tuple(left), ending=GameEnding.LAST_YEAR))
