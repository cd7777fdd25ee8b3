from dataclasses import dataclass, field
from enum import StrEnum

from depesche.board.places import Location, Power, Province, Terrain


class UnitKind(StrEnum):
    ARMY = "A"
    FLEET = "F"


@dataclass(frozen=True, slots=True)
class UnitName:
    """How an order names a unit. The kind may be left out, and nothing says that such a unit exists."""

    kind: UnitKind | None
    location: Location
    province: Province = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", self.location.province)

    def __str__(self) -> str:
        return f"{self.kind} {self.location}" if self.kind else str(self.location)


@dataclass(frozen=True, slots=True)
class Unit:
    power: Power
    kind: UnitKind
    location: Location
    province: Province = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", self.location.province)

    @property
    def name(self) -> UnitName:
        return UnitName(self.kind, self.location)

    def at(self, location: Location) -> "Unit":
        return Unit(self.power, self.kind, location)

    def borders(self, province: Province) -> bool:
        """Whether it could step there by itself."""
        if self.kind is UnitKind.ARMY:
            return province in self.province.army_neighbours
        return province in self.location.by_sea

    def steps(self) -> list[Location]:
        """Every location that it could step to by itself."""
        if self.kind is UnitKind.ARMY:
            return sorted(province.whole for province in self.province.army_neighbours)
        return sorted(location for coasts in self.location.by_sea.values() for location in coasts)

    def __str__(self) -> str:
        return str(self.name)


def standing_places(kind: UnitKind, province: Province) -> tuple[Location, ...]:
    """Where in a province a unit of this kind can stand."""
    if kind is UnitKind.ARMY:
        return () if province.terrain is Terrain.SEA else (province.whole,)
    return () if province.terrain is Terrain.INLAND else province.coasts or (province.whole,)
