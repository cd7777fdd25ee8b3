"""Files, folders and mailboxes to the bytes of single mails, and those to letters."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import head_of
from depesche.base.files import cause_of
from depesche.base.i18n import _
from depesche.mail import limits, mbox
from depesche.mail.decoding import clean, decode, decode_page
from depesche.mail.formats import HEAD, Format, bare_mail, format_of
from depesche.mail.letter import Letter
from depesche.mail.message import Refusal

_SAMPLE = 4 * limits.MEGABYTE
_MAIL_SUFFIXES = (".eml", ".emlx", ".msg", ".mbox", ".txt")
_NO_MAIL = re.compile(
    r"^(?:\.|~\$|__MACOSX$|table_of_contents$)"
    r"|(?:~|\.(?:json|ics|vcf|ini|msf|dat|plist|svg|css|js|xml|log|lnk|url|bak|tmp|part|crdownload))$",
    re.I,
)
_NUMBERED = re.compile(r" #\d+$")


@dataclass(frozen=True)
class RawMail:
    source: str
    data: bytes


def mails_at(path: Path) -> Iterator[RawMail | Refusal]:
    """The mails of a file or folder, each read only when it is asked for."""
    if not _is_folder(path):
        yield from _read_file(path, clean(path.name), chosen=True)
        return
    for found in _files_in(path):
        if isinstance(found, Refusal):
            yield found
        else:
            yield from _read_file(found, clean(found.relative_to(path).as_posix()), chosen=False)


def is_collection(path: Path) -> bool:
    """A folder or an mbox. One mail saved as .eml is none, even if it starts like an mbox."""
    return _is_folder(path) or (path.suffix.lower() != ".eml" and mbox.is_mbox(head_of(path, HEAD)))


def estimate_count(path: Path) -> int:
    """About how many results `mails_at` will give. A large mbox is judged by its first megabytes."""
    if _is_folder(path):
        return sum(estimate_count(found) if isinstance(found, Path) else 1 for found in _files_in(path))
    with suppress(OSError):
        if mbox.is_mbox(head_of(path, HEAD)) and (sample := head_of(path, _SAMPLE)):
            return round(mbox.count_entries(sample) * path.stat().st_size / len(sample))
    return 1


def mails_in(data: bytes, source: str) -> Iterable[RawMail | Refusal]:
    """What a file with this content and name holds."""
    return _read_mbox([data], len(data), source) if mbox.is_mbox(data[:HEAD]) else [RawMail(source, data)]


def decode_mail(data: bytes, name: str, depth: int = 0) -> list[Letter]:
    if len(data) > limits.MAIL_BYTES:
        raise limits.mail_too_large()
    limits.check_nesting(depth)
    kind = format_of(data, re.sub(r" \(\d+\)$", "", name))
    if depth and kind is Format.TEXT:
        raise DepescheError(_("The mail is damaged: its parts cannot be told apart."))
    if kind in (Format.MAIL, Format.MBOX):
        from depesche.mail.mime import read_mime

        mails = [mbox.mail_in(entry or b"") for entry in mbox.entries([data])] if kind is Format.MBOX else [data]
        limits.check_parts(len(mails))
        return [read_mime(bare_mail(mail), depth, decode_mail) for mail in mails]
    if kind is Format.OUTLOOK:
        from depesche.mail.outlook import read_outlook

        return [read_outlook(data, depth, decode_mail)]
    if kind is Format.DOCUMENT:
        raise DepescheError(_("PDF, Word and other documents are not read. Copy the text, or save it as a text file."))
    if kind is Format.OTHER:
        raise DepescheError(_("This is neither a mail nor a text file."))
    return [Letter("", "", html=decode_page(data)) if kind is Format.PAGE else Letter("", decode(data))]


def _read_mbox(chunks: Iterable[bytes], size: int, source: str) -> Iterator[RawMail | Refusal]:
    try:
        limits.check_mbox_size(size)
    except DepescheError as error:
        yield Refusal(source, str(error))
        return
    is_one_mail = source.lower().endswith(".eml") or bool(_NUMBERED.search(source))
    for number, entry in enumerate(mbox.entries(chunks), 1):
        name = source if is_one_mail and number == 1 else f"{source} #{number}"
        if entry is None:
            yield Refusal(name, str(limits.mail_too_large()))
        elif is_one_mail or not mbox.is_deleted(entry):
            yield RawMail(name, entry)


def _read_file(path: Path, source: str, chosen: bool) -> Iterator[RawMail | Refusal]:
    """A file that was not `chosen` but only lies in a folder is passed over if it is plainly no mail."""
    try:
        with path.open("rb") as file:
            head = file.read(HEAD)
            size = os.fstat(file.fileno()).st_size
            if mbox.is_mbox(head):
                yield from _read_mbox(chain([head], _chunks(file)), size, source)
            elif chosen or source.lower().endswith(_MAIL_SUFFIXES) or _may_be_mail(head, source):
                if size > limits.MAIL_BYTES:
                    raise limits.mail_too_large()
                yield from mails_in(head + file.read(limits.MAIL_BYTES), source)
    except OSError as error:
        yield _unreadable(source, error)
    except DepescheError as error:
        yield Refusal(source, str(error))


def _may_be_mail(head: bytes, name: str) -> bool:
    return bool(head) and name.lower() != "thumbs.db" and format_of(head, name) is not Format.OTHER


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    while chunk := file.read(limits.MEGABYTE):
        yield chunk


def _files_in(folder: Path) -> Iterator[Path | Refusal]:
    """With subfolders, in the order of a file manager: 2.eml before 10.eml."""
    pending = [folder]
    while pending:
        path = pending.pop()
        try:
            if path is folder or (path.is_dir() and not path.is_symlink()):
                children = [child for child in path.iterdir() if not _NO_MAIL.search(child.name)]
                pending += sorted(children, key=_natural_order, reverse=True)
            elif path.is_file():
                yield path
        except OSError as error:
            yield _unreadable(clean(path.name), error)


def _natural_order(path: Path) -> tuple[list[str | int], str]:
    pieces = re.split(r"([0-9]+)", path.stem.casefold())
    return [int(piece) if number % 2 else piece for number, piece in enumerate(pieces)], path.name


def _unreadable(source: str, error: OSError) -> Refusal:
    return Refusal(source, _("It cannot be read: {cause}.", cause=cause_of(error)))


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False
