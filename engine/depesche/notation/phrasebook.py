from collections.abc import Sequence
from typing import Generic, TypeVar

from depesche.notation.tokens import Token

Meaning = TypeVar("Meaning")
_JOINERS = ("-", ".", "/", "&")


class Phrasebook(Generic[Meaning]):
    """Looks up names and phrases of several words."""

    def __init__(self) -> None:
        self.meanings: dict[tuple[str, ...], list[Meaning]] = {}
        self.words: set[str] = set()
        self._stems: dict[tuple[str, ...], list[Meaning]] = {}
        self._stem_lengths: dict[str, set[int]] = {}  # by the first two letters
        self._beginnings: set[tuple[str, ...]] = set()

    def add(self, words: tuple[str, ...], meaning: Meaning) -> None:
        """A last word that ends in * stands for all that begin so."""
        stem = words[-1].removesuffix("*")
        known = (self.meanings if stem == words[-1] else self._stems).setdefault((*words[:-1], stem), [])
        if meaning not in known:
            known.append(meaning)
        if stem != words[-1]:
            self._stem_lengths.setdefault(stem[:2], set()).add(len(stem))
        self.words.update(words)
        self._beginnings.update(words[:length] for length in range(1, len(words)))

    def knows(self, word: str) -> bool:
        """Whether any phrase has this word. It is far quicker than looking for one."""
        if word in self.words:
            return True
        lengths = self._stem_lengths.get(word[:2])
        return lengths is not None and any(word[:length] + "*" in self.words for length in lengths)

    def longest(self, tokens: Sequence[Token], start: int, commas: bool = False) -> tuple[list[Meaning], int]:
        """The meanings of the longest phrase at `start`, and where it ends. A dash or dot may join its words."""
        found: tuple[list[Meaning], int] = ([], start)
        if start >= len(tokens) or not self.knows(tokens[start].text):
            return found
        words: tuple[str, ...] = ()
        index = start
        while index < len(tokens):
            word = tokens[index].text
            meanings = self.meanings.get((*words, word), [])
            for length in self._stem_lengths.get(word[:2], ()):
                meanings = meanings + self._stems.get((*words, word[:length]), []) if length <= len(word) else meanings
            words, index = (*words, word), index + 1
            if meanings:
                found = (meanings, index)
            if words not in self._beginnings:
                break
            while index < len(tokens) and (tokens[index].text in _JOINERS or (commas and tokens[index].text == ",")):
                index += 1
        return found
