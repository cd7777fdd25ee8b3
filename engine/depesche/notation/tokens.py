"""A line as words, numbers and signs, with the ways of typing them evened out."""

import re
import sys
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

DASHES = "-‐‑‒–—―−⁃﹘﹣－"
# Outlook turns --> into a Wingdings arrow, which arrives as a private character or as a lone à.
_ARROWS = ">↑-⇿➔-➿⟵-⟿⤀-⥿⬅-⬏⮕►▶›»\uf0e0\uf0e8"
_TOKEN = re.compile(
    r"(?P<smiley>(?<!\S)[:;]-?[()]+(?![^\s.!]))|(?P<doubt><[-=]+>?|!=|[←↔⇐⇔⬅≠~❌✗✘✖❎🚫⛔❓👎🗑🛑🔴🙅])"
    rf"|(?P<dash>=*[{DASHES}{_ARROWS}][{DASHES}{_ARROWS}]*|\b[àè]\b|=+)"
    r"|(?P<word>[^\W\d_]+(?:['’][st]\b)?|[©®])|(?P<number>\d+)|(?P<sign>[(),;:/+.&?\[\]|])"
)
_FOLDED = {"ä": "ae", "ö": "oe", "ü": "ue", "©": "c", "®": "r", "’": "'"}
_SIGNS = {"[": "(", "]": ")", "|": ";"}
_BY_GROUP: dict[str | None, str] = {"dash": "-", "doubt": "?"}
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\ufe0f]")


class Token(NamedTuple):
    text: str  # folded; every dash and arrow is "-"
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.text[0].isalnum()


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def fold(word: str) -> str:
    word = word.casefold()
    if not word.isascii():
        for letter, plain in _FOLDED.items():
            word = word.replace(letter, plain)
    return word


def tokenize(text: str, start: int = 0, end: int = sys.maxsize) -> list[Token]:
    """Emphasis, bullets and other decoration yield no token. A sign that may take an order back becomes "?"."""
    return [
        Token(_BY_GROUP.get(match.lastgroup) or _SIGNS.get(match[0]) or fold(match[0]), match.start(), match.end())
        for match in _TOKEN.finditer(text, start, end)
        if match.lastgroup != "smiley"
    ]


def words_of(text: str) -> tuple[str, ...]:
    return tuple(token.text for token in tokenize(text) if token.is_word)


def texts(tokens: Sequence[Token]) -> list[str]:
    return [token.text for token in tokens]


def word_set(words: str) -> frozenset[str]:
    return frozenset(fold(words).split())
