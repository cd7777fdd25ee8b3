"""Tokens to the symbols of orders. Each has a letter, so that `grammar` can match patterns over them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from depesche.board.board import Board
from depesche.board.places import Power, Province
from depesche.notation.board_names import coast_names, nationalities, province_names
from depesche.notation.tokens import Token, fold, texts
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.rules.units import UnitKind

UNIT, PLACE, NATION, TO, COMMA, RATHER, UNKNOWN = "K", "P", "N", "T", ",", "!", "?"
_COAST = "c"
_LETTERS = {
    **{"army": UNIT, "fleet": UNIT, "to": TO, "hold": "H", "support": "S", "convoy": "C", "via": "V", "build": "B"},
    **{"r": "R", "retreat": "E", "remove": "M", "disband": "D", "waive": "W", "none": "0", "all_hold": "X"},
    **{"rest_stands": "Y", "and": COMMA, "or": "O", "rather": RATHER, "if_possible": "I", "unclear": UNKNOWN},
}
_SIGNS = {"-": TO, ",": COMMA, ";": COMMA, "/": COMMA, "&": COMMA, ".": COMMA, ":": ":", "+": "+", "?": UNKNOWN}
_KINDS = {"army": UnitKind.ARMY, "fleet": UnitKind.FLEET}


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
    is_oblique: bool = False  # a word such as "aus" or "bei" stands before it, so it is no goal

    @property
    def is_unknown(self) -> bool:
        return self.letter == UNKNOWN


def shape(symbols: Sequence[Symbol]) -> str:
    return "".join(symbol.letter for symbol in symbols)


def read_symbols(board: Board, tokens: Sequence[Token]) -> list[Symbol]:
    """Empty words yield none."""
    symbols: list[Symbol] = []
    empty: list[Token] = []  # since the last symbol
    index = 0
    while index < len(tokens):
        last = symbols[-1].letter if symbols else ""
        found, end = _short_power(board, tokens, index, last) or _symbols_at(board, tokens, index, last)
        is_abbreviation = tokens[index].text == "." and last in (NATION, UNIT, "S", "C", "E") and not empty
        if not found or is_abbreviation:
            empty += tokens[index:end]
        else:
            for symbol in found:
                _append(symbols, symbol, empty)
            empty = []
        index = end
    while symbols and symbols[-1].letter == COMMA:
        symbols.pop()
    return [replace(symbol, letter=UNKNOWN) if symbol.letter == _COAST else symbol for symbol in symbols]


def _append(symbols: list[Symbol], new: Symbol, empty: Sequence[Token]) -> None:
    def between(meaning: str) -> bool:
        return any(word_means(token.text, "orders", meaning) for token in empty)

    last = symbols[-1] if symbols else Symbol("", 0, 0)
    if last.letter != _COAST and any(word_means(token.text, "grammar", "oblique") for token in empty):
        new = replace(new, is_oblique=True)
    before, pair = shape(symbols[-3:]), last.letter + new.letter
    if pair == "??":
        symbols[-1] = replace(last, end=new.end, word=f"{last.word[:40]} {new.word}")
    elif pair in ("TT", ",,", "HH", "DD", "EE", "OO"):
        symbols[-1] = replace(last, end=new.end)
    elif last.word == "." and new.letter in "THSC" and before[-2:] == "P," and before[:-2] in ("", *"K,SC"):
        symbols[-1] = new  # "A Par. - Bur."
    elif (pair == "KK" and last.word == "a") or (before[-2:] == "K," and between("relative")):
        symbols[-1] = new  # "build a fleet"; "die Armee, die von Piemont …"
    elif pair == _COAST + PLACE and not new.coast:  # "north coast of Spain"
        symbols[-1] = replace(new, start=last.start, coast=last.coast)
    elif before in ("STP", "CTP", "KTP") and new.letter == PLACE and between("from"):  # "… to Tunis from Rome"
        symbols[-2:] = [replace(new, start=symbols[-2].start), symbols[-2], replace(last, end=new.end)]
    elif pair in ("PP", PLACE + _COAST) and between("towards"):  # "Paris in die Gascogne"
        symbols += [Symbol(TO, empty[0].start, empty[-1].end), new]
    else:
        symbols.append(new)


def _symbols_at(board: Board, tokens: Sequence[Token], index: int, last: str) -> tuple[list[Symbol], int]:
    text, start, end = tokens[index]
    if text in _SIGNS:
        return [Symbol(_SIGNS[text], start, end, text)], index + 1
    if text in ("(", ")") or (text == "den" and _is_article(board, tokens, index)):
        return [], index + 1
    if (
        text.isdigit()
        and len(text) < 3
        and texts(tokens[index + 1 : index + 2]) in (["."], [")"])
        and any(token.is_word for token in tokens[index + 2 : index + 3])
    ):
        return [Symbol(COMMA, start, tokens[index + 1].end, text)], index + 2  # numbering within a line
    places, after_place = province_names(board).longest(tokens, index)
    powers, after_power = nationalities(board).longest(tokens, index)
    meanings, after_word = _order_word(tokens, index)
    coasts, after_coast = vocabulary("coasts").longest(tokens, index)
    if after_place == index + 1 and _is_plain_word(board, tokens, index, last):
        after_place = index
    longest = max(after_place, after_power, after_word, after_coast)
    if longest == index:
        return _run_together(board, tokens[index], last), index + 1
    end = tokens[longest - 1].end
    if after_place == longest:
        coast, longest = _coast_after(tokens, longest, any(place.coasts for place in places))
        return [Symbol(PLACE, start, tokens[longest - 1].end, text, places=tuple(places), coast=coast)], longest
    if after_power == longest:
        return [Symbol(NATION, start, end, text, power=powers[0])], longest
    if after_word == longest:
        letter = _LETTERS.get(meanings[0])
        return [Symbol(letter, start, end, text, _KINDS.get(meanings[0]))] if letter else [], longest
    return [Symbol(_COAST, start, end, text, coast=coasts[0])], longest


def _order_word(tokens: Sequence[Token], index: int) -> tuple[list[str], int]:
    meanings, end = vocabulary("orders").longest(tokens, index, commas=True)
    if "-" in texts(tokens[index:end]) and len(tokens[index].text) == 1:  # a dash between letters is an order's own
        return vocabulary("orders").longest(tokens[: index + 1], index)
    return meanings, end


def _run_together(board: Board, token: Token, last: str) -> list[Symbol]:
    """ "SA" for "S A", and "SpS" for Spain's south coast. Anything else is unknown."""
    text, start, end = token
    if last in (TO, UNIT) and (coast := coast_names(board).get(text)):
        return [Symbol(PLACE, start, end, text, places=(coast.province,), coast=coast.coast)]
    if last == PLACE and len(text) == 2:
        halves = [Token(letter, start + at, start + at + 1) for at, letter in enumerate(text)]
        meanings = [next(iter(vocabulary("orders").longest(halves, at)[0]), "") for at in (0, 1)]
        if meanings[0] in ("support", "convoy") and meanings[1] in _KINDS:
            return read_symbols(board, halves)
    return [Symbol(UNKNOWN, start, end, text)]


def _short_power(board: Board, tokens: Sequence[Token], index: int, last: str) -> tuple[list[Symbol], int] | None:
    """ "GER A MUN", "Eng. F NTH" or "(D) A MUN". A single letter needs brackets, since "D A MUN" is an order."""
    word, start, end = tokens[index]
    if last not in ("", "S", "C") or len(word) > 4:
        return None
    power = next((power for power in board.powers.values() if word in map(fold, power.abbreviations)), None)
    following = texts(tokens[index + 1 : index + 3])
    sign = following.pop(0) if following and following[0] in (")", ".", ":") else ""
    after = index + 1 + bool(sign)
    if not (power and following and any(word_means(following[0], "orders", kind) for kind in _KINDS)):
        return None
    if len(word) == 1 and (sign not in (")", ":") or (not last and word in ("d", "r"))):
        return None
    is_unit = province_names(board).longest(tokens, after + 1)[0]
    return ([Symbol(NATION, start, end, word, power=power)], after) if is_unit else None


def _is_article(board: Board, tokens: Sequence[Token], index: int) -> bool:
    """ "den" may be Denmark, but not in "in den Kanal"."""
    before = tokens[index - 1].text if index else ""
    after_preposition = word_means(before, "orders", "towards") or word_means(before, "orders", "via")
    return after_preposition and bool(province_names(board).longest(tokens, index + 1)[0])


def _is_plain_word(board: Board, tokens: Sequence[Token], index: int, last: str) -> bool:
    """ "nie" may be the Netherlands, but not in "GAS, nie PAR"; and "mit der Flotte" names no sea."""
    if tokens[index].text not in board.everyday_words or last in (UNIT, TO, "S", "C"):
        return False
    following, end = vocabulary("orders").longest(tokens, index + 1)
    is_word = end > index + 1 and len(tokens[index + 1].text) > 1
    goes_on = {"article", "relative", *_KINDS, *(("to",) if last in (COMMA, "O") else ())}
    return (is_word and following[0] in goes_on and last != "E") or bool(
        province_names(board).longest(tokens, index + 1)[0]
    )


def _coast_after(tokens: Sequence[Token], index: int, has_coasts: bool) -> tuple[str, int]:
    opener = tokens[index].text if index < len(tokens) and tokens[index].text in ("(", "/", "-", ",") else ""
    first = index + bool(opener)
    coasts, end = vocabulary("coasts").longest(tokens, first)
    if not coasts and has_coasts and opener in ("(", "/"):
        coasts, end = vocabulary("short_coasts").longest(tokens, first)
    if not coasts or (opener == "," and not has_coasts):
        return "", index
    for closer in (".", ")") if opener == "(" else ():
        end += end < len(tokens) and tokens[end].text == closer
    return coasts[0], end
