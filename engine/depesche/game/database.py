"""The SQLite file: its format, transactions, and its faults as clear messages."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import head_of, newer_version, reading, replacing
from depesche.base.i18n import Text, _
from depesche.game.tables import Tables

SUFFIX = ".depesche"
APPLICATION_ID = 0x44455045  # "DEPE"
VERSION = 1
PATIENCE = 20.0  # seconds to wait for another program's transaction

_MAGIC = b"SQLite format 3"
_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);
CREATE TABLE settings (
    phase TEXT PRIMARY KEY, -- empty for the current ones; else as they were when that phase was played
    pairs TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE adjudications (
    id INTEGER PRIMARY KEY, turn TEXT NOT NULL, at TEXT NOT NULL, bulletin TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX adjudications_by_turn ON adjudications (turn);
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY, phase TEXT NOT NULL, position TEXT NOT NULL,
    adjudication INTEGER, outcomes TEXT, -- of the step from the snapshot before; null at the start and after an edit
    checksum INTEGER NOT NULL
);
CREATE INDEX snapshots_by_adjudication ON snapshots (adjudication);
CREATE INDEX snapshots_by_phase ON snapshots (phase);
CREATE TABLE mails (
    id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, turn TEXT NOT NULL, phase TEXT NOT NULL,
    named_turn TEXT NOT NULL, position TEXT NOT NULL, source TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    omitted TEXT NOT NULL, sender TEXT, forwarded_by TEXT, date TEXT, arrival TEXT, imported TEXT NOT NULL,
    remarks TEXT NOT NULL, ruling TEXT NOT NULL, filed_for TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE INDEX mails_by_turn ON mails (turn);
CREATE INDEX mails_by_named_turn ON mails (named_turn);
CREATE TABLE originals (id INTEGER PRIMARY KEY, raw BLOB NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE answers (
    mail INTEGER NOT NULL, line INTEGER NOT NULL, text TEXT, at TEXT NOT NULL, checksum INTEGER NOT NULL,
    PRIMARY KEY (mail, line)
);
CREATE TABLE deadlines (phase TEXT PRIMARY KEY, at TEXT NOT NULL, checksum INTEGER NOT NULL);
CREATE TABLE events (
    id INTEGER PRIMARY KEY, turn TEXT NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL, details TEXT NOT NULL,
    checksum INTEGER NOT NULL
);
CREATE INDEX events_by_turn ON events (turn);
"""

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


def is_game_file(path: Path) -> bool:
    """By its name or its first bytes; it may still be damaged."""
    return path.suffix == SUFFIX or head_of(path, len(_MAGIC)) == _MAGIC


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
        connection.executescript("PRAGMA journal_mode = MEMORY; BEGIN;" + _SCHEMA)
        yield connection
        connection.execute("COMMIT")
        with suppress(OSError):
            journal_of(path).unlink()  # of a deleted game: SQLite would play it back into this one


@contextmanager
def transaction(path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """All or nothing. No connection outlives it, so the window and a command can share a game."""
    _require_file(path)
    with explained(path), closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise DamagedGameError(_FOREIGN.filled(path=path))
        if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise newer_version(path)
        if write:
            Tables(connection).verify_structure()  # writing would spread the damage
        else:
            Tables(connection).verify_indexes()
        yield connection
        if connection.total_changes:
            connection.execute("UPDATE revision SET number = number + 1")
        connection.execute("COMMIT")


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
