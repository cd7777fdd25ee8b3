"""Making, listing and restoring copies of a game."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.files import replacing
from depesche.game.backup_folder import STAMP, adding_backup, backup_files, backup_folder
from depesche.game.database import DamagedGameError, explained, journal_of, transaction
from depesche.game.game_file import EventKind, GameFile, opened
from depesche.game.history import current_position
from depesche.game.tables import Tables
from depesche.rules.phase import Phase, Turn


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    phase: Phase


def make_backup(game: Path) -> None:
    """Call it before the transaction has changed anything. A damaged game is refused, and displaces no backup."""
    with adding_backup(game) as scratch, transaction(game, write=False) as source:
        Tables(source).verify()
        with explained(scratch.parent), closing(sqlite3.connect(scratch)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)


def list_backups(game: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in reversed(backup_files(game)):
        with suppress(DepescheError, ValueError):
            made = datetime.strptime(path.stem, STAMP).replace(tzinfo=UTC)
            found.append(Backup(path, made, current_position(path).phase))
    return found


def restore_backup(game: Path, backup: Backup) -> None:
    """What the file held until now is kept among the backups, even if it is damaged."""
    with opened(backup.path) as source:
        source.tables.verify()
        try:
            with opened(game, write=True) as target:
                make_backup(game)
                _go_back(target, source)
        except DamagedGameError:
            _replace_file(game, backup)


def _go_back(game: GameFile, backup: GameFile) -> None:
    """As after an undo, seals stay and whatever has been seen is remembered."""
    waiting = backup.history.position().phase
    played_then = list(backup.tables.rows("adjudications"))
    last_turn = game.history.position().phase.turn
    if game.history.position().is_ended_by_hand and not backup.history.position().is_over:
        game.note_reopening(now())
    while (latest := game.tables.first("adjudications", "ORDER BY id DESC")) and latest not in played_then:
        game.take_back(now())
    lasting = [
        (turn, event)
        for turn in _turns(waiting.turn, last_turn)
        for kind in (EventKind.SEALED, EventKind.UNDONE, EventKind.UNCOVERED, EventKind.REOPENED)
        for event in game.events(turn, kind)
        if event not in backup.events(turn, kind)
    ]
    game.tables.replace_with(backup.tables)
    game.actions.clear()
    for turn, event in lasting:
        game.add_event(turn, event)


def _turns(turn: Turn, last: Turn) -> Iterator[Turn]:
    while turn <= last:
        yield turn
        turn = turn.following


def _replace_file(game: Path, backup: Backup) -> None:
    with replacing(game.resolve(), even_a_game=True) as scratch:
        shutil.copyfile(backup.path, scratch)
        if game.exists():
            shutil.copyfile(game, backup_folder(game) / f"{now():{STAMP}}.damaged")
        journal_of(game.resolve()).unlink(missing_ok=True)
