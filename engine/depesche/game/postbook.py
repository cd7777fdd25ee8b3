"""The GM's account, and what has gone out through it. No password has a place here."""

import sqlite3
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from depesche.game.tables import Tables


class SendingState(StrEnum):
    """The values are stored in game files."""

    UNCERTAIN = "uncertain"  # noted before a mail is handed over, so that a crash leaves this behind
    SENT = "sent"
    REFUSED = "refused"


@dataclass(frozen=True)
class Sending:
    """One attempt at one recipient."""

    topic: str  # such as the report of a turn
    version: str  # of the topic's letter
    recipient: str
    state: SendingState
    at: datetime
    message_id: str = ""
    reason: str = ""  # the server's, for a refusal
    is_automatic: bool = False
    id: int = 0


@dataclass(frozen=True)
class Posting:
    blog: str
    topic: str
    slug: str  # noted before the post is made, so that it is found again after a crash
    post: int = 0
    version: str = ""
    link: str = ""


@dataclass(frozen=True)
class Bookmark:
    """How far a mailbox has been looked through."""

    scope: str  # what was looked for, and where
    validity: int
    uid: int


class Postbook:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._tables = Tables(connection)

    def account(self) -> dict[str, str]:
        return {row["key"]: row["value"] for row in self._tables.rows("account")}

    def save_account(self, pairs: Mapping[str, str]) -> None:
        for key, value in pairs.items():
            self._tables.put("account", key=key, value=value)

    def bookmark(self) -> Bookmark | None:
        row = self._tables.first("bookmark", "")
        return Bookmark(**row) if row else None

    def save_bookmark(self, bookmark: Bookmark) -> None:
        self._tables.delete("bookmark", "WHERE 1")
        self._tables.put("bookmark", **vars(bookmark))

    def sendings(self, topic: str) -> list[Sending]:
        """The oldest first."""
        rows = list(self._tables.rows("sendings", "WHERE topic = ? ORDER BY id", topic))
        for row in rows:
            row.update(state=SendingState(row["state"]), at=datetime.fromisoformat(row["at"]))
            row["is_automatic"] = bool(row["is_automatic"])
        return [Sending(**row) for row in rows]

    def add_sending(self, sending: Sending) -> int:
        row = {key: value for key, value in vars(sending).items() if key != "id"}
        row.update(state=sending.state.value, at=sending.at.isoformat(), is_automatic=int(sending.is_automatic))
        return self._tables.append("sendings", **row)

    def conclude_sending(self, number: int, state: SendingState, reason: str = "") -> None:
        self._tables.change("sendings", number, state=state.value, reason=reason)

    def posting(self, blog: str, topic: str) -> Posting | None:
        row = self._tables.first("postings", "WHERE blog = ? AND topic = ?", blog, topic)
        return Posting(**row) if row else None

    def save_posting(self, posting: Posting) -> None:
        self._tables.put("postings", **vars(posting))
