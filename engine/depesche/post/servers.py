"""A server as its user names it: a URL, which never holds a password."""

import ipaddress
import re
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import quote, unquote, urlsplit

from depesche.base.errors import DepescheError
from depesche.base.i18n import _

_PORTS = {"imaps": 993, "imap": 143, "smtps": 465, "smtp": 587, "https": 443, "http": 80}
_HOST = re.compile(r"[\w-]{1,63}(?:\.[\w-]{1,63})*\.?|[0-9a-f:]+")


class Service(StrEnum):
    """The value is the scheme that starts without TLS."""

    IMAP = "imap"
    SMTP = "smtp"
    BLOG = "http"

    @property
    def example(self) -> str:
        return f"{self}s://USER@{'blog' if self is Service.BLOG else self}.example.org"


@dataclass(frozen=True)
class Server:
    service: Service
    host: str
    port: int
    starts_with_tls: bool
    user: str = ""  # without one there is no login
    path: str = ""  # the mailbox's folder, or the blog's

    @classmethod
    def parse(cls, service: Service, url: str) -> "Server":
        """No refusal repeats the URL, in case a password was typed into it."""
        malformed = DepescheError(_("That is no server's address. Write it like {example}.", example=service.example))
        try:
            parts = urlsplit(url.strip())
            port, host = parts.port, parts.hostname or ""
            host.encode("idna")
        except ValueError:
            raise malformed from None
        has_slash_in_password = parts.username is None and ":" in parts.netloc and "@" in parts.path
        if parts.password is not None or has_slash_in_password:
            raise DepescheError(_("Leave the password out of the server's address: it would be stored in the game."))
        user, path = unquote(parts.username or ""), unquote(parts.path).strip("/")
        is_plain = (user + path).isprintable() and not (parts.query or parts.fragment)
        if parts.scheme not in (service, f"{service}s") or not _HOST.fullmatch(host) or not is_plain:
            raise malformed
        server = cls(service, host, port or _PORTS[parts.scheme], parts.scheme != service, user, path)
        if service is Service.BLOG and not server.starts_with_tls and not server.is_loopback:
            raise DepescheError(_("The blog's address must start with https://, or anyone could read the password."))
        return server

    @property
    def scheme(self) -> str:
        return f"{self.service}s" if self.starts_with_tls else str(self.service)

    @property
    def place(self) -> str:
        """The host, and the port unless it is the usual one."""
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == _PORTS[self.scheme] else f"{host}:{self.port}"

    @property
    def site(self) -> str:
        """The URL without its user."""
        return f"{self.scheme}://{self.place}/{quote(self.path)}".rstrip("/")

    @property
    def url(self) -> str:
        return self.site.replace("://", f"://{quote(self.user, safe='@+')}@", 1) if self.user else self.site

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"
