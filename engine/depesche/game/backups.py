"""Copies of a game in the user's folder, found by the game's path, so that a damaged file still finds its own."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import make_folder, replacing
from depesche.base.moments import now
from depesche.base.resources import user_folder
from depesche.game.database import SUFFIX, damaged, explained, transaction
from depesche.game.history import History
from depesche.rules.phase import Phase

KEPT = 30
_STAMP = "%Y%m%dT%H%M%S.%f"


@dataclass(frozen=True)
class Backup:
    path: Path
    made: datetime
    phase: Phase


def _folder(game: Path) -> Path:
    return user_folder("backups") / hashlib.sha256(os.fsencode(game.resolve())).hexdigest()[:16]


def make_backup(game: Path) -> None:
    """Call it before the transaction has changed anything. A damaged game is refused, and displaces no backup."""
    folder = make_folder(_folder(game))
    target = folder / f"{now():{_STAMP}}{SUFFIX}"
    with replacing(target) as scratch, transaction(game, write=False) as source:
        if source.execute("PRAGMA quick_check").fetchone()[0] != "ok":
            raise damaged(game)
        with explained(target), closing(sqlite3.connect(scratch)) as copy:
            source.backup(copy)
    for old in sorted(folder.glob(f"*{SUFFIX}"))[:-KEPT]:
        with suppress(OSError):
            old.unlink()


def list_backups(game: Path) -> list[Backup]:
    """The newest first."""
    found = []
    for path in sorted(_folder(game).glob(f"*{SUFFIX}"), reverse=True):
        with suppress(DepescheError, ValueError), transaction(path, write=False) as connection:
            made = datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC)
            found.append(Backup(path, made, History(connection).position().phase))
    return found


def restore_backup(game: Path, backup: Backup) -> None:
    """What the file held until now is kept among the backups, even if it is damaged."""
    with replacing(game) as scratch:
        shutil.copyfile(backup.path, scratch)
        try:
            make_backup(game)
        except DepescheError:
            if game.exists():
                shutil.copyfile(game, _folder(game) / f"{now():{_STAMP}}.damaged")
            Path(f"{game}-journal").unlink(missing_ok=True)
