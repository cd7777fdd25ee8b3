"""The words of the notation, which resources/words holds for each language."""

import tomllib
from collections.abc import Sequence
from functools import cache

from depesche.base.i18n import LANGUAGES
from depesche.base.resources import resource
from depesche.notation.phrasebook import Phrasebook
from depesche.notation.tokens import Token, fold


@cache
def _tables(language: str) -> dict[str, dict[str, str]]:
    return tomllib.loads(resource("words", f"{language}.toml").read_text("utf-8"))


@cache
def vocabulary(table: str, languages: tuple[str, ...] = LANGUAGES) -> Phrasebook[str]:
    """A phrase's meanings are the keys that it stands under."""
    book: Phrasebook[str] = Phrasebook()
    for language in languages:
        for meaning, phrases in _tables(language)[table].items():
            for phrase in fold(phrases).split(","):
                book.add(tuple(phrase.split()), meaning)
    return book


def meanings_in(tokens: Sequence[Token], table: str) -> set[str]:
    """Of all the table's phrases that occur."""
    return {meaning for index in range(len(tokens)) for meaning in vocabulary(table).longest(tokens, index)[0]}


def word_means(word: str, table: str, meaning: str) -> bool:
    return meaning in vocabulary(table).meanings.get((word,), ())
