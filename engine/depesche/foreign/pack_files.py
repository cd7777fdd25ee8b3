"""The files of a variant pack, which is foreign input: bounded, never unpacked to disk, and nothing outside it."""

import glob
import posixpath
import zipfile
import zlib
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from depesche.base.errors import DepescheError
from depesche.base.files import decode_text, reading
from depesche.base.i18n import _

INDEX = "variants.xml"
MOST_BYTES = 8_000_000  # of one file, unpacked; also of the text that its XML comes to
MOST_ARCHIVE_BYTES = 50_000_000
MOST_ELEMENTS = 100_000
DEEPEST = 50
_LONGEST_ENTITY = 200
_LONGEST_NAME = 200
_FOLDERS_DEEP = 3
_BROKEN_ARCHIVE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, ValueError)


class PackFiles:
    """Of a folder, or of a ZIP or JAR that has variants.xml at its top or in one folder."""

    def __init__(self, path: Path) -> None:
        self._path = path.parent if path.name.lower() == INDEX else path
        self._members: dict[str, str] | None = None  # by their names in lower case
        with reading(path):
            if self._path.is_dir():
                levels = ([*self._path.glob("*/" * depth + _in_any_case(INDEX))] for depth in range(_FOLDERS_DEEP + 1))
                indexes: list[Path] = next(filter(None, levels), [])
                tops = [one.parent.relative_to(self._path).as_posix() for one in indexes]
            else:
                self._members = self._listed()
                tops = [posixpath.dirname(name) or "." for name in self._members if posixpath.basename(name) == INDEX]
        if not tops:
            raise DepescheError(_("{name} is no variant pack: it holds no variants.xml.", name=path.name))
        if len(tops) > 1 and "." not in tops:
            raise DepescheError(_("{name} holds several packs. Please add them one by one.", name=path.name))
        self._top = "." if "." in tops else tops[0]

    def _listed(self) -> dict[str, str]:
        if self._path.stat().st_size > MOST_ARCHIVE_BYTES:
            raise too_large(self._path.name, MOST_ARCHIVE_BYTES)
        try:
            with zipfile.ZipFile(self._path) as archive:
                return {posixpath.normpath(name.replace("\\", "/")).lower(): name for name in archive.namelist()}
        except _BROKEN_ARCHIVE as error:
            text = _("{name} is no variant pack: it is neither a folder nor a sound ZIP file.", name=self._path.name)
            raise DepescheError(text) from error

    def read(self, name: str) -> bytes:
        """A name is a URI, although few packs escape it."""
        data = self._found(name)
        if data is None and "%" in name:
            data = self._found(unquote(name))
        if data is None:
            raise DepescheError(_("The pack lacks its file “{name}”.", name=name))
        if len(data) > MOST_BYTES:
            raise too_large(name, MOST_BYTES)
        return data

    def _found(self, name: str) -> bytes | None:
        inner = posixpath.normpath(name.strip().replace("\\", "/"))
        if inner.startswith("/") or ":" in inner or ".." in inner.split("/"):
            raise _outside(name)
        if not inner.isprintable() or len(inner) > _LONGEST_NAME:
            return None
        inner = posixpath.normpath(f"{self._top}/{inner}")
        with reading(self._path / inner):
            return self._from_folder(inner) if self._members is None else self._from_archive(self._members, inner)

    def _from_folder(self, name: str) -> bytes | None:
        path = self._path
        for part in name.split("/"):
            path = path / part if (path / part).exists() else min(path.glob(_in_any_case(part)), default=path / part)
        if not path.is_file():
            return None
        if not path.resolve().is_relative_to(self._path.resolve()):
            raise _outside(name)
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)

    def _from_archive(self, members: dict[str, str], name: str) -> bytes | None:
        if name.lower() not in members:
            return None
        try:
            with zipfile.ZipFile(self._path) as archive:
                member = archive.getinfo(members[name.lower()])
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise NotImplementedError("compression")  # the others are unpacked without a bound
                with archive.open(member) as file:
                    return file.read(MOST_BYTES + 1)
        except _BROKEN_ARCHIVE as error:
            raise DepescheError(_("{name} is damaged ({detail}).", name=self._path.name, detail=error)) from error


def _in_any_case(name: str) -> str:
    """A pattern. Packs are made on systems to which the case of a name means nothing."""
    return "".join(f"[{sign.lower()}{sign.upper()}]" if sign.isalpha() else glob.escape(sign) for sign in name)


def _outside(name: str) -> DepescheError:
    return DepescheError(_("“{name}” lies outside the pack, so it is not read.", name=name))


def too_large(name: str, limit: int) -> DepescheError:
    return DepescheError(_("{name} is larger than the {size} MB that are allowed.", name=name, size=limit // 10**6))


def parse_xml(data: bytes, name: str) -> Element:
    """An inline DTD gives its defaults, as jDip's files need. Nothing that it names is fetched."""
    try:
        try:
            return _parsed(data, name)
        except expat.ExpatError:  # an editor may have saved it in another encoding than it declares
            return _parsed(decode_text(data).lstrip(), name)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise DepescheError(_("{name} is not valid XML ({detail}).", name=name, detail=error)) from error


def _parsed(data: bytes | str, name: str) -> Element:
    parser, tree = expat.ParserCreate(), _BoundedTree(name)
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = tree.text, tree.declare
    parser.Parse(data, True)
    return tree.builder.close()


class _BoundedTree:
    def __init__(self, name: str) -> None:
        self.builder = TreeBuilder()
        self._name = name
        self._depth = self._elements = self._signs = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        self._elements += 1
        if self._depth > DEEPEST or self._elements > MOST_ELEMENTS:
            limits = {"name": self._name, "count": MOST_ELEMENTS, "depth": DEEPEST}
            raise DepescheError(_("{name} has more than {count} elements or {depth} levels.", **limits))
        self._count(sum(1 + len(value) for value in attributes.values()))
        self.builder.start(_without_prefix(tag), attributes)

    def end(self, tag: str) -> None:
        self._depth -= 1
        self.builder.end(_without_prefix(tag))

    def text(self, text: str) -> None:
        self._count(len(text))
        self.builder.data(text)

    def declare(self, entity: str, is_parameter: bool, value: str | None, *_source: str | None) -> None:
        """Drawing programs abbreviate with short entities. Parameter entities are never expanded."""
        if not is_parameter and (value is None or "&" in value or len(value) > _LONGEST_ENTITY):
            text = _("{name} declares the entity “{entity}”, which is not expanded.", name=self._name, entity=entity)
            raise DepescheError(text)

    def _count(self, signs: int) -> None:
        self._signs += signs
        if self._signs > MOST_BYTES:
            raise too_large(self._name, MOST_BYTES)


def _without_prefix(tag: str) -> str:
    """Prefixes are often declared only in an external DTD, which is not read."""
    return tag.rpartition(":")[2]


def attribute(element: Element, name: str, default: str = "") -> str:
    return " ".join(element.get(name, default).split())
