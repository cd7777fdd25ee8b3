"""The SQLite file: its transactions, older versions, and its faults as clear messages."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import newer_version, reading, replacing
from depesche.base.i18n import Text, _
from depesche.game.backup_folder import adding_backup
from depesche.game.migrations import is_outdated, migrate, newest_version, version_of
from depesche.game.schema import APPLICATION_ID, FIRST_SCHEMA
from depesche.game.tables import Tables

PATIENCE = 20.0  # seconds to wait for another program's transaction


_FOREIGN = Text("{path} is no Depesche game file, or its beginning is damaged.")
_DAMAGED = Text("{path} is damaged. Restore a backup, in the window or with `depesche backups`.")
_READ_ONLY = Text("{path} cannot be changed: the file or its folder is read-only.")
_BUSY = Text("Another program is working on {path}. Try again in a moment.")
_FAULTS = {
    "SQLITE_FULL": Text("{path} cannot be changed: the disk is full. The game is as it was before."),
    "SQLITE_IOERR": Text(
        "{path} cannot be read or written: the disk is full or has failed. The game is as it was before."
    ),
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_PERM": _READ_ONLY,
    "SQLITE_CANTOPEN": Text("{path} cannot be opened: the file or its folder is protected."),
    "SQLITE_BUSY": _BUSY,
    "SQLITE_LOCKED": _BUSY,
}


class DamagedGameError(DepescheError):
    """The file is missing or holds no sound game, so a backup may take its place."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        family = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        if fault := _FAULTS.get(family):
            raise DepescheError(fault.filled(path=path)) from error
        raise DamagedGameError((_FOREIGN if family == "SQLITE_NOTADB" else _DAMAGED).filled(path=path)) from error


def journal_of(path: Path) -> Path:
    return Path(f"{path}-journal")


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    if os.path.lexists(path):
        raise DepescheError(_("{path} exists already, and a game is never overwritten.", path=path))
    with replacing(path) as scratch, explained(path), closing(_connect(scratch)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY; BEGIN;" + FIRST_SCHEMA)
        migrate(connection)
        yield connection
        connection.execute("COMMIT")
        with suppress(OSError):
            journal_of(path).unlink()  # of a deleted game: SQLite would play it back into this one


@contextmanager
def transaction(path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """All or nothing. No connection outlives it, so the window and a command can share a game.

    A file of an older version is migrated before its first change. A look leaves it as it is, and sees a migrated copy.
    """
    _require_file(path)
    with explained(path), closing(_connect(path)) as connection:
        _begin(connection, path, write)
        is_old = is_outdated(connection)
        if is_old and not write:
            with closing(_in_memory(_migrated(connection.serialize()))) as copy:
                yield copy
            return
        if is_old:
            _migrate_file(connection, path)
            _begin(connection, path, write)
        if write:
            Tables(connection).verify_structure()  # writing would spread the damage
        else:
            Tables(connection).verify_indexes()
        changes = connection.total_changes
        yield connection
        if connection.total_changes > changes:
            connection.execute("UPDATE revision SET number = number + 1")
        connection.execute("COMMIT")


def _begin(connection: sqlite3.Connection, path: Path, write: bool) -> None:
    """The version is read under the lock: another program may just have migrated the file."""
    connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    version = version_of(connection)
    if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID or version < 1:
        raise DamagedGameError(_FOREIGN.filled(path=path))
    if version > newest_version():
        raise newer_version(path)


def _migrate_file(connection: sqlite3.Connection, path: Path) -> None:
    before = connection.serialize()
    migrate(connection)  # first, so that a damaged or read-only file displaces no backup
    with adding_backup(path) as backup:
        backup.write_bytes(before)
    connection.execute("COMMIT")


@lru_cache(maxsize=1)
def _migrated(content: bytes) -> bytes:
    with closing(_in_memory(content)) as copy:
        migrate(copy)
        return copy.serialize()


def _in_memory(content: bytes) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.deserialize(content)
    connection.row_factory = sqlite3.Row
    return connection


def _require_file(path: Path) -> None:
    with reading(path):
        try:
            found = path.stat()
        except (FileNotFoundError, NotADirectoryError) as error:
            raise DamagedGameError(_("There is no game file {path}.", path=path)) from error
    if not stat.S_ISREG(found.st_mode):
        raise DepescheError(_("{path} is a folder or a device, not a game file.", path=path))
    if not found.st_size:
        raise DamagedGameError(_("{path} is empty. If it was a game, `depesche backups` lists its backups.", path=path))


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path.absolute(), timeout=PATIENCE, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection
