"""A mail as its file holds it: decoded, with its quotes, signature and forwards still in the text."""

from dataclasses import dataclass
from datetime import datetime

from depesche.base.i18n import Text
from depesche.mail.message import Attachment


@dataclass(frozen=True)
class Letter:
    subject: str
    text: str
    sender: str | None = None
    """None for a text file, which has no header."""
    date: datetime | None = None
    arrival: datetime | None = None
    kind: str = ""
    identity: str = ""
    """What tells this sending from another one of the same text."""
    answers: bool = False
    """Whether a header says that this is a reply."""
    html: str = ""
    """The same text with its formatting, where the mail has that."""
    attachments: tuple[Attachment, ...] = ()
    enclosed: tuple["Letter", ...] = ()
    remarks: tuple[Text, ...] = ()
