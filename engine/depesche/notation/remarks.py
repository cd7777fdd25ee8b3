from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text
from depesche.notation.answers import Answer, AnswerKind


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """A place in a mail. Lines and columns count from 0."""

    line: int = 0
    start: int = 0
    end: int = 0
    mail: int = 0  # whatever number the reader was given for the text


class Level(Enum):
    NOTICE = "notice"
    QUESTION = "question"
    OPEN_DECISION = "open decision"


@dataclass(frozen=True, slots=True)
class Remark:
    level: Level
    text: Text
    span: Span | None = None
    answers: tuple[Answer, ...] = ()  # those that fit, the likeliest first; each is for the line of `span`
    wording: Answer | None = None  # the line as it stands, for the GM to retype; None where he must not

    @property
    def proposals(self) -> tuple[str, ...]:
        """Each a whole line that could replace the one at `span`."""
        return tuple(answer.text for answer in self.answers if answer.kind is AnswerKind.TYPED)

    def __str__(self) -> str:
        return str(self.text)


class NotUnderstoodError(Exception):
    """Ends the reading of one order or condition, which then becomes a question."""

    def __init__(
        self, problem: Text, start: int = 0, end: int = 0, instead: tuple[str, ...] = (), is_slip: bool = False
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.start = start
        self.end = end
        self.instead = instead  # what might be meant in place of the text from start to end
        self.is_slip = is_slip  # only a name is in doubt, so the fault cannot reach beyond its own order
