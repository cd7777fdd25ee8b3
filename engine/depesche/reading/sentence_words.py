"""A sentence while it is parsed: its words, where it pauses, and the clauses that have been found."""

from collections.abc import Sequence

from depesche.board.board import Board
from depesche.notation.board_names import province_names
from depesche.notation.statements import is_attempt
from depesche.notation.symbols import read_symbols
from depesche.notation.tokens import Token, texts
from depesche.notation.vocabulary import vocabulary
from depesche.reading.clauses import Clause, Prose
from depesche.reading.word_kinds import is_grammar_word

PAUSES = (",", ";", ":", ")", ".", "?")
_LONGEST_ORDER = 12  # tokens that show whether an order starts


class SentenceWords:
    def __init__(self, board: Board, tokens: Sequence[Token]) -> None:
        self._board, self.tokens, self.words = board, tokens, texts(tokens)
        self._strangers = [at for at, word in enumerate(self.words) if not is_grammar_word(board, word)]
        self.clauses: list[Clause] = []

    def word(self, index: int) -> str:
        return self.words[index] if index < len(self.words) else ""

    def is_spaced(self, index: int) -> bool:
        """Whether a blank stands before this token."""
        return index >= len(self.tokens) or self.tokens[index - 1].end < self.tokens[index].start

    def reach(self, index: int) -> int:
        """Where the next word stands that is none of the grammar's."""
        return next((at for at in self._strangers if at >= index), len(self.words))

    def pauses(self, index: int) -> list[int]:
        """Where a clause may start: behind punctuation, at a bracket, around a dash, or behind a PS."""
        words = self.words
        return [
            at
            for at in range(index + 1, len(words))
            if words[at - 1] in PAUSES
            or words[at] == "("
            or ("-" in words[at - 1 : at + 1] and self.is_spaced(at))
            or (words[at - 1] == "ps" and words[at] != ":")
        ]

    def pause_after(self, index: int) -> int:
        return next(iter(self.pauses(index)), len(self.words))

    def starts_order(self, index: int) -> bool:
        board = self._board
        if not any(
            word == "-" or province_names(board).knows(word) or vocabulary("orders").knows(word)
            for word in self.words[index : index + 2]
        ):
            return False
        ends = {self.pause_after(index), min(index + _LONGEST_ORDER, len(self.words))}
        return any(is_attempt(board, read_symbols(board, self.tokens[index:end])) for end in ends)

    def is_at_start(self) -> bool:
        """Of the sentence or behind a colon; amid prose, only what is wholly understood is taken for an order."""
        last = self.clauses[-1] if self.clauses else None
        return last is None or last.ends_with_colon or not isinstance(last.meaning, Prose)
