"""The house rules' tests as a form: each kind with the blanks that it has."""

from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.places import Location, Power, Province
from depesche.notation.conditions import (
    Attacks,
    Due,
    Falls,
    GainsOnly,
    IsDislodged,
    Keeps,
    Occupied,
    Standoff,
    StandsIn,
    Succeeds,
    Takes,
    Test,
    WasOrdered,
)
from depesche.rules.orders import Move, Order
from depesche.rules.units import Unit, UnitName


class ConditionKind(Enum):
    TAKES = Text("a power takes a province"), ("power", "place")
    FALLS = Text("a province falls"), ("place",)
    KEEPS = Text("I keep a centre"), ("place",)
    GAINS_ONLY = Text("I take only one centre"), ("place",)
    ATTACKS = Text("a power attacks a province"), ("power", "place")
    STANDOFF = Text("there is a stand-off"), ("place",)
    EMPTY = Text("a province is empty"), ("place",)
    OCCUPIED = Text("a province is occupied"), ("place",)
    STANDS_IN = Text("a power stands in a province"), ("power", "place")
    SUCCEEDS = Text("a move succeeds"), ("unit", "target")
    FAILS = Text("a move fails"), ("unit", "target")
    ORDERED = Text("a unit gets an order"), ("unit", "order")
    DISLODGED = Text("a unit is dislodged"), ("unit",)
    BUILDS = Text("I have so many builds"), ("count",)
    BUILDS_OR_MORE = Text("I have at least so many builds"), ("count",)
    REMOVALS = Text("I have so many removals"), ("count",)
    REMOVALS_OR_MORE = Text("I have at least so many removals"), ("count",)

    def __init__(self, wording: Text, blanks: tuple[str, ...]) -> None:
        self.wording = wording
        self.blanks = blanks

    @property
    def is_for_winter(self) -> bool:
        return "count" in self.blanks

    @property
    def can_be_negated(self) -> bool:
        """The others have their opposite in the list."""
        return self not in (ConditionKind.EMPTY, ConditionKind.OCCUPIED, ConditionKind.SUCCEEDS, ConditionKind.FAILS)


@dataclass(frozen=True)
class Blanks:
    power: Power
    place: Province
    unit: Unit
    target: Location
    order: Order
    count: int = 1


def filled_in(kind: ConditionKind, blanks: Blanks, negated: bool) -> Test:
    move = Move(blanks.unit.name, blanks.target)
    tests: dict[ConditionKind, Test] = {
        ConditionKind.TAKES: Takes(blanks.power, blanks.place, negated),
        ConditionKind.FALLS: Falls(blanks.place, negated),
        ConditionKind.KEEPS: Keeps(blanks.place, negated),
        ConditionKind.GAINS_ONLY: GainsOnly((blanks.place,), negated),
        ConditionKind.ATTACKS: Attacks(blanks.power, blanks.place, negated),
        ConditionKind.STANDOFF: Standoff(blanks.place, negated),
        ConditionKind.BUILDS_OR_MORE: Due(blanks.count, negated, or_more=True),
        ConditionKind.REMOVALS_OR_MORE: Due(-blanks.count, negated, or_more=True),
        ConditionKind.EMPTY: Occupied(blanks.place, negated=True),
        ConditionKind.OCCUPIED: Occupied(blanks.place),
        ConditionKind.STANDS_IN: StandsIn(blanks.power, blanks.place, negated),
        ConditionKind.SUCCEEDS: Succeeds(move),
        ConditionKind.FAILS: Succeeds(move, negated=True),
        ConditionKind.ORDERED: WasOrdered(blanks.unit.power, blanks.order, negated),
        ConditionKind.DISLODGED: IsDislodged(blanks.unit.name, negated),
        ConditionKind.BUILDS: Due(blanks.count, negated),
        ConditionKind.REMOVALS: Due(-blanks.count, negated),
    }
    return tests[kind]


def taken_apart(test: Test) -> tuple[ConditionKind, dict[str, object]]:
    """The kind and the blanks that give this test again. A unit is given by its province."""
    match test:
        case Takes(power, place) | StandsIn(power, place):
            return ConditionKind.TAKES if isinstance(test, Takes) else ConditionKind.STANDS_IN, {
                "power": power,
                "place": place,
            }
        case Falls(place):
            return ConditionKind.FALLS, {"place": place}
        case Occupied(place, negated):
            return ConditionKind.EMPTY if negated else ConditionKind.OCCUPIED, {"place": place}
        case Succeeds(order, negated):
            target = {"target": order.target} if isinstance(order, Move) else {}
            return ConditionKind.FAILS if negated else ConditionKind.SUCCEEDS, {"unit": order.unit.province, **target}
        case WasOrdered(order=order):
            return ConditionKind.ORDERED, {"unit": order.unit.province, "order": order}
        case IsDislodged(UnitName(location=location)):
            return ConditionKind.DISLODGED, {"unit": location.province}
        case Keeps(place):
            return ConditionKind.KEEPS, {"place": place}
        case GainsOnly(places):
            return ConditionKind.GAINS_ONLY, {"place": places[0]}
        case Attacks(power, place):
            return ConditionKind.ATTACKS, {"power": power, "place": place}
        case Standoff(place):
            return ConditionKind.STANDOFF, {"place": place}
        case Due(count, or_more=True):
            return ConditionKind.REMOVALS_OR_MORE if count < 0 else ConditionKind.BUILDS_OR_MORE, {"count": abs(count)}
        case _:
            assert isinstance(test, Due)
            return ConditionKind.REMOVALS if test.count < 0 else ConditionKind.BUILDS, {"count": abs(test.count)}
