"""Writes resources/map/standard.paths, from which the window paints its first picture. Run it when the map changes."""

import json
from pathlib import Path

from PySide6.QtCore import QByteArray, QDataStream, QIODevice

from depesche.board.board import Board
from depesche.board.variants import find_board
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import anchors_of
from depesche_app.map.drawing import path_of
from depesche_app.map.frame import extent_of, page_of
from depesche_app.map.geometry import geometry_of
from depesche_app.map.plain_map import SUFFIX, path_stream
from depesche_app.map.unit_shapes import silhouette

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "map"
TOLERANCE = 0.4  # board units, which are about a pixel each


def plain_map_file(board: Board) -> bytes:
    geometry, anchors = geometry_of(board), anchors_of(board)
    shapes = {
        **geometry.lands,
        **{name: geometry.surfaces[name] for name in ("shore", "impassable")},
        **{name: geometry.lines[name] for name in ("sea_borders", "land_borders")},
    }
    paths = {name: path_of(shape.simplify(TOLERANCE)) for name, shape in shapes.items()}
    paths |= {kind.value: path_of(silhouette(kind).simplify(0.1)) for kind in UnitKind}
    head = {
        "page": page_of(board).getRect(),
        "extent": extent_of(board).getRect(),
        "places": {
            code: {name: getattr(place, name) for name in ("army", "fleet", "aside", "code", "centre")}
            for code, place in anchors.places.items()
        },
        "homelands": {province: power for power, homeland in anchors.homelands.items() for province in homeland},
        "paths": list(paths),
    }
    stored = QByteArray()
    stream = path_stream(QDataStream(stored, QIODevice.OpenModeFlag.WriteOnly))
    for path in paths.values():
        stream << path
    return json.dumps(head).encode() + b"\n" + bytes(stored.data())


if __name__ == "__main__":
    standard = find_board(None)
    (FOLDER / f"{standard.map_name}{SUFFIX}").write_bytes(plain_map_file(standard))
