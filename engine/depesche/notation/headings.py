"""The sections of a mail, and the words that name them."""

from collections.abc import Sequence
from enum import Enum

from depesche.base.i18n import LANGUAGES
from depesche.notation.board_names import is_slip_of
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import vocabulary
from depesche.rules.phase import Step

_SHORTEST_MISSPELT = 6


class Section(Enum):
    MOVES = "moves"
    RETREATS = "retreats"
    ADJUSTMENTS = "adjustments"
    BUILDS = "builds"
    REMOVALS = "removals"
    PRESS = "press"
    GREY_PRESS = "grey_press"

    @property
    def is_winter(self) -> bool:
        return self in (Section.ADJUSTMENTS, Section.BUILDS, Section.REMOVALS)

    @property
    def is_press(self) -> bool:
        return self in (Section.PRESS, Section.GREY_PRESS)

    @property
    def step(self) -> Step:
        return Step.ADJUSTMENTS if self.is_winter else Step.RETREATS if self is Section.RETREATS else Step.MOVES

    @classmethod
    def of(cls, step: Step) -> "Section":
        return cls[step.name]


def section_at(tokens: Sequence[Token], index: int) -> tuple[Section, str, int] | None:
    """The section that is named there, the language if it is by the house rules' own word, and where the name ends."""
    books = [*((vocabulary("headings", (code,)), code) for code in LANGUAGES), (vocabulary("loose_headings"), "")]
    (meanings, end), code = max(
        ((book.longest(tokens, index), code) for book, code in books), key=lambda one: one[0][1]
    )
    return (Section(meanings[0]), code, end) if meanings else None


def misspelt_section(word: str) -> Section | None:
    if word in ("preise", "builder", "guilds", "borders", "fresse"):
        return None
    for (name, *more), meanings in vocabulary("headings").meanings.items():
        if (
            not more
            and len(name) >= _SHORTEST_MISSPELT
            and is_slip_of(word.replace("ue", "u"), name.replace("ue", "u"))
        ):
            return Section(meanings[0])
    return None


def sections_named(tokens: Sequence[Token]) -> set[tuple[Section, str]]:
    """Anywhere among them, each with the language of its word; a loose one has none."""
    return {(found[0], found[1]) for index in range(len(tokens)) if (found := section_at(tokens, index))}
