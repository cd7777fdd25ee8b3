"""Orders as given, legal or not. `str` writes them in the club's notation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from depesche.board.places import Location, Power
from depesche.rules.units import UnitName


@dataclass(frozen=True, slots=True)
class Hold:
    unit: UnitName

    def __str__(self) -> str:
        return f"{self.unit} H"


@dataclass(frozen=True, slots=True)
class Move:
    """A move, and in a phase of retreats a retreat."""

    unit: UnitName
    target: Location
    via_convoy: bool = False

    def __str__(self) -> str:
        return f"{self.unit} – {self.target}{' via convoy' if self.via_convoy else ''}"


@dataclass(frozen=True, slots=True)
class Support:
    """For a move to `target`, or without one for holding."""

    unit: UnitName
    supported: UnitName
    target: Location | None = None

    def __str__(self) -> str:
        return f"{self.unit} S {self.supported}{f' – {self.target}' if self.target else ''}"


@dataclass(frozen=True, slots=True)
class Convoy:
    unit: UnitName
    army: UnitName
    target: Location

    def __str__(self) -> str:
        return f"{self.unit} C {self.army} – {self.target}"


@dataclass(frozen=True, slots=True)
class Disband:
    unit: UnitName

    def __str__(self) -> str:
        return f"D {self.unit}"


@dataclass(frozen=True, slots=True)
class Build:
    unit: UnitName

    def __str__(self) -> str:
        return f"B {self.unit}"


@dataclass(frozen=True, slots=True)
class Remove:
    unit: UnitName

    def __str__(self) -> str:
        return f"R {self.unit}"


MovementOrder = Hold | Move | Support | Convoy
Order = MovementOrder | Disband | Build | Remove
Orders = Mapping[Power, Sequence[Order]]
