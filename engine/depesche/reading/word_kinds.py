"""What kind of word each one of a sentence is, where the sentence is no instruction."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from depesche.base import cancelling
from depesche.board.board import Board
from depesche.board.places import Power, Province
from depesche.notation.board_names import coast_names, nationalities, province_names
from depesche.notation.subject import SEASONS
from depesche.notation.tokens import Token, texts, words_of
from depesche.notation.vocabulary import vocabulary
from depesche.rules.phase import Turn

# The other kinds are the keys of the table "chat".
PLACE, OWN, POWER, SEASON, NUMBER, CONTENT = "place", "own", "power", "season", "number", "content"
_GRAMMAR_TABLES = (
    "orders",
    "coasts",
    "short_coasts",
    "openers",
    "conditions",
    "numbers",
    "ordinals",
    "headings",
    "standard_sentence",
    "revisions",
)
_CODE_LENGTH = 3
_GAME_ID = re.compile(r"[a-z]-\d{4}")
_INHABITANTS = re.compile(r"(.{4,}?)e?r(?:in|n)?")


@dataclass(frozen=True)
class Occasion:
    """Who writes, and for which turn. Where that is not known, any power and any turn count as the own."""

    board: Board
    power: Power | None = None
    turn: Turn | None = None
    game_id: str = ""
    is_revision: bool = False
    side: tuple[Power, ...] = ()  # all the writer's powers, if he has several
    has_press: bool = False


class Word(NamedTuple):
    kinds: frozenset[str]
    token: Token  # the first of a phrase
    places: Sequence[Province] = ()


def kinds_of_words(occasion: Occasion, text: str, tokens: Sequence[Token]) -> list[Word]:
    """`text` is what the tokens' offsets refer to."""
    cancelling.beat()
    words, index = [], 0
    while index < len(tokens):
        if tokens[index].is_word:
            kinds, end, places = _kinds_at(occasion, text, tokens, index)
            words.append(Word(frozenset(kinds), tokens[index], places))
            index = end
        else:
            index += 1
    names = [province_names(occasion.board).meanings.get((word.token.text,)) for word in words]
    if len(words) > 1 and all(names):  # "Par Gas" are no plain words
        return [Word(frozenset({PLACE}), word.token, places or ()) for word, places in zip(words, names, strict=True)]
    return words


@lru_cache(maxsize=8192)
def is_grammar_word(board: Board, word: str) -> bool:
    """Whether it could be a part of an instruction. Prose is spared most of the parsing by this."""
    is_name = word in coast_names(board) or province_names(board).knows(word) or nationalities(board).knows(word)
    return (
        not word.isalpha()
        or len(word) <= 2
        or is_name
        or any(vocabulary(table).knows(word) for table in _GRAMMAR_TABLES)
    )


def all_kinds(words: Sequence[Word]) -> frozenset[str]:
    return frozenset().union(*(word.kinds for word in words))


def _kinds_at(
    occasion: Occasion, text: str, tokens: Sequence[Token], index: int
) -> tuple[Sequence[str], int, Sequence[Province]]:
    if numbered := _game_or_turn(occasion, tokens, index):
        return [numbered[0]], numbered[1], ()
    word, typed = tokens[index].text, text[tokens[index].start : tokens[index].end]
    kinds, end = vocabulary("chat").longest(tokens, index, commas=True)
    places, after_place = province_names(occasion.board).longest(tokens, index)
    powers, after_power = nationalities(occasion.board).longest(tokens, index)
    before = tokens[index - 1].text if index else ""
    is_plain = word in occasion.board.everyday_words or "plain" in kinds
    is_in_an_order = "-" in (before, *texts(tokens[index + 1 : index + 2])) and len(word) == _CODE_LENGTH
    is_a_name = typed.istitle() and (is_in_an_order or before in ("nach", "to", "in", "a", "f"))
    is_plain = is_plain and not (typed.isupper() or is_a_name)
    if places and after_place >= max(end, after_power) and not (is_plain and after_place == index + 1):
        return [PLACE], after_place, places
    if powers and after_power >= end and "plain" not in kinds:
        return [OWN if occasion.power in (None, powers[0]) or powers[0] in occasion.side else POWER], after_power, ()
    if word in SEASONS and len(word) > 1 and end <= index + 1 and word != "fall":
        return [OWN if occasion.turn is None or occasion.turn.season is SEASONS[word] else SEASON], index + 1, ()
    if "parting" in kinds:
        return ["farewell" if not any(token.is_word for token in tokens[:index]) else CONTENT], end, ()
    if "ordinal" in kinds:
        return ["hedge" if _is_noun(tokens, end) else "points"], end, ()
    if kinds:
        return kinds, end, ()
    if any(word.endswith(last) for (last,) in vocabulary("compounds").meanings):
        return ["game"], index + 1, ()  # "Nordseeflotte"
    if (stem := _INHABITANTS.fullmatch(word)) and (
        places := province_names(occasion.board).meanings.get((stem[1],), [])
    ):
        return [PLACE], index + 1, places  # "die Pariser Armee"
    return [NUMBER if word.isdigit() else CONTENT], index + 1, ()


def _is_noun(tokens: Sequence[Token], index: int) -> bool:
    """As in "letzten Sommer", but not in "den letzten bitte" or "the last two"."""
    word = tokens[index].text if index < len(tokens) else ""
    is_count = word in vocabulary("numbers").words or word == "ones"
    return word.isalpha() and not is_count and not {"small", "hedge"} & {*vocabulary("chat").longest(tokens, index)[0]}


def _game_or_turn(occasion: Occasion, tokens: Sequence[Token], index: int) -> tuple[str, int] | None:
    ahead = texts(tokens[index : index + 4])
    if not any(word[0].isdigit() for word in ahead):
        return None
    own_id = "".join(words_of(occasion.game_id))
    for length in range(len(ahead), 0, -1):
        if own_id and "".join(ahead[:length]).replace("-", "") == own_id:
            return OWN, index + length
    if _GAME_ID.fullmatch("".join(ahead[:3])):
        return "game" if own_id else OWN, index + 3
    turn, (first, second, *_rest) = occasion.turn, (*ahead, "")
    years = (str(turn.year), f"{turn.year % 100:02}") if turn else (second,)
    if first in SEASONS and second.isdigit() and (len(second) in (2, 4) or second in years):
        is_now = turn is None or first == "f" or turn.season is SEASONS[first]  # F is spring or fall
        return OWN if is_now and second in years else "game", index + 2
    return (OWN, index + 1) if first.isdigit() and len(first) == 4 and (not turn or first == years[0]) else None
