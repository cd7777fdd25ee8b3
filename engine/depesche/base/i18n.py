"""Translation. Source texts are English; `translations/` holds one gettext catalogue per area and language."""

import gettext
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from depesche.base.resources import shipped

LANGUAGE_NAMES = {"de": "Deutsch", "en": "English"}  # each in its own words
LANGUAGES = tuple(LANGUAGE_NAMES)

_program_language = "en"
_override: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return "de" if value.startswith("de") else "en"
    if sys.platform == "win32":
        import ctypes

        german = 0x07
        return "de" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == german else "en"
    return "en"


def language() -> str:
    return _override.get() or _program_language


def set_language(code: str) -> None:
    global _program_language
    _program_language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language for a while: a report need not be in the window's."""
    token = _override.set(code)
    try:
        yield
    finally:
        _override.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    chain = gettext.NullTranslations()
    for path in sorted(shipped("translations", code).glob("*.mo")):
        with path.open("rb") as file:
            chain.add_fallback(gettext.GNUTranslations(file))
    return chain


def _(text: str, /, **values: object) -> str:
    """Translate now. `values` fill the text's {fields}, so a user's text never becomes part of a template."""
    translated = _catalogue(language()).gettext(text)
    return translated.format(**values) if values else translated


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Translate with the right plural; the count fills the field {n}."""
    return _catalogue(language()).ngettext(singular, plural, count).format(n=count, **values)


def pgettext(context: str, text: str, /, **values: object) -> str:
    """Translate a short text that has more than one meaning."""
    translated = _catalogue(language()).pgettext(context, text)
    return translated.format(**values) if values else translated


class Text:
    """A text that is translated each time it is shown, for tables and for values that outlive a language."""

    __slots__ = ("source", "values")

    def __init__(self, source: str, /, **values: object) -> None:
        self.source = source
        self.values = values

    def __str__(self) -> str:
        return _(self.source, **self.values)

    def filled(self, **values: object) -> str:
        """Translated now, for a text in a table whose fields are known only later."""
        return _(self.source, **values)

    def __repr__(self) -> str:
        return f"Text({self.source!r}, {self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self.source, self.values) == (other.source, other.values)

    def __hash__(self) -> int:
        return hash(self.source)


def listed(items: Iterable[object]) -> str:
    """ "A, B and C" in the current language."""
    *first, last = [str(item) for item in items] or [""]
    return _("{several} and {last}", several=", ".join(first), last=last) if first else last
