"""Where things stand on the board, read from its TOML file in resources/map or found from its drawing."""

import tomllib
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from depesche.base.errors import DepescheError
from depesche.base.i18n import LANGUAGES, _, listed
from depesche.base.resources import resource
from depesche.board.board import Board
from depesche.board.places import Location, Province
from depesche.rules.units import Unit, UnitKind

Point = tuple[float, float]

LEGEND_COLUMN, LEGEND_HEIGHT = 149, 425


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
    code_size: float = 11


@dataclass(frozen=True, slots=True)
class Anchors:
    places: Mapping[str, ProvinceAnchors]
    """By the code of a province or a coast."""
    passages: Mapping[tuple[UnitKind, str, str], tuple[Point, ...]]
    """What an arrow passes on its way between two places, where a straight one would mislead."""
    impassable: tuple[tuple[Mapping[str, str], LabelAnchor], ...]
    """The names of such land by language, and where they stand."""
    homelands: Mapping[str, list[str]]
    """By power: its provinces without a centre, which only the colouring knows of."""
    cartouche: tuple[float, float, float, float]
    legend: Point
    rose: tuple[float, float, float] | None
    """Its middle and tilt."""
    bridges: tuple[tuple[Point, Point], ...]
    first_stop: str
    """Of the keyboard's cursor."""
    plate_scale: float = 1
    """Of title and legend, which grow with the board."""
    legend_rows: int = 0
    """After so many the legend goes on in a new column. With none it has one column."""
    margins: Point = (0, 0)
    """How much the page is enlarged to the right and below, for plates that lie beside the board."""

    @property
    def plates(self) -> list[tuple[float, float, float, float]]:
        """Left, top, right and bottom of the title, and of the legend at its longest."""
        (left, top, width, height), (x, y) = self.cartouche, self.legend
        return [(left, top, left + width, top + height), (x, y, x + LEGEND_COLUMN, y + LEGEND_HEIGHT)]

    @property
    def centres(self) -> NDArray[np.float64]:
        return np.reshape([place.centre for place in self.places.values() if place.centre], (-1, 2)).astype(float)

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
def anchors_of(board: Board) -> Anchors:
    if board.drawing:
        from depesche_app.map.found_anchors import found_anchors

        return found_anchors(board)
    data = tomllib.loads(resource("map", f"{board.map_name}.toml").read_text("utf-8"))
    require_drawn(board.locations, data["places"])
    passages = {}
    for move, way in data.get("passages", {}).items():
        letter, one, other = move.split()
        passages[UnitKind(letter), one, other] = tuple(map(_point, way))
        passages[UnitKind(letter), other, one] = tuple(map(_point, way[::-1]))
    return Anchors(
        {code: _place(entry) for code, entry in data["places"].items()},
        passages,
        tuple(
            ({language: entry[language] for language in LANGUAGES}, _lettering(entry["name"]))
            for entry in data.get("impassable", {}).values()
        ),
        data.get("homelands", {}),
        tuple(data["cartouche"]),
        _point(data["legend"]),
        tuple(data["rose"]) if "rose" in data else None,
        tuple((_point(one), _point(other)) for one, other in data.get("bridges", ())),
        data.get("first_stop", min(board.provinces)),
    )


def require_drawn(codes: Iterable[str], drawn: Container[str]) -> None:
    if missing := [code for code in codes if code not in drawn]:
        raise DepescheError(_("The board's map lacks {places}.", places=listed(missing)))


def anchors_at(place: Location | Province) -> ProvinceAnchors:
    return anchors_of(place.board).places[place.code]


def stand_of(unit: Unit) -> Point:
    return anchors_of(unit.province.board).stand(unit.kind, unit.location)
