"""The games that the user ran or played in lately."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress import storage
from depesche.draft.saved_games import saved_games
from depesche.game.game_file import opened
from depesche.rules.position import Position
from depesche_app.kit.preferences import recent_files


@dataclass(frozen=True)
class RecentGame:
    path: Path
    title: str
    role: str
    state: str


def recent_games(most: int) -> list[RecentGame]:
    """Whatever changed last comes first."""
    return sorted([*_games_run(), *_games_played(), *_congress_table()], key=_changed, reverse=True)[:most]


def _changed(game: RecentGame) -> float:
    try:
        return game.path.stat().st_mtime
    except OSError:
        return 0


def _games_run() -> Iterator[RecentGame]:
    for path in recent_files():
        try:
            with opened(path) as game:
                title, state = game.settings().id, _state(game.history.position())
        except DepescheError:
            title, state = path.stem, _("cannot be read")
        yield RecentGame(path, title, _("GM"), state)


def _games_played() -> Iterator[RecentGame]:
    for saved in saved_games():
        if saved.power and saved.phase:
            yield RecentGame(saved.path, saved.id, saved.power.name, str(saved.phase.turn))
        else:
            yield RecentGame(saved.path, saved.path.stem, "", _("cannot be read"))


def _congress_table() -> Iterator[RecentGame]:
    if (path := storage.saved_table_path()).is_file():
        try:
            table = storage.load_present(path)
            state = _("finished") if table.ending else _("Game turn {turn}", turn=table.turn)
        except DepescheError:
            return  # its own screen sets the file aside and says why
        yield RecentGame(path, _("Congress of Vienna"), "", state)


def _state(position: Position) -> str:
    return _("finished") if position.is_over else str(position.phase.turn)
