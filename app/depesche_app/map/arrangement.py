"""Lays a scene out: where each unit stands and which way each order is drawn."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np

from depesche.board.places import Location, Power, Province
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.reasons import Why
from depesche.rules.units import Unit, UnitKind
from depesche_app.map.anchors import Point, anchors_at, anchors_of, stand_of
from depesche_app.map.figures import Figures, OrderCurve, PlacedUnit, Sign, SignShape, Stroke
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.routes import Router, lengths, resampled, right_of, through, trimmed
from depesche_app.map.scene import Mark, Scene

ASIDE_SCALE = 0.78
BESIDE_FLEET = 19
"""How close a convoyed army passes each fleet: it touches the fleet's ring."""


@lru_cache(maxsize=8)
def arrange(scene: Scene, orders_of: frozenset[Power] | None = None) -> Figures:
    marks = [mark for mark in scene.marks if orders_of is None or mark.unit.power in orders_of]
    return _Arranger(scene, marks).figures


def _aside(unit: Unit) -> PlacedUnit:
    return PlacedUnit(unit, anchors_at(unit.location).aside, ASIDE_SCALE)


def _standing(unit: Unit) -> PlacedUnit:
    return PlacedUnit(unit, stand_of(unit))


def _ends(mark: Mark) -> tuple[Province, Province] | None:
    if isinstance(mark.order, Move) and not mark.illegal:
        return mark.unit.province, mark.order.target.province
    return None


class _Arranger:
    def __init__(self, scene: Scene, marks: list[Mark]) -> None:
        self._position = position = scene.position
        self._anchors = anchors_of(position.board)
        self._standing = {place: _standing(unit) for place, unit in sorted(position.units.items())}
        self._dislodged = {place: _aside(unit) for place, unit in sorted(position.dislodged.items())}
        self.figures = Figures([*self._standing.values(), *self._dislodged.values()])
        places = self._anchors.places.values()
        lettering = [(place.code[0] + along, place.code[1]) for place in places for along in (-8, 0, 8)]
        lettering += [place.centre for place in places if place.centre]
        self._router = Router([piece.at for piece in self.figures.pieces], lettering)
        self._moves = [ends for mark in marks if mark.step is Step.MOVES and (ends := _ends(mark))]
        self._aimed_at = {ends[1] for mark in marks if (ends := _ends(mark))}
        self._left = {ends[0] for mark in scene.marks if (ends := _ends(mark)) and mark.reason and not mark.failed}
        self._shielding = {
            (mark.unit.province, mark.order.supported.province)
            for mark in marks
            if isinstance(mark.order, Support) and not mark.order.target
        }
        self._arrows: dict[tuple[Province, Province], Points] = {}
        for piece in self._dislodged.values():
            self._sign(SignShape.DISLODGED, piece)
        self._mark_standoffs(marks)
        for place, heir in sorted(scene.result.owners.items()) if scene.result and marks else ():
            if heir is not position.owners.get(place) and (centre := anchors_at(place).centre):
                self.figures.signs.append(Sign(SignShape.CAPTURED, centre, power=heir))
        # Moves get the first choice of room, and supports need their arrows.
        for mark in sorted(marks, key=lambda mark: (mark.step, not isinstance(mark.order, Move))):
            self._lay_out(mark)

    def _mark_standoffs(self, marks: list[Mark]) -> None:
        places = {*self._position.standoffs} if self._dislodged else set()
        for mark in marks:
            ends, reason = _ends(mark), mark.reason
            if ends and reason and reason.why is Why.STANDOFF and reason.by and reason.by.province is not ends[1]:
                places.add(ends[1])
        self._standoffs = {}
        for place in sorted(places):
            there = self._standing.get(place)
            self._standoffs[place] = (there.at[0] - 12, there.at[1] - 12) if there else anchors_at(place).army
            self.figures.signs.append(Sign(SignShape.STANDOFF, self._standoffs[place]))

    def _sign(self, symbol: SignShape, piece: PlacedUnit, mark: Mark | None = None) -> None:
        self.figures.signs.append(Sign(symbol, piece.at, piece.scale, mark, piece.unit.power))

    def _line(self, stroke: Stroke, points: Points, mark: Mark) -> None:
        self.figures.lines.append(OrderCurve(stroke, points, mark, mark.failed and stroke is not Stroke.PRESUMED))

    def _actor(self, mark: Mark) -> PlacedUnit:
        """The piece that the order belongs to. A unit that is not on the board at this moment gets one."""
        place = mark.unit.province
        if mark.step is Step.RETREATS and place in self._dislodged:
            return self._dislodged[place]
        piece = self._standing.get(place)
        gone = mark.step is Step.ADJUSTMENTS and place in self._left
        if piece and piece.unit == mark.unit and not gone and not isinstance(mark.order, Build):
            return piece
        crowded = piece or place in self._aimed_at
        self.figures.pieces.append(_aside(mark.unit) if crowded else _standing(mark.unit))
        return self.figures.pieces[-1]

    def _lay_out(self, mark: Mark) -> None:
        piece, order = self._actor(mark), mark.order
        if mark.dislodged:
            self._sign(SignShape.DISLODGED, piece, mark)
        if mark.destroyed or isinstance(order, Disband) or (mark.step is Step.RETREATS and mark.failed and _ends(mark)):
            self._sign(SignShape.REMOVAL if mark.step is Step.ADJUSTMENTS else SignShape.DISBAND, piece, mark)
        if mark.illegal:
            self._sign(SignShape.ILLEGAL, piece, mark)
        elif isinstance(order, Move):
            self._move(mark, order, piece)
        elif isinstance(order, Support):
            self._support(mark, order, piece)
        elif isinstance(order, Convoy):
            self._convoy(mark, order, piece)
        elif isinstance(order, Build | Remove):
            self._sign(SignShape.BUILD if isinstance(order, Build) else SignShape.REMOVAL, piece, mark)
        elif isinstance(order, Hold) and mark.ordered and not mark.dislodged:
            self._sign(SignShape.HOLD, piece, mark)

    def _goal(self, unit: Unit, target: Location) -> tuple[Point, float]:
        """Where an arrow aims, and how many footprints short of that it stops."""
        place = target.province
        if place.coasts and unit.kind is UnitKind.FLEET and not target.coast:
            target = unit.location.by_sea.get(place, (target,))[0]
        there = self._standing.get(place)
        if there and (not target.coast or there.unit.location is target):
            return there.at, 1.08
        if place in self._standoffs and not there and not target.coast:
            return self._standoffs[place], 0.62
        rivals = sum(goal is place for _origin, goal in self._moves)
        return self._anchors.stand(unit.kind, target), 0.5 if rivals > 1 else 0

    def _way(self, piece: PlacedUnit, target: Location, seas: tuple[Province, ...] = ()) -> Points:
        unit = piece.unit
        goal, short = self._goal(unit, target)
        opposed = (target.province, unit.province) in self._moves
        afloat = unit.kind is UnitKind.FLEET
        stops = self._anchors.passages.get((unit.kind, unit.location.code, target.code), ())
        if seas:
            stops = self._past_fleets(piece, seas, target, goal)
        if not stops:
            return self._router.between(
                piece.at,
                goal,
                0.6 * piece.scale,
                short,
                opposed=opposed,
                astray=_astray(unit.province, target.province, afloat),
            )
        curve = through([piece.at, *stops, goal])
        if opposed and not seas:
            curve = curve + 4 * right_of(np.gradient(curve, axis=0))
        return self._router.keep(trimmed(curve, piece.at, 0.6 * piece.scale, goal, short))

    def _past_fleets(
        self, army: PlacedUnit, seas: tuple[Province, ...], target: Location, goal: Point
    ) -> tuple[Point, ...]:
        """A stop beside each fleet, on the inside of the bend, and the passages between them."""
        codes = [army.unit.province.code, *(sea.code for sea in seas), target.code]
        legs = [self._anchors.passages.get((UnitKind.FLEET, *pair), ()) for pair in pairwise(codes)]
        chain = [army.at, *(anchors_at(sea).fleet for sea in seas), goal]
        stops = [*legs[0]]
        for number, (arriving, leaving) in enumerate(pairwise(legs), 1):
            before, fleet, after = np.array(
                [(chain[number - 1], *arriving)[-1], chain[number], (*leaving, chain[number + 1])[0]]
            )
            side = right_of(after - before)
            x, y = fleet + side * BESIDE_FLEET * (1 if side @ (before - fleet) >= 0 else -1)
            stops += [(x, y), *leaving]
        return tuple(stops)

    def _move(self, mark: Mark, order: Move, piece: PlacedUnit) -> None:
        points = self._way(piece, order.target, mark.route)
        if mark.step is Step.RETREATS:
            self._line(Stroke.RETREAT, points, mark)
            return
        self._arrows[mark.unit.province, order.target.province] = points
        by_sea = mark.route or not mark.unit.borders(order.target.province)
        self._line(Stroke.CONVOYED if by_sea else Stroke.MOVE, points, mark)

    def _arrow(self, mark: Mark, mover: PlacedUnit, target: Location, seas: tuple[Province, ...] = ()) -> Points:
        ends = mover.unit.province, target.province
        if ends not in self._arrows:
            self._arrows[ends] = self._way(mover, target, seas)
            self._line(Stroke.PRESUMED, self._arrows[ends], mark)
        return self._arrows[ends]

    def _support(self, mark: Mark, order: Support, piece: PlacedUnit) -> None:
        friend = self._standing[order.supported.province]
        if order.target is None:
            # The shield stands clear of a ring around the unit, where there is room for that.
            short = 1.5 if math.dist(piece.at, friend.at) > 58 else 1.2
            mutual = (friend.unit.province, piece.unit.province) in self._shielding
            points = self._router.between(piece.at, friend.at, 0.7, short, opposed=mutual)
            self._line(Stroke.SUPPORT_HOLD, points, mark)
            return
        arrow = self._arrow(mark, friend, order.target)
        length = lengths(arrow)[-1]
        crossed = any(line.failed and line.points is arrow for line in self.figures.lines)
        last = max(0.25 * length, length - (29 if crossed else 19))
        first = min(0.4 * length, last)
        shaft = resampled(arrow, np.linspace(first, last, 12))
        # Near the arrow's head, unless that is a long way round for the supporter.
        x, y = shaft[(np.linalg.norm(shaft - piece.at, axis=1) - np.linspace(first, last, 12) / 2).argmin()]
        self._line(Stroke.SUPPORT_MOVE, self._router.between(piece.at, (x, y), 0.7, 0), mark)

    def _convoy(self, mark: Mark, order: Convoy, piece: PlacedUnit) -> None:
        self._sign(SignShape.CONVOY, piece, mark)
        self._arrow(mark, self._standing[order.army.province], order.target, (mark.unit.province,))
        if mark.failed:
            self.figures.signs.append(Sign(SignShape.FAILED, (piece.at[0] + 14, piece.at[1] - 13), mark=mark))


@cache  # the same function each time, so that the router can remember its curves
def _astray(origin: Province, target: Province, afloat: bool) -> Callable[[Points], float]:
    return lambda curve: geometry_of(origin.board).share_astray(curve, origin.code, target.code, afloat=afloat)
