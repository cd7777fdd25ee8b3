import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from depesche.base.files import Json
from depesche.board.board import Board
from depesche.game.action_log import ActionLog
from depesche.game.database import creating, transaction
from depesche.game.history import History, dump_position, turn_key
from depesche.game.mailbox import Mailbox
from depesche.game.postbook import Postbook
from depesche.game.settings import Settings
from depesche.game.skipped import SkippedMails
from depesche.game.tables import Tables
from depesche.rules.codes import parse_phase
from depesche.rules.phase import Phase, Turn
from depesche.rules.result_json import result_to_json


class EventKind(StrEnum):
    SEALED = "sealed"
    UNDONE = "undone"  # its time is that of the result which was taken back
    POSITION_EDITED = "position edited"
    PRESS_STRUCK = "press struck"
    PARAGRAPH_CUT = "paragraph cut"
    STAND_IN_DRAWN = "stand-in drawn"
    UNCOVERED = "uncovered"  # by a GM who plays, in a rival's mail
    PLAYER_CHANGED = "player changed"
    COIN_TOSSED = "coin tossed"
    WORDS = "words"  # the GM's own, for the turn's report; the latest stand
    STATEMENT = "statement"  # a closing one; each author's latest stands
    REOPENED = "reopened"


@dataclass(frozen=True)
class Event:
    """Something that the GM did in a turn. An undo leaves events in place, except for the edits that it drops."""

    kind: EventKind
    at: datetime
    details: Json


class GameFile:
    """A game file for the length of one transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute
        self.tables = Tables(connection)
        self.history = History(connection)
        self.mailbox = Mailbox(connection, self.history)
        self.postbook = Postbook(connection)
        self.actions = ActionLog(connection)
        self.skipped = SkippedMails(connection)

    def revision(self) -> int:
        """Grows with every change, whichever program made it."""
        row = self._run("SELECT number FROM revision").fetchone()
        if row is None or not isinstance(row[0], int):
            raise sqlite3.DatabaseError("no revision")
        return row[0]

    def settings(self, played: Phase | None = None) -> Settings:
        """Those of today, or those under which a phase was played."""
        clause = "WHERE phase IN ('', ?) ORDER BY phase DESC"
        row = self.tables.first("settings", clause, played.code if played else "")
        if row is None:
            raise sqlite3.DatabaseError("no settings")
        return _load_settings(self.history.board, row["pairs"])

    def save_settings(self, settings: Settings, played: Phase | None = None) -> None:
        self.tables.put("settings", phase=played.code if played else "", pairs=json.dumps(settings.as_pairs()))

    def deadline(self, phase: Phase) -> datetime | None:
        row = self.tables.first("deadlines", "WHERE phase = ?", phase.code)
        return datetime.fromisoformat(row["at"]) if row else None

    def sequence(self, phase: Phase, deadline: datetime | None) -> int:
        """How often the phase's deadline was moved until it came to be this one."""
        row = self.tables.first("calendar", "WHERE phase = ?", phase.code)
        return int(row["sequence"]) + (datetime.fromisoformat(row["at"]) != deadline) if row else 0

    def set_deadline(self, phase: Phase, at: datetime | None) -> None:
        for moment in filter(None, (self.deadline(phase), at)):
            self.tables.put("calendar", phase=phase.code, at=moment.isoformat(), sequence=self.sequence(phase, moment))
        if at:
            self.tables.put("deadlines", phase=phase.code, at=at.isoformat())
        else:
            self.tables.delete("deadlines", "WHERE phase = ?", phase.code)

    def events(self, turn: Turn | None, kind: EventKind) -> list[Event]:
        """Of one turn, or of the whole game."""
        clause, value = ("turn = ?", turn_key(turn)) if turn else ("kind = ?", kind.value)
        rows = self.tables.rows("events", f"WHERE {clause} ORDER BY id", value)
        return [
            Event(kind, datetime.fromisoformat(row["at"]), json.loads(row["details"]))
            for row in rows
            if row["kind"] == kind
        ]

    def events_with_turns(self, kind: EventKind) -> list[tuple[Turn, Event]]:
        turns = (
            parse_phase(row["turn"]).turn for row in self.tables.rows("events", "WHERE kind = ? ORDER BY id", kind)
        )
        return list(zip(turns, self.events(None, kind), strict=True))

    def add_event(self, turn: Turn, event: Event) -> None:
        at, details = event.at.isoformat(), json.dumps(event.details)
        self.tables.append("events", turn=turn_key(turn), kind=event.kind.value, at=at, details=details)

    def drop_events(self, turn: Turn, kind: EventKind, details: Json) -> None:
        values = turn_key(turn), kind.value, json.dumps(details)
        self.tables.delete("events", "WHERE turn = ? AND kind = ? AND details = ?", *values)

    def start_of(self, turn: Turn) -> str:
        """Tells whether the turn begins as it did when a result was taken back."""
        reached = self.history.reached(turn)
        return dump_position(reached) if reached else ""

    def note_edit(self, turn: Turn, at: datetime) -> None:
        self.add_event(turn, Event(EventKind.POSITION_EDITED, at, {"after": self._latest_result()}))

    def note_reopening(self, at: datetime) -> None:
        """While the game was over, a GM who plays could read his rivals' mails."""
        if self.settings().gm_power:
            self.add_event(self.history.position().phase.turn, Event(EventKind.REOPENED, at, {}))

    def take_back(self, at: datetime) -> None:
        """Drop the latest adjudication, and note that its result has been seen."""
        edits = json.dumps({"after": self._latest_result()})
        published = self._as_published()
        adjudicated = self.history.take_back()
        if adjudicated is None:
            return
        self.tables.delete("events", "WHERE kind = ? AND details = ?", EventKind.POSITION_EDITED.value, edits)
        phase = self.history.position().phase
        details = {"phase": phase.code, "start": self.start_of(phase.turn), "until": at.isoformat()}
        self.add_event(phase.turn, Event(EventKind.UNDONE, adjudicated, details | published))
        self.actions.clear()

    def _as_published(self) -> Json:
        """What a correction of the latest result will be compared with."""
        turn = self.history.latest_turn()
        if turn is None or not self.history.latest_is_published():
            return {"published": False}
        phases = [result_to_json(phase) for phase in self.history.phases(turn)]
        return {"published": True, "phases": phases, "press": self.history.bulletin(turn).get("press", [])}

    def _latest_result(self) -> int:
        row = self.tables.first("adjudications", "ORDER BY id DESC")
        return int(row["id"]) if row else 0


@lru_cache(maxsize=16)
def _load_settings(board: Board, text: str) -> Settings:
    pairs = json.loads(text)
    return Settings(board, pairs["id"]).with_pairs(pairs)


@contextmanager
def opened(path: Path, write: bool = False) -> Iterator[GameFile]:
    with transaction(path, write) as connection:
        yield GameFile(connection)


@contextmanager
def created(path: Path) -> Iterator[GameFile]:
    with creating(path) as connection:
        yield GameFile(connection)
