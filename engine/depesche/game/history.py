"""A snapshot of each phase, and the adjudications that led from one to the next."""

import json
import sqlite3
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from depesche.base.files import Json, refusing_damage
from depesche.game.database import transaction
from depesche.rules.codes import parse_phase
from depesche.rules.phase import Phase, Turn
from depesche.rules.position import Position
from depesche.rules.position_json import position_from_json, position_to_json
from depesche.rules.result_json import outcome_from_json, outcome_to_json
from depesche.rules.results import PhaseResult


def turn_key(turn: Turn) -> str:
    return Phase(turn).code


def load_position(text: str) -> Position:
    return position_from_json(json.loads(text))


def dump_position(position: Position) -> str:
    return json.dumps(position_to_json(position))


def current_position(game: Path) -> Position:
    with transaction(game, write=False) as connection, refusing_damage(game):
        return History(connection).position()


class History:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._run = connection.execute

    def position(self) -> Position:
        return load_position(self._run("SELECT position FROM snapshots ORDER BY id DESC LIMIT 1").fetchone()[0])

    def position_in(self, phase: Phase) -> Position | None:
        row = self._run("SELECT position FROM snapshots WHERE phase = ? ORDER BY id DESC", (phase.code,)).fetchone()
        return load_position(row[0]) if row else None

    def positions(self) -> list[Position]:
        return [load_position(row[0]) for row in self._run("SELECT position FROM snapshots ORDER BY id")]

    def turns(self) -> list[Turn]:
        """Those of which at least one phase was played."""
        return sorted(parse_phase(row[0]).turn for row in self._run("SELECT DISTINCT turn FROM adjudications"))

    def latest_turn(self) -> Turn | None:
        row = self._run("SELECT turn FROM adjudications ORDER BY id DESC LIMIT 1").fetchone()
        return parse_phase(row[0]).turn if row else None

    def phases(self, turn: Turn) -> list[PhaseResult]:
        rows = self._run(
            "SELECT (SELECT position FROM snapshots WHERE id < later.id ORDER BY id DESC), outcomes, position"
            " FROM snapshots AS later WHERE adjudication IN (SELECT id FROM adjudications WHERE turn = ?) ORDER BY id",
            (turn_key(turn),),
        )
        results = []
        for before, outcomes, after in rows:
            start = load_position(before)
            read = tuple(outcome_from_json(start.board, entry) for entry in json.loads(outcomes))
            results.append(PhaseResult(start, read, load_position(after)))
        return results

    def bulletin(self, turn: Turn) -> Json:
        """What the turn's latest adjudication published beside its phases."""
        query = "SELECT bulletin FROM adjudications WHERE turn = ? ORDER BY id DESC"
        row = self._run(query, (turn_key(turn),)).fetchone()
        return dict(json.loads(row[0])) if row else {}

    def set_position(self, position: Position) -> None:
        self._run(
            "INSERT INTO snapshots (phase, position) VALUES (?, ?)", (position.phase.code, dump_position(position))
        )

    def add(self, phases: Sequence[PhaseResult], bulletin: Json, at: datetime) -> None:
        values = turn_key(phases[0].before.phase.turn), at.isoformat(), json.dumps(bulletin)
        adjudication = self._run("INSERT INTO adjudications VALUES (NULL, ?, ?, ?)", values).lastrowid
        for phase in phases:
            outcomes = json.dumps([outcome_to_json(outcome) for outcome in phase.outcomes])
            snapshot = phase.after.phase.code, dump_position(phase.after), adjudication, outcomes
            self._run("INSERT INTO snapshots VALUES (NULL, ?, ?, ?, ?)", snapshot)

    def take_back(self) -> datetime | None:
        """Drop the latest adjudication and any edit since. Returns when it was made, or None if there is none."""
        row = self._run("SELECT id, at FROM adjudications ORDER BY id DESC LIMIT 1").fetchone()
        if row is None:
            return None
        self._run("DELETE FROM snapshots WHERE id >= (SELECT min(id) FROM snapshots WHERE adjudication = ?)", (row[0],))
        self._run("DELETE FROM adjudications WHERE id = ?", (row[0],))
        return datetime.fromisoformat(row[1])
