"""What the headers of a received mail say about answering it."""

import re
from dataclasses import dataclass

from depesche.mail.fields import address_in

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}>")
_LONGEST_THREAD = 10
_LONGEST_HEAD = 200_000  # bytes
_OF_ROBOTS = ("X-Autoreply", "X-Autorespond", "List-Id", "List-Unsubscribe", "X-Failed-Recipients")
_ROBOT = re.compile(r"(?:mailer-daemon|postmaster|no-?reply|owner-.*|.*-request)@")


@dataclass(frozen=True)
class Answerable:
    thread: tuple[str, ...]  # the ids that an answer refers to; the mail's own is the last
    is_automatic: bool  # by RFC 3834, and by what is usual beside it


def answerable(raw: bytes) -> Answerable:
    from email.parser import BytesHeaderParser

    headers = BytesHeaderParser().parsebytes(raw[:_LONGEST_HEAD])

    def word(name: str) -> str:
        return re.split(r"[\s;(]", str(headers.get(name, "")).strip().lower())[0]

    own = _MESSAGE_ID.findall(str(headers.get("Message-ID", "")))[:1]
    earlier = _MESSAGE_ID.findall(str(headers.get("References") or headers.get("In-Reply-To", "")))
    signs = (
        word("Auto-Submitted") not in ("", "no"),
        word("Precedence") in ("bulk", "list", "junk", "auto_reply"),
        word("Return-Path") == "<>",
        word("Content-Type") == "multipart/report",
        any(name in headers for name in _OF_ROBOTS),
        _ROBOT.match(address_in(str(headers.get("From", "")))),
    )
    return Answerable((*earlier[-_LONGEST_THREAD:], *own) if own else (), any(signs))
