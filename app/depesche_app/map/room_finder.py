"""Finds room for the unit, the label and the centre in each province of a board that brings only shapes."""

import re
import textwrap
from collections.abc import Iterator

import numpy as np
import shapely

from depesche.board.board import Board
from depesche.board.places import Location, Province, Terrain
from depesche_app.map.anchors import LabelAnchor, Point, ProvinceAnchors
from depesche_app.map.geometry import Geometry, Points
from depesche_app.map.plot_grid import PlotGrid
from depesche_app.map.polylines import as_point

UNIT, SECOND_UNIT, STAR = np.array([16.0, 12.0]), np.array([12.0, 9.0]), np.array([5.5, 5.5])
"""Half the width and height that each needs."""
NEIGHBOURS_APART = 62
MOST_SPOTS = 110
ROOMY = 450
"""In a province of more cells the lettering grows, for a large board is shown small."""
_PROBES = np.array([(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-0.8, 0.8)])


def _overlap(spots: Points, size: Points, others: Points, their_sizes: Points) -> Points:
    """How deep a box at each spot reaches into each of the others."""
    reach = size + their_sizes
    across, down = (reach[..., axis] - abs(spots[:, axis, None] - others[:, axis]) for axis in (0, 1))
    return np.asarray(np.maximum(0, np.minimum(across, down)))


class RoomFinder:
    """The smallest provinces choose first."""

    def __init__(self, board: Board, shapes: Geometry, grid: PlotGrid) -> None:
        self._shapes, self._grid = shapes, grid
        self._most_growth = max(1.15, shapes.height / 780, shapes.width / 1050)
        provinces = sorted(board.provinces.values(), key=lambda province: len(grid.spots(province)))
        self._units = {province: self._heart(province) for province in provinces}
        self._taken = np.empty((0, 4))  # middle and half size
        self.places: dict[str, ProvinceAnchors] = {}
        for province in provinces:
            self._furnish(province)

    def _heart(self, province: Province) -> Points:
        spots = self._grid.spots(province)
        if province.code in self._shapes.straits:
            return np.array(self._shapes.lands[province.code].representative_point().coords[0])
        costs = 0.12 * np.hypot(*(spots - spots.mean(axis=0)).T) - np.minimum(self._grid.depth(spots), 30)
        heart: Points = spots[costs.argmin()]
        return heart

    def _spots_near(self, province: Province, middle: Points) -> Points:
        spots = self._grid.spots(province)
        spots = spots[np.argsort(np.hypot(*(spots - middle).T), kind="stable")[: 9 * MOST_SPOTS]]
        return spots[:: len(spots) // MOST_SPOTS + 1]

    def _clash(self, spots: Points, size: Points) -> Points:
        near = self._taken[(abs(self._taken[:, :2] - spots.mean(axis=0)) < np.ptp(spots, axis=0) + 60).all(axis=1)]
        return np.asarray(8 * _overlap(spots, size, near[:, :2], near[:, 2:]).sum(axis=1))

    def _cost(self, province: Province, spots: Points, size: Points) -> Points:
        return self._clash(spots, size) + self._grid.overhang(province, spots[:, None] + _PROBES * (size + 1))

    def _take(self, spots: Points, costs: Points, size: Points) -> Point:
        best = spots[costs.argmin()]
        self._taken = np.vstack([self._taken, [*best, *size]])
        return as_point(best)

    def _stand_cost(self, province: Province, spots: Points) -> Points:
        others = np.reshape([self._units[other] for other in province.neighbours], (-1, 2))
        crowding = np.maximum(0, NEIGHBOURS_APART - np.linalg.norm(spots[:, None] - others, axis=2)).sum(axis=1)
        shallow = np.maximum(0, 9 - self._grid.depth(spots))
        return np.asarray(self._cost(province, spots, UNIT) + 0.35 * crowding + 3 * shallow)

    def _furnish(self, province: Province) -> None:
        heart, at_sea = self._units[province], province.terrain is Terrain.SEA
        spots = self._spots_near(province, heart)
        growth = float(np.clip(np.sqrt(len(self._grid.spots(province)) / ROOMY), 1, self._most_growth))
        lettering = np.array([len(province.code) * (4.7 if at_sea else 4.2) + 1, 5.5]) * growth
        stands = self._stand_cost(province, spots) + 0.12 * np.hypot(*(spots - heart).T)
        labels = self._cost(province, spots, lettering) + 0.6 * np.maximum(0, 17 * growth - self._grid.depth(spots))
        offsets = spots[:, None] - spots
        pairs = 8 * _overlap(spots, UNIT + 2, spots, lettering) + 0.1 * np.hypot(2 * offsets[..., 0], offsets[..., 1])
        army = self._take(spots, (stands[:, None] + labels + pairs).min(axis=1), UNIT)
        self._units[province] = np.array(army)
        label_row = len(self._taken)
        code = self._take(spots, labels + pairs[np.hypot(*(spots - army).T).argmin()], lettering)
        centre = None
        if province.is_centre:
            costs = self._cost(province, spots, STAR) + 0.2 * np.hypot(*(spots - code).T)
            costs += 4 * np.maximum(0, 7 - self._grid.depth(spots)) + np.maximum(0, 27 - np.hypot(*(spots - army).T))
            centre = self._take(spots, costs, STAR)
        fleet = army if province.coasts else self._berth(province.whole, army)
        for coast in province.coasts:
            self.places[coast.code] = self._coast(coast, army)
        aside = self._aside(province, army, fleet)
        self._taken[label_row, :2] += 1e6  # the name takes the code's place
        name = self._name(province, spots, np.array(code), growth)
        self._taken[label_row, :2] -= 1e6
        self.places[province.code] = ProvinceAnchors(army, fleet, aside, code, name, centre, 11 * growth)

    def _berth(self, location: Location, army: Point) -> Point:
        """A fleet lies by the water."""
        province, areas = location.province, self._shapes.areas
        seas = [areas[other.code] for other in location.by_sea if other.terrain is Terrain.SEA]
        if province.terrain is not Terrain.COASTAL or not (seas or location.coast):
            return army
        water = self._shapes.coasts[location.code] if location.coast else shapely.GeometryCollection(seas)
        spots = self._grid.spots(province)
        spots = spots[self._grid.depth(spots) <= max(11, self._grid.depth(spots).min())]
        spots = np.vstack([army, spots[:: len(spots) // (2 * MOST_SPOTS) + 1]])
        inland = np.asarray(shapely.distance(water.simplify(2), shapely.points(spots)))
        if inland[0] < 17 and not location.coast:
            return army
        # The army's own place is free for the fleet, but not for the fleets of two coasts.
        own = 8 * _overlap(spots, UNIT, np.array([army]), UNIT)[:, 0]
        costs = self._stand_cost(province, spots) - own + 3 * np.maximum(0, inland - 10)
        middle = shapely.get_coordinates(water.centroid)[0] if location.coast else army
        return self._take(spots, costs + 0.12 * np.hypot(*(spots - middle).T), UNIT)

    def _coast(self, coast: Location, army: Point) -> ProvinceAnchors:
        fleet, size = self._berth(coast, army), np.array([7.0, 4.0])
        spots = (fleet + np.mgrid[-36:37:4, -28:29:4].reshape(2, -1).T).astype(float)
        away = np.asarray(shapely.distance(self._shapes.coasts[coast.code].simplify(2), shapely.points(spots)))
        foreign = ~self._grid.within(spots, coast.province) & ~self._grid.at_sea(spots)
        costs = (
            self._clash(spots, size)
            + abs(away - 10)
            + 3 * np.maximum(0, 8 - away)
            + 0.1 * np.hypot(*(spots - fleet).T)
            + 20 * foreign
        )
        code = self._take(spots, costs, size)
        return ProvinceAnchors(fleet, fleet, self._aside(coast.province, fleet, army), code, LabelAnchor(code), None)

    def _aside(self, province: Province, one: Point, other: Point) -> Point:
        """It is seldom used, so it keeps no room."""
        spots = self._spots_near(province, np.array(one))
        beneath = _overlap(spots, SECOND_UNIT, np.array([one, other]), UNIT).sum(axis=1)
        costs = self._cost(province, spots, SECOND_UNIT) / 3 + 6 * beneath + 0.2 * np.hypot(*(spots - one).T)
        return as_point(spots[costs.argmin()])

    def _name(self, province: Province, spots: Points, code: Points, growth: float) -> LabelAnchor:
        """As large, as level and in as few lines as fits."""
        best, lowest, pull = LabelAnchor(as_point(code)), np.inf, 0.06 * np.hypot(*(spots - code).T)
        for surcharge, size, angle, width, lines in _settings(max(province.names.values(), key=len), growth):
            if surcharge >= lowest:
                break
            turn = np.radians(angle)
            turning = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
            probes = spots[:, None] + (_PROBES * (width / 2, lines * size / 2)) @ turning
            costs = surcharge + pull + self._grid.overhang(province, probes)
            some = np.argsort(costs, kind="stable")[: MOST_SPOTS // 2]
            clashes = self._clash(probes[some].reshape(-1, 2), np.array([2.0, 2.0])).reshape(len(some), -1)
            costs = costs[some] + clashes.sum(axis=1) / 3
            if costs.min() < lowest:
                best, lowest = (
                    LabelAnchor(as_point(spots[some[costs.argmin()]]), angle, size, width * 1.15),
                    costs.min(),
                )
        return best


def _settings(name: str, growth: float) -> Iterator[tuple[float, float, float, float, int]]:
    """What speaks against it, size, angle, width and lines; the best first. The width is estimated."""
    longest = max(map(len, re.split("[ -]", name)))
    wraps = {len(lines): max(map(len, lines)) for most in (99, max(longest, len(name) * 2 // 3), longest)
             if (lines := textwrap.wrap(name, max(most, 1)))}  # fmt: skip
    options = [
        (
            1.6 * (10 * growth - size) + 1.0 * (count - 1) + (4 + abs(angle) / 20) * bool(angle),
            size,
            angle,
            count,
            letters,
        )
        for size in {10 * growth, 10, 8.5, 7.5}
        for angle in ((0, -35, 35, -65, 65) if size == 8.5 else (0,))
        for count, letters in wraps.items()
        if count == 1 or not angle
    ]
    for surcharge, size, angle, count, letters in sorted(options):
        yield surcharge, size, angle, (letters * 0.49 + 0.4) * size, count
