"""The centres that each power held, year by year."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from depesche.base.i18n import pgettext
from depesche.board.board import standard_board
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


def short_name(power: Power) -> str:
    """For a narrow column."""
    names = pgettext("Austria, England, France, Germany, Italy, Russia and Turkey", "Aus GB Fra Ger Ita Rus Tur")
    return names.split()[list(standard_board().powers).index(power.code)]


def centres_by_year(results: Sequence[TurnResult]) -> list[Tally]:
    """The start, and each autumn in which the centres have been counted."""
    autumns = (result for result in results if result.turn.season is Season.AUTUMN)
    counted = [result for result in autumns if result.after.phase.step is not Step.RETREATS]
    start = [_tally(None, first.before) for first in results[:1]]
    return start + [_tally(result.turn.year, result.after) for result in counted]


def _tally(year: int | None, position: Position) -> Tally:
    return Tally(year, {power: len(position.centres_of(power)) for power in position.board.powers.values()})
