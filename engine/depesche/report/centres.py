"""The centres that each power held, year by year."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from depesche.base.i18n import pgettext
from depesche.board.places import Power
from depesche.rules.phase import Season, Step
from depesche.rules.position import Position
from depesche.rules.results import TurnResult


@dataclass(frozen=True)
class Tally:
    year: int | None  # None for the start of the game
    counts: Mapping[Power, int]

    @property
    def label(self) -> str:
        return str(self.year or pgettext("first row of centres by year", "Start"))


def counts_by_year(positions: Iterable[Position]) -> dict[int, dict[Power, int]]:
    """At the end of each year. Until the centres are counted in its autumn, a position speaks for the year before."""
    return {one.phase.turn.year - (one.phase.step is not Step.ADJUSTMENTS): _counts(one) for one in positions}


def centres_by_year(results: Sequence[TurnResult]) -> list[Tally]:
    """The start, and each autumn in which the centres have been counted."""
    counted = (one.after for one in results if one.turn.season is Season.AUTUMN)
    years = counts_by_year(after for after in counted if after.phase.step is not Step.RETREATS)
    return [Tally(None, _counts(first.before)) for first in results[:1]] + [Tally(*year) for year in years.items()]


def _counts(position: Position) -> dict[Power, int]:
    return {power: len(position.centres_of(power)) for power in position.board.powers.values()}
