"""The curves that an order could be drawn along, and what speaks against each on an empty board."""

import math
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from depesche.board.board import Board
from depesche.board.places import Location, Province
from depesche_app.map.anchors import Point, anchors_of
from depesche_app.map.clutter import Body, Cells, Clutter, directions, disc
from depesche_app.map.figures import HEAD_LENGTH, HEAD_WIDTH, HEADED, SHIELD_WIDTH, Stroke
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.polylines import right_of

_ARCS = [(turn, turn) for turn in (8, 20, 33, 47, 62, 78, 95, 112)]
_HOOKS = [(12, 40), (40, 12), (25, 65), (65, 25), (45, 90), (90, 45), (70, 120), (120, 70), (0, 65)]
TURNS = np.radians([(side * leaving, side * arriving) for leaving, arriving in _ARCS + _HOOKS for side in (1, -1)])
"""How far to the right of the straight way a curve leaves, and from how far to the right it arrives."""
STEP = 4
GAPS = {Stroke.SUPPORT_HOLD: 5.5, Stroke.SUPPORT_MOVE: 0, Stroke.CONVOY_TIE: 0}
"""Between a line's tip and what it points at, where that is not as for an arrow."""


@dataclass(frozen=True, slots=True)
class Terminal:
    at: Point
    body: Body


@dataclass(frozen=True, slots=True)
class Journey:
    """What a line has to join."""

    board: Board
    stroke: Stroke
    start: Terminal
    goals: tuple[Terminal, ...]
    """Any one of them, and rather the first. All have the same body."""
    shortest: float
    """The length that its signs need."""
    stops: tuple[tuple[Point, ...], ...] = ((),)
    """What it passes: any one of these lists, which are equally long."""
    origin: Province | None = None
    target: Location | None = None
    afloat: bool = False
    opposed: bool = False
    """By a line the other way. Both keep to their right."""


@dataclass(frozen=True, eq=False, slots=True)
class Curves:
    """Each array has a row for each curve."""

    points: Points
    cells: Cells
    steps: Points
    """The length that each point stands for."""
    tips: Points
    """Points that cover its head or shield."""
    tip_cells: Cells
    costs: Points


@cache
def lettering_of(board: Board) -> Clutter:
    """Labels can give way and centres cannot, but both had better be left alone."""
    layer, places = Clutter(geometry_of(board)), anchors_of(board).places.values()
    layer.add([(place.code[0] + along, place.code[1]) for place in places for along in (-8, 0, 8)], disc(4), 4, 0.12)
    layer.add(anchors_of(board).centres, disc(5), 5, 0.8)
    return layer


@cache
def _shares(count: int) -> Points:
    t = np.linspace(0, 1, count)[:, None]
    return np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3])


def _leg(start: Points, leaving: Points, end: Points, arriving: Points) -> Points:
    """Cubic curves between the rows of `start` and `end`, with these directions there."""
    span = np.hypot(*(end - start).T)[:, None]
    pull = span * (0.46 - 0.13 * (leaving * arriving).sum(axis=1, keepdims=True))
    handles = np.array([start, start + leaving * pull, end - arriving * pull, end]).swapaxes(0, 1)
    curves: Points = _shares(int(span.max() / STEP) + 6) @ handles
    return curves


def _bearing(way: Points) -> Points:
    return np.arctan2(way[..., 1], way[..., 0])


def _fan(journey: Journey) -> tuple[Points, Points]:
    """Every turn by every list of stops to every goal, with how far each is from the plainest."""
    ways = [(stops, goal) for goal in journey.goals for stops in journey.stops]
    knots = np.repeat([[journey.start.at, *stops, goal.at] for stops, goal in ways], len(TURNS), axis=0).astype(float)
    turns = np.tile(TURNS, (len(ways), 1))
    leaving = _bearing(knots[:, 1] - knots[:, 0]) + turns[:, 0] / (2 if journey.stops[0] else 1)
    backwards = _bearing(knots[:, -2] - knots[:, -1]) - turns[:, 1]
    passing = directions(_bearing(knots[:, 2:] - knots[:, :-2]))
    knots[:, 0] += journey.start.body.rim(leaving, -1)
    knots[:, -1] += journey.goals[0].body.rim(backwards, GAPS.get(journey.stroke, 1.5))
    headings = [directions(leaving), *passing.swapaxes(0, 1), -directions(backwards)]
    legs = [_leg(*one, *other) for one, other in pairwise(zip(knots.swapaxes(0, 1), headings, strict=True))]
    costs = 3 * (turns**2).sum(axis=1) + 2 * abs(turns[:, 0] - turns[:, 1]) + 0.1 * (turns[:, 0] < 0)
    costs += np.repeat([7 * (goal != ways[0][1]) + 2 * (stops != ways[0][0]) for stops, goal in ways], len(TURNS))
    if journey.opposed:
        costs += 12 * (turns.min(axis=1) * math.dist(journey.start.at, journey.goals[0].at) < 17)
    return np.concatenate([legs[0], *(leg[:, 1:] for leg in legs[1:])], axis=1), costs


def _tips(stroke: Stroke, points: Points, steps: Points) -> Points:
    if stroke not in (*HEADED, Stroke.SUPPORT_HOLD):
        return points[:, :0]
    behind = (steps[:, ::-1].cumsum(axis=1) < 9).sum(axis=1) + 1
    ahead = directions(_bearing(points[:, -1] - points[np.arange(len(points)), -np.minimum(behind + 1, len(steps.T))]))
    if stroke in HEADED:
        back, barb = -HEAD_LENGTH, HEAD_WIDTH - 1.5
        shape = [(-2, 0), (back / 2, 0), (back + 1, barb), (back + 1, -barb)]
    else:
        wing = SHIELD_WIDTH - 1.5
        shape = [(-1, 0), (0, wing), (0, -wing)]
    return np.asarray(points[:, -1:] + np.array(shape) @ np.stack([ahead, right_of(ahead)], axis=1))


@lru_cache(maxsize=128)  # from one click to the next, most orders stay as they are
def curves_for(journey: Journey) -> Curves:
    shapes, lettering = geometry_of(journey.board), lettering_of(journey.board)
    points, costs = _fan(journey)
    steps = np.zeros(points.shape[:2])
    steps[:, 1:] = np.hypot(*(points[:, 1:] - points[:, :-1]).T).T
    length, tips = steps.sum(axis=1), _tips(journey.stroke, points, steps)
    cells, tip_cells = lettering.cells(points), lettering.cells(tips)
    costs += 0.12 * length + 3 * np.maximum(0, journey.shortest - length)
    costs += (lettering[cells] * steps).sum(axis=1) + 8 * lettering[tip_cells].sum(axis=1)
    x, y = points[:, ::3].T
    costs += 500 * ((x < 0) | (y < 0) | (x > shapes.width) | (y > shapes.height)).any(axis=0)
    for left, top, right, bottom in anchors_of(journey.board).plates:
        costs += 30 * ((x > left - 6) & (y > top - 6) & (x < right + 6) & (y < bottom + 6)).sum(axis=0)
    if tips.size and journey.goals[0].body.radius:
        # A sharp hook at the end would turn the head away from what it means.
        ahead = tips[:, 0] - tips[:, 1] if journey.stroke in HEADED else right_of(tips[:, 2] - tips[:, 1])
        askew = _bearing(ahead) - _bearing(journey.goals[0].at - points[:, -1])
        costs += 150 * (1 - np.cos(askew))
    if journey.origin and journey.target:
        occupied = journey.goals[0].body.radius > 12
        costs += (8 if occupied else 200) * ~shapes.holds(journey.target, points[:, -1])
        if not journey.stops[0]:
            ends = journey.origin.code, journey.target.province.code
            astray = shapes.share_astray(points[:, 2 :: points.shape[1] // 5], *ends, afloat=journey.afloat)
            costs += (0.7 if journey.afloat else 0.2) * length * astray
    return Curves(points, cells, steps, tips, tip_cells, costs)
