"""Tokens to symbols: each has a letter, so that the grammar is a pattern over a line's letters."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from depesche.board.board import Board
from depesche.board.places import Power, Province
from depesche.notation import vocabulary
from depesche.notation.names import nationalities, phrasebook, province_names
from depesche.notation.tokens import Token, texts
from depesche.notation.vocabulary import NATION, PLACE, UNIT, UNKNOWN
from depesche.rules.units import UnitKind

_ORDER_WORDS = phrasebook(vocabulary.ORDER_WORDS)
_COASTS = phrasebook(vocabulary.COASTS)
_SIGNS = {"-": "T", ",": ",", ";": ",", "/": ",", "&": ",", ".": ",", ":": ":", "+": "+", "?": UNKNOWN}
_COAST = "c"


@dataclass(frozen=True, slots=True)
class Symbol:
    letter: str
    start: int
    end: int
    word: str = ""
    kind: UnitKind | None = None
    places: tuple[Province, ...] = ()
    coast: str = ""
    power: Power | None = None


def shape(symbols: Sequence[Symbol]) -> str:
    return "".join(symbol.letter for symbol in symbols)


def prose_shape(symbols: Sequence[Symbol], line: str) -> str:
    """The shape of what may be a sentence: a plain word is a province only in capitals or in a line without chat."""
    letters = shape(symbols)
    if UNKNOWN not in letters:
        return letters
    plain = (s.word in vocabulary.EVERYDAY and not line[s.start : s.end].isupper() for s in symbols)
    return "".join(UNKNOWN if is_plain else letter for letter, is_plain in zip(letters, plain, strict=True))


def read_symbols(board: Board, tokens: Sequence[Token]) -> list[Symbol]:
    symbols: list[Symbol] = []
    index = 0
    while index < len(tokens):
        symbol, end = _symbol_at(board, tokens, index)
        before = tokens[index - 1].text if index else ""
        last = symbols[-1].letter if symbols else ""
        if last in ("", "S", "C") and (short := _short_power(board, tokens, index, at_start=not last)):
            symbol, end = short
        if symbol and symbol.letter in (PLACE, _COAST) and last == PLACE:
            filler = [token for token in tokens[max(index - 3, 0) : index] if token.start >= symbols[-1].end]
            if any(token.text in vocabulary.TOWARDS for token in filler):
                symbols.append(Symbol("T", filler[0].start, filler[-1].end))
        abbreviation = tokens[index].text == "." and last in ("N", "K", "S", "C", "E") and before.isalpha()
        if symbol and not abbreviation:
            _append(symbols, symbol)
        index = end
    while symbols and symbols[-1].letter == ",":
        symbols.pop()
    return [replace(symbol, letter=UNKNOWN) if symbol.letter == _COAST else symbol for symbol in symbols]


def _append(symbols: list[Symbol], new: Symbol) -> None:
    last = symbols[-1] if symbols else Symbol("", 0, 0)
    pair = last.letter + new.letter
    if pair == "??":
        symbols[-1] = replace(last, end=new.end, word=f"{last.word[:40]} {new.word}")
    elif pair in ("TT", ",,", "HH", "DD", "EE"):
        symbols[-1] = replace(last, end=new.end)
    elif last.word == "." and new.letter in "THSC" and re.search("(?:^|[K,SC])P,$", shape(symbols[-3:])):
        symbols[-1] = new  # "A Par. - Bur."
    elif pair == "KK" and last.word == "a":  # "build a fleet"
        symbols[-1] = new
    elif pair == _COAST + PLACE and not new.coast:  # "north coast of Spain"
        symbols[-1] = replace(new, start=last.start, coast=last.coast)
    else:
        symbols.append(new)


def _symbol_at(board: Board, tokens: Sequence[Token], index: int) -> tuple[Symbol | None, int]:
    text, start, end = tokens[index]
    if text in _SIGNS:
        return Symbol(_SIGNS[text], start, end, text), index + 1
    if text in ("(", ")") or _is_article(board, tokens, index):
        return None, index + 1
    if text.isdigit() and len(text) < 3 and texts(tokens[index + 1 : index + 2]) in (["."], [")"]):
        return Symbol(",", start, tokens[index + 1].end, text), index + 2  # numbering within a line
    places, after_place = province_names(board).longest(tokens, index)
    powers, after_power = nationalities(board).longest(tokens, index)
    letters, after_word = _ORDER_WORDS.longest(tokens, index)
    coasts, after_coast = _COASTS.longest(tokens, index)
    longest = max(after_place, after_power, after_word, after_coast)
    if longest == index:
        if text in vocabulary.ARMY or text in vocabulary.FLEET:
            kind = UnitKind.ARMY if text in vocabulary.ARMY else UnitKind.FLEET
            return Symbol(UNIT, start, end, text, kind), index + 1
        return (None if text in vocabulary.FILLERS else Symbol(UNKNOWN, start, end, text)), index + 1
    end = tokens[longest - 1].end
    if after_place == longest:
        coast, longest = _coast_after(tokens, longest, any(place.coasts for place in places))
        return Symbol(PLACE, start, tokens[longest - 1].end, text, places=tuple(places), coast=coast), longest
    if after_power == longest:
        return Symbol(NATION, start, end, text, power=powers[0]), longest
    if after_word == longest:
        return Symbol(letters[0], start, end, text), longest
    return Symbol(_COAST, start, end, text, coast=coasts[0]), longest


def _short_power(board: Board, tokens: Sequence[Token], index: int, at_start: bool) -> tuple[Symbol, int] | None:
    """ "GER A MUN", "Eng. F NTH" or "(D) A MUN". A single letter needs brackets, since "D A MUN" is an order."""
    word, start, end = tokens[index]
    code = next((code for code, words in vocabulary.SHORT_POWERS.items() if word in words), None)
    if code is None or code not in board.powers:
        return None
    following = texts(tokens[index + 1 : index + 3])
    sign = following.pop(0) if following and following[0] in (")", ".", ":") else ""
    after = index + 1 + bool(sign)
    names_unit = following and following[0] in vocabulary.ARMY | vocabulary.FLEET
    if not names_unit or not province_names(board).longest(tokens, after + 1)[0]:
        return None
    if len(word) == 1 and (sign not in (")", ":") or (at_start and word in ("d", "r"))):
        return None
    return Symbol(NATION, start, end, word, power=board.powers[code]), after


def _is_article(board: Board, tokens: Sequence[Token], index: int) -> bool:
    """ "den" is Denmark, except in "in den Kanal" or "den Angriff"."""
    if tokens[index].text != "den" or index + 1 == len(tokens):
        return False
    if tokens[index + 1].text in ("angriff", "zug"):
        return True
    after_preposition = index > 0 and tokens[index - 1].text in (*vocabulary.TOWARDS, "ueber", "durch")
    return after_preposition and bool(province_names(board).longest(tokens, index + 1)[0])


def _coast_after(tokens: Sequence[Token], index: int, has_coasts: bool) -> tuple[str, int]:
    opener = tokens[index].text if index < len(tokens) and tokens[index].text in ("(", "/", "-", ",") else ""
    first = index + bool(opener)
    coasts, end = _COASTS.longest(tokens, first)
    short = vocabulary.SHORT_COASTS.get(tokens[first].text) if first < len(tokens) else None
    if not coasts and short and has_coasts and opener in ("(", "/"):
        coasts, end = [short], first + 1
    if not coasts or (opener == "," and not has_coasts):
        return "", index
    for closer in (".", ")") if opener == "(" else ():
        end += end < len(tokens) and tokens[end].text == closer
    return coasts[0], end
