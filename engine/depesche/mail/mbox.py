"""Splitting a mailbox file as it is read.

The standard `mailbox` module indexes the whole file first and splits at every line that starts with "From ".
"""

import re
from collections.abc import Iterable, Iterator

from depesche.mail import limits

_ENVELOPE = rb"From (?:-[^\n]{0,200}|[^\n]{0,200}\d:\d\d[^\n]{0,60}|\S{0,200}\r?)\n(?=[!-9;-~]{1,80}:)"
_FIRST = re.compile(rb"(?:\xef\xbb\xbf)?\s{0,20}" + _ENVELOPE)
_NEXT = re.compile(rb"\n" + _ENVELOPE)
_LONGEST_ENVELOPE = 400
_ESCAPED = re.compile(rb"\n>(>*From )")
_STATUS = re.compile(rb"\nX-Mozilla-Status: ([0-9a-fA-F]{4})")
_EXPUNGED = 0x0008


def is_mbox(head: bytes) -> bool:
    return _FIRST.match(head) is not None


def count_entries(data: bytes) -> int:
    return 1 + len(_NEXT.findall(data, 30))


def entries(chunks: Iterable[bytes]) -> Iterator[bytes | None]:
    """Each mail with its envelope line, or None for one that is too large to keep in memory."""
    pending = bytearray()
    too_large = False
    for chunk in chunks:
        searched = max(len(pending) - _LONGEST_ENVELOPE, 30)
        pending += chunk
        start = 0
        for end in [found.start() + 1 for found in _NEXT.finditer(pending, searched)]:
            yield None if too_large else bytes(pending[start:end])
            start, too_large = end, False
        del pending[:start]
        if len(pending) > limits.MAIL_BYTES + _LONGEST_ENVELOPE:
            too_large = True
            del pending[: -2 * _LONGEST_ENVELOPE]
    yield None if too_large else bytes(pending)


def is_deleted(entry: bytes) -> bool:
    """Thunderbird leaves a deleted mail in the file until the folder is compacted."""
    status = _STATUS.search(re.split(rb"\n\r?\n", entry[:1000])[0])
    return bool(status and int(status[1], 16) & _EXPUNGED)


def mail_in(entry: bytes) -> bytes:
    return _ESCAPED.sub(rb"\n\1", _FIRST.sub(b"", entry, count=1))
