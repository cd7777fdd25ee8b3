"""What kind of file some bytes are. The content decides; the name only settles what the content leaves open."""

import re
from enum import Enum, auto

from depesche.base.files import decode_text
from depesche.mail import mbox

HEAD = 16_384  # bytes that are enough to tell

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_DOCUMENT_SUFFIXES = (".doc", ".docx", ".odt", ".pages", ".xls", ".xlsx", ".ods")
_APPLE_LENGTH = re.compile(rb"(\d{1,10}) *\n(?=[!-9;-~]+:)")
_HEADERS = re.compile(r"(?:[!-9;-~]+ ?:.*\n(?:[ \t].*\n)*+)++")
_TECHNICAL = re.compile(
    r"^(?:received|return-path|delivered-to|message-id|mime-version|content-type|content-transfer-encoding"
    r"|dkim-signature|x-[\w-]+):",
    re.I | re.M,
)
_ORDINARY = re.compile(r"^(?:from|to|date|subject):", re.I | re.M)
_GERMAN = re.compile(r"^(?:betreff|von):", re.I | re.M)
_PAGE = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?(?:<!--|<!doctype html|<(?:html|head|body|meta|div|p|span|table|pre)[\s>])", re.I
)
_NO_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Format(Enum):
    MAIL = auto()
    MBOX = auto()
    OUTLOOK = auto()
    PAGE = auto()
    TEXT = auto()
    DOCUMENT = auto()
    OTHER = auto()


def format_of(data: bytes, name: str) -> Format:
    head, name = data[:HEAD], name.lower()
    if head.startswith(_COMPOUND_FILE):
        return Format.DOCUMENT if name.endswith(_DOCUMENT_SUFFIXES) else Format.OUTLOOK
    if head.startswith((b"%PDF-", b"{\\rtf")) or (head.startswith(b"PK") and name.endswith(_DOCUMENT_SUFFIXES)):
        return Format.DOCUMENT
    if mbox.is_mbox(head):
        return Format.MBOX
    text = decode_text(bare_mail(head))
    if headers := _HEADERS.match(text.lstrip() + "\n"):
        named_as_mail = name.endswith((".eml", ".emlx")) and not _GERMAN.search(headers[0])
        if _TECHNICAL.search(headers[0]) or (named_as_mail and _ORDINARY.search(headers[0])):
            return Format.MAIL
    if len(_NO_TEXT.findall(text.rstrip("\0"))) > 2 + len(text) / 50:
        return Format.OTHER
    return Format.PAGE if _PAGE.match(text[:1000]) else Format.TEXT


def bare_mail(data: bytes) -> bytes:
    """A mail without what Apple Mail or a text editor has put around it."""
    if length := _APPLE_LENGTH.match(data):
        return data[length.end() : length.end() + int(length[1])]
    if b"\0" in data[:20]:  # saved as UTF-16
        data = decode_text(data).encode()
    return data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\r\n", b"\r\n").lstrip()
