"""What is wrong with a board's definition: first its shape, then whether its parts fit together."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from depesche.base.files import Json
from depesche.base.i18n import LANGUAGES, _
from depesche.board.board import BuildRule, FirstPhase

ALL_YEARS = (1, 8999)  # that a phase's code can hold
MOST_POWERS, MOST_PROVINCES = 34, 250


@dataclass(frozen=True)
class _Table:
    """The shape of an object whose keys are the definition's own."""

    keys: re.Pattern[str]
    values: object


def _line(most: int) -> re.Pattern[str]:
    """One line of text, without signs that steer a terminal or cannot be stored."""
    return re.compile(rf"(?=\S)[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]{{1,{most}}}")


# A shape is a type, a pattern for a text, [the shape of each item], (the shape of each, in turn), a table, or an
# object's shapes by key. A key with a question mark may be left out.
_NAME, _COLOUR, _SLUG = _line(100), re.compile("#[0-9a-fA-F]{6}"), re.compile("[a-z0-9_-]{1,60}")
CODE = re.compile("(?!(?:VIA|CONVOY)$)[A-Z][A-Z0-9]{1,39}")  # a single letter would read as a unit or an order
_WORDS = dict.fromkeys(LANGUAGES, _NAME)
_LIVERY = {"piece?": _COLOUR, "wash": _COLOUR, "band": _COLOUR, "on_piece?": _COLOUR, "hatches?": [(float, float)]}
_POWER = {
    **{language: [_NAME] for language in LANGUAGES},
    **{"adjectives?": [_NAME], "abbreviations?": [_NAME], "short?": _WORDS, "initial?": _WORDS},
    **{"units": [str], "centres?": [str], "example_moves?": [str], "newspaper": _NAME},
    **{"lettering?": re.compile("capitals|italic"), "colour": _COLOUR, "liveries?": _Table(_SLUG, _LIVERY)},
}
_PROVINCE = {
    **_WORDS,
    **{"also?": [_NAME], "centre?": bool, "home?": str, "convoys?": bool},
    **{"army?": str, "fleet?": _Table(re.compile("(?:[NSEW]C)?"), str)},
}
_NUMBER = r"-?[0-9]{1,6}(?:\.[0-9]+)?"
_RING = re.compile(rf"{_NUMBER},{_NUMBER}(?: +{_NUMBER},{_NUMBER}){{2,}}")
_DRAWING = {
    **{"size": (float, float), "shapes": _Table(CODE, [_RING])},
    **{"impassable?": [_RING], "points?": _Table(_NAME, (float, float))},
}
_BOARD = {
    **{"variant": _SLUG, "title": _WORDS, "map?": _SLUG, "first_year": int, "years?": (int, int)},
    **{"about?": dict.fromkeys(LANGUAGES, _line(600)), "designer?": _NAME, "drawing?": _DRAWING},
    **{"first_phase?": re.compile("|".join(FirstPhase)), "builds?": re.compile("|".join(BuildRule))},
    **{"centres_to_win": int, "victory?": re.compile("power|player"), "grey_newspaper": _NAME},
    **{"sides?": [[str]], "civil_disorder?": [str], "neutral?": {"power": str, "provinces": [str], "last_year": int}},
    **{
        "everyday_words?": [_NAME],
        "example_power?": str,
        "example_mail?": dict.fromkeys(LANGUAGES, str),
        "examples?": _Table(_SLUG, [str]),
    },
    **{"powers": _Table(CODE, _POWER), "provinces": _Table(CODE, _PROVINCE)},
}


def faults_in(data: Any) -> list[str]:
    checks = (_in_numbers, _in_provinces, _in_powers, _in_players, _in_drawing)
    return list(_misshapen(data, _BOARD, "board")) or [fault for check in checks for fault in check(data)]


def first_centres(data: Json, power: str) -> list[str]:
    """Its homes, unless the definition says otherwise."""
    homes = [code for code, entry in data["provinces"].items() if entry.get("home") == power]
    return list(data["powers"][power].get("centres", homes))


def _misshapen(value: Any, shape: Any, path: str) -> Iterator[str]:
    if isinstance(shape, dict) and isinstance(value, dict):
        shapes = {key.rstrip("?"): inner for key, inner in shape.items()}
        for key in shape:
            if not key.endswith("?") and key not in value:
                yield _("{entry} is missing.", entry=f"{path}.{key}")
        for key, item in value.items():
            if key in shapes:
                yield from _misshapen(item, shapes[key], f"{path}.{key}")
            else:
                yield _("{entry} is unknown.", entry=f"{path}.{key}")
    elif isinstance(shape, _Table) and isinstance(value, dict):
        for key, item in value.items():
            yield from _misshapen(key, shape.keys, path)
            yield from _misshapen(item, shape.values, f"{path}.{key}")
    elif isinstance(shape, list) and isinstance(value, list):
        for item in value:
            yield from _misshapen(item, shape[0], path)
    elif isinstance(shape, tuple) and isinstance(value, list) and len(value) == len(shape):
        for item, inner in zip(value, shape, strict=True):
            yield from _misshapen(item, inner, path)
    elif not _fits(value, shape):
        yield _("{entry} cannot hold “{value}”.", entry=path, value=str(value)[:40])


def _fits(value: object, shape: object) -> bool:
    if isinstance(shape, re.Pattern):
        return isinstance(value, str) and bool(shape.fullmatch(value))
    return type(value) is shape or (shape is float and type(value) is int)


def _in_numbers(data: Json) -> Iterator[str]:
    first, last = data.get("years", ALL_YEARS)
    if not ALL_YEARS[0] <= first <= data["first_year"] <= last <= ALL_YEARS[1]:
        yield _(
            "The years must include the first year, and lie between {first} and {last}.",
            first=ALL_YEARS[0],
            last=ALL_YEARS[1],
        )
    centres = sum(entry.get("centre", False) for entry in data["provinces"].values())
    if not 0 < data["centres_to_win"] <= centres:
        yield _("Nobody can win with {goal} of {all} centres.", goal=data["centres_to_win"], all=centres)
    if len(data["powers"]) < 2:
        yield _("A board needs at least two powers.")
    if len(data["powers"]) > MOST_POWERS or len(data["provinces"]) > MOST_PROVINCES:
        yield _(
            "A board can have at most {powers} powers and {provinces} provinces.",
            powers=MOST_POWERS,
            provinces=MOST_PROVINCES,
        )


def _borders(data: Json) -> dict[str, dict[str, list[str]]]:
    """By the letter of a unit: where it can stand, and where it gets from there."""
    provinces = data["provinces"].items()
    return {
        "A": {code: entry["army"].split() for code, entry in provinces if "army" in entry},
        "F": {
            f"{code}/{coast}" if coast else code: neighbours.split()
            for code, entry in provinces
            for coast, neighbours in entry.get("fleet", {}).items()
        },
    }


def _in_provinces(data: Json) -> Iterator[str]:
    for code, entry in data["provinces"].items():
        coasts = entry.get("fleet", {})
        if "army" not in entry and not coasts:
            yield _("{place} has borders neither for armies nor for fleets.", place=code)
        elif "fleet" in entry and list(coasts) != [""] and ("" in coasts or len(coasts) < 2 or "army" not in entry):
            yield _("{place} needs one coast without a name or, on land, several with names.", place=code)
        if entry.get("convoys") and not ("army" in entry and list(coasts) == [""]):
            yield _("{place} can convoy as a coast only if it has exactly one.", place=code)
        if "home" in entry and not (entry["home"] in data["powers"] and entry.get("centre")):
            yield _("{place} can be a home only as a centre of one of the board's powers.", place=code)
    for letter, borders in _borders(data).items():
        for code, neighbours in borders.items():
            for other in neighbours:
                move = f"{letter} {code} – {other}"
                if other not in borders or other.partition("/")[0] == code.partition("/")[0]:
                    yield _("The border {move} leads to no other place where that unit can stand.", move=move)
                elif code not in borders[other]:
                    yield _("The border {move} has no way back.", move=move)


def _in_powers(data: Json) -> Iterator[str]:
    if "example_power" in data and data["example_power"] not in data["powers"]:
        yield _("{entry} cannot hold “{value}”.", entry="board.example_power", value=data["example_power"])
    borders, occupied = _borders(data), Counter[str]()
    for code, entry in data["powers"].items():
        for language in LANGUAGES:
            if not entry[language]:
                yield _("{entry} is missing.", entry=f"board.powers.{code}.{language}")
        for unit in entry["units"]:
            letter, _space, place = unit.partition(" ")
            occupied[place.partition("/")[0]] += 1
            if place not in borders.get(letter, ()):
                yield _("{unit} cannot stand there.", unit=unit)
    for place, count in occupied.items():
        if count > 1:
            yield _("Two units stand in {place}.", place=place)
    owned = Counter(centre for code in data["powers"] for centre in first_centres(data, code))
    for place, count in owned.items():
        if not data["provinces"].get(place, {}).get("centre"):
            yield _("{place} is no supply centre.", place=place)
        elif count > 1:
            yield _("{place} has two owners.", place=place)
    if not (owned if data.get("first_phase") == FirstPhase.BUILDS else occupied):
        yield _("There is no unit on the board.")


def _in_players(data: Json) -> Iterator[str]:
    neutral, sides = data.get("neutral"), data.get("sides", [])
    unplayed = [*data.get("civil_disorder", ()), *([neutral["power"]] if neutral else ())]
    for code, count in Counter([*unplayed, *(code for side in sides for code in side)]).items():
        if code not in data["powers"]:
            yield _("“{code}” is no power; the powers are {all}.", code=code, all=", ".join(data["powers"]))
        elif count > 1:
            yield _("{power} is named twice among the sides and the unplayed powers.", power=code)
    if not all(sides):
        yield _("{entry} cannot hold “{value}”.", entry="board.sides", value="[]")
    for place in sorted({*neutral["provinces"]} - data["provinces"].keys()) if neutral else ():
        yield _("{entry} cannot hold “{value}”.", entry="board.neutral.provinces", value=place)
    if neutral and len(sides) != 2:
        yield _("A neutral power needs two sides, between which a coin decides.")


def _in_drawing(data: Json) -> Iterator[str]:
    if drawing := data.get("drawing"):
        from depesche.board.outlines import MOST_POINTS, is_tangled, ring_from_text

        rings = [ring for shape in (*drawing["shapes"].values(), drawing.get("impassable", ())) for ring in shape]
        if is_tangled([*map(ring_from_text, rings)]):
            yield _("The drawing has more than {count} points, or its lines cross too often.", count=MOST_POINTS)
        if not all(1 <= side < 1e6 and 50 * side >= max(drawing["size"]) for side in drawing["size"]):
            yield _("{entry} cannot hold “{value}”.", entry="board.drawing.size", value=drawing["size"])
        for code in data["provinces"]:
            if not drawing["shapes"].get(code):
                yield _("{entry} is missing.", entry=f"board.drawing.shapes.{code}")
        places = {*data["provinces"], *_borders(data)["F"]}
        for key in ("shapes", "points"):
            for code in sorted(drawing.get(key, {}).keys() - places):
                yield _("{entry} is unknown.", entry=f"board.drawing.{key}.{code}")
        for code, point in drawing.get("points", {}).items():
            if not all(abs(along) < 1e6 for along in point):
                yield _("{entry} cannot hold “{value}”.", entry=f"board.drawing.points.{code}", value=point)
