"""What a game gives in points, and what a league keeps of it."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.desk.ending import players_left
from depesche.desk.summary import GameSummary, game_summary, years_of_elimination
from depesche.game.settings import Settings
from depesche.league.game_result import GameResult, is_classic
from depesche.league.league import LeagueGame, LeagueSeat, tidy
from depesche.league.typed_game import power_names
from depesche.rules.position import GameEnding, Position
from depesche.rules.results import TurnResult


def result_of(settings: Settings, position: Position, results: Sequence[TurnResult]) -> GameResult:
    """A game that goes on is taken to end now, in a draw of all who are left."""
    board = position.board
    left = () if position.winners else position.draw or players_left(position, settings.seating)
    return GameResult(
        {code: len(position.centres_of(power)) for code, power in board.powers.items()},
        {power.code: year for power, year in years_of_elimination(position, results).items()},
        (results[-1].turn if results else position.phase.turn).year,
        tuple(power.code for power in position.winners),
        tuple(power.code for power in left if position.centres_of(power)),
        board.first_year,
        is_classic(board),
    )


def points_of(settings: Settings, position: Position, results: Sequence[TurnResult]) -> dict[Power, float]:
    """By the game's own system. Empty if it has none, or was abandoned."""
    if settings.scoring is None or position.ending is GameEnding.ABANDONED:
        return {}
    points = settings.scoring.points(result_of(settings, position, results))
    return {position.board.powers[code]: value for code, value in points.items()}


def require_result(settings: Settings, position: Position) -> None:
    if position.ending is GameEnding.ABANDONED:
        raise DepescheError(_("{game} was abandoned, and so gives no points.", game=settings.id))


def league_game(path: Path) -> LeagueGame:
    summary = game_summary(path)
    settings, position = summary.settings, summary.position
    require_result(settings, position)
    if not position.is_over:
        raise DepescheError(_("{game} is not over yet. A league counts only games that are.", game=settings.id))
    if not summary.tenures:
        raise DepescheError(_("No turn of {game} was played, so it gives no points.", game=settings.id))
    for tenure in summary.tenures:
        if not tidy(tenure.name):
            raise DepescheError(
                _(
                    "{game}: a player of {power} has no name. Enter it in the game's settings, or type the result in.",
                    game=settings.id,
                    power=tenure.power,
                )
            )
    return LeagueGame(
        tidy(settings.id),
        (summary.played_at or now()).astimezone(settings.zone).date(),
        position.board.variant,
        settings.openness.press.value,
        len(summary.results),
        result_of(settings, position, summary.results),
        tuple(_seats(summary)),
        power_names(position.board),
        str(path.resolve()),
        settings.openness.hides_names,
    )


def _seats(summary: GameSummary) -> Iterator[LeagueSeat]:
    """A power that joined a side after the last turn counts for whoever played that side."""
    for power in summary.position.board.powers.values():
        for source in (power, *summary.settings.seating.side_of(power)):
            if own := [one for one in summary.tenures if one.power is source]:
                yield from (LeagueSeat(power.code, tidy(one.name), len(one.turns), one.address) for one in own)
                break
