"""A game in the few facts that a league needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from depesche.board.places import Power
from depesche.desk.tenures import Tenure, tenures
from depesche.game.game_file import opened
from depesche.game.settings import Settings
from depesche.report.centres import centres_by_year
from depesche.rules.position import Position
from depesche.rules.results import TurnResult


@dataclass(frozen=True)
class GameSummary:
    settings: Settings
    position: Position  # it says whether and how the game has ended, and who has won or shares the draw
    year: int  # of the latest turn that was played
    played_at: datetime | None  # that turn
    centres: Mapping[Power, int]
    eliminated: Mapping[Power, int]  # the year in which each power without a centre lost its last
    tenures: tuple[Tenure, ...]  # of all who have played at least one turn
    results: Sequence[TurnResult]


def game_summary(path: Path) -> GameSummary:
    with opened(path) as game:
        position, results = game.history.position(), game.history.results()
        last = results[-1].turn if results else position.phase.turn
        centres = {power: len(position.centres_of(power)) for power in position.board.powers.values()}
        eliminated = years_of_elimination(position, results)
        played = tuple(one for one in tenures(game) if one.turns)
        played_at = game.history.adjudicated_at(last)
        return GameSummary(game.settings(), position, last.year, played_at, centres, eliminated, played, results)


def years_of_elimination(position: Position, results: Sequence[TurnResult]) -> dict[Power, int]:
    """A power that had no centre when the game was taken over counts as eliminated in the year before."""
    first, last = (results[0].turn, results[-1].turn) if results else (position.phase.turn,) * 2
    eliminated = {power: last.year for power in position.board.powers.values() if not position.centres_of(power)}
    still_out = {*eliminated}
    for tally in reversed(centres_by_year(results)):
        still_out = {power for power in still_out if not tally.counts[power]}
        eliminated |= dict.fromkeys(still_out, tally.year or first.year - 1)
    return eliminated
