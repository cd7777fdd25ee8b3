"""Where things stand on the board, read from resources/map/anchors.toml."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from depesche.base.resources import resource
from depesche.board.places import Location
from depesche.rules.units import UnitKind

Point = tuple[float, float]


@dataclass(frozen=True, slots=True)
class LabelAnchor:
    at: Point
    angle: float = 0
    size: float = 10
    width: float = 200
    """A longer name is broken into lines."""


@dataclass(frozen=True, slots=True)
class ProvinceAnchors:
    army: Point
    fleet: Point
    aside: Point
    """For a second unit in the province, such as the dislodged one."""
    code: Point
    name: LabelAnchor
    centre: Point | None


@dataclass(frozen=True, slots=True)
class Anchors:
    places: Mapping[str, ProvinceAnchors]
    """By the code of a province or a coast."""
    passages: Mapping[tuple[UnitKind, str, str], tuple[Point, ...]]
    """What an arrow passes on its way between two places, where a straight one would mislead."""
    impassable: Mapping[str, LabelAnchor]
    homelands: Mapping[str, list[str]]
    """By power: its provinces without a centre, which only the colouring knows of."""

    def stand(self, kind: UnitKind | None, location: Location) -> Point:
        if kind is UnitKind.FLEET:
            return self.places[location.code].fleet
        return self.places[location.province.code].army


def _point(pair: list[float]) -> Point:
    return pair[0], pair[1]


def _lettering(numbers: list[float]) -> LabelAnchor:
    return LabelAnchor(_point(numbers), *numbers[2:])


def _place(entry: dict[str, Any]) -> ProvinceAnchors:
    return ProvinceAnchors(
        _point(entry["unit"]),
        _point(entry.get("fleet", entry["unit"])),
        _point(entry["aside"]),
        _point(entry["code"]),
        _lettering(entry.get("name", entry["code"])),
        _point(entry["centre"]) if "centre" in entry else None,
    )


@cache
def anchors() -> Anchors:
    data = tomllib.loads(resource("map", "anchors.toml").read_text("utf-8"))
    passages = {}
    for move, way in data["passages"].items():
        letter, one, other = move.split()
        passages[UnitKind(letter), one, other] = tuple(map(_point, way))
        passages[UnitKind(letter), other, one] = tuple(map(_point, way[::-1]))
    return Anchors(
        {code: _place(entry) for code, entry in data["places"].items()},
        passages,
        {name: _lettering(numbers) for name, numbers in data["impassable"].items()},
        data["homelands"],
    )
