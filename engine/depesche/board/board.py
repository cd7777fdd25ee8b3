import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from depesche.base.files import Json
from depesche.base.resources import resource
from depesche.board.places import Location, Power, Province, Terrain


@dataclass(frozen=True, eq=False, repr=False)
class Board:
    """All mappings are by code, in the order of the alphabet."""

    powers: Mapping[str, Power]
    provinces: Mapping[str, Province]
    locations: Mapping[str, Location]
    first_units: Mapping[str, list[str]]
    first_year: int
    centres_to_win: int

    @property
    def centres(self) -> list[Province]:
        return [province for province in self.provinces.values() if province.is_centre]

    def home_centres(self, power: Power) -> list[Province]:
        return [province for province in self.provinces.values() if province.home_of is power]


def distances(starts: Iterable[Province]) -> dict[Province, int]:
    """Steps from the nearest of `starts`, over land and sea alike."""
    found = dict.fromkeys(starts, 0)
    queue = list(found)
    for province in queue:
        for neighbour in province.neighbours - found.keys():
            found[neighbour] = found[province] + 1
            queue.append(neighbour)
    return found


@cache
def standard_board() -> Board:
    return read_board(json.loads(resource("boards", "standard.json").read_bytes()))


def read_board(data: Json) -> Board:
    powers = {
        code: Power(code, {"en": tuple(entry["en"]), "de": tuple(entry["de"])}, tuple(entry["adjectives"]))
        for code, entry in data["powers"].items()
    }
    provinces = {code: _province(code, entry, powers) for code, entry in data["provinces"].items()}
    locations = {place.code: place for province in provinces.values() for place in province.locations.values()}
    for code, entry in data["provinces"].items():
        province = provinces[code]
        province.army_neighbours.update(provinces[other] for other in entry.get("army", "").split())
        for coast, neighbours in entry.get("fleet", {}).items():
            by_sea = province.locations[coast].by_sea
            for other in map(locations.__getitem__, neighbours.split()):
                by_sea[other.province] = (*by_sea.get(other.province, ()), other)
                province.fleet_neighbours.add(other.province)
    first_units = {code: entry["units"] for code, entry in data["powers"].items()}
    return Board(powers, provinces, locations, first_units, data["first_year"], data["centres_to_win"])


def _province(code: str, entry: Json, powers: Mapping[str, Power]) -> Province:
    terrain = Terrain.SEA if "army" not in entry else Terrain.COASTAL if "fleet" in entry else Terrain.INLAND
    names = {"en": entry["en"], "de": entry["de"]}
    home = powers.get(entry.get("home", ""))
    province = Province(code, names, tuple(entry["also"]), terrain, entry.get("centre", False), home)
    province.locations.update({coast: Location(province, coast) for coast in entry.get("fleet", ()) if coast})
    return province
