"""The stored mails, each with its original bytes, its arrival and the phase that it answered."""

import json
import sqlite3
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.game.history import History, dump_position, load_position, turn_key
from depesche.game.tables import Row, Tables
from depesche.notation.answers import Answer, AnswerKind, Answers
from depesche.reading.envelope import AttachedText
from depesche.rules.codes import parse_phase
from depesche.rules.phase import Phase, Turn
from depesche.rules.position import Position

_AS_THEY_ARE = ("fingerprint", "source", "subject", "text", "omitted", "sender", "forwarded_by")
_MOMENTS = ("date", "arrival", "imported", "renewed")
_FLAGS = ("is_stray", "date_can_be_late")


class Ruling(StrEnum):
    NONE = ""
    FILED = "filed"
    FILED_AS_GREY = "grey"
    DISCARDED = "discarded"
    ENTERED = "entered"  # no mail: the GM put these orders in himself


@dataclass(frozen=True)
class StoredMail:
    fingerprint: str
    phase: Phase  # the one that it answered
    position: Position  # as it stood then
    source: str
    subject: str
    text: str
    imported: datetime
    named_turn: Turn | None = None
    omitted: str = ""
    sender: str | None = None
    forwarded_by: str | None = None
    date: datetime | None = None
    arrival: datetime | None = None
    remarks: tuple[Text, ...] = ()
    ruling: Ruling = Ruling.NONE
    filed_for: Power | None = None
    answers: Answers = field(default_factory=dict)
    id: int = 0
    attached: tuple[AttachedText, ...] = ()
    renewed: datetime | None = None  # when this text was last brought in again, after a different one
    is_stray: bool = False  # it lay among other mail, and lacks the game's id
    date_can_be_late: bool = True  # not for the mails of version 1, which may have been played as on time

    @property
    def written(self) -> datetime:
        """What mails are ordered by: the sender's date, but never later than the arrival."""
        return min(self.date, self.arrival or self.date) if self.date else self.renewed or self.imported


class Mailbox:
    def __init__(self, connection: sqlite3.Connection, history: History) -> None:
        self._tables = Tables(connection)
        self._history = history

    def of_turn(self, turn: Turn) -> list[StoredMail]:
        """Those that answered one of its phases, the oldest first."""
        return sorted(self._select("turn = ?", turn_key(turn)), key=lambda mail: (mail.written, mail.id))

    def early_for(self, turn: Turn) -> list[StoredMail]:
        """Those that name this turn, came in an earlier one, and were never ruled on."""
        named = self._select("named_turn = ? AND ruling = ''", turn_key(turn))
        return [mail for mail in named if mail.phase.turn < turn]

    def with_id(self, number: int) -> StoredMail | None:
        return next(iter(self._select("id = ?", number)), None) if 0 < number < 2**63 else None

    def with_fingerprint(self, fingerprint: str) -> StoredMail | None:
        return next(iter(self._select("fingerprint = ?", fingerprint)), None)

    def original(self, number: int) -> bytes:
        row = self._tables.first("originals", "WHERE id = ?", number)
        if row is None:
            raise sqlite3.DatabaseError("a mail without its original")
        return bytes(row["raw"])

    def next_id(self) -> int:
        return self._tables.next_id("mails")

    def add(self, mail: StoredMail, raw: bytes) -> int:
        row = {key: getattr(mail, key) for key in _AS_THEY_ARE}
        row |= {key: (moment := getattr(mail, key)) and moment.isoformat() for key in _MOMENTS}
        row |= {key: int(getattr(mail, key)) for key in _FLAGS}
        row["attached"] = json.dumps([[part.name, part.text] for part in mail.attached])
        row["source"] = mail.source.encode(errors="replace").decode()  # a file's name need not be valid text
        number = self._tables.append(
            "mails",
            **row,
            turn=turn_key(mail.phase.turn),
            phase=mail.phase.code,
            named_turn=turn_key(mail.named_turn) if mail.named_turn else "",
            position=dump_position(mail.position),
            remarks=json.dumps([[remark.source, remark.values] for remark in mail.remarks], default=str),
            ruling=mail.ruling.value,
            filed_for=mail.filed_for.code if mail.filed_for else "",
        )
        self._tables.put("originals", id=number, raw=raw)
        return number

    def rule(self, number: int, ruling: Ruling, power: Power | None = None) -> None:
        self._tables.change("mails", number, ruling=ruling.value, filed_for=power.code if power else "")

    def move(self, number: int, phase: Phase) -> None:
        self._tables.change("mails", number, turn=turn_key(phase.turn), phase=phase.code)

    def renew(self, number: int, at: datetime) -> None:
        self._tables.change("mails", number, renewed=at.isoformat())

    def answer(self, number: int, line: int, answer: Answer, at: datetime) -> None:
        said = {"kind": answer.kind.value, "text": answer.text, "lines": answer.lines}
        self._tables.put("answers", mail=number, line=line, **said, at=at.isoformat())

    def withdraw_answer(self, number: int, line: int) -> None:
        self._tables.delete("answers", "WHERE mail = ? AND line = ?", number, line)

    def _select(self, condition: str, value: object) -> list[StoredMail]:
        return [self._from_row(row) for row in self._tables.rows("mails", f"WHERE {condition}", value)]

    def _from_row(self, row: Row) -> StoredMail:
        position = load_position(self._history.board, row["position"])
        values = {key: row[key] for key in ("id", *_AS_THEY_ARE)}
        values |= {key: row[key] and datetime.fromisoformat(row[key]) for key in _MOMENTS}
        values |= {key: bool(row[key]) for key in _FLAGS}
        return StoredMail(
            **values,
            phase=parse_phase(row["phase"]),
            position=position,
            named_turn=parse_phase(row["named_turn"]).turn if row["named_turn"] else None,
            remarks=tuple(Text(source, **fields) for source, fields in json.loads(row["remarks"])),
            ruling=Ruling(row["ruling"]),
            filed_for=position.board.powers.get(row["filed_for"]),
            answers={
                one["line"]: Answer(AnswerKind(one["kind"]), one["text"], one["lines"])
                for one in self._tables.rows("answers", "WHERE mail = ?", row["id"])
            },
            attached=tuple(AttachedText(*part) for part in json.loads(row["attached"])),
        )
