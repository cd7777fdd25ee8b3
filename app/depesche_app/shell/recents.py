"""The games that the user ran or played in lately."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.rules.position import Position
from depesche_app.kit.preferences import recent_files


@dataclass(frozen=True)
class RecentGame:
    path: Path
    title: str
    role: str
    state: str


def recent_games(most: int) -> list[RecentGame]:
    return list(_games_run())[:most]


def _games_run() -> Iterator[RecentGame]:
    for path in recent_files():
        from depesche.game.game_file import opened

        try:
            with opened(path) as game:
                title, state = game.settings().id, _state(game.history.position())
        except DepescheError:
            title, state = path.stem, _("cannot be read")
        yield RecentGame(path, title, _("as GM"), state)


def _state(position: Position) -> str:
    return _("finished") if position.is_over else str(position.phase.turn)
