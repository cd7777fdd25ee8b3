"""Rows with a checksum each. SQLite notices a broken structure, but not a changed letter in an order."""

import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

Row = dict[str, Any]
# A restored backup cannot call back what has gone out.
_LASTING = ("account", "sendings", "postings", "calendar", "unpublished")
TABLES = (
    *("settings", "adjudications", "snapshots", "mails", "originals", "answers", "deadlines", "events", "skipped"),
    *("board", "bookmark", "actions", *_LASTING),
)
_QUICKLY_CHECKED = 1000  # mails and snapshots


class Tables:
    """Table names and clauses come from the program; values are always bound."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def rows(self, table: str, clause: str = "", *values: object) -> Iterator[Row]:
        for stored in self._run(f"SELECT * FROM {table} {clause}", values):
            row = dict(stored)
            if row.pop("checksum", None) != _checksum(row):
                raise sqlite3.DatabaseError(f"wrong checksum in {table}")
            yield row

    def first(self, table: str, clause: str, *values: object) -> Row | None:
        return next(self.rows(table, f"{clause} LIMIT 1", *values), None)

    def distinct(self, table: str, column: str, clause: str = "", *values: object) -> list[str]:
        """Of an indexed column, whose index is its check."""
        return [row[0] for row in self._run(f"SELECT DISTINCT {column} FROM {table} {clause}", values)]

    def put(self, table: str, **row: object) -> None:
        """Takes every column, and replaces a row with the same key."""
        marks = "?, " * len(row)
        self._run(
            f"REPLACE INTO {table} ({', '.join(row)}, checksum) VALUES ({marks}?)", (*row.values(), _checksum(row))
        )

    def append(self, table: str, **row: object) -> int:
        """Returns the new row's id."""
        number = self.next_id(table)
        self.put(table, id=number, **row)
        return number

    def next_id(self, table: str) -> int:
        return int(self._run(f"SELECT coalesce(max(id), 0) + 1 FROM {table}").fetchone()[0])

    def change(self, table: str, number: int, **changes: object) -> None:
        if row := self.first(table, "WHERE id = ?", number):
            self.put(table, **(row | changes))

    def delete(self, table: str, clause: str, *values: object) -> None:
        self._run(f"DELETE FROM {table} {clause}", values)

    def present(self) -> list[str]:
        """An older version lacks some tables, or has others."""
        return [
            row[0] for row in self._run("SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'revision'")
        ]

    def renew_checksums(self) -> None:
        for table in TABLES:
            for (number,) in self._run(f"SELECT rowid FROM {table}").fetchall():
                row = dict(self._run(f"SELECT * FROM {table} WHERE rowid = ?", (number,)).fetchone())
                if row.pop("checksum") != (checksum := _checksum(row)):
                    self._run(f"UPDATE {table} SET checksum = ? WHERE rowid = ?", (checksum, number))

    def verify(self, tables: Iterable[str] = TABLES) -> None:
        """Reads the whole file."""
        self.verify_structure()
        for table in tables:
            for _row in self.rows(table):
                pass

    def verify_structure(self) -> None:
        self._check("1")

    def verify_indexes(self) -> None:
        """A damaged index hides rows without a word. For a giant game this is left to the next change."""
        counts = "SELECT (SELECT coalesce(max(id), 0) FROM mails) + (SELECT coalesce(max(id), 0) FROM snapshots)"
        if self._run(counts).fetchone()[0] <= _QUICKLY_CHECKED:
            for table in TABLES:
                if table not in ("originals", "skipped", *_LASTING):
                    self._check(table)

    def _check(self, scope: str) -> None:
        if self._run(f"PRAGMA integrity_check({scope})").fetchone()[0] != "ok":
            raise sqlite3.DatabaseError("broken structure")

    def replace_with(self, other: "Tables") -> None:
        for table in (table for table in TABLES if table not in _LASTING):
            self.delete(table, "WHERE 1")
            for row in other.rows(table):
                self.put(table, **row)


def _checksum(row: Mapping[str, object]) -> int:
    return zlib.crc32(json.dumps(row, sort_keys=True, default=zlib.crc32).encode())
