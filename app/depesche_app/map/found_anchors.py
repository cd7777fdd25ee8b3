"""All the anchors of a board that brings only shapes: places, passages, plates and homelands."""

from collections import Counter, defaultdict

import numpy as np

from depesche.board.board import Board
from depesche.board.places import Terrain
from depesche.rules.units import UnitKind, standing_places
from depesche_app.map.anchors import LEGEND_COLUMN, Anchors, Point, ProvinceAnchors
from depesche_app.map.geometry import Geometry, geometry_of
from depesche_app.map.plot_grid import PlotGrid
from depesche_app.map.polylines import as_point
from depesche_app.map.room_finder import RoomFinder
from depesche_app.map.survey import bridges_of

PLATE_GAP = 23
"""From the board's edge, past its frame."""
KEY_ROWS, ROW, TITLE = 19, 15.4, (204, 74)
_SHARES = np.linspace(0, 1, 12)[:, None]


def found_anchors(board: Board) -> Anchors:
    shapes = geometry_of(board)
    grid = PlotGrid(board, shapes)
    places = RoomFinder(board, shapes, grid).places
    middle = np.array([shapes.width, shapes.height]) / 2
    if shapes.width > 1.4 * shapes.height:
        # A wide board has its plates in a strip below, and any other in a column beside it.
        rows = max(5, -(-len(board.powers) // 4))
        columns = -(-len(board.powers) // rows) - (-KEY_ROWS // rows)
        scale = shapes.width / max(900, TITLE[0] + 20 + columns * LEGEND_COLUMN)
        top, height = shapes.height + PLATE_GAP, 28 + rows * ROW
        cartouche = (0.0, top + (height - TITLE[1]) / 2 * scale, TITLE[0] * scale, TITLE[1] * scale)
        legend, margins = ((TITLE[0] + 14) * scale, top), (0.0, height * scale + 12)
    else:
        rows, left = 0, shapes.width + PLATE_GAP
        scale = shapes.height / max(680, TITLE[1] + 50 + (len(board.powers) + KEY_ROWS + 2) * ROW)
        cartouche = (left, 0.0, LEGEND_COLUMN * scale, TITLE[1] * scale)
        legend, margins = (left, (TITLE[1] + 9) * scale), (LEGEND_COLUMN * scale + 17, 0.0)
    return Anchors(
        places,
        _passages(board, grid, places),
        impassable=(),
        homelands=_homelands(board),
        cartouche=cartouche,
        legend=legend,
        rose=_rose(board, grid, places, shapes),
        bridges=bridges_of(shapes),
        first_stop=min(board.provinces, key=lambda code: float(np.hypot(*(places[code].army - middle)))),
        plate_scale=scale,
        legend_rows=rows,
        margins=margins,
    )


def _homelands(board: Board) -> dict[str, list[str]]:
    """Land without a centre is painted for the power whose homes are most of the centres beside it."""
    found = defaultdict(list)
    for province in board.provinces.values():
        homes = Counter(other.home_of for other in province.army_neighbours if other.is_centre)
        for power, count in homes.items():
            if power and 2 * count > homes.total() and not province.is_centre:
                found[power.code].append(province.code)
    return dict(found)


def _rose(
    board: Board, grid: PlotGrid, places: dict[str, ProvinceAnchors], shapes: Geometry
) -> tuple[float, float, float] | None:
    """In open water, as far out as can be."""
    seas = [grid.spots(one)[::7] for one in board.provinces.values() if one.terrain is Terrain.SEA]
    spots = np.concatenate([np.empty((0, 2)), *seas])
    spots = spots[grid.depth(spots) > 38]
    used = np.array([at for place in places.values() for at in (place.army, place.code, place.name.at)])
    spots = spots[np.linalg.norm(spots[:, None] - used, axis=2).min(axis=1) > 85]
    if not len(spots):
        return None
    return *as_point(spots[np.hypot(*(spots - (shapes.width / 2, shapes.height / 2)).T).argmax()]), 0


def _passages(
    board: Board, grid: PlotGrid, places: dict[str, ProvinceAnchors]
) -> dict[tuple[UnitKind, str, str], tuple[Point, ...]]:
    """One stop, where the direct way between two neighbours would lead far through other provinces."""
    found: dict[tuple[UnitKind, str, str], tuple[Point, ...]] = {}
    moves = [
        (UnitKind.ARMY, one.whole, other.whole) for one in board.provinces.values() for other in one.army_neighbours
    ]
    moves += [
        (UnitKind.FLEET, one, other)
        for province in board.provinces.values()
        for one in standing_places(UnitKind.FLEET, province)
        for others in one.by_sea.values()
        for other in others
    ]
    for kind, one, other in (move for move in moves if move[1] < move[2]):
        afloat, ends = kind is UnitKind.FLEET, (one.province, other.province)
        start, goal = (np.array(places[at.code].fleet if afloat else places[at.code].army) for at in (one, other))
        span = float(np.hypot(*(goal - start)))
        if span < 90 or span * (~grid.within(start + (goal - start) * _SHARES, *ends)).mean() < 45:
            continue
        spots = np.concatenate([grid.spots(end)[:: len(grid.spots(end)) // 80 + 1] for end in ends])
        costs = 3.0 * np.maximum(0, 9 - grid.depth(spots))
        for end in (start, goal):
            leg, length = end + (spots - end)[:, None] * _SHARES, np.hypot(*(spots - end).T)
            costs += length * (1 + 3 * (~grid.within(leg, *ends)).mean(axis=1)) + 9 * np.maximum(0, 45 - length)
        direct = span * (1 + 3 * (~grid.within(start + (goal - start) * _SHARES, *ends)).mean())
        if costs.min() < direct - 50:
            found[kind, one.code, other.code] = found[kind, other.code, one.code] = (as_point(spots[costs.argmin()]),)
    return found
