"""The tests that a retreat, build or removal may depend on. `str` writes them in the current language."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import product

from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.places import Power, Province
from depesche.rules.orders import Order
from depesche.rules.units import UnitKind, UnitName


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
    kind: UnitKind | None = None

    def __str__(self) -> str:
        values: dict[str, object] = {"power": self.power, "place": self.place}
        if self.kind:
            values["unit"] = (
                pgettext("in a condition", "army")
                if self.kind is UnitKind.ARMY
                else pgettext("in a condition", "fleet")
            )
            return (
                _("{power} has no {unit} in {place}", **values)
                if self.negated
                else _("{power} has the {unit} in {place}", **values)
            )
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
class Keeps:
    """The writer's own centre does not fall; in winter, he owns it."""

    place: Province
    negated: bool = False

    def __str__(self) -> str:
        return _("I do not keep {place}", place=self.place) if self.negated else _("I keep {place}", place=self.place)


@dataclass(frozen=True, slots=True)
class GainsOnly:
    """The writer's new centres are just these."""

    places: tuple[Province, ...]
    negated: bool = False

    def __str__(self) -> str:
        places = f" {_('and')} ".join(map(str, self.places))
        places = f"({places})" if len(self.places) > 1 else places
        return (
            _("I do not take only {places}", places=places)
            if self.negated
            else _("I take only {places}", places=places)
        )


@dataclass(frozen=True, slots=True)
class Attacks:
    power: Power | None  # None for any but the writer's
    place: Province
    negated: bool = False

    def __str__(self) -> str:
        values = {"power": self.power, "place": self.place}
        if self.power is None:
            return _("{place} is not attacked", **values) if self.negated else _("{place} is attacked", **values)
        return (
            _("{power} does not attack {place}", **values) if self.negated else _("{power} attacks {place}", **values)
        )


@dataclass(frozen=True, slots=True)
class Standoff:
    place: Province
    negated: bool = False

    def __str__(self) -> str:
        if self.negated:
            return _("there is no stand-off in {place}", place=self.place)
        return _("there is a stand-off in {place}", place=self.place)


@dataclass(frozen=True, slots=True)
class Due:
    count: int  # builds or, below zero, removals
    negated: bool = False
    or_more: bool = False

    def fits(self, due: int) -> bool:
        """Without regard to `negated`."""
        return due == self.count or (self.or_more and (due > self.count if self.count > 0 else due < self.count))

    def __str__(self) -> str:
        due = _("at least {due}", due=due_in_words(self.count)) if self.or_more else due_in_words(self.count)
        return _("I do not have {due}", due=due) if self.negated else _("I have {due}", due=due)


def due_in_words(count: int) -> str:
    """Builds or, below zero, removals."""
    return ngettext("{n} removal", "{n} removals", -count) if count < 0 else ngettext("{n} build", "{n} builds", count)


Test = (
    Takes
    | Falls
    | Occupied
    | StandsIn
    | Succeeds
    | WasOrdered
    | IsDislodged
    | Keeps
    | GainsOnly
    | Attacks
    | Standoff
    | Due
)


@dataclass(frozen=True, slots=True)
class Condition:
    """A tree of "and" and "or", with each "not" at a test. Build it with `all_of` and `any_of`, which keep it flat."""

    parts: tuple["Test | Condition", ...]
    needs_all: bool = True

    @classmethod
    def all_of(cls, *parts: "Test | Condition") -> "Condition":
        return cls._joined(parts, needs_all=True)

    @classmethod
    def any_of(cls, *parts: "Test | Condition") -> "Condition":
        return cls._joined(parts, needs_all=False)

    @classmethod
    def _joined(cls, parts: Iterable["Test | Condition"], needs_all: bool) -> "Condition":
        flat: list[Test | Condition] = []
        for part in parts:
            merges = isinstance(part, Condition) and (part.needs_all == needs_all or len(part.parts) == 1)
            flat += part.parts if isinstance(part, Condition) and merges else [part]
        if len(flat) == 1:
            return flat[0] if isinstance(flat[0], Condition) else cls((flat[0],))
        return cls(tuple(flat), needs_all)

    @property
    def opposite(self) -> "Condition":
        parts = (
            one.opposite if isinstance(one, Condition) else replace(one, negated=not one.negated) for one in self.parts
        )
        return self._joined(parts, not self.needs_all)

    @property
    def tests(self) -> list[Test]:
        return [test for part in self.parts for test in (part.tests if isinstance(part, Condition) else [part])]

    @property
    def alternatives(self) -> list[tuple[Test, ...]]:
        """Multiplied out: it is true if all tests of any one of these are."""
        each = [part.alternatives if isinstance(part, Condition) else [(part,)] for part in self.parts]
        return [sum(ways, ()) for ways in product(*each)] if self.needs_all else [way for ways in each for way in ways]

    def verdict(self, knows: Callable[[Test], bool | None]) -> bool | None:
        """`knows` judges a test without regard to `negated`. None stands for "not known"."""
        verdicts = set()
        for part in self.parts:
            known = part.verdict(knows) if isinstance(part, Condition) else knows(part)
            verdicts.add(known if known is None or isinstance(part, Condition) else known != part.negated)
        deciding = not self.needs_all
        return deciding if deciding in verdicts else None if None in verdicts else not deciding

    def __str__(self) -> str:
        if not self.parts:
            return _("the GM finds that it holds") if self.needs_all else _("the GM finds that it does not hold")
        words = (f"({part})" if isinstance(part, Condition) and self.needs_all else str(part) for part in self.parts)
        return f" {_('and') if self.needs_all else _('or')} ".join(words)
