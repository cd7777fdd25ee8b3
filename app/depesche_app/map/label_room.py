"""Labels give way: one that a unit, line or sign would touch moves to the freest spot of its province."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
import shapely

from depesche.board.board import Board
from depesche.board.places import Location, Terrain
from depesche_app.map.anchors import anchors_of
from depesche_app.map.captions import dots_over
from depesche_app.map.clutter import Cells, Clutter, disc, unit_body
from depesche_app.map.figures import (
    BADGE_RADIUS,
    BADGES,
    HEAD_LENGTH,
    HEADED,
    RINGS,
    Figures,
    SignShape,
    Stroke,
)
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.labels import Placement, label_of, usual_placement
from depesche_app.map.polylines import as_point, heading, shortened
from depesche_app.map.style import Labels
from depesche_app.map.unit_shapes import CENTRE_RADIUS

REACH, PITCH = 66, 3
"""How far a label may move, and in what steps."""
SHRUNK = 0.82
UNTOUCHED = 0.5
APART = 3
"""How much a label minds another."""
_HEAD = np.array([(-2, 0), (-6, 0), (2 - HEAD_LENGTH, 3.5), (2 - HEAD_LENGTH, -3.5)])


@dataclass(frozen=True, eq=False, slots=True)
class _Options:
    """For one size and slant of a label; `middles` and `costs` have a row for each spot."""

    like: Placement
    dots: Points
    """They cover it, round its middle."""
    middles: Points
    costs: Points


def _dots(location: Location, labels: Labels, placement: Placement) -> Points:
    rows = []
    for words, drop in label_of(location, labels).lines:
        box = words.bounds.translated(0, drop)
        across = np.linspace(box.left(), box.right(), int(box.width() / 4.5) + 2)
        rows += [(x, y) for x in across for y in (box.top(), box.center().y(), box.bottom())]
    turn = np.radians(placement.angle)
    turned: Points = np.array(rows) @ [[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]] * placement.scale
    return turned


@cache
def _usual_dots(board: Board, labels: Labels) -> dict[Location, Points]:
    usual = {place: usual_placement(place, labels) for place in board.locations.values()}
    return {place: one.at + _dots(place, labels, one) for place, one in usual.items()}


@cache
def _options(location: Location, labels: Labels) -> list[_Options]:
    """A label's middle stays in its province. Its ends may reach over the water, and unwillingly over a neighbour."""
    shapes, usual, province = geometry_of(location.board), usual_placement(location, labels), location.province
    reach = REACH // 3 if location.coast else REACH
    shifts = np.mgrid[-reach : reach + 1 : PITCH, -reach : reach + 1 : PITCH].reshape(2, -1).T
    middles = usual.at + shifts
    if not location.coast:
        left, top, right, bottom = shapes.areas[province.code].bounds
        middles = middles[((middles > (left - 6, top - 6)) & (middles < (right + 6, bottom + 6))).all(axis=1)]
        inside = shapes.holds(location, middles)
        offshore = shapely.dwithin(shapes.areas[province.code], shapely.points(middles[~inside]), 5)
        middles = np.vstack([middles[inside], middles[~inside][offshore & ~shapes.on_land(middles[~inside])]])
    away = np.linalg.norm(middles - usual.at, axis=1)
    nearest = np.argsort(away, kind="stable")
    kept = np.concatenate([nearest[:120], nearest[120 :: len(nearest) // 180 + 1]])
    middles, away, found = np.vstack([usual.at, middles[kept]]), np.append(0, away[kept]), []
    for like in dict.fromkeys([usual, Placement(usual.at, 0, SHRUNK), Placement(usual.at, usual.angle, SHRUNK)]):
        dots = _dots(location, labels, like)
        probes = middles[:, None] + dots[np.linspace(0, len(dots) - 1, 8).astype(int)]
        costs = away * (0.3 if location.coast else 0.07) + 5 * (like != usual)
        if location.coast:
            costs += 0.6 * shapely.distance(shapes.coasts[location.code].simplify(3), shapely.points(middles))
        else:
            abroad = ~shapes.holds(location, probes)
            alike = shapes.on_land(probes) != (province.terrain is Terrain.SEA)
            costs += 12 * abroad.mean(axis=1) + 45 * (abroad & alike).mean(axis=1)
        costs += 500 * ((probes < 2) | (probes > (shapes.width - 2, shapes.height - 2))).any(axis=(1, 2))
        found.append(_Options(like, dots, middles, costs))
    return found


def _inked(board: Board, figures: Figures) -> Clutter:
    """The cost of covering each spot: least for a shaft, most for a head or sign."""
    ink = Clutter(geometry_of(board))
    ink.add(anchors_of(board).centres, disc(CENTRE_RADIUS - 1), 1, 9)
    bodies, rings = defaultdict(list), [sign for sign in figures.signs if sign.symbol in RINGS]
    for piece in figures.pieces:
        worn = frozenset(sign.symbol for sign in rings if sign.at == piece.at)
        bodies[unit_body(piece.unit.kind, piece.scale * (0.95 if worn else 0.85), worn)].append(piece.at)
    for body, stands in bodies.items():
        ink.add(stands, body, 2, 14)
    spots = [sign.spot for sign in figures.signs if sign.symbol in (*BADGES, SignShape.FAILED, SignShape.CAPTURED)]
    shafts, heads = [np.empty((0, 2))], []
    for line in figures.lines:
        shafts.append(shortened(line.points, 0, 3))
        spots += [spot for spot in (line.cross, line.number) if spot]
        if line.stroke in HEADED:
            x, y = heading(line.points)
            heads.append(line.points[-1] + _HEAD @ [[x, y], [-y, x]])
        elif line.stroke is not Stroke.CONVOY_TIE:
            spots.append(as_point(line.points[-1]))
    ink.add(np.concatenate(shafts), disc(2), 2.5, 1.2)
    ink.add(np.reshape(heads, (-1, 2)), disc(4.5), 2, 60)
    ink.add(np.reshape(spots, (-1, 2)), disc(BADGE_RADIUS + 1), 2, 25)
    for caption in figures.captions:
        ink.add(caption.at + dots_over(caption.size), disc(3), 2, 25)
        ink.add(np.linspace(caption.badge, caption.at, 30), disc(2), 2.5, 1.2)
    return ink


@lru_cache(maxsize=4)
def _at_rest(board: Board, labels: Labels) -> tuple[Clutter, dict[Location, Cells], frozenset[Location]]:
    """The labels as they usually stand, the cells of each, and those that touch another."""
    written, usual, touching = Clutter(geometry_of(board)), _usual_dots(board, labels), set()
    for location, dots in usual.items():
        if written[written.cells(dots)].sum() > 4 * UNTOUCHED:
            touching.add(location)
        written.add(dots, disc(1), 3)
    return written, {location: written.cells(dots) for location, dots in usual.items()}, frozenset(touching)


@lru_cache(maxsize=8)
def moved_labels(board: Board, figures: Figures, labels: Labels) -> Mapping[Location, Placement]:
    """The labels that do not stand as usual, or that a line still crosses."""
    at_rest, cells, touching = _at_rest(board, labels)
    ink, moved = _inked(board, figures), {}
    for location in [one for one in cells if one in touching or ink[cells[one]].sum() > UNTOUCHED]:
        ink.add(_usual_dots(board, labels)[location], disc(1), 3, -APART)
        choices: list[tuple[float, int, _Options]] = []
        for option in _options(location, labels):
            if not choices or option.costs.min() < min(choice[0] for choice in choices):
                covered = ink.cells(option.middles)[:, None] + (ink.cells(option.dots) - ink.cells((0, 0)))
                suffered = (ink[covered] + APART * at_rest[covered]).sum(axis=1)
                row = int((option.costs + suffered).argmin())
                choices.append((option.costs[row] + suffered[row], row, option))
        _cost, row, best = min(choices, key=lambda choice: choice[0])
        ink.add(best.middles[row] + best.dots, disc(1), 3, APART)
        moved[location] = Placement(as_point(best.middles[row]), best.like.angle, best.like.scale)
    return moved
