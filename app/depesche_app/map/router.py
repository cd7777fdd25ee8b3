"""Chooses for each order the curve that keeps clearest of units, signs and the other lines."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from depesche_app.map.clutter import Body, Clutter, disc
from depesche_app.map.geometry import Geometry, Points
from depesche_app.map.polylines import shortened
from depesche_app.map.routes import Curves, Journey, curves_for

TOLERABLE = 6
"""A line that suffers less from the others is not laid again."""
_PROBES = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])


@dataclass(eq=False, slots=True)
class Course:
    curves: Curves
    chosen: int = 0
    dots: Points | None = None
    """Evenly along it, once it is laid."""
    suffered: float = 0
    """From all that was there when it was laid, itself included."""

    @property
    def points(self) -> Points:
        chosen: Points = self.curves.points[self.chosen]
        return chosen


class Router:
    def __init__(self, shapes: Geometry) -> None:
        self._units, self._lines, self._signs = Clutter(shapes), Clutter(shapes), Clutter(shapes)

    def add_unit(self, at: ArrayLike, body: Body) -> None:
        self._units.add(at, body, 5)

    def add_sign(self, at: ArrayLike, radius: float, weight: float = 1) -> None:
        self._signs.add(at, disc(radius + 1), 6, weight)

    def lay(self, journey: Journey) -> Course:
        course = Course(curves_for(journey))
        self._choose(course)
        return course

    def improve(self, courses: list[Course]) -> None:
        """Lay those again that later lines have come too close to."""
        for course in courses:
            if self._suffering(course) > course.suffered + TOLERABLE:
                self.lift(course)
                self._choose(course)

    def lift(self, course: Course) -> None:
        self._stamp(course, -1)

    def put_back(self, course: Course) -> None:
        self._stamp(course, 1)

    def crowding(self, spots: Points, radius: float, *, units: float = 1) -> Points:
        """What a round sign would suffer at each spot."""
        cells = self._units.cells(spots[:, None] + _PROBES * (radius - 2))
        suffered = 12 * units * self._units[cells] + 20 * self._lines[cells] + 40 * self._signs[cells]
        return np.asarray(suffered.sum(axis=1), float)

    def taken(self, points: Points) -> Points:
        """How much a caption would hide at each point. It may come closer to a line than a sign may."""
        cells = self._units.cells(points)
        layers = self._units[cells], self._lines[cells], self._signs[cells]
        return np.asarray(40 * sum(np.minimum(layer, 1) ** 2 for layer in layers), float)

    def _choose(self, course: Course) -> None:
        course.chosen = int((course.curves.costs + self._trouble(course.curves, slice(None))).argmin())
        course.dots = shortened(course.points, 0, 4)
        self.put_back(course)
        course.suffered = self._suffering(course)

    def _suffering(self, course: Course) -> float:
        return float(self._trouble(course.curves, slice(course.chosen, course.chosen + 1))[0])

    def _trouble(self, curves: Curves, rows: slice) -> Points:
        cells, tips = curves.cells[rows], curves.tip_cells[rows]
        along = 9 * self._units[cells] ** 2 + 1.3 * self._lines[cells] + 5 * self._signs[cells]
        at_tip = 90 * self._units[tips] ** 2 + 14 * self._lines[tips] + 50 * self._signs[tips]
        return np.asarray((along * curves.steps[rows]).sum(axis=1) + at_tip.sum(axis=1), float)

    def _stamp(self, course: Course, sign: int) -> None:
        if course.dots is not None:
            self._lines.add(course.dots, disc(3), 8, sign * 0.4)
            self._signs.add(course.curves.tips[course.chosen], disc(2.5), 6, sign * 0.6)
