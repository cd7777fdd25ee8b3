"""What kind a file is, by its name and its first bytes."""

import re
from contextlib import suppress
from pathlib import Path

SUFFIX = ".depesche"
_SQLITE = b"SQLite format 3"


def head_of(path: Path, size: int) -> bytes:
    """To tell a file's kind. Nothing if it cannot be read, or is a pipe, which can be read only once."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(size)
    return b""


def is_game_file(path: Path) -> bool:
    """A GM's game; it may still be damaged."""
    return path.suffix.lower() == SUFFIX or head_of(path, len(_SQLITE)) == _SQLITE


def is_variant_pack(path: Path) -> bool:
    """One of jDip's: a folder or an archive with a variants.xml, or that file itself."""
    if path.suffix.lower() in (".zip", ".jar"):
        import zipfile

        with suppress(OSError, zipfile.BadZipFile, NotImplementedError, ValueError), zipfile.ZipFile(path) as archive:
            return any(name.lower().endswith("variants.xml") for name in archive.namelist())
    with suppress(OSError):
        return path.name.lower() == "variants.xml" or any((*path.glob("variants.xml"), *path.glob("*/variants.xml")))
    return False


def format_of_file(path: Path) -> str:
    """The name of its JsonFormat; empty for any other file."""
    return _json_head(path, rb'"format":\s*"(depesche-\w+)"')


def version_of_file(path: Path) -> int:
    """That of its JsonFormat."""
    return int(_json_head(path, rb'"version":\s*(\d+)') or 0)


def holds_a_game(path: Path) -> bool:
    """A GM's game, a player's game, a practice game, a Congress table or a league."""
    if is_game_file(path):
        return path.is_file() and path.stat().st_size > 0
    return format_of_file(path) in ("depesche-draft", "depesche-practice", "depesche-congress", "depesche-league")


def _json_head(path: Path, pattern: bytes) -> str:
    found = re.search(pattern, head_of(path, 400).replace(b"\0", b""))  # an editor may have made it UTF-16
    return found[1].decode() if found else ""
