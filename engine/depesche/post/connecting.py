"""What all connections share: checked certificates, limits on time, and failures as plain messages."""

import re
import socket
import ssl
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.base.threads import in_background
from depesche.post.passwords import PasswordError
from depesche.post.servers import Server

SILENCE = 15.0  # seconds in which a server must be reached, and for which it may say nothing during the login
WORKING_SILENCE = 45.0  # after the login: it may be searching a large mailbox, or scaling a picture
LONGEST_STEP = 120.0  # seconds for one search, mail or picture, however steadily it trickles
_LONGEST_QUOTATION = 200
_BASE64 = re.compile(r"[A-Za-z0-9+/]{4,}={0,2}")

Outcome = TypeVar("Outcome")


def tls_context() -> ssl.SSLContext:
    """Checks the certificate and its name against the authorities that the system trusts."""
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def reached(connect: Callable[[], Outcome]) -> Outcome:
    """A socket's own timeout covers neither looking up the name nor trying its addresses in turn."""
    return in_background(connect).result(SILENCE)


def in_time(step: Callable[[], Outcome]) -> Outcome:
    return in_background(step).result(LONGEST_STEP)


def hang_up(connection: socket.socket | None) -> None:
    """Also wakes a step that was given up and still waits."""
    if connection:
        with suppress(OSError):
            connection.shutdown(socket.SHUT_RDWR)
        connection.close()


def require_loopback(server: Server) -> None:
    """For a server that does not offer STARTTLS."""
    if not server.is_loopback:
        raise DepescheError(_("{host} offers no encryption, so Depesche has sent it nothing.", host=server.place))


def quoted(answer: object, password: str) -> str:
    """A server's words, on one line and never with the password."""
    text = answer.decode(errors="replace") if isinstance(answer, bytes) else str(answer)
    text = _without(password, text) if password else text
    return " ".join("".join(one if one.isprintable() else " " for one in text).split())[:_LONGEST_QUOTATION]


def _without(password: str, text: str) -> str:
    """A server may repeat a login as it was sent: with backslashes, or in Base64."""

    def hidden(word: re.Match[str]) -> str:
        with suppress(ValueError):
            if password.encode(errors="replace") in b64decode(word[0] + "=="):
                return "…"
        return word[0]

    escaped = "".join(rf"\\*{re.escape(one)}" if one in "\\\"'" else re.escape(one) for one in password)
    return re.sub(escaped, "…", _BASE64.sub(hidden, text))


def login_wanted(server: Server) -> DepescheError:
    return DepescheError(
        _(
            "{host} wants a login. Name the user in its address, like {example}.",
            host=server.place,
            example=server.service.example,
        )
    )


def login_refused(server: Server, answer: str) -> PasswordError:
    return PasswordError(
        _(
            "{host} has refused the login of {user}. Check the name and the password; many providers want an app"
            " password. It said: {answer}",
            host=server.place,
            user=server.user,
            answer=answer,
        )
    )


def request_refused(server: Server, answer: str) -> DepescheError:
    return DepescheError(_("{host} has refused. It said: {answer}", host=server.place, answer=answer))


@contextmanager
def plain_failures(server: Server, *broken: type[Exception]) -> Iterator[None]:
    """`broken` are the errors by which a library tells of a failed connection."""
    failures: tuple[type[Exception], ...] = (OSError, *broken)
    try:
        yield
    except failures as error:
        raise DepescheError(_in_words(server.place, error)) from None


def _in_words(host: str, error: BaseException) -> str:
    cause: BaseException | None = error
    while cause:  # the libraries wrap the system's error in their own
        if isinstance(cause, ssl.SSLCertVerificationError):
            return _(
                "The certificate of {host} cannot be trusted ({reason}), so Depesche has sent it nothing.",
                host=host,
                reason=quoted(getattr(cause, "verify_message", "") or cause, "").rstrip("."),
            )
        if isinstance(cause, TimeoutError):
            return _("{host} has not answered in time. Check the network, and try again.", host=host)
        if isinstance(cause, socket.gaierror):
            return _("{host} cannot be found. Check its name, and whether this computer is online.", host=host)
        if isinstance(cause, ConnectionRefusedError):
            return _("{host} takes no connection. Check its name and its port.", host=host)
        if isinstance(cause, ssl.SSLError) and getattr(cause, "reason", "") in _NO_TLS:
            return _("No encrypted connection to {host} came about. Check the port and the encryption.", host=host)
        cause = cause.__cause__ or cause.__context__
    return _("The connection to {host} has failed or was cut. Check the network, and try again.", host=host)


_NO_TLS = ("WRONG_VERSION_NUMBER", "RECORD_LAYER_FAILURE", "UNSUPPORTED_PROTOCOL", "SSLV3_ALERT_HANDSHAKE_FAILURE")
