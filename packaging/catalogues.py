"""Bring the German catalogues in line with the source and compile them.

    python packaging/catalogues.py [--check] [AREA...]

An area is a package of the engine together with the application's package of the same name, and a folder of
the same name under resources/templates. `--check` changes nothing. Both list what is untranslated or stale.
"""

import ast
import io
import string
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, extract, mofile, pofile

ROOT = Path(__file__).resolve().parent.parent
SOURCES = (ROOT / "engine/depesche", ROOT / "app/depesche_app", ROOT / "resources/templates")
GERMAN = ROOT / "translations/de"
KEYWORDS = {"_": 1, "Text": 1, "ngettext": 2, "pgettext": 2}  # with the number of leading arguments that are text
HEADER = (
    'msgid ""\nmsgstr ""\n"Language: de\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
    '"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n"Project-Id-Version: Depesche\\n"\n'
    '"POT-Creation-Date: 2026-12-25 00:00+0000\\n"\n"PO-Revision-Date: 2026-12-25 00:00+0000\\n"\n\n'
)


def areas() -> list[str]:
    return sorted({path.name for root in SOURCES for path in root.glob("[a-z]*") if path.is_dir()})


def stored(area: str) -> Catalog:
    path = GERMAN / f"{area}.po"
    return pofile.read_po(io.BytesIO(path.read_bytes() if path.exists() else HEADER.encode()))


def texts_in(path: Path) -> Iterator[tuple[str | tuple[str, ...], str | None]]:
    if path.suffix == ".html":
        for _, text, _, context in extract.extract_from_file("jinja2.ext:babel_extract", path):
            yield text, context
    elif path.suffix == ".py":
        # Babel's own reader overlooks calls inside f-strings on Python 3.11.
        calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
        for call in sorted(calls, key=lambda node: (node.lineno, node.col_offset)):
            name = call.func.id if isinstance(call.func, ast.Name) else ""
            leading = call.args[: KEYWORDS.get(name, 0)]
            texts = [str(argument.value) for argument in leading if isinstance(argument, ast.Constant)]
            if texts and len(texts) == len(leading):
                yield (texts[1], texts[0]) if name == "pgettext" else (tuple(texts) if texts[1:] else texts[0], None)


def current(area: str, known: list[Catalog]) -> Catalog:
    """The area's texts as the source has them now, each with the first translation that is known."""
    catalogue = pofile.read_po(io.BytesIO(HEADER.encode()))
    for path in sorted(path for root in SOURCES for path in (root / area).rglob("*") if path.is_file()):
        for text, context in texts_in(path):
            found = (other.get(text, context) for other in known)
            german = next((message.string for message in found if message and all(forms(message.string))), None)
            catalogue.add(text, german, context=context).flags.clear()
    return catalogue


def forms(value: object) -> list[str]:
    return list(value) if isinstance(value, list | tuple) else [str(value or "")]


def fields(text: str) -> set[str]:
    return {name for _, name, _, _ in string.Formatter().parse(text) if name}


def messages(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id]


def files(area: str, catalogue: Catalog) -> dict[Path, bytes]:
    if not messages(catalogue):
        return {}
    source, compiled = io.BytesIO(), io.BytesIO()
    pofile.write_po(source, catalogue, width=120, no_location=True, omit_header=True)
    mofile.write_mo(compiled, catalogue)
    return {GERMAN / f"{area}.po": HEADER.encode() + source.getvalue(), GERMAN / f"{area}.mo": compiled.getvalue()}


def faults(catalogue: Catalog, others: dict[str, Catalog]) -> Iterator[str]:
    for message in messages(catalogue):
        german = forms(message.string)
        if not all(german):
            yield f"untranslated: {message.id!r}"
        elif fields(forms(message.id)[-1]) != fields(german[-1]):
            yield f"other fields than the source: {message.id!r}"
        for area, other in others.items():
            twin = other.get(message.id, message.context)
            # All areas are looked up as one catalogue, so a text with two meanings needs pgettext.
            if twin and all(forms(twin.string)) and all(german) and forms(twin.string) != german:
                yield f"translated differently in {area}: {message.id!r}"


def is_stale(area: str, old: Catalog, new: Catalog) -> bool:
    def pairs(catalogue: Catalog) -> set[tuple[str, str]]:
        return {(forms(message.id)[0], forms(message.string)[0]) for message in messages(catalogue)}

    compiled = GERMAN / f"{area}.mo"
    loaded = mofile.read_mo(io.BytesIO(compiled.read_bytes())) if compiled.exists() else Catalog()
    return not pairs(old) == pairs(new) == pairs(loaded)


def main(words: list[str]) -> int:
    known = {area: stored(area) for area in areas()}
    found = []
    for area in [word for word in words if word != "--check"] or areas():
        catalogue = current(area, [known[area], *known.values()])
        if "--check" not in words:
            for path, content in files(area, catalogue).items():
                path.write_bytes(content)
        elif is_stale(area, known[area], catalogue):
            found.append(f"{area}: stale; run packaging/catalogues.py {area}")
        found += [f"{area}: {fault}" for fault in faults(catalogue, known)]
    print("\n".join(found) or "The catalogues are complete.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
