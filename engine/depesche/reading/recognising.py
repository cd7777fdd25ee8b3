"""Whether a line looks like part of the game. This only decides what may be cut; the reader reads it."""

from collections.abc import Iterable
from functools import lru_cache

from depesche.base import cancelling
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.notation.grammar import Section
from depesche.notation.markers import is_vote_line, read_heading, split_password, standard_sentence
from depesche.notation.names import power_names, province_names
from depesche.notation.tokens import Token, texts, tokenize, word_set, words_of
from depesche.notation.vocabulary import ARMY, COASTS, ELSE, FLEET, IF, ORDER_WORDS

_ENOUGH = 400  # characters of a line


def _phrases(*kinds: str) -> frozenset[tuple[str, ...]]:
    return frozenset(words_of(phrase) for kind in kinds for phrase in ORDER_WORDS[kind].split(","))


_UNITS = ARMY | FLEET
_WHOLE_ORDERS = _phrases("W", "X")
_LEADS = {"-", *word_set("die the meine my"), *ELSE, *(phrase[0] for phrase in _phrases("B", "R", "E", "M", "D"))}
_VERBS = {"-", *(phrase[0] for phrase in _phrases(*"THSCBRED") if len(phrase) == 1)}
_VERBS |= {word for names in COASTS.values() for word in words_of(names) if len(word) == 2}
_ALSO_ORDINARY = word_set("den war")


def section_of(board: Board, line: str) -> Section | None:
    """The section that this line is the heading of."""
    return _section(line[:_ENOUGH])


def in_press(board: Board, lines: Iterable[str], already: bool = False) -> bool:
    """Whether the last heading among these lines opens the press."""
    for line in lines:
        if (section := _section(line[:_ENOUGH])) is not None:
            already = section.is_press
    return already


def holds_orders(board: Board, lines: Iterable[str]) -> bool:
    """Whether there is an order, a heading or a draw vote."""
    return any(_is_instruction(board, line[:_ENOUGH]) for line in lines)


def holds_password(board: Board, lines: Iterable[str]) -> bool:
    return any(split_password(line[:_ENOUGH]) for line in lines)


def powers_in(board: Board, text: str) -> set[Power]:
    tokens = tokenize(text[:_ENOUGH])
    return {power for at in range(len(tokens)) for power in power_names(board).longest(tokens, at)[0]}


# Every step of the cutting asks about the same lines again.
@lru_cache(maxsize=4096)
def _section(line: str) -> Section | None:
    cancelling.beat()
    heading = read_heading(line + ")" * (line.count("(") > line.count(")")))  # the bracket may close a line later
    return heading.section if heading else None


@lru_cache(maxsize=4096)
def _is_instruction(board: Board, line: str) -> bool:
    if _section(line) is not None or is_vote_line(line) or standard_sentence(line) is not None:
        return True
    # An order may follow a few words and a colon.
    return _starts_order(board, line) or _starts_order(board, line.partition(":")[2])


def _starts_order(board: Board, text: str) -> bool:
    tokens = [token for token in tokenize(text) if token.text == "-" or token.text.isalpha()]
    if tuple(texts(tokens)) in _WHOLE_ORDERS:
        return True
    powers = power_names(board)
    while tokens and (length := powers.longest(tokens, 0)[1] or int(tokens[0].text in _LEADS)):
        del tokens[:length]
    words = texts(tokens)
    if len(words) < 2:
        return False
    if words[0] in IF:
        return any(_place_length(board, tokens, at) for at in range(1, len(words)) if words[at] not in _ALSO_ORDINARY)
    if words[0] in _UNITS:
        at = 2 if words[1] in ("in", "-") else 1
        return bool(_place_length(board, tokens, at)) or not (_VERBS - {"to"}).isdisjoint(words[at + 1 : at + 2])
    if words[1] == "-" and 0 < _place_length(board, tokens, 2) == len(words) - 2:  # the first name may be misspelt
        return True
    length = _place_length(board, tokens, 0)
    return 0 < length < len(words) and words[length] in _VERBS


def _place_length(board: Board, tokens: list[Token], start: int) -> int:
    return province_names(board).longest(tokens, start)[1] - start
