"""What the GM can say about a line that raised a question."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from depesche.base.i18n import Text


class AnswerKind(StrEnum):
    """The values are stored in game files."""

    TYPED = "typed"  # read `text` in its place
    SMALL_TALK = "small talk"  # the unread words mean nothing, and the lines that they govern count
    VOID = "void"  # it is void with the lines that it governs; press is cut from here on
    CANCEL = "cancel"  # it withdraws the orders of the units that it names or governs
    STANDS = "stands"  # it counts as it is written, odd as that is
    INSIDE = "inside"  # the line stands under the condition above it
    OUTSIDE = "outside"
    HOLDS = "holds"  # the condition is true
    FAILS = "fails"
    PUBLISH = "publish"  # this paragraph is press after all; of a grey block: it goes into the grey newspaper
    CUT = "cut"  # this paragraph of the press is left out
    END_PRESS = "end press"  # from here on the mail is read for instructions again
    REPLACES = "replaces"  # of a press heading: it takes the place of the power's earlier press
    ADDS = "adds"


_LABELS = {
    AnswerKind.SMALL_TALK: Text("Only small talk"),
    AnswerKind.VOID: Text("Leave it void"),
    AnswerKind.CANCEL: Text("Cancel that order"),
    AnswerKind.STANDS: Text("It counts as written"),
    AnswerKind.INSIDE: Text("Only under the condition"),
    AnswerKind.OUTSIDE: Text("In any case"),
    AnswerKind.HOLDS: Text("The condition holds"),
    AnswerKind.FAILS: Text("It does not hold"),
    AnswerKind.PUBLISH: Text("Publish it"),
    AnswerKind.CUT: Text("Cut this paragraph"),
    AnswerKind.END_PRESS: Text("No press: read it as instructions"),
    AnswerKind.REPLACES: Text("It replaces the earlier press"),
    AnswerKind.ADDS: Text("Publish both"),
}


@dataclass(frozen=True, slots=True)
class Answer:
    kind: AnswerKind
    text: str = ""  # read in place of the line, whatever the kind; empty leaves the line as it is
    lines: int = 1  # how many lines `text` stands for, where a mail program wrapped them
    label: Text | str = field(default="", compare=False)  # for a button, where the kind says too little

    def __str__(self) -> str:
        return str(self.label or _LABELS.get(self.kind, self.text))


Answers = Mapping[int, Answer]  # by line, from 0
