"""What the GM's latest actions changed in the file, so that each can be taken back, the last one first."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from depesche.game.tables import Tables

_KEPT = 100
# For each table: the columns that tell a row from the others, and those that an action may change.
_WATCHED = {
    "settings": (("phase",), ("pairs",)),
    "deadlines": (("phase",), ("at",)),
    "answers": (("mail", "line"), ("text", "at", "kind", "lines")),
    "events": (("turn", "kind", "at", "details"), ()),  # the id of a dropped event is used again
    "mails": (("id",), ("turn", "phase", "ruling", "filed_for")),
    "originals": (("id",), ()),
    "snapshots": (("id",), ()),
}

_Values = tuple[object, ...]


class ActionLog:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute
        self._tables = Tables(connection)

    @contextmanager
    def recording(self, kind: str) -> Iterator[None]:
        """What changes nothing is no action."""
        before = self._state()
        yield
        after = self._state()
        changes = [(*key, before.get(key)) for key in before | after if before.get(key) != after.get(key)]
        if changes:
            number = self._tables.append("actions", kind=kind, changes=json.dumps(changes))
            self._tables.delete("actions", "WHERE id <= ?", number - _KEPT)

    def take_back(self) -> str | None:
        """Returns the action's kind, or None if there is none."""
        row = self._tables.first("actions", "ORDER BY id DESC")
        if row is None:
            return None
        for table, key, old in json.loads(row["changes"]):
            self._restore(table, key, old)
        self._tables.delete("actions", "WHERE id = ?", row["id"])
        return str(row["kind"])

    def clear(self) -> None:
        """After a step that builds on the actions before it."""
        self._tables.delete("actions", "WHERE 1")

    def _state(self) -> dict[tuple[str, _Values], _Values]:
        return {
            (table, tuple(row[: len(keys)])): tuple(row[len(keys) :])
            for table, (keys, others) in _WATCHED.items()
            for row in self._run(f"SELECT {', '.join((*keys, *others))} FROM {table}")
        }

    def _restore(self, table: str, key: list[object], old: list[object] | None) -> None:
        keys, others = _WATCHED[table]
        clause = "WHERE " + " AND ".join(f"{column} = ?" for column in keys)
        if old is None:
            self._tables.delete(table, clause, *key)
            return
        row = dict(zip((*keys, *others), (*key, *old), strict=True))
        if table == "events":
            self._tables.append(table, **row)
        else:
            self._tables.put(table, **((self._tables.first(table, clause, *key) or {}) | row))
