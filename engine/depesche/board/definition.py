"""Reads a board from its JSON. Equal definitions give the same board, which is how boards survive pickling."""

import copyreg
import json
from functools import cache, lru_cache
from typing import Any

from depesche.base.errors import DepescheError
from depesche.base.files import Json, parse_json
from depesche.base.i18n import LANGUAGES, _
from depesche.board.board import Board, BuildRule, FirstPhase, Neutrality
from depesche.board.places import Livery, Location, Power, Province, Terrain
from depesche.board.validation import ALL_YEARS, faults_in, first_centres

_FAULTS_NAMED = 12


@lru_cache(maxsize=32)
def read_board(text: str) -> Board:
    """Refuses a definition that cannot be played, and names its faults."""
    data = parse_json(text, _("The board"))
    if faults := faults_in(data):
        named = [*faults[:_FAULTS_NAMED], *["…"] * (len(faults) > _FAULTS_NAMED)]
        raise DepescheError(_("The board cannot be played: {faults}", faults=" ".join(named)))
    return _board(json.dumps(data))


@cache
def _board(definition: str) -> Board:
    data = json.loads(definition)
    powers, provinces = dict(sorted(data["powers"].items())), dict(sorted(data["provinces"].items()))
    first, last = data.get("years", ALL_YEARS)
    neutral = data.get("neutral")
    board = Board(
        definition=definition,
        variant=data["variant"],
        titles=data["title"],
        descriptions=data.get("about", {}),
        designer=data.get("designer", ""),
        drawing=data.get("drawing"),
        map_name=data.get("map", data["variant"]),
        first_year=data["first_year"],
        first_phase=FirstPhase(data.get("first_phase", "spring")),
        years=range(first, last + 1),
        centres_to_win=data["centres_to_win"],
        build_rule=BuildRule(data.get("builds", "home")),
        first_sides=tuple(map(tuple, data.get("sides", ()))),
        first_disorder=tuple(data.get("civil_disorder", ())),
        counts_by_side=data.get("victory") == "player",
        neutrality=neutral and Neutrality(neutral["power"], frozenset(neutral["provinces"]), neutral["last_year"]),
        has_convoying_coasts=any(entry.get("convoys") for entry in provinces.values()),
        grey_newspaper=data["grey_newspaper"],
        everyday_words=frozenset(map(str.lower, data.get("everyday_words", ()))),
        first_units={code: entry["units"] for code, entry in powers.items()},
        first_centres={code: first_centres(data, code) for code in powers},
        example_moves={code: entry.get("example_moves", []) for code, entry in powers.items()},
        example_power_code=data.get("example_power", min(powers)),
        example_mails=data.get("example_mail", {}),
        examples=data.get("examples", {}),
    )
    board.powers.update({code: _power(board, code, entry) for code, entry in powers.items()})
    board.provinces.update({code: _province(board, code, entry) for code, entry in provinces.items()})
    board.locations.update({place.code: place for one in board.provinces.values() for place in one.locations.values()})
    for code, entry in provinces.items():
        _join(board.provinces[code], entry)
    return board


def _power(board: Board, code: str, entry: Json) -> Power:
    names = {language: tuple(entry[language]) for language in LANGUAGES}
    return Power(
        board,
        code,
        names,
        adjectives=tuple(entry.get("adjectives", ())),
        abbreviations=tuple(map(str.lower, entry.get("abbreviations", ()))),
        short_names=entry.get("short") or {language: names[language][0][:3] for language in LANGUAGES},
        initials=entry.get("initial") or {language: names[language][0][0] for language in LANGUAGES},
        newspaper=entry["newspaper"],
        lettering=entry.get("lettering", ""),
        colour=entry["colour"],
        liveries={palette: _livery(entry["colour"], one) for palette, one in entry.get("liveries", {}).items()},
    )


def _livery(colour: str, entry: Json) -> Livery:
    given: Json = {"piece": colour, **entry, "hatches": tuple(map(tuple, entry.get("hatches", ())))}
    return Livery(**given)


def _province(board: Board, code: str, entry: Json) -> Province:
    terrain = Terrain.SEA if "army" not in entry else Terrain.COASTAL if "fleet" in entry else Terrain.INLAND
    names = {language: entry[language] for language in LANGUAGES}
    home = board.powers.get(entry.get("home", ""))
    also, convoys = tuple(entry.get("also", ())), terrain is Terrain.SEA or entry.get("convoys", False)
    province = Province(board, code, names, also, terrain, entry.get("centre", False), home, convoys)
    province.locations.update({coast: Location(province, coast) for coast in entry.get("fleet", ()) if coast})
    return province


def _join(province: Province, entry: Json) -> None:
    board = province.board
    province.army_neighbours.update(board.provinces[other] for other in entry.get("army", "").split())
    for coast, neighbours in entry.get("fleet", {}).items():
        by_sea = province.locations[coast].by_sea
        for other in map(board.locations.__getitem__, neighbours.split()):
            by_sea[other.province] = (*by_sea.get(other.province, ()), other)
            province.fleet_neighbours.add(other.province)


def _unpickled_board(definition: str) -> Board:
    return _board(definition)


def _unpickled_part(board: Board, table: str, code: str) -> Any:
    return getattr(board, table)[code]


# The parts compare by identity, so a pickle holds the definition and their codes, never copies of them.
copyreg.pickle(Board, lambda board: (_unpickled_board, (board.definition,)))
copyreg.pickle(Power, lambda power: (_unpickled_part, (power.board, "powers", power.code)))
copyreg.pickle(Province, lambda place: (_unpickled_part, (place.board, "provinces", place.code)))
copyreg.pickle(Location, lambda place: (_unpickled_part, (place.board, "locations", place.code)))
