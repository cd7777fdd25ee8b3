"""The SQLite file: its format, transactions, and its faults as clear messages."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import newer_version, replacing
from depesche.base.i18n import Text, _

SUFFIX = ".depesche"
APPLICATION_ID = 0x44455045  # "DEPE"
VERSION = 1
_PATIENCE = 20  # seconds to wait for another program's transaction

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {VERSION};
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES (0);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE adjudications (id INTEGER PRIMARY KEY, turn TEXT NOT NULL, at TEXT NOT NULL, bulletin TEXT NOT NULL);
CREATE INDEX adjudications_by_turn ON adjudications (turn);
CREATE TABLE snapshots (
    id INTEGER PRIMARY KEY, phase TEXT NOT NULL, position TEXT NOT NULL,
    adjudication INTEGER, outcomes TEXT -- of the step from the snapshot before; null at the start and after an edit
);
CREATE INDEX snapshots_by_adjudication ON snapshots (adjudication);
CREATE INDEX snapshots_by_phase ON snapshots (phase);
CREATE TABLE mails (
    id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, turn TEXT NOT NULL, phase TEXT NOT NULL,
    named_turn TEXT NOT NULL, position TEXT NOT NULL, source TEXT NOT NULL, subject TEXT NOT NULL, text TEXT NOT NULL,
    omitted TEXT NOT NULL, sender TEXT, forwarded_by TEXT, date TEXT, arrival TEXT, imported TEXT NOT NULL,
    remarks TEXT NOT NULL, ruling TEXT NOT NULL, filed_for TEXT NOT NULL, raw BLOB NOT NULL
);
CREATE INDEX mails_by_turn ON mails (turn);
CREATE INDEX mails_by_named_turn ON mails (named_turn);
CREATE TABLE answers (
    mail INTEGER NOT NULL, line INTEGER NOT NULL, text TEXT, at TEXT NOT NULL, PRIMARY KEY (mail, line)
);
CREATE TABLE deadlines (phase TEXT PRIMARY KEY, at TEXT NOT NULL);
CREATE TABLE events (
    id INTEGER PRIMARY KEY, turn TEXT NOT NULL, kind TEXT NOT NULL, at TEXT NOT NULL, details TEXT NOT NULL
);
CREATE INDEX events_by_turn ON events (turn);
"""

_FOREIGN = Text("{path} is no Depesche game file, or its beginning is damaged.")
_DAMAGED = Text("{path} is damaged. Restore a backup, in the window or with `depesche backups`.")
_READ_ONLY = Text("{path} cannot be changed: the file or its folder is read-only.")
_BUSY = Text("Another program is working on {path}. Try again in a moment.")
_FAULTS = {
    "SQLITE_NOTADB": _FOREIGN,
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
    try:
        with path.open("rb") as file:
            return path.suffix == SUFFIX or file.read(15) == b"SQLite format 3"
    except OSError:
        return path.suffix == SUFFIX


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        family = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        raise DepescheError(_(_FAULTS.get(family, _DAMAGED).source, path=path)) from error


def damaged(path: Path) -> DepescheError:
    return DepescheError(_(_DAMAGED.source, path=path))


@contextmanager
def creating(path: Path) -> Iterator[sqlite3.Connection]:
    if path.exists():
        raise DepescheError(_("{path} exists already, and a game is never overwritten.", path=path))
    with replacing(path) as scratch, explained(path), closing(_connect(scratch)) as connection:
        connection.executescript("PRAGMA journal_mode = MEMORY;" + _SCHEMA)
        yield connection


@contextmanager
def transaction(path: Path, write: bool) -> Iterator[sqlite3.Connection]:
    """All or nothing. No connection outlives it, so the window and a command can share a game."""
    if not path.is_file():
        raise DepescheError(_("There is no game file {path}.", path=path))
    with explained(path), closing(_connect(path)) as connection:
        connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        if connection.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise DepescheError(_(_FOREIGN.source, path=path))
        if connection.execute("PRAGMA user_version").fetchone()[0] > VERSION:
            raise newer_version(path)
        yield connection
        if connection.total_changes:
            connection.execute("UPDATE revision SET number = number + 1")
        connection.execute("COMMIT")


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path.absolute(), timeout=_PATIENCE, isolation_level=None)
    connection.row_factory = sqlite3.Row
    return connection
