"""The still part of the map: sea, land in its owners' colours, borders and centres.

Long lines are drawn in opaque inks: Qt writes a translucent one into a PDF as its outline, at ten times the size.
"""

from collections.abc import Mapping
from functools import cache, lru_cache

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen
from shapely.geometry.base import BaseGeometry

from depesche.board.places import Power, Province
from depesche.rules.position import Position
from depesche_app.map.anchors import anchors_at, anchors_of
from depesche_app.map.drawing import colour, mixed, outlined, path_of, pen, placed, polyline
from depesche_app.map.geometry import Geometry, geometry_of, hatching
from depesche_app.map.labels import paint_impassable_names
from depesche_app.map.style import Inks, Palette, Style
from depesche_app.map.unit_shapes import paint_centre

BANDS = ((5.5, 0.26), (2.6, 0.5))
"""Depth and opacity of the colourist's strokes along a power's frontier."""


def territories(position: Position) -> dict[Province, Power]:
    """Whose colour each province wears. Nobody can own home land without a centre, so its paint never changes."""
    board = position.board
    homelands = {} if not position.owners else anchors_of(board).homelands
    return dict(position.owners) | {
        board.provinces[province]: board.powers[code]
        for code, homeland in homelands.items()
        if code in board.powers
        for province in homeland
    }


def paint_ground(painter: QPainter, position: Position, style: Style) -> None:
    inks, shapes = style.inks, geometry_of(position.board)
    _paint_sea(painter, shapes, inks)
    _paint_straits(painter, position, inks)
    painter.fillPath(_path(shapes.surfaces["shore"]), QColor(inks.land))
    _paint_territories(painter, territories(position), inks)
    for province in position.board.closed_in(position.phase.turn.year):
        painter.strokePath(_hatch(frozenset({province}), 45, 2.4), pen(mixed(inks.impassable, inks.border, 0.7), 0.4))
    _paint_engraving(painter, shapes, inks, relief=style.palette is not Palette.BLACK_AND_WHITE)
    for province in position.board.centres:
        with placed(painter, anchors_at(province).centre or (0, 0)):
            paint_centre(painter, position.owners.get(province), inks)
    paint_impassable_names(painter, position.board, style)


_paths: dict[int, QPainterPath] = {}


def _path(shape: BaseGeometry) -> QPainterPath:
    """For the board's own shapes, which live as long as the program. Hashing one would take longer than this."""
    if id(shape) not in _paths:
        _paths[id(shape)] = path_of(shape)
    return _paths[id(shape)]


def _paint_sea(painter: QPainter, shapes: Geometry, inks: Inks) -> None:
    painter.fillRect(QRectF(0, 0, shapes.width, shapes.height), QColor(inks.sea))
    for step, ripple in enumerate(reversed(shapes.water_lines), 1):
        nearness = step / len(shapes.water_lines)
        water = mixed(inks.sea, inks.shallows, nearness)
        outlined(painter, _path(ripple), water, mixed(water, inks.water_ink, 0.14 + 0.42 * nearness**2), 0.34)


def _paint_straits(painter: QPainter, position: Position, inks: Inks) -> None:
    """Water that is part of a land province takes on some of its colour."""
    for code, water in geometry_of(position.board).straits.items():
        owner = position.owners.get(position.board.provinces[code])
        painter.fillPath(_path(water), mixed(inks.sea, inks.of(owner).wash if owner else inks.land, 0.3))
        _engrave(painter, water, pen(inks.water_ink, 0.6, (1.6, 1.2)))


def _paint_territories(painter: QPainter, tints: Mapping[Province, Power], inks: Inks) -> None:
    for power in sorted(set(tints.values()), key=lambda power: power.code):
        livery = inks.of(power)
        held = sorted(province for province, holder in tints.items() if holder is power)
        for province in held:
            wash = mixed(livery.wash, inks.halo, 0 if province.is_centre else 0.35)
            outlined(painter, _path(_land(province)), wash, wash, 0.1)
        realm = frozenset(held)
        for depth, opacity in BANDS:
            painter.fillPath(_band(realm, depth), colour(livery.band, opacity))
        for degrees, spacing in livery.hatches:
            painter.strokePath(
                _hatch(realm, degrees, spacing), pen(mixed(livery.band, inks.ink, inks.hatch_depth), 0.35)
            )


def _land(province: Province) -> BaseGeometry:
    shapes = geometry_of(province.board)
    return shapes.lands.get(province.code, shapes.areas[province.code])


@lru_cache(maxsize=64)
def _realm(provinces: frozenset[Province]) -> BaseGeometry:
    return shapely.union_all([_land(province) for province in sorted(provinces)])


@lru_cache(maxsize=128)
def _band(provinces: frozenset[Province], depth: float) -> QPainterPath:
    band = path_of(_realm(provinces))
    band.addPath(path_of(_realm(provinces).simplify(0.5).buffer(-depth, quad_segs=3)))
    return band


@lru_cache(maxsize=64)
def _hatch(provinces: frozenset[Province], degrees: float, spacing: float) -> QPainterPath:
    return path_of(hatching(_realm(provinces), degrees, spacing))


@cache
def _impassable_hatch(shapes: Geometry) -> BaseGeometry:
    return hatching(shapes.surfaces["impassable"], 45, 2.4)


def _paint_engraving(painter: QPainter, shapes: Geometry, inks: Inks, *, relief: bool) -> None:
    painter.fillPath(_path(shapes.surfaces["impassable"]), QColor(inks.impassable))
    # What no shape of a drawing covers at its edge may be land or sea.
    painter.fillPath(_path(shapes.surfaces["beyond"]), mixed(inks.sea, inks.halo, 0.35))
    _engrave(painter, _impassable_hatch(shapes), pen(mixed(inks.impassable, inks.border, 0.55), 0.35))
    if relief:
        _engrave(painter, shapes.lines["hachures"], pen(mixed(inks.impassable, inks.border, 0.5), 0.3))
        _engrave(painter, shapes.lines["rivers"], pen(mixed(inks.sea, inks.water_ink, 0.45), 0.42))
    outlined(painter, _path(shapes.surfaces["lakes"]), mixed(inks.sea, inks.shallows, 0.6), inks.water_ink, 0.3)
    for line in shapes.graticule.values():
        _engrave(painter, line, pen(colour(inks.water_ink, 0.17), 0.3))
    for coast in shapes.coasts.values():
        _engrave(painter, coast, pen(mixed(inks.sea, inks.water_ink, 0.7), 2.1))
    _engrave(painter, shapes.lines["sea_borders"], pen(inks.water_ink, 0.85, (4.5, 2)))
    _engrave(painter, shapes.lines["land_borders"], pen(inks.border, 0.75))
    _engrave(painter, shapes.surfaces["shore"], pen(inks.ink, 0.5))
    _engrave(painter, shapes.lines["canals"], pen(inks.water_ink, 2))
    _engrave(painter, shapes.lines["canals"], pen(inks.shallows, 1))
    for ends in anchors_of(shapes.board).bridges:
        _paint_bridge(painter, np.array(ends), inks)


def _engrave(painter: QPainter, shape: BaseGeometry, tool: QPen) -> None:
    painter.strokePath(_path(shape), tool)


def _paint_bridge(painter: QPainter, ends: np.typing.NDArray[np.float64], inks: Inks) -> None:
    """The cartographer's sign for a bridge."""
    along = (ends[1] - ends[0]) / np.linalg.norm(ends[1] - ends[0])
    across = np.array([-along[1], along[0]])
    painter.strokePath(polyline(ends), pen(inks.land, 3.4))
    for side in (across * 1.8, across * -1.8):
        rail = [ends[0] + 2 * side - 2 * along, ends[0] + side, ends[1] + side, ends[1] + 2 * side + 2 * along]
        painter.strokePath(polyline(rail), pen(inks.ink, 0.8))
