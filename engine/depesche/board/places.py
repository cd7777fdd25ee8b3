"""The things that a board is made of. A board holds one object for each, so they compare by identity."""

from dataclasses import dataclass, field
from enum import Enum
from typing import TYPE_CHECKING

from depesche.base.i18n import language
from depesche.board.declension import in_case

if TYPE_CHECKING:
    from depesche.board.board import Board


class Terrain(Enum):
    INLAND = "inland"
    COASTAL = "coastal"
    SEA = "sea"


@dataclass(frozen=True, slots=True)
class Livery:
    """A power's colours on the map."""

    piece: str
    wash: str
    band: str
    on_piece: str = "#ffffff"
    hatches: tuple[tuple[float, float], ...] = ()  # angle and spacing of each set of lines over its land


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Power:
    board: "Board"
    code: str
    names: dict[str, tuple[str, ...]]  # by language, the usual one first
    adjectives: tuple[str, ...]
    abbreviations: tuple[str, ...]  # in lower case; they name the power only right before a unit
    short_names: dict[str, str]  # by language
    initials: dict[str, str]  # by language
    newspaper: str  # unless its player names another
    lettering: str  # of its newspaper's masthead; empty for the usual one
    colour: str  # of its name in every report
    liveries: dict[str, Livery]  # by palette

    @property
    def name(self) -> str:
        return self.names[language()][0]

    @property
    def short_name(self) -> str:
        """For a narrow column."""
        return self.short_names[language()]

    @property
    def initial(self) -> str:
        """The letter on its units."""
        return self.initials[language()]

    def __str__(self) -> str:
        return self.name

    def __format__(self, case: str) -> str:
        return in_case(self, case)

    def __repr__(self) -> str:
        return self.code


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Province:
    board: "Board"
    code: str
    names: dict[str, str]  # by language
    other_names: tuple[str, ...]
    terrain: Terrain
    is_centre: bool
    home_of: Power | None
    carries_convoys: bool  # every sea, and on some boards a coast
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
        """The named coasts, which only a province with several has."""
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
    coast: str  # "NC", "SC", "EC", "WC" or ""
    by_sea: dict[Province, tuple["Location", ...]] = field(default_factory=dict)  # where a fleet gets from here
    code: str = field(init=False)  # as other programs write it: STP/SC

    def __post_init__(self) -> None:
        object.__setattr__(self, "code", f"{self.province.code}/{self.coast}" if self.coast else self.province.code)

    @property
    def board(self) -> "Board":
        return self.province.board

    def __lt__(self, other: "Location") -> bool:
        return self.code < other.code

    def __str__(self) -> str:
        """As the club writes it: STP (SC)."""
        return f"{self.province.code} ({self.coast})" if self.coast else self.province.code

    def __repr__(self) -> str:
        return self.code
