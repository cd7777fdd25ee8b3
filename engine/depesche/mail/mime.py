"""Internet mail (.eml, and each mail of an mbox) to a letter."""

import binascii
import email.errors
import email.message
import email.parser
import email.policy
import re
from contextlib import nullcontext
from dataclasses import replace
from datetime import UTC
from html import escape
from typing import NamedTuple

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.mail import limits
from depesche.mail.attachments import Gathering, MailReader
from depesche.mail.decoding import decode, decode_page, unflow
from depesche.mail.fields import address_in, date_in, header_text
from depesche.mail.letter import Letter

Part = email.message.Message

_CUT_SHORT = (email.errors.CloseBoundaryNotFoundDefect, email.errors.InvalidBase64PaddingDefect)
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


class _Body(NamedTuple):
    text: str
    html: str = ""


class _ShortHeaders(email.policy.Compat32):
    """The parser takes quadratic time on the parameters of a very long header."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        return name, value[: limits.HEADER_LENGTH]

    def header_fetch_parse(self, name: str, value: str) -> str:
        if value.isascii():
            return value
        return decode(value.encode("utf-8", "surrogateescape"))


def read_mime(data: bytes, depth: int, read_mail: MailReader) -> Letter:
    return _letter(_parse(data, depth), depth, read_mail)


def letter_from_headers(headers: str) -> Letter:
    """A letter without a text yet, for a file that stores the headers apart."""
    block = headers.lstrip()
    if block.startswith("Microsoft Mail Internet Headers"):
        block = block.partition("\n")[2]
    return _heading(email.parser.HeaderParser(policy=_ShortHeaders()).parsestr(block))


def _parse(data: bytes, depth: int) -> Part:
    limits.check_lines(max(data.count(b"\n"), data.count(b"\r")), limits.SOURCE_LINES)
    parts = 0

    class CountedPart(Part):
        """Stops the parser as soon as a limit is passed."""

        level = depth

        def attach(self, payload: "Part | str") -> None:
            nonlocal parts
            parts += 1
            limits.check_parts(parts)
            limits.check_nesting(self.level + 1)
            if isinstance(payload, CountedPart):
                payload.level = self.level + 1
            super().attach(payload)

    return email.parser.BytesParser(CountedPart, policy=_ShortHeaders()).parsebytes(data)


def _heading(mail: Part) -> Letter:
    date = date_in(mail.get("Date", ""))
    arrival = date_in(mail.get("Received", "").rpartition(";")[2])
    sent = date or arrival
    return Letter(
        subject=header_text(mail.get("Subject", "")),
        text="",
        sender=address_in(", ".join(mail.get_all("From", []))),
        date=date,
        arrival=arrival,
        kind=header_text(mail.get("X-Depesche", "")),
        identity=f"{header_text(mail.get('Message-ID', ''))} {sent.astimezone(UTC) if sent else ''}",
        answers="In-Reply-To" in mail,
    )


def _letter(mail: Part, depth: int, read_mail: MailReader) -> Letter:
    if mail.get_content_type() in _ENCRYPTED:
        raise DepescheError(_("The mail is encrypted or sealed with S/MIME. Copy its text from the mail program."))
    gathering = Gathering(read_mail)
    shown = _joined(_pieces(mail, depth, gathering))
    if any(isinstance(defect, _CUT_SHORT) for part in mail.walk() for defect in part.defects):
        gathering.remarks.append(Text("The mail seems to be cut short."))
    if mail.get_content_type() == "multipart/report":  # a bounce encloses a mail without forwarding it
        gathering.letters.clear()
    return gathering.added_to(replace(_heading(mail), text=shown.text, html=shown.html))


def _alternatives(part: Part, depth: int, gathering: Gathering) -> _Body:
    bodies = [_joined(_pieces(child, depth + 1, gathering)) for child in _children(part)]
    plain = next((body.text for body in bodies if body.text and not body.html), "")
    return _Body(plain, next((body.html for body in reversed(bodies) if body.html), ""))


def _pieces(part: Part, depth: int, gathering: Gathering) -> list[_Body]:
    """What a mail program would show of this part; everything else goes to `gathering`."""
    content_type = header_text(part.get_content_type())
    if content_type == "multipart/alternative" and part.is_multipart():
        return [_alternatives(part, depth, gathering)]
    if content_type in ("message/rfc822", "message/global"):
        for child in _children(part):
            with gathering.surviving(header_text(child.get("Subject", content_type))):
                _enclose(part, child, depth + 1, gathering)
        return []
    if part.is_multipart():
        pieces: list[_Body] = []
        for child in _children(part):
            with gathering.surviving(header_text(child.get_content_type())) if pieces else nullcontext():
                pieces += _pieces(child, depth + 1, gathering)
        return pieces
    if content_type.startswith("multipart/"):
        raise DepescheError(_("The mail is damaged: its parts cannot be told apart."))
    data, charset = _content(part), _parameter(part, "charset")
    name = _parameter(part, "filename", "Content-Disposition") or _parameter(part, "name")
    attached = part.get_content_disposition() == "attachment"
    if name or attached or content_type not in ("text/plain", "text/html"):
        shown = content_type.startswith("image/") and "Content-ID" in part and not attached
        gathering.add(name, content_type, data, depth, charset, shown)
        return []
    if content_type == "text/html":
        return [_Body("", decode_page(data, charset))]
    text = decode(data, charset)
    limits.check_lines(text.count("\n"), limits.TEXT_LINES)
    flowed = _parameter(part, "format").lower() == "flowed"
    return [_Body(unflow(text, _parameter(part, "delsp").lower() == "yes") if flowed else text)]


def _enclose(wrapper: Part, mail: Part, depth: int, gathering: Gathering) -> None:
    if _transfer_encoding(wrapper) == "base64" and not mail.keys():  # forbidden, and yet common
        gathering.add("", "message/rfc822", _from_base64(_content(mail)), depth)
    else:
        gathering.letters.append(_letter(mail, depth, gathering.read_mail))


def _children(part: Part) -> list[Part]:
    payload = part.get_payload()
    return [child for child in payload if isinstance(child, Part)] if isinstance(payload, list) else []


def _transfer_encoding(part: Part) -> str:
    return str(part.get("Content-Transfer-Encoding", "")).strip(' \t\r\n";').lower()


def _content(part: Part) -> bytes:
    encoding = _transfer_encoding(part)
    del part["Content-Transfer-Encoding"]
    if encoding != "base64":
        part["Content-Transfer-Encoding"] = encoding
    data = part.get_payload(decode=True)
    if not isinstance(data, bytes):
        return b""
    if encoding != "base64":
        return data
    if len(b"".join(data.split())) % 4:
        part.defects.append(email.errors.InvalidBase64PaddingDefect())
    return _from_base64(data)


def _from_base64(data: bytes) -> bytes:
    """Also what is cut short, or made of several padded pieces."""
    pieces = re.findall(rb"[^=]+", re.sub(rb"[^A-Za-z0-9+/=]+", b"", data))
    return b"".join(binascii.a2b_base64((piece[:-1] if len(piece) % 4 == 1 else piece) + b"==") for piece in pieces)


def _parameter(part: Part, name: str, header: str = "Content-Type") -> str:
    value = part.get_param(name, "", header)
    if isinstance(value, tuple):  # RFC 2231
        value = decode(value[2].encode("latin-1", "replace"), value[0] or "")
    return header_text(value)


def _joined(pieces: list[_Body]) -> _Body:
    if len(pieces) == 1 and pieces[0].html and not pieces[0].text:
        return pieces[0]
    text = "\n".join(piece.text.removesuffix("\n") for piece in pieces if piece.text.strip())
    if not any(piece.html for piece in pieces):
        return _Body(text)
    page = "".join(f"<div>{piece.html}</div>" if piece.html else f"<pre>{escape(piece.text)}</pre>" for piece in pieces)
    return _Body("" if any(piece.html and not piece.text for piece in pieces) else text, page)
