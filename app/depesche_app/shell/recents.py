"""The games that the user ran or played in lately. The code for a kind of game is loaded only if there is one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from depesche.base.dates import now, short_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.base.resources import user_folder
from depesche_app.kit.preferences import recent_files

if TYPE_CHECKING:
    from depesche.draft.saved_games import SavedGame

_MOST_NAMED = 3  # missing powers that fit beside the deadline
_LONGEST_ROLE = 24


@dataclass(frozen=True)
class RecentGame:
    path: Path
    title: str
    role: str
    state: str
    is_running: bool = False  # and the user is its GM
    deadline: datetime | None = None
    dispatch: str = ""  # of a player's draft


def recent_games(most: int) -> list[RecentGame]:
    """Whatever changed last comes first."""
    return sorted([*_games_run(), *_games_played(), *_congress_table()], key=_changed, reverse=True)[:most]


def deadline_note(game: RecentGame) -> str:
    if game.deadline is None:
        return ""
    when = short_moment(game.deadline, game.deadline.tzinfo)
    return _("Deadline over: {when}", when=when) if game.deadline < now() else _("Deadline: {when}", when=when)


def missing_note(game: RecentGame) -> str:
    """It reads the turn's mails, which takes a moment."""
    from depesche.desk.desk import Desk
    from depesche.desk.inbox import Status

    try:
        rows = Desk(game.path).inbox().rows
    except DepescheError:
        return _("cannot be read")
    missing = [row.power for row in rows if row.status is Status.NOTHING_YET]
    if missing and not any(row.mails or row.status is Status.NOTHING_DUE for row in rows):
        return _("No orders yet")
    if len(missing) > _MOST_NAMED:
        return _("Missing: {count} of {all}", count=len(missing), all=len(rows))
    if missing:
        names = [str(missing[0])] if len(missing) == 1 else [power.short_name for power in missing]
        return _("Missing: {powers}", powers=", ".join(names))
    needs_him = any(row.status in (Status.QUESTIONS, Status.LATE) for row in rows)
    return _("All have written; questions are open") if needs_him else _("All have written")


def _changed(game: RecentGame) -> float:
    try:
        return game.path.stat().st_mtime
    except OSError:
        return 0


def _games_run() -> Iterator[RecentGame]:
    for path in recent_files():
        from depesche.game.game_file import opened

        try:
            with opened(path) as game:
                settings, position = game.settings(), game.history.position()
                deadline = None if position.is_over else game.deadline(position.phase)
        except DepescheError:
            yield RecentGame(path, path.stem, _("GM"), _("cannot be read"))
        else:
            local = deadline and deadline.astimezone(settings.zone)
            state = _("finished") if position.is_over else str(position.phase.turn)
            yield RecentGame(path, settings.id, _("GM"), state, not position.is_over, local)


def _games_played() -> Iterator[RecentGame]:
    if not user_folder("drafts").is_dir():
        return
    from depesche.draft.saved_games import saved_games

    for saved in saved_games():
        if saved.power and saved.phase:
            yield _with_progress(RecentGame(saved.path, saved.id, saved.power.name, str(saved.phase.turn)), saved)
        else:
            yield RecentGame(saved.path, saved.path.stem, "", _("cannot be read"))


def _with_progress(recent: RecentGame, saved: "SavedGame") -> RecentGame:
    from depesche.draft.exports import dispatch_of
    from depesche.house.seating import side_name

    game = saved.glimpse()
    if game is None or game.position.is_over:
        return replace(recent, state=_("finished") if game else _("cannot be read"))
    return replace(
        recent,
        role=side_name(game.powers, _LONGEST_ROLE),
        deadline=game.latest.deadline and game.latest.deadline.astimezone(),  # as in his window
        dispatch=str(dispatch_of(game).value) if game.is_awaited else _("nothing is due from you"),
    )


def _congress_table() -> Iterator[RecentGame]:
    if not user_folder("congress").is_dir():
        return
    from depesche.congress import storage

    if (path := storage.saved_table_path()).is_file():
        try:
            table = storage.load_present(path)
            state = _("finished") if table.ending else _("Game turn {turn}", turn=table.turn)
        except DepescheError:
            return  # its own screen sets the file aside and says why
        yield RecentGame(path, _("Congress of Vienna"), "", state)
