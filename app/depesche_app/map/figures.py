"""What is drawn over the ground, as plain data: pieces, lines and signs."""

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


RINGS = (SignShape.HOLD, SignShape.CONVOY, SignShape.DISLODGED, SignShape.BUILD)
"""The signs that surround a unit."""


@dataclass(frozen=True, slots=True)
class PlacedUnit:
    unit: Unit
    at: Point
    scale: float = 1


@dataclass(frozen=True, eq=False, slots=True)
class OrderCurve:
    stroke: Stroke
    points: Points
    mark: Mark | None = None
    failed: bool = False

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


@dataclass(frozen=True, slots=True)
class Figures:
    pieces: list[PlacedUnit] = field(default_factory=list)
    lines: list[OrderCurve] = field(default_factory=list)
    signs: list[Sign] = field(default_factory=list)
