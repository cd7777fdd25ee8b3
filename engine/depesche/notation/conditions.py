"""The tests that a retreat, build or removal may depend on. `str` writes them in the current language."""

from dataclasses import dataclass

from depesche.base.i18n import _, ngettext
from depesche.board.places import Power, Province
from depesche.rules.orders import Order
from depesche.rules.units import UnitName


@dataclass(frozen=True, slots=True)
class Takes:
    power: Power
    place: Province
    negated: bool = False

    def __str__(self) -> str:
        values = {"power": self.power, "place": self.place}
        return _("{power} does not take {place}", **values) if self.negated else _("{power} takes {place}", **values)


@dataclass(frozen=True, slots=True)
class Falls:
    place: Province
    negated: bool = False
    loser: Power | None = None  # only where another power than the writer is named

    def __str__(self) -> str:
        values = {"power": self.loser, "place": self.place}
        if self.loser and self.negated:
            return _("{power} does not lose {place}", **values)
        if self.loser:
            return _("{power} loses {place}", **values)
        return _("{place} does not fall", **values) if self.negated else _("{place} falls", **values)


@dataclass(frozen=True, slots=True)
class Occupied:
    place: Province
    negated: bool = False

    def __str__(self) -> str:
        return _("{place} is empty", place=self.place) if self.negated else _("{place} is occupied", place=self.place)


@dataclass(frozen=True, slots=True)
class StandsIn:
    power: Power
    place: Province
    negated: bool = False

    def __str__(self) -> str:
        values = {"power": self.power, "place": self.place}
        return _("{power} is not in {place}", **values) if self.negated else _("{power} is in {place}", **values)


@dataclass(frozen=True, slots=True)
class Succeeds:
    order: Order
    negated: bool = False

    def __str__(self) -> str:
        return _("{order} fails", order=self.order) if self.negated else _("{order} succeeds", order=self.order)


@dataclass(frozen=True, slots=True)
class WasOrdered:
    power: Power | None
    order: Order
    negated: bool = False

    def __str__(self) -> str:
        values = {"power": self.power, "order": self.order}
        if self.power is None:
            return _("{order} is not ordered", **values) if self.negated else _("{order} is ordered", **values)
        return _("{power} does not order {order}", **values) if self.negated else _("{power} orders {order}", **values)


@dataclass(frozen=True, slots=True)
class IsDislodged:
    unit: UnitName
    negated: bool = False

    def __str__(self) -> str:
        if self.negated:
            return _("{unit} is not dislodged", unit=self.unit)
        return _("{unit} is dislodged", unit=self.unit)


@dataclass(frozen=True, slots=True)
class Due:
    count: int  # builds or, below zero, removals
    negated: bool = False

    def __str__(self) -> str:
        due = due_in_words(self.count)
        return _("I do not have {due}", due=due) if self.negated else _("I have {due}", due=due)


def due_in_words(count: int) -> str:
    """Builds or, below zero, removals."""
    return ngettext("{n} removal", "{n} removals", -count) if count < 0 else ngettext("{n} build", "{n} builds", count)


Test = Takes | Falls | Occupied | StandsIn | Succeeds | WasOrdered | IsDislodged | Due


@dataclass(frozen=True, slots=True)
class Condition:
    """True if all tests of any one alternative are: "and" binds tighter than "or"."""

    alternatives: tuple[tuple[Test, ...], ...]

    @classmethod
    def of(cls, *tests: Test) -> "Condition":
        return cls((tests,))

    @property
    def tests(self) -> list[Test]:
        return [test for tests in self.alternatives for test in tests]

    def __str__(self) -> str:
        return f" {_('or')} ".join(f" {_('and')} ".join(map(str, tests)) for tests in self.alternatives)
