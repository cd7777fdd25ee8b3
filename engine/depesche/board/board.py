from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from depesche.base.i18n import language
from depesche.board.places import Location, Power, Province


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """Powers, provinces and locations are by code, in the order of the alphabet."""

    definition: str  # the JSON that it was read from
    variant: str  # by which games, positions and records name it
    titles: Mapping[str, str]  # by language
    map_name: str  # of its files in resources/map
    first_year: int
    years: range  # that a position can have
    centres_to_win: int
    builds_anywhere: bool  # in every owned centre, and not only at home
    grey_newspaper: str
    everyday_words: frozenset[str]  # names of provinces that are also plain words, in lower case
    first_units: Mapping[str, list[str]]  # codes of units, by power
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
    def example_power(self) -> Power:
        return self.powers[self.example_power_code]

    @property
    def example_mail(self) -> str:
        holds = "\n".join(f"{unit} H" for unit in self.first_units[self.example_power_code])
        return self.example_mails.get(language(), holds)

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
