"""Puts right the coasts that a pack names needlessly or leaves out, where only one thing can be meant."""

from collections.abc import Iterable, Mapping

from depesche.base.files import Json

_Fleets = Mapping[str, dict[str, str]]  # by province and coast: the places that a fleet reaches from there


def settle_coasts(provinces: Mapping[str, Json]) -> None:
    """It adds no border between two provinces and drops none, so one that is listed from one side stays a fault."""
    fleets = {code: _own_coasts(entry["fleet"]) for code, entry in provinces.items() if "fleet" in entry}
    for code, coasts in fleets.items():
        provinces[code]["fleet"] = {
            coast: " ".join(sorted({one for place in places.split() for one in _meant(place, code, fleets)}))
            for coast, places in coasts.items()
        }


def _own_coasts(coasts: dict[str, str]) -> dict[str, str]:
    """An only coast has no name, and a list for the whole shore beside those of its coasts says nothing new."""
    if len(coasts) == 1:
        return {"": "".join(coasts.values())}
    named = {coast: places for coast, places in coasts.items() if coast}
    return named if len(named) > 1 and _reached(coasts.values()) == _reached(named.values()) else coasts


def _reached(lists: Iterable[str]) -> set[str]:
    return {place.partition("/")[0] for places in lists for place in places.split()}


def _meant(place: str, origin: str, fleets: _Fleets) -> list[str]:
    code, _slash, coast = place.partition("/")
    coasts = fleets.get(code, {})
    if [*coasts] == [""]:
        return [code]
    facing = [f"{code}/{one}" for one, places in coasts.items() if one and origin in _reached([places])]
    return facing if facing and not coast else [place]
