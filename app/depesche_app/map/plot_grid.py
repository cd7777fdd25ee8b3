"""A drawn board as a grid that tells which province each spot belongs to, and how deep in it the spot lies."""

import numpy as np
import shapely
from numpy.typing import NDArray

from depesche.board.board import Board
from depesche.board.places import Province, Terrain
from depesche_app.map.geometry import Geometry, Points

PITCH = 3.0
DEEPEST = 14
"""In cells. Deeper is no better."""
_NOBODY, _OFF_BOARD = -1, -2


class PlotGrid:
    def __init__(self, board: Board, shapes: Geometry) -> None:
        self._numbers = {province: number for number, province in enumerate(board.provinces.values())}
        self._owners = np.full((int(shapes.width / PITCH) + 2, int(shapes.height / PITCH) + 2), _NOBODY, np.int16)
        self._spots: dict[Province, Points] = {}
        for province, number in self._numbers.items():
            area = shapes.areas[province.code]
            left, top, right, bottom = area.bounds
            x, y = np.mgrid[left // PITCH : right // PITCH + 1, top // PITCH : bottom // PITCH + 1].reshape(2, -1)
            spots = (np.column_stack([x, y]) + 0.5) * PITCH
            spots = spots[shapely.contains_xy(area, *spots.T)]
            self._spots[province] = spots if len(spots) else shapely.get_coordinates(area.representative_point())
            self._owners.put(self._cells(spots), number)
        self._owners[[0, -1]] = self._owners[:, [0, -1]] = _OFF_BOARD
        self._is_sea = np.array([*(province.terrain is Terrain.SEA for province in self._numbers), False, False])
        self._depths = _depths(self._owners)

    def _cells(self, points: Points) -> NDArray[np.intp]:
        steps = (points / PITCH + 1).astype(np.intp)
        return np.asarray(np.ravel_multi_index((steps[..., 0], steps[..., 1]), self._owners.shape, mode="clip"))

    def spots(self, province: Province) -> Points:
        return self._spots[province]

    def depth(self, points: Points) -> Points:
        return np.asarray(self._depths.take(self._cells(points)) * PITCH)

    def within(self, points: Points, *provinces: Province) -> NDArray[np.bool_]:
        wanted = np.zeros(len(self._is_sea), bool)
        wanted[[self._numbers[province] for province in provinces]] = True
        return np.asarray(wanted[self._owners.take(self._cells(points))])

    def at_sea(self, points: Points) -> NDArray[np.bool_]:
        return np.asarray(self._is_sea[self._owners.take(self._cells(points))])

    def overhang(self, province: Province, probes: Points) -> Points:
        """For each row of probes. Over the other element is a blemish; over a neighbour of the same it misleads."""
        costs = np.where(self._is_sea == (province.terrain is Terrain.SEA), 54.0, 14.0)
        costs[[self._numbers[province], _OFF_BOARD]] = 0, 200
        return np.asarray(costs[self._owners.take(self._cells(probes))].mean(axis=-1))


def _depths(owners: NDArray[np.int16]) -> Points:
    """By peeling off one rim after another, square and diamond by turns, which is nearly round."""
    inside = np.ones(owners.shape, bool)
    depths = np.full(owners.shape, 0.5)
    steps = [(1, 1), (0, 1), (2, 1), (1, 0), (1, 2), (0, 0), (0, 2), (2, 0), (2, 2)]
    middle, *shifts = [(slice(across, across - 2 or None), slice(down, down - 2 or None)) for across, down in steps]
    for rim in range(DEEPEST):
        deeper = np.zeros(owners.shape, bool)
        deeper[middle] = inside[middle]
        for shift in shifts[: 8 if rim % 2 else 4]:
            deeper[middle] &= inside[shift] if rim > 1 else inside[shift] & (owners[shift] == owners[middle])
        inside = deeper
        depths += inside
    return depths
