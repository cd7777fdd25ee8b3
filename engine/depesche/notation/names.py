"""Looks up names of several words: provinces, powers, coasts and the words of orders."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Generic, TypeVar

from depesche.board.board import Board
from depesche.board.places import Power, Province
from depesche.notation.tokens import Token, words_of

Meaning = TypeVar("Meaning")
_ENDINGS = ("e", "en", "er", "es", "em")


class Phrasebook(Generic[Meaning]):
    def __init__(self) -> None:
        self.meanings: dict[tuple[str, ...], list[Meaning]] = {}
        self._beginnings: set[tuple[str, ...]] = set()

    def add(self, words: tuple[str, ...], meaning: Meaning) -> None:
        known = self.meanings.setdefault(words, [])
        if meaning not in known:
            known.append(meaning)
        self._beginnings.update(words[:length] for length in range(1, len(words)))

    def longest(self, tokens: Sequence[Token], start: int) -> tuple[list[Meaning], int]:
        """The meanings of the longest phrase at `start`, and where it ends. A dash or dot may join its words."""
        found: tuple[list[Meaning], int] = ([], start)
        words: tuple[str, ...] = ()
        index = start
        while index < len(tokens):
            words = (*words, tokens[index].text)
            index += 1
            if words in self.meanings:
                found = (self.meanings[words], index)
            if words not in self._beginnings:
                break
            if index < len(tokens) and tokens[index].text in ("-", "."):
                index += 1
        return found


def phrasebook(table: dict[str, str]) -> Phrasebook[str]:
    book: Phrasebook[str] = Phrasebook()
    for meaning, phrases in table.items():
        for phrase in phrases.split(","):
            book.add(words_of(phrase), meaning)
    return book


def _spellings(name: str) -> list[tuple[str, ...]]:
    """As given, declined ("ins Schwarze Meer") and run together."""
    first, *rest = words_of(name)
    stem = re.sub("(e[rs]?)$", "", first)
    declined = [(stem + ending, *rest) for ending in _ENDINGS] if rest and stem != first and len(stem) > 3 else []
    return [(first, *rest), ("".join((first, *rest)),), *declined]


@cache
def province_names(board: Board) -> Phrasebook[Province]:
    book: Phrasebook[Province] = Phrasebook()
    for province in board.provinces.values():
        for name in (province.code, *province.names.values(), *province.other_names):
            for words in _spellings(name):
                book.add(words, province)
        if province.coasts:  # "die Nordküste Spaniens"
            book.add(words_of(province.names["de"] + "s"), province)
    return book


@cache
def power_names(board: Board) -> Phrasebook[Power]:
    book: Phrasebook[Power] = Phrasebook()
    for power in board.powers.values():
        for name in (name for names in power.names.values() for name in names):
            for *first, last in _spellings(name):
                for ending in ("", "s", "'s"):
                    book.add((*first, last + ending), power)
    return book


@cache
def nationalities(board: Board) -> Phrasebook[Power]:
    book: Phrasebook[Power] = Phrasebook()
    for words, (power,) in power_names(board).meanings.items():
        book.add(words, power)
    for power in board.powers.values():
        for *first, last in map(words_of, power.adjectives):
            for ending in ("", *_ENDINGS) if last.endswith("sch") else ("",):
                book.add((*first, last + ending), power)
    return book


def is_slip_of(typed: str, word: str) -> bool:
    """Whether one letter at most is wrong, missing, added or out of order."""
    if abs(len(typed) - len(word)) > 1 or len({*typed} ^ {*word}) > 2:
        return False
    from rapidfuzz.distance import OSA

    return OSA.distance(typed, word) <= 1


def similar_provinces(board: Board, word: str) -> list[Province]:
    """What a misspelt name might mean, the likeliest first."""
    from rapidfuzz.distance import OSA

    typed = "".join(words_of(word))
    if not 2 <= len(typed) <= 30:
        return []
    scored = []
    for words, provinces in province_names(board).meanings.items():
        name = "".join(words)
        slips = 1 if len(typed) > 3 and name.startswith(typed) else OSA.distance(typed, name)
        if slips <= max(1, len(typed) // 3):
            scored += [(slips, sorted(typed) != sorted(name), province) for province in provinces]
    return list(dict.fromkeys(province for _slips, _other_letters, province in sorted(scored)))
