"""Where a game's backups lie: in the user's folder, by the game's path, so that a damaged file still finds its own."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from depesche.base.dates import now
from depesche.base.file_kinds import SUFFIX
from depesche.base.files import make_folder, replacing
from depesche.base.resources import user_folder

KEPT = 30
STAMP = "%Y%m%dT%H%M%S.%f"


def backup_folder(game: Path) -> Path:
    return user_folder("backups") / hashlib.sha256(os.fsencode(os.path.realpath(game))).hexdigest()[:16]


def backup_files(game: Path) -> list[Path]:
    """The oldest first."""
    return sorted(backup_folder(game).glob(f"*{SUFFIX}"))


@contextmanager
def adding_backup(game: Path) -> Iterator[Path]:
    """An empty file to fill. If the block ends well it is the newest backup, and the oldest makes room."""
    folder = make_folder(backup_folder(game))
    target = folder / f"{now():{STAMP}}{SUFFIX}"
    with replacing(target) as scratch:
        yield scratch
    others = [path for path in backup_files(game) if path != target]
    for old in (*others[: 1 - KEPT], *folder.glob(".*.part")):
        with suppress(OSError):
            old.unlink()
