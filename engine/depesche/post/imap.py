"""Reads one folder of a mailbox, and leaves it as it was: nothing is marked, moved or deleted."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.post import connecting
from depesche.post.connecting import in_time, quoted
from depesche.post.passwords import password_for
from depesche.post.servers import Server

_NEWEST = 50  # their headers are read whatever the search says, since a server's index may lag
_AT_ONCE = 200
_HEADERS = "BODY.PEEK[HEADER.FIELDS (FROM SUBJECT X-DEPESCHE)]"

logging.getLogger("imapclient").setLevel(logging.WARNING)  # below that, it logs the login and the mails


@dataclass(frozen=True)
class MailSearch:
    """Finds a mail that has one of the words in its subject, or has come from one of the senders since that day."""

    words: Sequence[str]
    senders: Sequence[str]
    since: date


@dataclass(frozen=True)
class Listed:
    uid: int
    arrival: datetime
    size: int
    headers: bytes


class MailFolder:
    def __init__(self, client: IMAPClient, name: str, status: dict[bytes, Any]) -> None:
        self._client = client
        self.name = name
        self.count = int(status.get(b"EXISTS", 0))
        self.validity = int(status.get(b"UIDVALIDITY", 0))  # when it changes, the mails were numbered anew

    def look(self, search: MailSearch, after: int) -> tuple[list[Listed], int]:
        """The headers of the mails above that UID which may be wanted, and the highest UID that was looked at."""
        newest = self._search([f"{max(1, self.count - _NEWEST + 1)}:*"]) if self.count else []
        uids = {uid for uid in newest if uid > after}
        if len(uids) < self.count and len(uids) >= _NEWEST and (keys := _criteria(search)):
            uids.update(self._search(["UID", f"{after + 1}:{max(newest)}", *keys]))
        ordered, listed = sorted(uids), []
        for start in range(0, len(ordered), _AT_ONCE):
            ask = partial(
                self._client.fetch, ordered[start : start + _AT_ONCE], ["INTERNALDATE", "RFC822.SIZE", _HEADERS]
            )
            listed += [_listed(uid, parts) for uid, parts in in_time(ask).items()]
        return listed, max(uids, default=after)

    def download(self, uid: int) -> bytes | None:
        """None if the mail has been deleted meanwhile."""
        return _body(in_time(partial(self._client.fetch, [uid], ["BODY.PEEK[]"])).get(uid, {})) or None

    def _search(self, criteria: list[object]) -> list[int]:
        return list(in_time(partial(self._client.search, criteria)))


@contextmanager
def open_folder(server: Server, password: str = "") -> Iterator[MailFolder]:
    password = password or password_for(server)
    with connecting.plain_failures(server, IMAPClientAbortError):
        client = None
        try:
            client = connecting.reached(partial(_connect, server))
            yield in_time(partial(_examine, client, server, password))
            with suppress(OSError, IMAPClientError):
                connecting.reached(client.logout)
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            raise connecting.request_refused(server, quoted(error, password)) from None
        finally:
            connecting.hang_up(client.socket() if client else None)


def _connect(server: Server) -> IMAPClient:
    context = connecting.tls_context()
    client = IMAPClient(
        server.host, server.port, ssl=server.starts_with_tls, ssl_context=context, timeout=connecting.SILENCE
    )
    client.normalise_times = False
    try:
        if not server.starts_with_tls and client.has_capability("STARTTLS"):
            client.starttls(context)
        elif not server.starts_with_tls:
            connecting.require_loopback(server)
    except Exception:
        connecting.hang_up(client.socket())
        raise
    return client


def _examine(client: IMAPClient, server: Server, password: str) -> MailFolder:
    try:
        if server.user:
            # LOGIN takes only ASCII, and its user is not quoted.
            is_simple = (server.user + password).isascii() and password.isprintable() and " " not in server.user
            (client.login if is_simple else client.plain_login)(server.user, password)
    except LoginError as error:
        if isinstance(error.__context__, IMAPClientAbortError):
            raise error.__context__ from None
        answer = error.__context__.args[0] if error.__context__ and error.__context__.args else error
        raise connecting.login_refused(server, quoted(answer, password)) from None
    client.socket().settimeout(connecting.WORKING_SILENCE)
    name = server.path or "INBOX"
    if server.path and not client.folder_exists(name):
        raise DepescheError(_("The mailbox at {host} has no folder “{name}”.", host=server.place, name=name))
    return MailFolder(client, name, client.select_folder(name, readonly=True))


def _criteria(search: MailSearch) -> list[object]:
    keys: list[object] = [["SUBJECT", word] for word in search.words if word.isascii()]
    senders: list[object] = [["FROM", _ascii_part(sender)] for sender in search.senders]
    return _any_of([*keys, *([["SINCE", search.since, *_any_of(senders)]] if senders else [])])


def _ascii_part(address: str) -> str:
    """A domain with an umlaut has two spellings."""
    return address if address.isascii() else f"{address.partition('@')[0]}@"


def _any_of(keys: list[object]) -> list[object]:
    return [*["OR"] * (len(keys) - 1), *keys]


def _listed(uid: int, parts: dict[bytes, Any]) -> Listed:
    arrival = parts.get(b"INTERNALDATE") or datetime.now(UTC)
    return Listed(uid, arrival.astimezone(UTC), int(parts.get(b"RFC822.SIZE", 0)), _body(parts))


def _body(parts: dict[bytes, Any]) -> bytes:
    """Servers spell the name of what was asked for in their own ways."""
    return next((value for key, value in parts.items() if key.startswith(b"BODY[") and value), b"")
