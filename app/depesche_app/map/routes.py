"""Curves for orders that keep clear of other units, of names and of each other."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from depesche_app.map.anchors import Point
from depesche_app.map.geometry import Points

FOOTPRINT = np.array([16.0, 13.0])
"""Half the width and height of the oval that a unit needs."""
BENDS = (0.07, -0.07, 0.16, -0.16, 0.27, -0.27, 0.4, -0.4, 0.55, -0.55)
"""How far a curve swings out to its right, as a share of its length."""
SHORTEST_SEEN = 24
_SHARES = np.linspace(0, 1, 41)[:, None]


def lengths(points: Points) -> Points:
    """The distance of each point from the first, along the line."""
    return np.concatenate([[0], np.linalg.norm(np.diff(points, axis=0), axis=1).cumsum()])


def resampled(points: Points, distances: Points) -> Points:
    along = lengths(points)
    return np.column_stack([np.interp(distances, along, points[:, axis]) for axis in (0, 1)])


def point_along(points: Points, share: float) -> Point:
    x, y = resampled(points, np.array([lengths(points)[-1] * share]))[0]
    return float(x), float(y)


def right_of(way: Points) -> Points:
    right: Points = np.stack([-way[..., 1], way[..., 0]], axis=-1)
    length: Points = np.maximum(np.linalg.norm(way, axis=-1, keepdims=True), 1e-9)
    return right / length


def through(stops: Sequence[Point]) -> Points:
    """A smooth line through all the stops."""
    knots = np.array(stops, dtype=float)
    padded = np.vstack([2 * knots[0] - knots[1], knots, 2 * knots[-1] - knots[-2]])
    t, pieces = _SHARES[:-1], []
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        length = np.linalg.norm(end - start)
        leaving, arriving = (way / (np.linalg.norm(way) or 1) * length for way in (end - before, after - start))
        pieces.append(start + (end - start) * t * t * (3 - 2 * t) + (leaving * (1 - t) - arriving * t) * t * (1 - t))
    return np.vstack([*pieces, knots[-1]])


def trimmed(points: Points, start: Point, leaving: float, end: Point, arriving: float) -> Points:
    """Without the parts under the units at its ends; `leaving` and `arriving` are in footprints."""
    clear = (np.linalg.norm((points - start) / FOOTPRINT, axis=1) >= leaving) & (
        np.linalg.norm((points - end) / FOOTPRINT, axis=1) >= arriving
    )
    kept = np.flatnonzero(clear)
    return points[kept[0] : kept[-1] + 1] if len(kept) > 2 else points[len(points) // 3 : -len(points) // 3]


class Router:
    def __init__(self, units: Sequence[Point], lettering: Sequence[Point]) -> None:
        self._units = np.array(units, dtype=float).reshape(-1, 2)
        self._lettering = np.array(lettering, dtype=float).reshape(-1, 2)
        self._drawn = np.empty((0, 2))

    def between(
        self,
        start: Point,
        end: Point,
        leaving: float,
        arriving: float,
        *,
        opposed: bool = False,
        astray: Callable[[Points], float] = lambda _curve: 0,
    ) -> Points:
        """The gentlest free curve. Two opposed ones each keep to their right.

        `astray` gives the share of a curve that leads through provinces where the unit has no business.
        """
        a, b = np.array(start, dtype=float), np.array(end, dtype=float)
        reach = np.linalg.norm(b - a) / 3 + 25
        low, high = np.minimum(a, b) - reach, np.maximum(a, b) + reach
        units, lettering, drawn = (
            some[((some > low) & (some < high)).all(axis=1)] for some in (self._units, self._lettering, self._drawn)
        )
        units = units[np.minimum(np.linalg.norm(units - a, axis=1), np.linalg.norm(units - b, axis=1)) > 1]
        nearby = units.tobytes(), lettering.tobytes(), drawn.tobytes()
        return self.keep(_gentlest(start, end, leaving, arriving, opposed, astray, nearby).copy())

    def keep(self, line: Points) -> Points:
        """Later curves will avoid this one."""
        self._drawn = np.vstack([self._drawn, resampled(line, np.arange(0, lengths(line)[-1], 4))])
        return line


@lru_cache(maxsize=256)  # from one click to the next, most curves and their surroundings stay as they are
def _gentlest(
    start: Point,
    end: Point,
    leaving: float,
    arriving: float,
    opposed: bool,
    astray: Callable[[Points], float],
    nearby: tuple[bytes, bytes, bytes],
) -> Points:
    units, lettering, drawn = (np.frombuffer(points).reshape(-1, 2) for points in nearby)
    a, b = np.array(start, dtype=float), np.array(end, dtype=float)
    span, right = float(np.linalg.norm(b - a)), right_of(b - a)
    best, lowest = np.array([a, b]), np.inf
    for bend in BENDS:
        cost = 14 * abs(bend) + span * bend * bend / 4
        if cost >= lowest or (opposed and bend < 0):
            continue
        curve = a + (b - a) * _SHARES + right * (4 * bend * span * _SHARES * (1 - _SHARES) + 5 * opposed)
        curve = trimmed(curve, start, leaving, end, arriving)
        length = lengths(curve)[-1]
        cost += 0.8 * max(0, SHORTEST_SEEN - length) + 0.2 * length * astray(curve)
        cost += 40 * _intrusion(units / FOOTPRINT, curve / FOOTPRINT, 1.35)
        cost += 3 * _intrusion(lettering, curve, 8) + 0.9 * _intrusion(drawn, curve, 8)
        if cost < lowest:
            best, lowest = curve, cost
    return best


def _intrusion(obstacles: Points, curve: Points, clearance: float) -> float:
    if not len(obstacles):
        return 0
    nearest = np.sqrt(((obstacles[:, None] - curve) ** 2).sum(axis=2).min(axis=1))
    return float(np.maximum(0, 1 - nearest / clearance).sum())
