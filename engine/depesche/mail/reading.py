"""Files, folders and the clipboard to messages."""

import email
import email.policy
import email.utils
import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

from depesche.base.files import cause_of, decode_text
from depesche.mail.message import Message, Refusal


def read_path(path: Path) -> Iterator[Message | Refusal]:
    for file in sorted(path.iterdir()) if path.is_dir() else [path]:
        try:
            yield from read_bytes(file.read_bytes(), file.name)
        except OSError as error:
            yield Refusal(file.name, cause_of(error))


def is_collection(path: Path) -> bool:
    return path.is_dir()


def estimate_count(path: Path) -> int:
    return len(list(path.iterdir())) if path.is_dir() else 1


def read_pasted(text: str = "", html: str = "") -> list[Message | Refusal]:
    return read_bytes(text.encode(), "pasted text")


def read_bytes(data: bytes, source: str) -> list[Message | Refusal]:
    fingerprint = hashlib.sha256(data).hexdigest()
    if source.endswith(".eml"):
        mail = email.message_from_bytes(data, policy=email.policy.default)
        part = mail.get_body(("plain", "html"))
        body = part.get_content() if part else ""
        sender = email.utils.parseaddr(mail["From"])[1].lower()
        date = mail["Date"].datetime if mail["Date"] else None
        return [Message(source, data, str(mail["Subject"]), body, sender=sender, date=date, fingerprint=fingerprint)]
    text = decode_text(data)
    found = re.search(r"(?m)^(?:Betreff|Subject):(.*)\n?", text)
    subject, body = (found[1].strip(), text.replace(found[0], "", 1)) if found else ("", text)
    return [Message(source, data, subject, body, fingerprint=fingerprint)]
