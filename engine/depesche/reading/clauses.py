"""What the third stage makes of sentences: clauses, each with one meaning."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from depesche.board.places import Power
from depesche.notation.conditions import Condition, Test
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import vocabulary
from depesche.reading.announcements import Heading
from depesche.reading.sentences import Gap


@dataclass(frozen=True)
class Opening:
    """ "If …", "else if …" or "else"."""

    is_else: bool
    meanings: tuple[Condition, ...] = ()  # none for a plain "else"
    leads: bool = False  # a colon or a "then" shows that its orders follow
    is_exception: bool = False  # "unless", "but if"
    is_proviso: bool = False  # "only if", "but if": it looks back at least as much as forward
    lacks_speaker: bool = False  # it says "I", and the writer has several powers

    @property
    def tests(self) -> list[Test]:
        """Of all its meanings."""
        return [test for meaning in self.meanings for test in meaning.tests]


class SetPhrase(Enum):
    STANDARD_SENTENCE = "standard sentence"
    ITS_TAIL = "its tail"
    VOTE_YES = "yes"
    VOTE_NO = "no"
    AMENDS = "amend"
    REPLACES = "replace"
    IN_ANY_CASE = "in any case"  # it ends the branch above


@dataclass(frozen=True)
class Prose:
    """Words that the grammar does not know. They are small talk only if they are shown to be."""


@dataclass(frozen=True, eq=False)
class Clause:
    meaning: Heading | Opening | Statement | SetPhrase | Prose
    tokens: Sequence[Token]
    section: Section
    gap: Gap | None = None  # None within a sentence
    indent: int = 0
    has_ended: bool = False
    is_after_the_end: bool = False  # a sign-off or a PS has closed the section that it would stand in
    speaker: Power | None = None  # the one of the writer's several powers that it is known to be for

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end

    @property
    def is_instruction(self) -> bool:
        return not isinstance(self.meaning, Heading | Prose)

    @property
    def is_understood(self) -> bool:
        return (
            self.meaning.is_understood if isinstance(self.meaning, Statement) else not isinstance(self.meaning, Prose)
        )

    @property
    def starts_line(self) -> bool:
        return self.gap is not None and self.gap > Gap.SPACE

    @property
    def starts_paragraph(self) -> bool:
        return self.gap is not None and self.gap > Gap.LINE

    @property
    def ends_with_colon(self) -> bool:
        return self.tokens[-1].text == ":"


def starts_with_otherwise(clause: Clause) -> bool:
    return bool({"or", "if_possible"} & {*vocabulary("orders").longest(clause.tokens, 0)[0]})
