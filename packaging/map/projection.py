"""From degrees to board units: an equal-area projection with lenses over the crowded places."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

Points = NDArray[np.float64]

WIDTH = 1000.0
EARTH_RADIUS = 6371.0
CENTRE = (14.0, 52.0)
# centre in degrees, radius in km, strength, fall-off
LENSES = (
    ((-3.0, 55.0), 430, 0.45, 1.5),
    ((5.0, 51.3), 330, 0.3, 1.5),
    ((13.5, 42.5), 380, 0.5, 1.5),
    ((20.0, 41.5), 250, 0.2, 1.5),
    ((10.0, 49.0), 1400, 0.55, 0.5),
)
MUST_SHOW = ((-12.5, 37), (25, 72.6), (8, 33.6), (45, 39.5), (36, 34), (-6, 33.8))


def _lambert(degrees: Points) -> Points:
    longitude = np.radians(degrees[:, 0] - CENTRE[0])
    latitude = np.radians(degrees[:, 1])
    sine, cosine = np.sin(np.radians(CENTRE[1])), np.cos(np.radians(CENTRE[1]))
    scale = EARTH_RADIUS * np.sqrt(2 / (1 + sine * np.sin(latitude) + cosine * np.cos(latitude) * np.cos(longitude)))
    east = np.cos(latitude) * np.sin(longitude)
    north = cosine * np.sin(latitude) - sine * np.cos(latitude) * np.cos(longitude)
    return np.column_stack([scale * east, scale * north])


def _magnified(degrees: Points) -> Points:
    # The lenses' centres travel along as the first points, so each passes through the lenses before it.
    points = _lambert(np.vstack([[lens[0] for lens in LENSES], degrees]))
    for index, (_centre, radius, strength, fall_off) in enumerate(LENSES):
        offset = points - points[index]
        spread = 1 + (offset**2).sum(axis=1, keepdims=True) / radius**2
        points = points[index] + offset * (1 + strength / spread**fall_off)
    points[:, 1] -= 60 * np.logaddexp(0, (points[:, 1] - 1300) / 200)
    return points[len(LENSES) :]


_corners = _magnified(np.array(MUST_SHOW, dtype=float))
_LOW, _HIGH = _corners.min(axis=0), _corners.max(axis=0)
_SCALE = WIDTH / (_HIGH[0] - _LOW[0])
HEIGHT = float(round((_HIGH[1] - _LOW[1]) * _SCALE))
FRAME = shapely.box(0, 0, WIDTH, HEIGHT)


def to_board(degrees: Points) -> Points:
    points = _magnified(degrees)
    return np.column_stack([(points[:, 0] - _LOW[0]) * _SCALE, (_HIGH[1] - points[:, 1]) * _SCALE])


def project(geometry: BaseGeometry) -> BaseGeometry:
    return shapely.transform(geometry, to_board)
