"""Where the units of a scene stand, and which signs they wear."""

from dataclasses import replace

import numpy as np

from depesche.board.places import Province
from depesche.rules.orders import Build, Convoy, Disband, Hold, Move, Remove
from depesche.rules.phase import Step
from depesche.rules.reasons import Why
from depesche.rules.units import Unit
from depesche_app.map.anchors import Point, anchors_at, stand_of
from depesche_app.map.clutter import Body, directions, unit_body
from depesche_app.map.elbow_room import spots_around, stands_in
from depesche_app.map.figures import RINGS, PlacedUnit, Sign, SignShape
from depesche_app.map.geometry import geometry_of
from depesche_app.map.polylines import as_point
from depesche_app.map.scene import Mark, Scene
from depesche_app.map.unit_shapes import ring_scale

ASIDE_SCALE, RINGED_TWICE_SCALE = 0.78, 0.8


def ends_of(mark: Mark) -> tuple[Province, Province] | None:
    if isinstance(mark.order, Move) and not mark.illegal:
        return mark.unit.province, mark.order.target.province
    return None


def _symbols(mark: Mark) -> list[SignShape]:
    order, symbols = mark.order, [SignShape.DISLODGED] if mark.dislodged else []
    if mark.destroyed or isinstance(order, Disband) or (mark.step is Step.RETREATS and mark.failed and ends_of(mark)):
        symbols.append(SignShape.REMOVAL if mark.step is Step.ADJUSTMENTS else SignShape.DISBAND)
    if mark.illegal:
        symbols.append(SignShape.ILLEGAL)
    elif isinstance(order, Convoy):
        symbols += [SignShape.CONVOY, SignShape.FAILED] if mark.failed else [SignShape.CONVOY]
    elif isinstance(order, Build | Remove):
        symbols.append(SignShape.BUILD if isinstance(order, Build) else SignShape.REMOVAL)
    elif isinstance(order, Hold) and mark.ordered:
        symbols.append(SignShape.HOLD)
    return symbols


class Stage:
    def __init__(self, scene: Scene, marks: list[Mark]) -> None:
        position = scene.position
        ringed_twice = {
            mark.unit.province for mark in marks if mark.dislodged and len({*_symbols(mark)} & {*RINGS}) > 1
        }
        self.standing = {
            place: PlacedUnit(position.units[place], at, RINGED_TWICE_SCALE if place in ringed_twice else 1)
            for place, at in stands_in(scene, marks).items()
        }
        self._dislodged = {
            place: PlacedUnit(unit, anchors_at(unit.location).aside, ASIDE_SCALE)
            for place, unit in sorted(position.dislodged.items())
        }
        self._pieces = [*self.standing.values(), *self._dislodged.values()]
        self._left = {ends[0] for mark in scene.marks if (ends := ends_of(mark)) and mark.reason and not mark.failed}
        self._left |= {mark.unit.province for mark in scene.marks if mark.dislodged}
        self._aimed_at = {ends[1] for mark in marks if (ends := ends_of(mark))}
        self.arrived: dict[Province, PlacedUnit] = {}
        """Units that are removed where they have only just moved to."""
        self.actors = {mark: self._actor(mark) for mark in marks}
        self._worn: dict[PlacedUnit, dict[SignShape, Mark | None]] = {piece: {} for piece in self._pieces}
        for piece in self._pieces:
            if piece in self._dislodged.values():
                self._worn[piece][SignShape.DISLODGED] = None
            if piece.unit in scene.unordered:
                self._worn[piece][SignShape.UNORDERED] = None
        for mark, piece in self.actors.items():
            self._worn[piece] |= dict.fromkeys(_symbols(mark), mark)
        self.standoffs = {*position.standoffs} if self._dislodged else set()
        for mark in marks:
            ends, reason = ends_of(mark), mark.reason
            if ends and reason and reason.why is Why.STANDOFF and reason.by and reason.by.province is not ends[1]:
                self.standoffs.add(ends[1])
        self.lone_standoffs = {place: at for place in sorted(self.standoffs) if (at := self._lone_spot(place, marks))}
        """Those whose sign stands by itself. The others' is pinned on the unit that is there."""

    @property
    def pieces(self) -> list[PlacedUnit]:
        losses = {SignShape.DISBAND, SignShape.REMOVAL}
        return [replace(piece, lost=bool(losses & worn.keys())) for piece, worn in self._worn.items()]

    @property
    def signs(self) -> list[tuple[Sign, Body]]:
        """Each with the body that it is worn on. Their discs have no place yet."""
        return [
            (
                Sign(symbol, piece.at, piece.scale * ring_scale(symbol, worn), mark, piece.unit.power),
                self.body_of(piece),
            )
            for piece, worn in self._worn.items()
            for symbol, mark in worn.items()
        ]

    @property
    def bodies(self) -> list[tuple[Point, Body]]:
        return [(piece.at, self.body_of(piece)) for piece in self._pieces]

    def body_of(self, piece: PlacedUnit) -> Body:
        return unit_body(piece.unit.kind, piece.scale, frozenset(self._worn[piece].keys() & RINGS))

    def _actor(self, mark: Mark) -> PlacedUnit:
        """The piece that the order belongs to. A unit that is not on the board at this moment gets one."""
        unit, place, built = mark.unit, mark.unit.province, isinstance(mark.order, Build)
        if mark.step is Step.RETREATS and place in self._dislodged:
            return self._dislodged[place]
        piece = self.standing.get(place)
        gone = mark.step is Step.ADJUSTMENTS and place in self._left
        if piece and piece.unit == unit and not gone and not built:
            return piece
        if piece or (built and place in self._aimed_at):
            piece = PlacedUnit(unit, self._second_stand(unit), ASIDE_SCALE)
        else:
            piece = self.arrived[place] = PlacedUnit(unit, stand_of(unit))
        self._pieces.append(piece)
        return piece

    def _lone_spot(self, place: Province, marks: list[Mark]) -> Point | None:
        """A unit that moved away had no part in the stand-off, so the sign keeps off it where there is room."""
        there = self.standing.get(place) or self.arrived.get(place)
        if not there:
            return anchors_at(place).army
        moves = [ends for mark in marks if mark.step is Step.MOVES and (ends := ends_of(mark))]
        exits = [anchors_at(target).army for origin, target in moves if origin is place]
        if place not in self._left or place.coasts or not exits:
            return None
        spots = spots_around(place.whole, there.at, (32, 38, 44), 5)
        rivals = [self.standing[origin].at for origin, target in moves if target is place]
        kept_off = [(piece.at, 30 if piece is there else 46) for piece in self._pieces] + [(at, 52) for at in rivals]
        for at, distance in [*kept_off, (exits[0], 36), (anchors_at(place).centre or there.at, 15)]:
            spots = spots[np.linalg.norm(spots - at, axis=1) >= distance]
        costs = np.linalg.norm(spots[:, None] - [*rivals, there.at], axis=2).mean(axis=1)
        costs -= 0.5 * np.linalg.norm(spots - exits[0], axis=1)
        return as_point(spots[costs.argmin()]) if len(spots) else None

    def _second_stand(self, unit: Unit) -> Point:
        """Clear of the unit that was there, of the neighbours and of the centre, as far as the province allows."""
        place, first = anchors_at(unit.province), stand_of(unit)
        spots = np.vstack([anchors_at(unit.location).aside, spots_around(unit.location, first, (22, 28, 34, 40), 3)])
        others = np.array([place.army, *(piece.at for piece in self._pieces)])
        apart = np.linalg.norm((spots[:, None] - others) * (1, 1.15), axis=2)
        costs = (np.maximum(0, 34 - apart) ** 2).sum(axis=1) + np.maximum(0, 52 - apart[:, 1:]).sum(axis=1)
        if place.centre:
            costs += np.maximum(0, 19 - np.linalg.norm(spots - place.centre, axis=1)) ** 2
        around = spots[:, None] + 9 * directions(np.radians(np.arange(0.0, 360, 45)))
        costs += 12 * (~geometry_of(unit.province.board).holds(unit.province.whole, around)).sum(axis=1)
        return as_point(spots[(costs + np.linalg.norm(spots - first, axis=1)).argmin()])
