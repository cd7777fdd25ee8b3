import runpy
from pathlib import Path

import pytest
import shapely
from PySide6.QtGui import QColor, QImage, QPainter

from depesche.board.variants import find_board
from depesche.rules.position_json import opening_position
from depesche_app.map.anchors import stand_of
from depesche_app.map.plain_map import paint_plain_map, plain_map_of, read_plain_map
from depesche_app.map.style import Palette, Style

BOARD = find_board(None)


def lines_of(path):
    return shapely.MultiLineString([[point.toTuple() for point in line] for line in path.toSubpathPolygons()])


def test_the_shipped_plain_map_is_not_stale(qapp):
    """If this fails, run packaging/plain_map.py."""
    script = runpy.run_path(str(Path(__file__).parents[3] / "packaging" / "plain_map.py"))
    fresh, shipped = read_plain_map(script["plain_map_file"](BOARD)), plain_map_of(BOARD)
    assert (shipped[:-1], list(shipped.paths)) == (fresh[:-1], list(fresh.paths))
    for name, path in fresh.paths.items():
        # By distance, since another release of GEOS may keep other points.
        one, other = lines_of(path), lines_of(shipped.paths[name])
        assert one.buffer(1, quad_segs=2).covers(other) and other.buffer(1, quad_segs=2).covers(one), name


@pytest.mark.parametrize("palette", [Palette.ATLAS, Palette.COLOUR_BLIND])
def test_each_unit_stands_in_its_place_and_colour(qapp, palette):
    position, inks = opening_position(BOARD), Style(palette).inks
    image = QImage(plain_map_of(BOARD).extent.size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_plain_map(painter, position, inks)
    for unit in position.units.values():
        x, y = map(round, stand_of(unit))
        around = [image.pixelColor(x + dx, y + dy) for dx in range(-8, 9) for dy in range(-8, 9)]
        assert around.count(QColor(inks.of(unit.power).piece)) > 50, unit
