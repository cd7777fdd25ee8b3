"""A snapshot of each phase, and the adjudications that led from one to the next."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path

from depesche.base.files import Json
from depesche.board.board import Board
from depesche.board.definition import read_board
from depesche.board.variants import find_board, is_standard
from depesche.game.database import transaction
from depesche.game.tables import Tables
from depesche.rules.codes import parse_phase
from depesche.rules.phase import Phase, Turn
from depesche.rules.position import Position
from depesche.rules.position_json import position_on, position_to_json
from depesche.rules.result_json import outcome_from_json, outcome_to_json
from depesche.rules.results import PhaseResult, TurnResult


def turn_key(turn: Turn) -> str:
    return Phase(turn).code


@lru_cache(maxsize=64)
def load_position(board: Board, text: str) -> Position:
    return position_on(board, json.loads(text))


def dump_position(position: Position) -> str:
    return json.dumps(position_to_json(position))


def current_position(game: Path) -> Position:
    with transaction(game, write=False) as connection:
        return History(connection).position()


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._tables = Tables(connection)

    @cached_property
    def board(self) -> Board:
        """From the file's own definition, so that nothing outside it can alter the game."""
        row = self._tables.first("board", "")
        return read_board(row["definition"]) if row else find_board(None)

    def begin(self, position: Position) -> None:
        if not is_standard(position.board):
            self._tables.append("board", definition=position.board.definition)
        self.set_position(position)

    def position(self) -> Position:
        position = self._newest("")
        if position is None:
            raise sqlite3.DatabaseError("no snapshot")
        return position

    def position_in(self, phase: Phase) -> Position | None:
        return self._newest("WHERE phase = ?", phase.code)

    def reached(self, turn: Turn) -> Position | None:
        """As the turn before left it, whatever was edited since."""
        return self._newest("WHERE phase = ? AND +adjudication IS NOT NULL", turn_key(turn))

    def positions(self) -> list[Position]:
        return [load_position(self.board, row["position"]) for row in self._tables.rows("snapshots", "ORDER BY id")]

    def turns(self) -> list[Turn]:
        """Those of which at least one phase was played."""
        return sorted(parse_phase(code).turn for code in self._tables.distinct("adjudications", "turn"))

    def latest_turn(self) -> Turn | None:
        row = self._tables.first("adjudications", "ORDER BY id DESC")
        return parse_phase(row["turn"]).turn if row else None

    def adjudicated_at(self, turn: Turn) -> datetime | None:
        """When the latest of its phases was played."""
        row = self._tables.first("adjudications", "WHERE turn = ? ORDER BY id DESC", turn_key(turn))
        return datetime.fromisoformat(row["at"]) if row else None

    def unpublished(self, up_to: Turn | None = None) -> list[str]:
        """The times of the adjudications whose result has not left the GM's desk."""
        rows = self._tables.rows("unpublished", "WHERE at IN (SELECT at FROM adjudications)")
        return [row["at"] for row in rows if up_to is None or parse_phase(row["turn"]).turn <= up_to]

    def note_published(self, up_to: Turn | None = None) -> None:
        for at in self.unpublished(up_to):
            self._tables.delete("unpublished", "WHERE at = ?", at)

    def latest_is_published(self) -> bool:
        row = self._tables.first("adjudications", "ORDER BY id DESC")
        return row is not None and row["at"] not in self.unpublished()

    def published_at(self, turn: Turn) -> datetime | None:
        """When the latest of its published phases was played."""
        clause = "WHERE turn = ? AND at NOT IN (SELECT at FROM unpublished) ORDER BY id DESC"
        row = self._tables.first("adjudications", clause, turn_key(turn))
        return datetime.fromisoformat(row["at"]) if row else None

    def adjudicated_between(self, start: datetime, end: datetime) -> bool:
        row = self._tables.first("adjudications", "ORDER BY id DESC")
        return row is not None and start < datetime.fromisoformat(row["at"]) <= end

    def phases(self, turn: Turn) -> list[PhaseResult]:
        clause = "WHERE adjudication IN (SELECT id FROM adjudications WHERE turn = ?) ORDER BY id"
        results = []
        for row in self._tables.rows("snapshots", clause, turn_key(turn)):
            start = self._newest("WHERE id < ?", row["id"])
            if start is None:
                raise sqlite3.DatabaseError("no snapshot before a result")
            outcomes = tuple(outcome_from_json(start.board, entry) for entry in json.loads(row["outcomes"]))
            results.append(PhaseResult(start, outcomes, load_position(self.board, row["position"])))
        return results

    def results(self) -> list[TurnResult]:
        return [TurnResult(tuple(self.phases(turn))) for turn in self.turns()]

    def bulletin(self, turn: Turn) -> Json:
        """What the turn's latest adjudication published beside its phases."""
        row = self._tables.first("adjudications", "WHERE turn = ? ORDER BY id DESC", turn_key(turn))
        return dict(json.loads(row["bulletin"])) if row else {}

    def set_position(self, position: Position) -> None:
        self._snapshot(position, None, None)

    def add(self, phases: Sequence[PhaseResult], bulletin: Json, at: datetime, is_published: bool = True) -> None:
        turn = turn_key(phases[0].before.phase.turn)
        number = self._tables.append("adjudications", turn=turn, at=at.isoformat(), bulletin=json.dumps(bulletin))
        if not is_published:
            self._tables.put("unpublished", at=at.isoformat(), turn=turn)
        for phase in phases:
            self._snapshot(phase.after, number, json.dumps([outcome_to_json(outcome) for outcome in phase.outcomes]))

    def take_back(self) -> datetime | None:
        """Drop the latest adjudication and any edit since. Returns when it was made, or None if there is none."""
        row = self._tables.first("adjudications", "ORDER BY id DESC")
        if row is None:
            return None
        self._tables.delete(
            "snapshots", "WHERE id >= (SELECT min(id) FROM snapshots WHERE adjudication = ?)", row["id"]
        )
        self._tables.delete("adjudications", "WHERE id = ?", row["id"])
        return datetime.fromisoformat(row["at"])

    def _newest(self, clause: str, *values: object) -> Position | None:
        row = self._tables.first("snapshots", f"{clause} ORDER BY id DESC", *values)
        return load_position(self.board, row["position"]) if row else None

    def _snapshot(self, position: Position, adjudication: int | None, outcomes: str | None) -> None:
        code, text = position.phase.code, dump_position(position)
        self._tables.append("snapshots", phase=code, position=text, adjudication=adjudication, outcomes=outcomes)
