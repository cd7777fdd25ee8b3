"""What one mail says. Spans take no part in equality, so what is written is read back equal."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from depesche.base.i18n import _
from depesche.board.places import Location, Province
from depesche.notation.conditions import Condition
from depesche.notation.remarks import Remark, Span
from depesche.rules.orders import Build, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.units import UnitName


@dataclass(frozen=True, slots=True)
class Entry:
    """An order among the moves, or a build or removal."""

    order: Order
    span: Span = field(default=Span(), compare=False)
    written: str = field(default="", compare=False)

    def __str__(self) -> str:
        return str(self.order)


@dataclass(frozen=True, slots=True)
class Unreadable:
    """Something that was meant as an order or a condition, and has no effect as it stands."""

    written: str
    question: Remark = field(compare=False)
    unit: Province | None = None  # where the unit stands that it is about, if that much is clear
    kind: type[Build | Remove] | None = None  # among the adjustments, if that much is clear
    printable: str = ""  # what a report may show of it: nothing that could be a secret instruction
    voided: bool = False  # the GM has answered the question with "void"

    def __str__(self) -> str:
        return self.written


class Ending(Enum):
    DISBAND = "disband"

    def __str__(self) -> str:
        return "OTB"


Choice = Location | Ending | Unreadable


@dataclass(frozen=True, slots=True)
class RetreatList:
    unit: UnitName
    choices: tuple[Choice, ...]
    span: Span = field(default=Span(), compare=False)

    def __str__(self) -> str:
        first, *others = self.choices
        rest = ", ".join(_("disband") if choice is Ending.DISBAND else str(choice) for choice in others)
        if first is Ending.DISBAND:
            return f"{self.unit} R: {_('disband')}, {rest}" if others else f"D {self.unit}"
        return f"{self.unit} – {first}" + (f"; R: {rest}" if others else "")


@dataclass(frozen=True, slots=True)
class Waiver:
    """Gives up the builds that the lines above did not take."""

    span: Span = field(default=Span(), compare=False)

    def __str__(self) -> str:
        return _("no builds")


Line = Entry | RetreatList | Waiver | Unreadable


@dataclass(frozen=True, slots=True)
class Branch:
    condition: Condition | Unreadable | None  # None is the closing "else"
    body: tuple[Line, ...]
    span: Span = field(default=Span(), compare=False)


@dataclass(frozen=True, slots=True)
class Conditional:
    """If, else if, else: the first branch whose condition holds applies."""

    branches: tuple[Branch, ...]


Instruction = Line | Conditional


@dataclass(frozen=True, slots=True)
class Unread:
    """Text that is no instruction, yet might change some. It is asked about before the moves are committed."""

    question: Remark
    matters_in: Step = Step.MOVES  # a later step lets it off if the power has no such decision
    governs: frozenset[Span] = frozenset()  # the instructions that are void while it is unanswered
    voids_standard_retreat: bool = False


@dataclass(frozen=True, slots=True)
class OrderSheet:
    moves: tuple[Entry | Unreadable, ...] = ()
    retreats: tuple[Instruction, ...] = ()  # of RetreatList
    standard_retreat: bool = False
    adjustments: tuple[Instruction, ...] = ()  # of Entry and Waiver
    press: str = ""
    draw_vote: bool | None = None
    password: str | None = None
    replaces_press: bool = False  # that of the power's earlier mails, even by none
    replaces_orders: bool | None = None  # if the mail itself says what becomes of the earlier ones
    unread: tuple[Unread, ...] = field(default=(), compare=False)

    @property
    def has_orders(self) -> bool:
        return bool(self.moves or self.retreats or self.standard_retreat or self.adjustments)

    @property
    def certain(self) -> "OrderSheet":
        """Less what unread text governs. Such a move is left as a void one, since it shows that orders have come."""
        doubted = {span: one.question for one in self.unread for span in one.governs}
        if not (doubted or any(one.voids_standard_retreat for one in self.unread)):
            return self

        def is_sure(line: Line) -> bool:
            return isinstance(line, Unreadable) or line.span not in doubted

        def void(entry: Entry) -> Unreadable:
            return Unreadable(entry.written, doubted[entry.span], voided=True)

        return replace(
            self,
            moves=tuple(void(one) if isinstance(one, Entry) and not is_sure(one) else one for one in self.moves),
            retreats=tuple(only_lines(self.retreats, is_sure)),
            standard_retreat=self.standard_retreat and not any(one.voids_standard_retreat for one in self.unread),
            adjustments=tuple(only_lines(self.adjustments, is_sure)),
        )


def only_lines(instructions: Sequence[Instruction], keeps: Callable[[Line], bool]) -> Iterator[Instruction]:
    for instruction in instructions:
        if isinstance(instruction, Conditional):
            branches = tuple(replace(branch, body=tuple(filter(keeps, branch.body))) for branch in instruction.branches)
            if any(branch.body for branch in branches):
                yield Conditional(branches)
        elif keeps(instruction):
            yield instruction


def all_lines(instructions: Sequence[Instruction]) -> Iterator[Line]:
    """Every line, whichever branch it stands in."""
    for instruction in instructions:
        if isinstance(instruction, Conditional):
            for branch in instruction.branches:
                yield from branch.body
        else:
            yield instruction


def unit_of(line: Line) -> Province | None:
    if isinstance(line, Entry):
        return line.order.unit.province
    if isinstance(line, RetreatList):
        return line.unit.province
    return line.unit if isinstance(line, Unreadable) else None


def questions_in(instructions: Sequence[Instruction]) -> Iterator[Remark]:
    """Those that the GM has not voided."""
    lines = list(all_lines(instructions))
    conditions = (branch.condition for one in instructions if isinstance(one, Conditional) for branch in one.branches)
    choices = (choice for line in lines if isinstance(line, RetreatList) for choice in line.choices)
    return (one.question for one in (*lines, *conditions, *choices) if isinstance(one, Unreadable) and not one.voided)
