"""A mail as the rest of the program sees it, whatever file it came from."""

from dataclasses import dataclass, field
from datetime import datetime

from depesche.base.i18n import Text


@dataclass(frozen=True)
class Attachment:
    name: str
    content_type: str
    data: bytes = field(repr=False)
    text: str | None = None
    """The decoded content of a text file, JSON included; None for anything else."""

    @property
    def is_json(self) -> bool:
        return self.content_type == "application/json" or self.name.lower().endswith(".json")

    @property
    def may_hold_orders(self) -> bool:
        return self.text is not None and not self.is_json


@dataclass(frozen=True)
class Message:
    source: str
    """The file's name for people, such as "box.mbox #3"."""
    raw: bytes = field(repr=False)
    """The original. `read_bytes` gives a message with the same fingerprint from it."""
    subject: str
    body: str
    """Only what the sender wrote now, with empty lines as he wrote them."""
    attachments: tuple[Attachment, ...] = ()
    omitted: str = ""
    """The quotes and the signature that were cut from the body."""
    sender: str | None = None
    """The address in lower case; empty if a mail has no usable one; None for a text file or pasted text."""
    forwarded_by: str | None = None
    """The outermost sender of a forward. Subject, sender, date and body are then those of the mail inside."""
    date: datetime | None = None
    arrival: datetime | None = None
    """When the topmost Received header of the outermost mail was written."""
    first_arrival: datetime | None = None
    """The same of the mail inside a forward. Whoever forwards it can have changed that."""
    kind: str = ""
    """The X-Depesche header of a mail that Depesche composed."""
    fingerprint: str = ""
    """Equal for the same mail imported twice, in whatever kind of file."""
    remarks: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Refusal:
    """A file, or one mail in it, that could not be read."""

    source: str
    reason: str
