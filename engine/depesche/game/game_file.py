import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import Path

from depesche.base.files import Json, refusing_damage
from depesche.game.database import creating, transaction
from depesche.game.history import History, turn_key
from depesche.game.mailbox import Mailbox
from depesche.game.settings import Settings
from depesche.rules.phase import Phase, Turn


class EventKind(StrEnum):
    SEALED = "sealed"
    UNDONE = "undone"  # its time is that of the result which was taken back
    POSITION_EDITED = "position edited"
    PRESS_STRUCK = "press struck"
    PLAYER_CHANGED = "player changed"


@dataclass(frozen=True)
class Event:
    """Something that the GM did in a turn. An undo leaves events in place."""

    kind: EventKind
    at: datetime
    details: Json


class GameFile:
    """A game file for the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute
        self.history = History(connection)
        self.mailbox = Mailbox(connection)

    def revision(self) -> int:
        """Grows with every change, whichever program made it."""
        return int(self._run("SELECT number FROM revision").fetchone()[0])

    def settings(self) -> Settings:
        pairs = dict(self._run("SELECT key, value FROM settings").fetchall())
        return Settings(pairs["id"]).with_pairs(pairs)

    def save_settings(self, settings: Settings) -> None:
        for pair in settings.as_pairs().items():
            self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", pair)

    def deadline(self, phase: Phase) -> datetime | None:
        row = self._run("SELECT at FROM deadlines WHERE phase = ?", (phase.code,)).fetchone()
        return datetime.fromisoformat(row[0]) if row else None

    def set_deadline(self, phase: Phase, at: datetime | None) -> None:
        self._run("DELETE FROM deadlines WHERE phase = ?", (phase.code,))
        if at:
            self._run("INSERT INTO deadlines VALUES (?, ?)", (phase.code, at.isoformat()))

    def events(self, turn: Turn, kind: EventKind) -> list[Event]:
        rows = self._run(
            "SELECT at, details FROM events WHERE turn = ? AND kind = ? ORDER BY id", (turn_key(turn), kind.value)
        )
        return [Event(kind, datetime.fromisoformat(at), json.loads(details)) for at, details in rows]

    def add_event(self, turn: Turn, event: Event) -> None:
        values = turn_key(turn), event.kind.value, event.at.isoformat(), json.dumps(event.details)
        self._run("INSERT INTO events VALUES (NULL, ?, ?, ?, ?)", values)

    def drop_events(self, turn: Turn, kind: EventKind, details: Json) -> None:
        values = turn_key(turn), kind.value, json.dumps(details)
        self._run("DELETE FROM events WHERE turn = ? AND kind = ? AND details = ?", values)


@contextmanager
def opened(path: Path, write: bool = False) -> Iterator[GameFile]:
    with transaction(path, write) as connection, refusing_damage(path):
        yield GameFile(connection)


@contextmanager
def created(path: Path) -> Iterator[GameFile]:
    with creating(path) as connection:
        yield GameFile(connection)
