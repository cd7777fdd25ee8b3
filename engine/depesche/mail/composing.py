"""Mails to send: for a server, as a draft file, as text to copy, as a mailto link; and their calendar entry."""

import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import TYPE_CHECKING
from urllib.parse import quote

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, pgettext

if TYPE_CHECKING:
    from email.message import EmailMessage

MAILTO_LENGTH = 2000  # Windows and Outlook cut a longer link short without a word

_ATOM = r"[A-Za-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@(?:[^\W_](?:[^\W_]|-)*\.)+[^\W_](?:[^\W_]|-)+")
_SIGNATURE_LINE = re.compile(r"^--[ \t\xa0]*$", re.M)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


@dataclass(frozen=True)
class Enclosure:
    """A file to send. With a `content_id` it is an image that the HTML shows as `cid:<content_id>`."""

    name: str
    content_type: str
    data: bytes = field(repr=False)
    content_id: str = ""


@dataclass(frozen=True)
class Outgoing:
    to: tuple[str, ...] = ()
    bcc: tuple[str, ...] = ()
    sender: str = ""
    subject: str = ""
    text: str = ""
    html: str = ""
    attachments: tuple[Enclosure, ...] = ()
    kind: str = ""
    thread: tuple[str, ...] = ()  # the ids of the mails before it, down to the one that it answers
    is_automatic: bool = False  # it goes out without anybody having seen it
    is_personal: bool = False  # to one player, not to all

    @property
    def recipients(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.to, *self.bcc)))


def is_address(text: str) -> bool:
    """One bare address such as zar@example.org, with no name and no space around it."""
    return len(text) <= 254 and "=?" not in text and _ADDRESS.fullmatch(text) is not None and bool(_ascii(text))


def as_eml(outgoing: Outgoing) -> bytes:
    """A draft that a mail program opens for sending. It has no date and no id: sending gives it those."""
    mail = _composed(outgoing)
    mail["X-Unsent"] = "1"  # Outlook and Thunderbird
    mail["X-Uniform-Type-Identifier"] = "com.apple.mail-draft"
    return mail.as_bytes()


def as_sent(outgoing: Outgoing, message_id: str, at: datetime) -> bytes:
    """For a server, which is told the recipients apart: the mail does not show who is in Bcc."""
    mail = _composed(replace(outgoing, bcc=()))
    if not outgoing.to:
        mail["To"] = "undisclosed-recipients:;"
    mail["Date"] = at
    mail.set_raw("Message-ID", message_id)
    if outgoing.is_automatic:
        mail["Auto-Submitted"] = "auto-replied"
        mail["X-Auto-Response-Suppress"] = "OOF, AutoReply"  # Exchange
    return mail.as_bytes()


def new_message_id(outgoing: Outgoing) -> str:
    from uuid import uuid4

    return f"<{uuid4().hex}@{for_servers(outgoing.sender).partition('@')[2]}>"


def for_servers(address: str) -> str:
    return _checked((address,))[0]


def _composed(outgoing: Outgoing) -> "EmailMessage":
    from email.message import EmailMessage
    from email.policy import SMTP

    mail = EmailMessage(SMTP.clone(cte_type="7bit", refold_source="none"))
    senders = (outgoing.sender,) if outgoing.sender else ()
    for name, addresses in (("From", senders), ("To", outgoing.to), ("Bcc", outgoing.bcc)):
        if addresses:
            mail[name] = ", ".join(_checked(addresses))
    _set_text_header(mail, "Subject", outgoing.subject)
    if outgoing.kind:
        _set_text_header(mail, "X-Depesche", outgoing.kind)
    if outgoing.thread:
        mail.set_raw("In-Reply-To", outgoing.thread[-1])
        mail.set_raw("References", "\n ".join(outgoing.thread))
    mail.set_content(_body(outgoing), cte="quoted-printable")
    inline = [each for each in outgoing.attachments if each.content_id and outgoing.html]
    if outgoing.html:
        mail.add_alternative(_lines(outgoing.html), subtype="html", cte="quoted-printable")
        page = list(mail.iter_parts())[-1]
        for image in inline:
            cid = f"<{quote(image.content_id, safe='@')}>"
            page.add_related(image.data, *_type(image), cid=cid, filename=_name(image), disposition="inline")
    for enclosure in outgoing.attachments:
        if enclosure not in inline:
            method = {"method": "PUBLISH", "charset": "utf-8"} if enclosure.content_type == "text/calendar" else {}
            mail.add_attachment(enclosure.data, *_type(enclosure), filename=_name(enclosure), params=method)
    return mail


def as_text(outgoing: Outgoing) -> str:
    """The subject line and the text, to copy."""
    label = pgettext("mail header", "Subject")
    return f"{label}: {_one_line(outgoing.subject)}\n\n{_body(outgoing)}"


def mailto_url(outgoing: Outgoing) -> str | None:
    """None where the link would be cut short or would lose the attachments."""
    fields = {
        "bcc": ",".join(_checked(outgoing.bcc)),
        "subject": _one_line(outgoing.subject),
        "body": _body(outgoing).replace("\n", "\r\n"),
    }
    query = "&".join(f"{name}={quote(value, safe='')}" for name, value in fields.items() if value)
    url = f"mailto:{quote(','.join(_checked(outgoing.to)), safe='@,')}?{query}"
    return None if outgoing.attachments or len(url) > MAILTO_LENGTH else url


def calendar_entry(
    uid: str, summary: str, description: str, start: datetime, end: datetime, organiser: str = "", sequence: int = 0
) -> bytes:
    """An .ics file. An entry with the same `uid` and a higher `sequence` replaces this one in the calendar."""
    from icalendar import Calendar, Event

    event = Event()
    event.add("uid", _one_line(uid))
    event.add("sequence", sequence)
    if organiser:
        event.add("organizer", f"mailto:{for_servers(organiser)}")
    event.add("summary", _one_line(summary))
    event.add("description", _lines(description))
    for name, moment in (("dtstamp", datetime.now(UTC)), ("dtstart", start), ("dtend", end)):
        event.add(name, moment.astimezone(UTC))
    calendar = Calendar()
    for name, value in (("prodid", "-//Depesche//Depesche//EN"), ("version", "2.0"), ("method", "PUBLISH")):
        calendar.add(name, value)
    calendar.add_component(event)
    return bytes(calendar.to_ical())


def _ascii(address: str) -> str:
    """The address with an umlaut domain as mail servers spell it; empty if there is no such spelling."""
    local, domain = address.split("@")
    try:
        return f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        return ""


def _checked(addresses: tuple[str, ...]) -> list[str]:
    for address in addresses:
        if not is_address(address):
            raise DepescheError(_("“{address}” is not a mail address.", address=_one_line(address)))
    return [_ascii(address) for address in addresses]


def _set_text_header(mail: "EmailMessage", name: str, text: str) -> None:
    from email.header import Header

    # The usual setter decodes encoded words that a user typed, line breaks included.
    text = _one_line(text)
    charset = "us-ascii" if text.isascii() and "=?" not in text and len(text) < 900 else "utf-8"
    mail.set_raw(name, Header(text, charset, header_name=name).encode())


def _one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def _lines(text: str) -> str:
    return _CONTROLS.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def _body(outgoing: Outgoing) -> str:
    """Two dashes in the press are indented, or all that follows would be taken for a signature."""
    return _SIGNATURE_LINE.sub(" --", _lines(outgoing.text))


def _name(enclosure: Enclosure) -> str:
    return _one_line(enclosure.name).replace("=?", "=_")


def _type(enclosure: Enclosure) -> tuple[str, str]:
    found = re.fullmatch(r"([\w.+-]+)/([\w.+-]+)", enclosure.content_type, re.ASCII)
    return (found[1], found[2]) if found else ("application", "octet-stream")
