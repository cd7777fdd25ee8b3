"""A pack's adjacency file as the provinces of a board's definition."""

import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import LANGUAGES, _, listed
from depesche.foreign.pack_coasts import settle_coasts
from depesche.foreign.pack_files import attribute

_COASTS = {"xc": "", "nc": "NC", "sc": "SC", "ec": "EC", "wc": "WC"}
_WITH_COAST = re.compile(r"(.+?)(?:[-/(](nc|sc|ec|wc|xc|mv)\)?)?")


@dataclass(frozen=True)
class PackProvinces:
    table: dict[str, Json]  # without centres, which each variant names for itself
    codes: dict[str, str]  # by every name, in lower case

    def code_of(self, name: str) -> str:
        if name.lower() not in self.codes:
            raise _no_province(name)
        return self.codes[name.lower()]

    def place_of(self, name: str) -> tuple[str, str]:
        """The province's code, and the coast if it names one."""
        return _place(name, self.codes)


def read_provinces(root: Element) -> PackProvinces:
    elements: dict[str, Element] = {}
    for element in root.findall("PROVINCE"):
        code = attribute(element, "shortname").upper()
        if elements.setdefault(code, element) is not element:
            raise DepescheError(_("The pack describes the province {place} twice.", place=code))
    codes = {name.lower(): code for code, element in elements.items() for name in _names(element)}
    codes |= {code.lower(): code for code in elements}
    passable = {code: one for code, one in elements.items() if attribute(one, "isImpassable").lower() != "true"}
    _refuse_special_borders(passable)
    table = {code: _entry(code, element, codes, passable) for code, element in passable.items()}
    # A dummy has no neighbour.
    table = {code: one for code, one in table.items() if one.get("army") or any(one.get("fleet", {}).values())}
    settle_coasts(table)
    return PackProvinces(table, {name: code for name, code in codes.items() if code in table})


def _names(province: Element) -> list[str]:
    """The full name first."""
    full = attribute(province, "fullname") or attribute(province, "shortname")
    return [full, *filter(None, (attribute(alias, "name") for alias in province.findall("UNIQUENAME")))]


def _refuse_special_borders(provinces: dict[str, Element]) -> None:
    if places := [_names(element)[0] for element in provinces.values() if attribute(element, "borders")]:
        text = _(
            "It needs borders that restrict or weaken moves (into {places}), and Depesche has no such rule.",
            places=listed(places[:8]),
        )
        raise DepescheError(text)


def _entry(code: str, element: Element, codes: dict[str, str], passable: dict[str, Element]) -> Json:
    name, *aliases = _names(element)
    entry: Json = {**dict.fromkeys(LANGUAGES, name), "also": aliases}
    borders: dict[str, list[tuple[str, str]]] = {}
    for adjacency in element.findall("ADJACENCY"):
        kind = attribute(adjacency, "type", "mv").lower()
        if kind != "mv" and kind not in _COASTS:
            raise DepescheError(_("{place} has borders of the unknown kind “{kind}”.", place=code, kind=kind))
        places = (_place(word, codes) for word in attribute(adjacency, "refs").replace(",", " ").split())
        borders.setdefault(kind, []).extend(one for one in places if one[0] != code and one[0] in passable)
    if "mv" in borders:
        entry["army"] = " ".join(sorted({other for other, _coast in borders.pop("mv")}))
    if fleet := {_COASTS[kind]: _written(places) for kind, places in borders.items() if places}:
        entry["fleet"] = fleet
    if "army" in entry and fleet and attribute(element, "isConvoyableCoast").lower() == "true":
        entry["convoys"] = True
    return entry


def _place(word: str, codes: dict[str, str]) -> tuple[str, str]:
    if word.lower() in codes:
        return codes[word.lower()], ""
    found = _WITH_COAST.fullmatch(word.lower())
    if not found or found[1] not in codes:
        raise _no_province(word)
    return codes[found[1]], _COASTS.get(found[2], "")


def _written(places: list[tuple[str, str]]) -> str:
    return " ".join(sorted({f"{code}/{coast}" if coast else code for code, coast in places}))


def _no_province(name: str) -> DepescheError:
    return DepescheError(_("The pack names “{name}”, which is none of its provinces.", name=name[:40]))
