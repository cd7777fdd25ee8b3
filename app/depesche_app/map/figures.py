"""What is drawn over the ground, as plain data: pieces, lines, signs and captions."""

from dataclasses import dataclass, field
from enum import Enum, auto

from depesche.board.places import Power
from depesche.rules.units import Unit
from depesche_app.map.anchors import Point
from depesche_app.map.geometry import Points
from depesche_app.map.scene import Mark


class Stroke(Enum):
    """In the order of painting."""

    PRESUMED = auto()
    """The move that a support or convoy is meant for, where no such order is shown."""
    CONVOY_TIE = auto()
    """From a convoying fleet to an arrow that does not pass it."""
    SUPPORT_HOLD = auto()
    CONVOYED = auto()
    MOVE = auto()
    SUPPORT_MOVE = auto()
    RETREAT = auto()


class SignShape(Enum):
    CAPTURED = auto()
    HOLD = auto()
    CONVOY = auto()
    DISLODGED = auto()
    BUILD = auto()
    REMOVAL = auto()
    DISBAND = auto()
    STANDOFF = auto()
    ILLEGAL = auto()
    FAILED = auto()
    UNORDERED = auto()


RINGS = (SignShape.HOLD, SignShape.CONVOY, SignShape.DISLODGED, SignShape.BUILD, SignShape.UNORDERED)
"""The signs that surround a unit."""
BADGES = (SignShape.BUILD, SignShape.REMOVAL, SignShape.DISBAND, SignShape.ILLEGAL, SignShape.STANDOFF)
"""The signs that are, or have, a disc."""
HEADED = (Stroke.PRESUMED, Stroke.CONVOYED, Stroke.MOVE, Stroke.RETREAT)

HEAD_LENGTH, HEAD_WIDTH = 11.5, 6.0
SHIELD_WIDTH, JOINT_RADIUS, CROSS_RADIUS, BADGE_RADIUS = 7.0, 4.2, 5.4, 6.0
FLAG_MIDDLE, FLAG_RADIUS = (5.5, -11.0), 6.5
CAPTION_LINE = 11.0


@dataclass(frozen=True, slots=True)
class PlacedUnit:
    unit: Unit
    at: Point
    scale: float = 1
    lost: bool = False
    """Disbanded or removed."""


@dataclass(frozen=True, eq=False, slots=True)
class OrderCurve:
    stroke: Stroke
    points: Points
    mark: Mark | None = None
    cross: Point | None = None
    """Where it is marked as failed."""
    number: Point | None = None
    """Where its rank in a list of retreats stands."""

    @property
    def failed(self) -> bool:
        return self.cross is not None

    @property
    def power(self) -> Power | None:
        return self.mark.unit.power if self.mark else None


@dataclass(frozen=True, slots=True)
class Sign:
    symbol: SignShape
    at: Point
    scale: float = 1
    mark: Mark | None = None
    power: Power | None = None
    """Whose colour it has."""
    offset: Point = (0, 0)
    """From `at` to its disc, its cross or the cloth of its flag."""

    @property
    def spot(self) -> Point:
        return self.at[0] + self.offset[0], self.at[1] + self.offset[1]


@dataclass(frozen=True, slots=True)
class Caption:
    """The text of a unit's illegal orders."""

    marks: tuple[Mark, ...]
    at: Point
    size: Point
    badge: Point
    """What its tail points at."""


@dataclass(frozen=True, eq=False, slots=True)
class Figures:
    pieces: list[PlacedUnit] = field(default_factory=list)
    lines: list[OrderCurve] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
    captions: list[Caption] = field(default_factory=list)
