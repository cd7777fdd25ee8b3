"""What a single line is, for those who cut a mail up before anything of its game is known."""

from collections.abc import Iterable
from functools import lru_cache

from depesche.base import cancelling
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.notation.board_names import power_names
from depesche.notation.headings import Section
from depesche.notation.set_phrases import is_standard_sentence, read_vote, split_password
from depesche.notation.statements import is_attempt
from depesche.notation.symbols import read_symbols
from depesche.notation.tokens import clean, texts, tokenize
from depesche.notation.vocabulary import vocabulary
from depesche.reading.announcements import NUMBERING, heading_of_line
from depesche.reading.word_kinds import PLACE, Occasion, all_kinds, is_grammar_word, kinds_of_words

_ENOUGH = 400  # characters of a line


def section_of(board: Board, line: str) -> Section | None:
    """The section that this line is the heading of."""
    return _section(board, line[:_ENOUGH])


def in_press(board: Board, lines: Iterable[str], already: bool = False) -> bool:
    """Whether the last heading among these lines opens the press."""
    for line in lines:
        if (section := section_of(board, line)) is not None:
            already = section.is_press
    return already


def holds_orders(board: Board, lines: Iterable[str]) -> bool:
    """Whether there is an instruction or a heading."""
    return any(section_of(board, line) or is_instruction(board, line[:_ENOUGH]) for line in lines)


def holds_password(board: Board, lines: Iterable[str]) -> bool:
    return any(split_password(line[:_ENOUGH]) for line in lines)


def powers_in(board: Board, text: str) -> set[Power]:
    tokens = tokenize(text[:_ENOUGH])
    return {power for at in range(len(tokens)) for power in power_names(board).longest(tokens, at)[0]}


# Every step of the cutting asks about the same lines again.
@lru_cache(maxsize=4096)
def _section(board: Board, line: str) -> Section | None:
    cancelling.beat()
    found = heading_of_line(Occasion(board), clean(line))
    return found[0].section if found and (found[0].has_colon or found[0].language) else None


@lru_cache(maxsize=4096)
def is_instruction(board: Board, line: str) -> bool:
    """Whether it starts like an order, a condition or a vote, or has an order behind its colon."""
    line = clean(line[:_ENOUGH])
    numbering = NUMBERING.match(line)
    tokens = tokenize(line, numbering.end() if numbering else 0)
    words = texts(tokens)
    if read_vote(tokens) is not None or is_standard_sentence(tokens):
        return True
    opener, after = vocabulary("openers").longest(tokens, 0)
    if "if" in opener and words[-1] == ":" and PLACE in all_kinds(kinds_of_words(Occasion(board), line, tokens)):
        return True
    starts = {0, after if "else" in opener else 0, words.index(":") + 1 if ":" in words else 0}
    return any(is_attempt(board, read_symbols(board, tokens[start : start + 20])) for start in starts)


def may_change_a_mail(board: Board, text: str) -> bool:
    """Whether a note says more of the game than that here are its orders."""
    text = clean(text[: 5 * _ENOUGH])
    kinds = all_kinds(kinds_of_words(Occasion(board), text, tokenize(text)))
    return bool(kinds & {PLACE, "game", "press", "secrecy", "alters", "regret"})


def is_bare_order(board: Board, line: str) -> bool:
    """Whether it is an instruction and nothing else, unlike a sentence that mentions one."""
    words = texts(tokenize(clean(line[:_ENOUGH])))
    return is_instruction(board, line) and all(is_grammar_word(board, word) for word in words)
