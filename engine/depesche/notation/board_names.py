"""The names that a board's provinces and powers go by, and what a misspelt one might mean."""

import re
from functools import cache

from depesche.board.board import Board
from depesche.board.places import Location, Power, Province
from depesche.notation.phrasebook import Phrasebook
from depesche.notation.tokens import words_of

_ENDINGS = ("e", "en", "er", "es", "em")
_NOUN_ENDINGS = ("n", "s", "in")  # "dem Türken", "the Germans"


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
def coast_names(board: Board) -> dict[str, Location]:
    """With the coast as a part of the name: SpS, StPN, SPAsc."""
    return {
        (province.code[:length] + coast.coast[:letters]).lower(): coast
        for province in board.provinces.values()
        for coast in province.coasts
        for length in (2, len(province.code))
        for letters in (1, 2)
    }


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
            for ending in ("", *(_ENDINGS if last.endswith("sch") else _NOUN_ENDINGS if len(last) > 3 else ())):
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
