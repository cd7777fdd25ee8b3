"""Reads one folder of a mailbox, and leaves it as it was: nothing is marked, moved or deleted."""

import logging
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import partial
from typing import Any

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError, LoginError, ProtocolError

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.post import connecting
from depesche.post.connecting import Outcome, quoted
from depesche.post.passwords import password_for
from depesche.post.servers import Server

_NEWEST = 50  # their headers are read whatever the search says, since a server's index may lag
_AT_ONCE = 200  # headers; a folder with no more mails than that needs no search
_HEADERS = "BODY.PEEK[HEADER.FIELDS (FROM SUBJECT X-DEPESCHE)]"
_ATOM = re.compile(r"[\w@.+-]+")
_SERVERS_WORDS = re.compile(r"""\bb(['"])(.*?)\1(?:\]|$|\n)""")  # as the libraries wrap them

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


class _GarbledError(Exception):
    """The server's answer is not what IMAP prescribes."""


def _understood(step: Callable[[], Outcome]) -> Outcome:
    """The libraries have no error of their own for most answers that they cannot take apart."""
    try:
        return step()
    except OSError:  # a bad certificate is a ValueError too
        raise
    except (ProtocolError, LookupError, TypeError, ValueError, AttributeError):
        raise _GarbledError from None


def _in_time(step: Callable[[], Outcome]) -> Outcome:
    return _understood(partial(connecting.in_time, step))


class MailFolder:
    def __init__(self, client: IMAPClient, name: str, status: dict[bytes, Any]) -> None:
        self._client = client
        self.name = name
        self.count = int(status.get(b"EXISTS", 0))
        self.validity = int(status.get(b"UIDVALIDITY", 0))  # when it changes, the mails were numbered anew

    def look(self, search: MailSearch, after: int) -> tuple[list[Listed], int]:
        """The headers of the mails above that UID which may be wanted, and the highest UID that was looked at."""
        uids = {uid for uid in self._candidates(search, after) if uid > after}
        ordered, listed = sorted(uids), []
        for start in range(0, len(ordered), _AT_ONCE):
            listed += _in_time(partial(self._list, ordered[start : start + _AT_ONCE]))
        self._require_deleted(uids - {mail.uid for mail in listed})
        return listed, max(uids, default=after)

    def download(self, uid: int) -> bytes | None:
        """None if the mail has been deleted meanwhile."""
        raw = _body(_in_time(partial(self._client.fetch, [uid], ["BODY.PEEK[]"])).get(uid, {}))
        self._require_deleted(set() if raw else {uid})
        return raw or None

    def _list(self, uids: list[int]) -> list[Listed]:
        found = self._client.fetch(uids, ["INTERNALDATE", "RFC822.SIZE", _HEADERS])
        return [_listed(uid, parts) for uid, parts in found.items()]

    def _require_deleted(self, unanswered: set[int]) -> None:
        """Or the bookmark would pass over a mail that nobody has seen."""
        if unanswered and not unanswered.isdisjoint(self._all()):
            raise _GarbledError

    def _all(self) -> list[int]:
        return list(_in_time(partial(self._client.search, ["ALL"])))

    def _candidates(self, search: MailSearch, after: int) -> list[int]:
        """Where the server cannot search, all mails."""
        if self.count > _AT_ONCE and (newest := self._search([f"{self.count - _NEWEST + 1}:*"])):
            if min(newest) <= after or not (keys := _criteria(search)):
                return newest
            if (found := self._search(["UID", f"{after + 1}:{max(newest)}", *keys])) is not None:
                return [*found, *newest]
        return self._all()

    def _search(self, criteria: list[object]) -> list[int] | None:
        try:
            return list(_in_time(partial(self._client.search, criteria)))
        except IMAPClientAbortError:
            raise
        except IMAPClientError:
            return None


@contextmanager
def open_folder(server: Server, password: str = "") -> Iterator[MailFolder]:
    password = password or password_for(server)
    with connecting.plain_failures(server, IMAPClientAbortError):
        client = None
        try:
            client = _understood(partial(connecting.reached, partial(_connect, server)))
            yield _in_time(partial(_examine, client, server, password))
            with suppress(OSError, IMAPClientError):
                connecting.reached(client.logout)
        except _GarbledError:
            raise DepescheError(
                _("The answer of {host} is incomplete or not understood. Please try again.", host=server.place)
            ) from None
        except IMAPClientAbortError:
            raise
        except IMAPClientError as error:
            raise connecting.request_refused(server, _said(error, password)) from None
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
    lacks_login = not bytes(client.welcome).upper().startswith(b"* PREAUTH")
    if lacks_login and server.user:
        _log_in(client, server, password)
    elif lacks_login:
        client._imap.state = "AUTH"  # whether it takes a login is for the server to say, not for imaplib
    client.socket().settimeout(connecting.WORKING_SILENCE)
    name = server.path or "INBOX"
    try:
        if server.path and not client.folder_exists(name):
            raise DepescheError(_("The mailbox at {host} has no folder “{name}”.", host=server.place, name=name))
        return MailFolder(client, name, client.select_folder(name, readonly=True))
    except IMAPClientError as error:
        if lacks_login and not server.user and not isinstance(error, IMAPClientAbortError):
            raise connecting.login_wanted(server) from None
        raise


def _log_in(client: IMAPClient, server: Server, password: str) -> None:
    user = server.user
    try:
        if (user + password).isascii() and password.isprintable() and not client.has_capability("LOGINDISABLED"):
            escaped = user.replace("\\", "\\\\").replace('"', '\\"')
            # imaplib quotes only the password.
            client.login(user if _ATOM.fullmatch(user) else f'"{escaped}"', password)
        else:
            client.plain_login(user, password)
    except LoginError as error:
        if isinstance(error.__context__, IMAPClientAbortError):
            raise error.__context__ from None
        raise connecting.login_refused(server, _said(error.__context__ or error, password)) from None


def _said(error: BaseException, password: str) -> str:
    answer = error.args[0] if error.args else error
    wrapped = _SERVERS_WORDS.search(answer) if isinstance(answer, str) else None
    return quoted(wrapped[2] if wrapped else answer, password)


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
    return Listed(uid, arrival.astimezone(UTC), int(parts.get(b"RFC822.SIZE") or 0), _body(parts))


def _body(parts: dict[bytes, Any]) -> bytes:
    """Servers spell the name of what was asked for in their own ways."""
    bodies = (value for key, value in parts.items() if key.startswith(b"BODY[") and isinstance(value, bytes))
    return next(filter(None, bodies), b"")
