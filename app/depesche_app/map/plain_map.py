"""A position on the bare map: owners, centres, units and codes. It needs neither numpy nor shapely.

The shapes are Qt's own paths, which packaging/plain_map.py takes from the full map.
"""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QByteArray, QDataStream, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPen

from depesche.base.resources import resource
from depesche.board.board import Board
from depesche.board.places import Terrain
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind
from depesche_app.kit.fonts import serif
from depesche_app.map.style import Inks

SUFFIX = ".paths"


class PlainMap(NamedTuple):
    page: QRectF
    extent: QRectF
    places: Mapping[str, Mapping[str, Any]]  # by location: the points "army", "fleet", "aside", "code" and "centre"
    homelands: Mapping[str, str]  # by province without a centre: the power whose colour it wears
    paths: Mapping[str, QPainterPath]  # by province, kind of unit, surface or kind of line


def path_stream(stream: QDataStream) -> QDataStream:
    stream.setVersion(QDataStream.Version.Qt_6_0)
    stream.setFloatingPointPrecision(QDataStream.FloatingPointPrecision.SinglePrecision)
    return stream


def read_plain_map(content: bytes) -> PlainMap:
    """A line of JSON, and then the paths that it names."""
    line, _break, rest = content.partition(b"\n")
    head, stored = json.loads(line), QByteArray(rest)
    stream, paths = path_stream(QDataStream(stored)), {name: QPainterPath() for name in head["paths"]}
    for path in paths.values():
        stream >> path
    return PlainMap(QRectF(*head["page"]), QRectF(*head["extent"]), head["places"], head["homelands"], paths)


@cache
def plain_map_of(board: Board) -> PlainMap | None:
    """None for a board that brings its own drawing."""
    path = resource("map", f"{board.map_name}{SUFFIX}")
    if board.drawing or not path.is_file():
        return None
    plain = read_plain_map(path.read_bytes())
    return plain if board.locations.keys() <= plain.places.keys() else None


def paint_plain_map(painter: QPainter, position: Position, inks: Inks) -> None:
    """In board units. The board must have a plain map."""
    plain = plain_map_of(position.board)
    assert plain
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(plain.page, QColor(inks.paper))
    painter.fillRect(plain.extent, QColor(inks.sea))
    _paint_ground(painter, plain, position, inks)
    painter.setFont(serif(11, QFont.Weight.Bold))
    for province in position.board.provinces.values():
        place = plain.places[province.code]
        if province.is_centre and place["centre"]:
            owner = position.owners.get(province)
            painter.setPen(QPen(QColor(inks.ink), 0.7))
            painter.setBrush(QColor(inks.of(owner).piece if owner else inks.halo))
            painter.drawEllipse(QPointF(*place["centre"]), 4.4, 4.4)
        _letter(painter, province.code, place["code"], inks.water_ink if province.terrain is Terrain.SEA else inks.ink)
    for unit in position.units.values():
        stand = "fleet" if unit.kind is UnitKind.FLEET else "army"
        _paint_unit(painter, plain, unit, plain.places[unit.location.code][stand], inks)
    for unit in position.dislodged.values():
        _paint_unit(painter, plain, unit, plain.places[unit.location.code]["aside"], inks)


def _paint_ground(painter: QPainter, plain: PlainMap, position: Position, inks: Inks) -> None:
    board, paths = position.board, plain.paths
    painter.fillPath(paths["shore"], QColor(inks.land))
    for code, province in board.provinces.items():
        if code in paths and (
            power := position.owners.get(province) or board.powers.get(plain.homelands.get(code, ""))
        ):
            painter.fillPath(paths[code], QColor(inks.of(power).wash))
    painter.fillPath(paths["impassable"], QColor(inks.impassable))
    for name, ink, width in (
        ("sea_borders", inks.water_ink, 0.6),
        ("land_borders", inks.border, 0.7),
        ("shore", inks.ink, 0.5),
    ):
        painter.strokePath(paths[name], QPen(QColor(ink), width))
    painter.setPen(QPen(QColor(inks.ink), 0.7))
    painter.drawRect(plain.extent)


def _paint_unit(painter: QPainter, plain: PlainMap, unit: Unit, at: list[float], inks: Inks) -> None:
    livery = inks.of(unit.power)
    painter.setPen(QPen(QColor(inks.ink), 0.7))
    painter.setBrush(QColor(livery.piece))
    painter.drawPath(plain.paths[unit.kind.value].translated(*at))
    if inks.letters(unit.power):
        _letter(painter, unit.power.initial, [at[0], at[1] + 2.5], livery.on_piece)


def _letter(painter: QPainter, text: str, at: list[float], ink: str) -> None:
    painter.setPen(QColor(ink))
    painter.drawText(QRectF(at[0] - 40, at[1] - 20, 80, 40), Qt.AlignmentFlag.AlignCenter, text)
