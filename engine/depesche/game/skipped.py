"""The mails that an import passed over, kept until the turn ends so that the GM can take one in."""

import sqlite3
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum

from depesche.game.tables import Tables

MOST_KEPT = 200
LARGEST_ORIGINAL = 256 * 1024  # bytes


class SkipReason(StrEnum):
    """The values are stored in game files."""

    NO_GAME_ID = "no id"
    FINISHED_TURN = "finished"
    OWN_LETTER = "own letter"
    KNOWN = "known"


@dataclass(frozen=True)
class SkippedMail:
    fingerprint: str
    reason: SkipReason
    source: str
    subject: str
    sender: str | None
    received: datetime | None
    raw: bytes = field(default=b"", repr=False)  # empty if it is too large, or can never be taken in
    id: int = 0


def worth_keeping(mails: Iterable[SkippedMail]) -> list[SkippedMail]:
    """The newest first, and those that may still matter before the others."""

    def rank(mail: SkippedMail) -> tuple[bool, float, str]:
        is_settled = mail.reason in (SkipReason.KNOWN, SkipReason.OWN_LETTER)
        return is_settled, -mail.received.timestamp() if mail.received else -float("inf"), mail.fingerprint

    return sorted({mail.fingerprint: mail for mail in mails}.values(), key=rank)[:MOST_KEPT]


class SkippedMails:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._tables = Tables(connection)

    def all(self) -> list[SkippedMail]:
        rows = list(self._tables.rows("skipped"))
        for row in rows:
            row["reason"] = SkipReason(row["reason"])
            row["received"] = row["received"] and datetime.fromisoformat(row["received"])
        return worth_keeping(SkippedMail(**row) for row in rows)

    def count(self) -> int:
        """Without those that are filed already."""
        return len(self._tables.distinct("skipped", "id", "WHERE reason != ?", SkipReason.KNOWN.value))

    def add(self, mails: Iterable[SkippedMail]) -> None:
        """Writes only what is new, since a watched folder is imported again and again."""
        old = self.all()
        kept = worth_keeping([*mails, *old])
        for mail in set(old) - set(kept):
            self.drop(mail.fingerprint)
        for mail in (mail for mail in kept if not mail.id):
            self._tables.append(
                "skipped",
                fingerprint=mail.fingerprint,
                reason=mail.reason.value,
                source=mail.source.encode(errors="replace").decode(),
                subject=mail.subject,
                sender=mail.sender,
                received=mail.received and mail.received.isoformat(),
                raw=mail.raw,
            )

    def drop(self, fingerprint: str) -> None:
        self._tables.delete("skipped", "WHERE fingerprint = ?", fingerprint)

    def clear(self) -> None:
        self._tables.delete("skipped", "WHERE 1")
