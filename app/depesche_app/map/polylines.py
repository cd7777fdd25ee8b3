"""Measuring along lines."""

import numpy as np

from depesche_app.map.anchors import Point
from depesche_app.map.geometry import Points


def lengths(points: Points) -> Points:
    """The distance of each point from the first, along the line."""
    along = np.zeros(len(points))
    np.hypot(*(points[1:] - points[:-1]).T).cumsum(out=along[1:])
    return along


def resampled(points: Points, distances: Points) -> Points:
    along = lengths(points)
    return np.array([np.interp(distances, along, axis) for axis in points.T]).T


def point_along(points: Points, share: float) -> Point:
    x, y = resampled(points, np.array([lengths(points)[-1] * share]))[0]
    return float(x), float(y)


def right_of(way: Points) -> Points:
    right: Points = np.stack([-way[..., 1], way[..., 0]], axis=-1)
    length: Points = np.maximum(np.linalg.norm(way, axis=-1, keepdims=True), 1e-9)
    return right / length


def shortened(points: Points, by: float, step: float = 2) -> Points:
    length = max(lengths(points)[-1] - by, 0.5)
    count = int(length / step) + 1
    return resampled(points, np.arange(count + 1) * (length / count))


def heading(points: Points) -> Points:
    """The direction of the line's head."""
    way: Points = points[-1] - point_along(points, max(0, 1 - 9 / (lengths(points)[-1] or 1)))
    return way / (float(np.linalg.norm(way)) or 1)


def as_point(pair: Points) -> Point:
    return float(pair[0]), float(pair[1])
