"""Reading files as people save them, and writing them whole or not at all."""

import errno
import json
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import holds_a_game
from depesche.base.i18n import Text, _

Json = dict[str, Any]

_CAUSES = {
    errno.ENOENT: Text("there is no such file or folder"),
    errno.ENOTDIR: Text("there is no such file or folder"),
    errno.EACCES: Text("permission is denied"),
    errno.EPERM: Text("permission is denied"),
    errno.EROFS: Text("the drive is read-only"),
    errno.ENOSPC: Text("the disk is full"),
    errno.EISDIR: Text("it is a folder"),
    errno.EEXIST: Text("a file of that name is in the way"),
}
_HELD_OPEN = Text("another program has it open. Close it there, and try again")
_HELD_OR_DENIED = Text("another program has it open, or permission is denied")
_SHARING_VIOLATIONS = (32, 33)  # Windows' error numbers
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def cause_of(error: OSError) -> str:
    if getattr(error, "winerror", None) in _SHARING_VIOLATIONS:
        return str(_HELD_OPEN)
    if sys.platform == "win32" and error.errno == errno.EACCES and error.filename:
        # Windows mostly gives one and the same error for a protected file, an open file and a folder.
        path = Path(error.filename2 or error.filename)
        with suppress(OSError):
            if path.is_dir() and (error.filename2 or error.winerror is None):
                return str(_CAUSES[errno.EISDIR])
            if path.is_file() and os.access(path, os.W_OK):
                return str(_HELD_OPEN if error.filename2 else _HELD_OR_DENIED)
    return str(_CAUSES.get(error.errno or 0, error.strerror or error))


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """A fault of the file system becomes a message."""
    try:
        yield
    except OSError as error:
        raise DepescheError(_("{path} cannot be read: {cause}.", path=path, cause=cause_of(error))) from error


def read_bytes(path: Path) -> bytes:
    with reading(path):
        return path.read_bytes()


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path))


def decode_text(data: bytes) -> str:
    """Text without a declared encoding, with plain line ends and composed umlauts."""
    text = _decode(data).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text.lstrip("\ufeff"))


def _decode(data: bytes) -> str:
    with suppress(UnicodeDecodeError):  # Depesche's own files must not wait for the library to load
        if b"\0" not in data:
            return data.decode("utf-8")
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data))
    return data.decode(found["encoding"] or "cp1252", "replace")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """A fault of the file system becomes a message."""
    try:
        yield
    except OSError as error:
        raise DepescheError(_("{path} cannot be written: {cause}.", path=path, cause=cause_of(error))) from error


def make_folder(path: Path) -> Path:
    with writing(path):
        path.mkdir(parents=True, exist_ok=True)
    return path


@contextmanager
def replacing(path: Path, even_a_game: bool = False) -> Iterator[Path]:
    """An empty file beside `path` that takes its place if the block ends well, and vanishes if not."""
    if not even_a_game:
        refuse_a_game(path)
    target = Path(os.path.realpath(path))  # a link stays a link
    scratch = target.parent / f".{target.name[:40]}.{os.urandom(4).hex()}.part"
    try:
        with writing(path):
            if _is_device(path):
                raise OSError(errno.EPERM, "")
            scratch.touch()
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
    finally:
        with suppress(OSError):
            scratch.unlink()


def refuse_a_game(path: Path) -> None:
    with writing(path):
        is_game = holds_a_game(path)
    if is_game:
        raise DepescheError(_("{path} holds a game, and a game is never overwritten. Choose another name.", path=path))


def write_file(path: Path, content: str | bytes, even_a_game: bool = False) -> None:
    data = content.encode("utf-8") if isinstance(content, str) else content
    with writing(path), nullcontext(path) if _is_device(path) else replacing(path, even_a_game) as target:
        target.write_bytes(data)


def _is_device(path: Path) -> bool:
    """Such as /dev/stdout, which can be written to but must never be replaced."""
    return path.is_char_device() or path.is_fifo()


def suggested_name(title: str, suffix: str) -> str:
    """For a file that the user saves: the title's letters and digits, umlauts included."""
    return "-".join("".join(sign if sign.isalnum() else " " for sign in title).split()) + suffix


def parse_json(text: str, name: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        where = {"name": name, "line": error.lineno, "column": error.colno}
        raise DepescheError(_("{name} is not valid JSON (line {line}, column {column}).", **where)) from error
    except (RecursionError, ValueError) as error:
        raise DepescheError(_("{name} is not valid JSON.", name=name)) from error


def newer_version(name: object) -> DepescheError:
    return DepescheError(_("{name} was saved by a newer Depesche. Please update the program.", name=name))


@contextmanager
def refusing_damage(name: object) -> Iterator[None]:
    """Around code that turns stored JSON into values: a wrong shape becomes a message."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError) as error:
        raise DepescheError(_("{name} is damaged ({detail}).", name=name, detail=repr(error)[:200])) from error
