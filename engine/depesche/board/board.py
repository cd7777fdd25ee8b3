from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from depesche.base.files import Json
from depesche.base.i18n import language
from depesche.board.places import Location, Power, Province

Holder = TypeVar("Holder")


class BuildRule(StrEnum):
    HOME = "home"
    ANYWHERE = "anywhere"  # in every owned centre
    ANYWHERE_WITH_A_HOME = "anywhere-with-a-home"  # likewise, while the power owns one of its home centres


class FirstPhase(StrEnum):
    SPRING = "spring"
    AUTUMN = "autumn"
    BUILDS = "builds"


@dataclass(frozen=True)
class Neutrality:
    """A power that nobody plays and whose land nobody may enter, until a coin gives it to one of two players."""

    power: str
    provinces: frozenset[str]
    last_year: int


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """Powers, provinces and locations are by code, in the order of the alphabet."""

    definition: str  # the JSON that it was read from
    variant: str  # by which games, positions and records name it
    titles: Mapping[str, str]  # by language
    descriptions: Mapping[str, str]  # by language; perhaps none
    designer: str
    map_name: str  # of its files in resources/map, unless it has a drawing
    drawing: Json | None
    first_year: int
    first_phase: FirstPhase
    years: range  # that a position can have
    centres_to_win: int
    build_rule: BuildRule
    first_sides: tuple[tuple[str, ...], ...]  # codes of the powers that share a player, unless the GM says otherwise
    first_disorder: tuple[str, ...]  # codes of the powers that begin in civil disorder
    counts_by_side: bool  # the centres of a player's powers are added up for victory
    neutrality: Neutrality | None
    has_convoying_coasts: bool
    grey_newspaper: str
    everyday_words: frozenset[str]  # names of provinces that are also plain words, in lower case
    first_units: Mapping[str, list[str]]  # codes of units, by power
    first_centres: Mapping[str, list[str]]  # codes of provinces, by power
    example_moves: Mapping[str, list[str]]  # codes of orders for the first turn, by power
    example_power_code: str
    example_mails: Mapping[str, str]  # that power's, by language; {sentence} stands for the standard sentence
    examples: Mapping[str, list[str]]  # codes of orders, by the topic of the cheat sheet that they show
    powers: dict[str, Power] = field(default_factory=dict)
    provinces: dict[str, Province] = field(default_factory=dict)
    locations: dict[str, Location] = field(default_factory=dict)

    @property
    def title(self) -> str:
        return self.titles[language()]

    @property
    def description(self) -> str:
        return self.descriptions.get(language(), "")

    @property
    def builds_anywhere(self) -> bool:
        return self.build_rule is not BuildRule.HOME

    @property
    def player_count(self) -> int:
        unplayed = len(self.first_disorder) + bool(self.neutrality)
        return len(self.powers) - unplayed - sum(len(side) - 1 for side in self.first_sides)

    @property
    def example_power(self) -> Power:
        return self.powers[self.example_power_code]

    @property
    def example_mail(self) -> str:
        holds = "\n".join(f"{unit} H" for unit in self.first_units[self.example_power_code])
        builds = "\n".join(f"B A {centre}" for centre in self.first_centres[self.example_power_code])
        return self.example_mails.get(language(), holds or builds)

    @property
    def centres(self) -> list[Province]:
        return [province for province in self.provinces.values() if province.is_centre]

    def home_centres(self, power: Power) -> list[Province]:
        return [province for province in self.provinces.values() if province.home_of is power]

    def may_build(self, power: Power, province: Province) -> bool:
        """Provided that the power owns it and that it is empty."""
        return province.is_centre if self.builds_anywhere else province.home_of is power

    def build_sites(self, power: Power) -> list[Province]:
        return [province for province in self.provinces.values() if self.may_build(power, province)]

    def victor(self, centres: Mapping[Holder, int]) -> Holder | None:
        """Where less than a majority wins, several can have enough. Play then goes on until one of them leads."""
        most = max(centres.values(), default=0)
        leaders = [holder for holder, count in centres.items() if count == most]
        return leaders[0] if most >= self.centres_to_win and len(leaders) == 1 else None

    def closed_in(self, year: int) -> frozenset[Province]:
        """The provinces that nobody may enter."""
        if self.neutrality is None or year > self.neutrality.last_year:
            return frozenset()
        return frozenset(map(self.provinces.__getitem__, self.neutrality.provinces))

    def __repr__(self) -> str:
        return f"Board({self.variant})"


def distances(starts: Iterable[Province]) -> dict[Province, int]:
    """Steps from the nearest of `starts`, over land and sea alike."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for province in queue:
        for neighbour in province.neighbours - found.keys():
            found[neighbour] = found[province] + 1
            queue.append(neighbour)
    return found
