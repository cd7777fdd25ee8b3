"""The steps from each version of the game file to the next."""

import json
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass

from depesche.game.tables import Tables


def _give_answers_a_kind(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE answers ADD kind TEXT NOT NULL DEFAULT 'typed'")
    connection.execute("ALTER TABLE answers ADD lines INTEGER NOT NULL DEFAULT 1")
    connection.execute("UPDATE answers SET kind = 'void', text = '' WHERE text IS NULL")


def _part_attached_texts(connection: sqlite3.Connection) -> None:
    """They stood below the body, each under a line with a form feed and its name."""
    connection.execute("ALTER TABLE mails ADD attached TEXT NOT NULL DEFAULT '[]'")
    for number, text in connection.execute("SELECT id, text FROM mails WHERE instr(text, char(12))").fetchall():
        body, *parts = text.split("\n\f")
        attached = json.dumps([part.partition("\n")[::2] for part in parts])
        connection.execute("UPDATE mails SET text = ?, attached = ? WHERE id = ?", (body, attached, number))


def _keep_more_of_an_import(connection: sqlite3.Connection) -> None:
    connection.execute("ALTER TABLE mails ADD renewed TEXT")
    connection.execute("ALTER TABLE mails ADD is_stray INTEGER NOT NULL DEFAULT 0")
    connection.execute("ALTER TABLE mails ADD date_can_be_late INTEGER NOT NULL DEFAULT 0")
    connection.execute(
        "CREATE TABLE skipped (id INTEGER PRIMARY KEY, fingerprint TEXT NOT NULL UNIQUE, reason TEXT NOT NULL,"
        " source TEXT NOT NULL, subject TEXT NOT NULL, sender TEXT, received TEXT, raw BLOB NOT NULL,"
        " checksum INTEGER NOT NULL)"
    )


def _keep_a_postbook(connection: sqlite3.Connection) -> None:
    for table in (
        "account (key TEXT PRIMARY KEY, value TEXT NOT NULL",
        "bookmark (scope TEXT NOT NULL, validity INTEGER NOT NULL, uid INTEGER NOT NULL",
        "sendings (id INTEGER PRIMARY KEY, topic TEXT NOT NULL, version TEXT NOT NULL, recipient TEXT NOT NULL,"
        " state TEXT NOT NULL, at TEXT NOT NULL, message_id TEXT NOT NULL, reason TEXT NOT NULL,"
        " is_automatic INTEGER NOT NULL",
        "calendar (phase TEXT PRIMARY KEY, at TEXT NOT NULL, sequence INTEGER NOT NULL",
    ):
        connection.execute(f"CREATE TABLE {table}, checksum INTEGER NOT NULL)")
    connection.execute(
        "CREATE TABLE postings (blog TEXT NOT NULL, topic TEXT NOT NULL, slug TEXT NOT NULL, post INTEGER NOT NULL,"
        " version TEXT NOT NULL, link TEXT NOT NULL, checksum INTEGER NOT NULL, PRIMARY KEY (blog, topic))"
    )


def _carry_the_board(connection: sqlite3.Connection) -> None:
    """A standard game has no row."""
    connection.execute(
        "CREATE TABLE board (id INTEGER PRIMARY KEY, definition TEXT NOT NULL, checksum INTEGER NOT NULL)"
    )


def _log_actions(connection: sqlite3.Connection) -> None:
    connection.execute(
        "CREATE TABLE actions (id INTEGER PRIMARY KEY, kind TEXT NOT NULL, changes TEXT NOT NULL,"
        " checksum INTEGER NOT NULL)"
    )


def _list_unpublished_results(connection: sqlite3.Connection) -> None:
    """Nobody knows of the earlier ones, so they count as published."""
    connection.execute("CREATE TABLE unpublished (at TEXT PRIMARY KEY, turn TEXT NOT NULL, checksum INTEGER NOT NULL)")


@dataclass(frozen=True)
class _Part:
    """A part of the step to version 2, known by a column that it adds. A file of version 2 may lack the later ones."""

    table: str
    column: str
    apply: Callable[[sqlite3.Connection], None]

    def is_applied(self, connection: sqlite3.Connection) -> bool:
        query = "SELECT 1 FROM pragma_table_info(?) WHERE name = ?"
        return connection.execute(query, (self.table, self.column)).fetchone() is not None


# Add a part for each change, and never alter one: files have been through it.
_PARTS = (
    _Part("board", "definition", _carry_the_board),
    _Part("answers", "kind", _give_answers_a_kind),
    _Part("mails", "attached", _part_attached_texts),
    _Part("mails", "renewed", _keep_more_of_an_import),
    _Part("account", "key", _keep_a_postbook),
    _Part("actions", "changes", _log_actions),
    _Part("unpublished", "at", _list_unpublished_results),
)


def _to_version_2(connection: sqlite3.Connection) -> None:
    for part in _PARTS:
        if not part.is_applied(connection):
            part.apply(connection)


# A step runs plain SQL with `execute`; `executescript` would commit. It may leave any number as a row's checksum.
# A new table needs the column `checksum`, and its name in `tables.TABLES`.
STEPS: list[Callable[[sqlite3.Connection], None]] = [_to_version_2]


def newest_version() -> int:
    return 1 + len(STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def is_outdated(connection: sqlite3.Connection) -> bool:
    return version_of(connection) < newest_version() or not all(part.is_applied(connection) for part in _PARTS)


def migrate(connection: sqlite3.Connection) -> None:
    """Within the caller's transaction."""
    tables = Tables(connection)
    tables.verify(tables.present())  # or new checksums would vouch for damaged rows
    if version_of(connection) == 2:
        _to_version_2(connection)
    for step in STEPS[version_of(connection) - 1 :]:
        step(connection)
    tables.renew_checksums()
    connection.execute(f"PRAGMA user_version = {newest_version()}")
