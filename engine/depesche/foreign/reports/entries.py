"""What a line of a report can hold. The values of the enums are keys in resources/words."""

from dataclasses import dataclass
from enum import Enum, IntEnum, StrEnum, auto

from depesche.board.places import Power
from depesche.notation.symbols import Symbol
from depesche.rules.phase import Phase, Step, Turn
from depesche.rules.units import UnitKind


class Claim(StrEnum):
    """What a report says of an order or a unit."""

    SUCCEEDED = "succeeded"
    FAILED = "failed"
    FAILED_BECAUSE = "failed_because"  # of another order, which the note quotes
    CUT = "cut"
    ILLEGAL = "illegal"
    NO_SUCH_UNIT = "no_such_unit"
    NO_ORDER = "no_order"
    DISLODGED = "dislodged"
    MAY_RETREAT = "may_retreat"
    DESTROYED = "destroyed"
    NO_RETREAT_GIVEN = "no_retreat_given"
    REMARK = "remark"


FAILURES = frozenset({Claim.FAILED, Claim.FAILED_BECAUSE, Claim.CUT, Claim.ILLEGAL, Claim.NO_SUCH_UNIT})
DEFEATS = frozenset({Claim.DISLODGED, Claim.MAY_RETREAT, Claim.DESTROYED})


class Topic(StrEnum):
    MOVES = "moves"
    RETREATS = "retreats"
    ADJUSTMENTS = "adjustments"
    BUILDS = "builds"
    REMOVALS = "removals"
    PRESS = "press"
    UNITS = "units"
    DISLODGED = "dislodged"
    CENTRES = "centres"
    UNOWNED = "unowned"
    GAINED = "gained"
    LOST = "lost"
    RESULTS = "results"  # of whichever phase the title names


class Dated(Enum):
    """What a line gives the date of."""

    RESULTS = auto()
    POSITION = auto()
    NEXT_PHASE = auto()
    DEADLINE = auto()


class Prominence(IntEnum):
    CHAT = 0
    SENTENCE = 1  # it speaks of results or a position
    TITLE = 2  # and of nothing else


@dataclass(frozen=True)
class DateLine:
    turn: Turn
    step: Step | None
    of: Dated
    prominence: Prominence
    is_past: bool = False  # so a list of units below it shows what came of that turn

    @property
    def phase(self) -> Phase:
        return Phase(self.turn, self.step or Step.MOVES)


@dataclass(frozen=True)
class PowerHeading:
    power: Power


@dataclass(frozen=True)
class TopicLabel:
    topic: Topic


@dataclass(frozen=True)
class StatedCount:
    topic: Topic  # units or centres; builds for those that are waived, adjustments for those that are due
    number: int


@dataclass(frozen=True)
class Notes:
    claims: frozenset[Claim] = frozenset()
    options: tuple[Symbol, ...] = ()  # where the unit may retreat to

    def __or__(self, other: "Notes") -> "Notes":
        return Notes(self.claims | other.claims, self.options + other.options)


@dataclass(frozen=True)
class OrderText:
    """Its names are resolved later, once the position is known."""

    text: str
    symbols: tuple[Symbol, ...]
    notes: Notes


@dataclass(frozen=True)
class UnitText:
    text: str
    kind: UnitKind | None
    place: Symbol
    power: Power | None = None
    notes: Notes = Notes()


@dataclass(frozen=True)
class PlaceList:
    text: str
    places: tuple[Symbol, ...]


@dataclass(frozen=True)
class StrangeText:
    text: str


LineEntry = DateLine | PowerHeading | TopicLabel | StatedCount | Notes | OrderText | UnitText | PlaceList | StrangeText
