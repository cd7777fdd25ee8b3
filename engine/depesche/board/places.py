"""The things that a board is made of. A board holds one object for each, so they compare by identity."""

from dataclasses import dataclass, field
from enum import Enum

from depesche.base.i18n import language


class Terrain(Enum):
    INLAND = "inland"
    COASTAL = "coastal"
    SEA = "sea"


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Power:
    code: str
    names: dict[str, tuple[str, ...]]  # by language, the usual one first
    adjectives: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.names[language()][0]

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return self.code


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Province:
    code: str
    names: dict[str, str]  # by language
    other_names: tuple[str, ...]
    terrain: Terrain
    is_centre: bool
    home_of: Power | None
    locations: dict[str, "Location"] = field(default_factory=dict)  # by coast; "" is the province as a whole
    army_neighbours: set["Province"] = field(default_factory=set)
    fleet_neighbours: set["Province"] = field(default_factory=set)  # from any of its coasts
    whole: "Location" = field(init=False)  # the location that names no coast

    def __post_init__(self) -> None:
        object.__setattr__(self, "whole", Location(self, ""))
        self.locations[""] = self.whole

    @property
    def name(self) -> str:
        return self.names[language()]

    @property
    def coasts(self) -> tuple["Location", ...]:
        """The named coasts: two for SPA, STP and BUL, and none elsewhere."""
        return tuple(location for coast, location in self.locations.items() if coast)

    @property
    def neighbours(self) -> set["Province"]:
        return self.army_neighbours | self.fleet_neighbours

    def __lt__(self, other: "Province") -> bool:
        return self.code < other.code

    def __repr__(self) -> str:
        return self.code


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Location:
    """A province, or one of its named coasts."""

    province: Province
    coast: str  # "NC", "SC", "EC" or ""
    by_sea: dict[Province, tuple["Location", ...]] = field(default_factory=dict)  # where a fleet gets from here
    code: str = field(init=False)  # as other programs write it: STP/SC

    def __post_init__(self) -> None:
        object.__setattr__(self, "code", f"{self.province.code}/{self.coast}" if self.coast else self.province.code)

    def __lt__(self, other: "Location") -> bool:
        return self.code < other.code

    def __str__(self) -> str:
        """As the club writes it: STP (SC)."""
        return f"{self.province.code} ({self.coast})" if self.coast else self.province.code

    def __repr__(self) -> str:
        return self.code
