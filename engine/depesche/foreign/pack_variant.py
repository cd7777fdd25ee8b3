"""One VARIANT of a pack as a board's definition: its rules, powers and opening position."""

import copy
import re
import unicodedata
from itertools import count
from xml.etree.ElementTree import Element

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import LANGUAGES, _
from depesche.board.board import BuildRule, FirstPhase
from depesche.board.validation import CODE, MOST_POWERS
from depesche.foreign.pack_files import attribute
from depesche.foreign.pack_provinces import PackProvinces

_BUILD_RULES = {
    "VALUE_BUILDS_HOME_ONLY": BuildRule.HOME,
    "VALUE_BUILDS_ANY_OWNED": BuildRule.ANYWHERE,
    "VALUE_BUILDS_ANY_IF_HOME_OWNED": BuildRule.ANYWHERE_WITH_A_HOME,
}
_AS_DEPESCHE_PLAYS = ("VALUE_WINGS_DISABLED", "VALUE_PATHS_EITHER", "VALUE_PATHS_IMPLICIT")
_FIRST_PHASES = {
    ("spring", "movement"): FirstPhase.SPRING,
    ("fall", "movement"): FirstPhase.AUTUMN,
    ("autumn", "movement"): FirstPhase.AUTUMN,
    **{(season, "adjustment"): FirstPhase.BUILDS for season in ("fall", "autumn", "winter")},
}
_LETTERS = {"army": "A", "fleet": "F", "a": "A", "f": "F"}
_COASTS = {"north": "NC", "south": "SC", "east": "EC", "west": "WC"}
_YEAR = re.compile("0*([1-9][0-9]{0,3})")


def plain_letters(name: str) -> str:
    return unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()


def build_rule(variant: Element) -> BuildRule:
    """Refuses any other option that changes the rules."""
    rule = BuildRule.HOME
    for option in variant.findall("RULEOPTIONS/RULEOPTION"):
        name, value = attribute(option, "name"), attribute(option, "value").upper()
        if value == "VALUE_WINGS_ENABLED":
            raise _wings()
        if value not in _BUILD_RULES and value not in _AS_DEPESCHE_PLAYS:
            raise DepescheError(_("It needs the rule {name} = {value}, which Depesche lacks.", name=name, value=value))
        rule = _BUILD_RULES.get(value, rule)
    return rule


def _wings() -> DepescheError:
    return DepescheError(_("It needs wings, and Depesche has only armies and fleets."))


def definition_of(variant: Element, provinces: PackProvinces) -> Json:
    """Still without what it looks like."""
    powers, codes = _powers(variant)
    table = copy.deepcopy(provinces.table)

    def power_in(element: Element, key: str) -> str | None:
        name = attribute(element, key).lower() or "none"
        if name == "any" and name not in codes and key == "homepower":
            raise DepescheError(_("It needs the rule {name} = {value}, which Depesche lacks.", name=key, value=name))
        if name != "none" and name not in codes:
            raise DepescheError(_("The pack names “{name}”, which is none of its powers.", name=name[:40]))
        return codes.get(name)

    for centre in variant.findall("SUPPLYCENTER"):
        code = provinces.code_of(attribute(centre, "province"))
        table[code]["centre"] = True
        if home := power_in(centre, "homepower"):
            table[code]["home"] = home
        if (owner := power_in(centre, "owner")) and code not in powers[owner]["centres"]:
            powers[owner]["centres"].append(code)
    for unit in variant.findall("INITIALSTATE"):
        if (owner := power_in(unit, "power")) is None:
            raise DepescheError(_("The unit in {place} belongs to no power.", place=attribute(unit, "province")))
        if (written := _unit(unit, provinces)) not in powers[owner]["units"]:
            powers[owner]["units"].append(written)
    inactive = (one for one in variant.findall("POWER") if attribute(one, "active").lower() == "false")
    return {
        "title": dict.fromkeys(LANGUAGES, attribute(variant, "name")),
        **_start(variant),
        "centres_to_win": _goal(variant, sum("centre" in entry for entry in table.values())),
        "builds": build_rule(variant),
        "civil_disorder": [codes[attribute(one, "name").lower()] for one in inactive],
        "powers": powers,
        "provinces": table,
    }


def _powers(variant: Element) -> tuple[dict[str, Json], dict[str, str]]:
    """Their entries, and their codes by every name in lower case."""
    powers: dict[str, Json] = {}
    elements = variant.findall("POWER")
    if len(elements) > MOST_POWERS:
        raise DepescheError(_("It has more than {count} powers.", count=MOST_POWERS))
    for element in elements:
        name = attribute(element, "name")
        names = [name, *attribute(element, "altnames").replace(",", " ").split()]
        code = re.sub("[^A-Z0-9]", "", plain_letters(name).upper())
        if code in powers or not CODE.fullmatch(code):
            code = next(free for number in count(1) if (free := f"POWER{number}") not in powers)
        if any(entry["en"][0].lower() == name.lower() for entry in powers.values()):
            raise DepescheError(_("The pack describes the power {power} twice.", power=name))
        adjectives = list(filter(None, [attribute(element, "adjective")]))
        powers[code] = {language: [*names] for language in LANGUAGES} | {"adjectives": adjectives}
        powers[code] |= {"units": [], "centres": []}
    aliases = {name.lower(): code for code, entry in powers.items() for name in entry["en"]}
    return powers, aliases | {entry["en"][0].lower(): code for code, entry in powers.items()}


def _unit(element: Element, provinces: PackProvinces) -> str:
    kind, (code, coast) = attribute(element, "unit").lower(), provinces.place_of(attribute(element, "province"))
    if kind == "wing":
        raise _wings()
    if kind not in _LETTERS:
        raise DepescheError(_("It needs units of the kind “{kind}”, which Depesche lacks.", kind=kind[:40]))
    named = attribute(element, "unitcoast").lower().removesuffix(" coast")
    coast = coast or _COASTS.get(named, named.upper())
    has_coast = _LETTERS[kind] == "F" and coast and coast in provinces.table[code].get("fleet", ())
    return f"{_LETTERS[kind]} {code}/{coast}" if has_coast else f"{_LETTERS[kind]} {code}"


def _start(variant: Element) -> Json:
    turn = "".join(attribute(one, "turn") for one in variant.findall("STARTINGTIME"))
    match turn.lower().replace(",", " ").split():
        case [season, year, phase] if (season, phase) in _FIRST_PHASES and (found := _YEAR.fullmatch(year)):
            return {"first_year": int(found[1]), "first_phase": _FIRST_PHASES[season, phase]}
    raise DepescheError(_("It begins in “{turn}”, where no game of Depesche's can begin.", turn=turn[:40]))


def _goal(variant: Element, centres: int) -> int:
    """A majority, unless it names a number."""
    element = variant.find("VICTORYCONDITIONS/WINNING_SUPPLY_CENTERS")
    value = "0" if element is None else attribute(element, "value")
    if not re.fullmatch("[0-9]{1,4}", value):
        raise DepescheError(_("{entry} cannot hold “{value}”.", entry="WINNING_SUPPLY_CENTERS", value=value[:40]))
    return int(value) or centres // 2 + 1
