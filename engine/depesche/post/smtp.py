"""Hands mails to an SMTP server in two steps, so that the caller can note the moment from which one may be out."""

import smtplib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.mail.composing import for_servers
from depesche.post import connecting
from depesche.post.connecting import in_time, quoted
from depesche.post.passwords import password_for
from depesche.post.servers import Server

_OWN_NAME = "[127.0.0.1]"  # the computer's real name would be shown to every recipient
_LOGGED_IN, _TAKEN, _WILL_FORWARD, _CLOSING = 235, 250, 251, 421


class MailRefusedError(DepescheError):
    """The server has said no to a mail, so it has surely not been sent."""


class Relay:
    def __init__(self, client: smtplib.SMTP, server: Server, password: str) -> None:
        self._client, self._server, self._password = client, server, password

    def address(self, sender: str, recipients: Sequence[str]) -> dict[str, str]:
        """Begin a mail. Returns the recipients that are refused, each with the server's reason."""
        code, answer = in_time(partial(self._client.mail, for_servers(sender)))
        if code != _TAKEN:
            raise DepescheError(
                _(
                    "{host} takes no mail from {sender}. It said: {answer}",
                    host=self._server.place,
                    sender=sender,
                    answer=self._said(code, answer),
                )
            )
        refused = {}
        for recipient in recipients:
            code, answer = in_time(partial(self._client.rcpt, for_servers(recipient)))
            if code == _CLOSING:
                raise connecting.request_refused(self._server, self._said(code, answer))
            if code not in (_TAKEN, _WILL_FORWARD):
                refused[recipient] = self._said(code, answer)
        return refused

    def deliver(self, mail: bytes) -> None:
        """After any failure but MailRefusedError, nobody can know whether it is out."""
        try:
            code, answer = in_time(partial(self._client.data, mail))
        except smtplib.SMTPDataError as error:
            code, answer = error.smtp_code, quoted(error.smtp_error, self._password).encode()
        if code >= 400:
            raise MailRefusedError(self._said(code, answer))
        if code != _TAKEN:
            raise smtplib.SMTPServerDisconnected

    def drop(self) -> None:
        """The mail that was begun."""
        in_time(self._client.rset)

    def _said(self, code: int, answer: bytes) -> str:
        return f"{code} {quoted(answer, self._password)}"


@contextmanager
def open_relay(server: Server, password: str = "") -> Iterator[Relay]:
    password = password or password_for(server)
    with connecting.plain_failures(server):
        client = None
        try:
            client = connecting.reached(partial(_connect, server))
            # A relay on this computer may want no login, though the user names the sender.
            if server.user and (client.has_extn("auth") or not server.is_loopback):
                in_time(partial(_log_in, client, server, password))
            if client.sock:
                client.sock.settimeout(connecting.WORKING_SILENCE)
            yield Relay(client, server, password)
            with suppress(OSError):
                connecting.reached(client.quit)
        except smtplib.SMTPAuthenticationError as error:
            raise connecting.login_refused(server, quoted(error.smtp_error, password)) from None
        except smtplib.SMTPResponseException as error:
            raise connecting.request_refused(server, quoted(error.smtp_error, password)) from None
        finally:
            connecting.hang_up(client.sock if client else None)


def _connect(server: Server) -> smtplib.SMTP:
    context = connecting.tls_context()
    kind = partial(smtplib.SMTP_SSL, context=context) if server.starts_with_tls else smtplib.SMTP
    client = kind(server.host, server.port, _OWN_NAME, timeout=connecting.SILENCE)
    try:
        client.ehlo_or_helo_if_needed()
        if not server.starts_with_tls and client.has_extn("starttls"):
            client.starttls(context=context)
            client.ehlo_or_helo_if_needed()
        elif not server.starts_with_tls:
            connecting.require_loopback(server)
    except Exception:
        client.close()
        raise
    return client


def _log_in(client: smtplib.SMTP, server: Server, password: str) -> None:
    if not {"PLAIN", "LOGIN", "CRAM-MD5"} & set(client.esmtp_features.get("auth", "").upper().split()):
        raise DepescheError(_("{host} takes no login with a password.", host=server.place))
    if (server.user + password).isascii():
        client.login(server.user, password)
        return
    # smtplib encodes a login as ASCII, where RFC 4616 has UTF-8.
    secret = b64encode(f"\0{server.user}\0{password}".encode()).decode()
    code, answer = client.docmd("AUTH", f"PLAIN {secret}")
    if code != _LOGGED_IN:
        raise smtplib.SMTPAuthenticationError(code, answer)
