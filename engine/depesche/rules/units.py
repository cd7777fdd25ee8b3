from collections.abc import Collection
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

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
    code: str = field(init=False, compare=False, repr=False)  # as other programs write it: F STP/SC

    def __post_init__(self) -> None:
        object.__setattr__(self, "province", self.location.province)
        object.__setattr__(self, "code", f"{self.kind} {self.location.code}" if self.kind else self.location.code)

    def __str__(self) -> str:
        return f"{self.kind} {self.location}" if self.kind else str(self.location)


@dataclass(frozen=True, slots=True)
class Unit:
    power: Power
    kind: UnitKind
    location: Location
    # These follow from the three above, and adjudication asks for them all the time.
    province: Province = field(init=False, compare=False, repr=False)
    name: UnitName = field(init=False, compare=False, repr=False)
    reach: Collection[Province] = field(init=False, compare=False, repr=False)  # where it could step by itself

    def __post_init__(self) -> None:
        province = self.location.province
        object.__setattr__(self, "province", province)
        object.__setattr__(self, "name", unit_name(self.kind, self.location))
        object.__setattr__(
            self, "reach", province.army_neighbours if self.kind is UnitKind.ARMY else self.location.by_sea
        )

    def __reduce__(self) -> tuple[type["Unit"], tuple[Power, UnitKind, Location]]:
        return Unit, (self.power, self.kind, self.location)

    def at(self, location: Location) -> "Unit":
        return unit_at(self.power, self.kind, location)

    def borders(self, province: Province) -> bool:
        return province in self.reach

    def steps(self) -> list[Location]:
        """Every location that it could step to by itself."""
        if self.kind is UnitKind.ARMY:
            return sorted(province.whole for province in self.province.army_neighbours)
        return sorted(location for coasts in self.location.by_sea.values() for location in coasts)

    def __str__(self) -> str:
        return str(self.name)


# A board has a few hundred of each, so they are made once and can mostly be compared by identity.
unit_name = cache(UnitName)
unit_at = cache(Unit)


@cache
def standing_places(kind: UnitKind, province: Province) -> tuple[Location, ...]:
    """Where in a province a unit of this kind can stand."""
    if kind is UnitKind.ARMY:
        return () if province.terrain is Terrain.SEA else (province.whole,)
    return () if province.terrain is Terrain.INLAND else province.coasts or (province.whole,)
