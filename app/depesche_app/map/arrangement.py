"""Lays a scene out, all its signs together: units first, then arrows, supports, crosses, badges and captions."""

from dataclasses import dataclass, field, replace
from functools import lru_cache

import numpy as np

from depesche.board.places import Location, Power, Province, Terrain
from depesche.rules.convoys import carriers_among, shortest_route
from depesche.rules.orders import Convoy, Move, Support
from depesche.rules.phase import Step
from depesche.rules.units import UnitKind
from depesche_app.map.anchors import Point, anchors_at, anchors_of
from depesche_app.map.captions import lay_caption
from depesche_app.map.clutter import Body, disc, unit_body
from depesche_app.map.figures import (
    BADGE_RADIUS,
    BADGES,
    CROSS_RADIUS,
    FLAG_MIDDLE,
    FLAG_RADIUS,
    HEAD_LENGTH,
    HEADED,
    JOINT_RADIUS,
    Figures,
    OrderCurve,
    PlacedUnit,
    Sign,
    SignShape,
    Stroke,
)
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.journeys import arrow_journey, support_journey, terminal
from depesche_app.map.polylines import as_point, lengths, resampled
from depesche_app.map.router import Course, Router
from depesche_app.map.routes import Journey, Terminal
from depesche_app.map.scene import Mark, Scene
from depesche_app.map.staging import Stage

_AROUND = np.radians(np.arange(-40.0, 320, 10))
"""Where a badge can sit on its unit, from the top right corner on."""


@lru_cache(maxsize=8)
def arrange(scene: Scene, orders_of: frozenset[Power] | None = None) -> Figures:
    marks = [mark for mark in scene.marks if orders_of is None or mark.unit.power in orders_of]
    return _Arranger(scene, marks).figures


@dataclass(eq=False, slots=True)
class _PlannedLine:
    """A line that is to be drawn."""

    stroke: Stroke
    mark: Mark
    piece: PlacedUnit
    target: Location
    seas: tuple[Province, ...] = ()
    helpers: list[Mark] = field(default_factory=list)
    """The supports and convoys whose lines end on it."""
    cross: Point | None = None
    number: Point | None = None
    crowding: float = 0
    """Round that cross or number, when it was put there."""

    @property
    def ends(self) -> tuple[Province, Province]:
        return self.piece.unit.province, self.target.province

    @property
    def failed(self) -> bool:
        return self.mark.failed and self.stroke not in (Stroke.PRESUMED, Stroke.CONVOY_TIE)


class _Arranger:
    def __init__(self, scene: Scene, marks: list[Mark]) -> None:
        self._stage = stage = Stage(scene, marks)
        self._marks = [mark for mark in marks if not mark.illegal]
        self._shapes = geometry_of(scene.position.board)
        self._router = Router(self._shapes)
        self._courses: dict[_PlannedLine, Course] = {}
        self.figures = Figures(stage.pieces)
        for at, body in stage.bodies:
            self._router.add_unit(at, body)
        for at in stage.lone_standoffs.values():
            self._put(Sign(SignShape.STANDOFF, at), BADGE_RADIUS)
        for place, heir in sorted(scene.result.owners.items()) if scene.result and marks else ():
            if heir is not scene.position.owners.get(place) and (centre := anchors_at(place).centre):
                self._plant_flag(centre, heir)
        self._lay_lines()
        self._router.add_sign(anchors_of(scene.position.board).centres, 2, 0.5)
        for sign, body in stage.signs:
            if sign.symbol is SignShape.FAILED:
                self._cross_ring(sign, body)
            elif sign.symbol in BADGES:
                self._pin(sign, body, sign.mark.unit.province if sign.mark else None)
            else:
                self.figures.signs.append(sign)
        for place in sorted(stage.standoffs - stage.lone_standoffs.keys()):
            there = stage.standing.get(place) or stage.arrived[place]
            self._pin(Sign(SignShape.STANDOFF, there.at), stage.body_of(there), place)
        for sign in self.figures.signs:
            if sign.symbol is SignShape.ILLEGAL:
                given = tuple(mark for mark in marks if mark.illegal and stage.actors[mark].at == sign.at)
                self.figures.captions.append(lay_caption(scene.position.board, self._router, given, sign.spot))

    def _put(self, sign: Sign, radius: float) -> None:
        self._router.add_sign(sign.spot, radius)
        self.figures.signs.append(sign)

    def _plant_flag(self, centre: Point, heir: Power) -> None:
        x, y = FLAG_MIDDLE
        cloths = np.array([(x, y), (-x, y), (x, -y), (-x, -y)])
        best = (self._router.crowding(centre + cloths, FLAG_RADIUS) + np.array([0, 1, 9, 10])).argmin()
        self._put(Sign(SignShape.CAPTURED, centre, power=heir, offset=as_point(cloths[best])), FLAG_RADIUS)

    def _pin(self, sign: Sign, body: Body, home: Province | None) -> None:
        """A badge touches its unit wherever there is most room, and rather within the unit's province."""
        offsets = body.rim(_AROUND, -3 if sign.symbol is SignShape.DISBAND else 1.5)  # between the points of its star
        spots = sign.at + offsets
        costs = self._router.crowding(spots, BADGE_RADIUS + 1, units=0.6) - 2 * np.cos(_AROUND - _AROUND[0])
        costs += self._router.crowding(sign.at + body.rim(_AROUND, 12), BADGE_RADIUS) / 8
        if home:
            alike = self._shapes.on_land(spots) != (home.terrain is Terrain.SEA)
            costs += ~self._shapes.holds(home.whole, spots) * np.where(alike, 45, 8)
        self._put(replace(sign, offset=as_point(offsets[costs.argmin()])), BADGE_RADIUS)

    def _cross_ring(self, sign: Sign, body: Body) -> None:
        """A failed convoy's cross lies on its ring, away from where lines leave and arrive."""
        offsets = unit_body(UnitKind.FLEET, sign.scale, frozenset({SignShape.CONVOY})).rim(_AROUND, -1)
        costs = self._router.crowding(sign.at + offsets, BADGE_RADIUS + 1, units=0) - 2 * np.sin(_AROUND)
        costs += self._router.crowding(sign.at + body.rim(_AROUND), BADGE_RADIUS, units=0.6) / 2
        self._put(replace(sign, offset=as_point(offsets[costs.argmin()])), BADGE_RADIUS)

    def _seas(self, army: PlacedUnit, target: Location) -> tuple[Province, ...]:
        ends = army.unit.province, target.province
        return shortest_route(*ends, carriers_among([mark.order for mark in self._marks], *ends))

    def _arrows(self) -> list[_PlannedLine]:
        """Those that were ordered, and those that a support or convoy expects."""
        moves: dict[tuple[Province, Province], _PlannedLine] = {}
        retreats = []
        for mark in self._marks:
            if isinstance(mark.order, Move):
                piece, target = self._stage.actors[mark], mark.order.target
                if mark.step is Step.RETREATS:
                    retreats.append(_PlannedLine(Stroke.RETREAT, mark, piece, target))
                elif mark.route or not mark.unit.borders(target.province):
                    seas = mark.route or self._seas(piece, target)
                    moves[mark.unit.province, target.province] = _PlannedLine(
                        Stroke.CONVOYED, mark, piece, target, seas
                    )
                else:
                    moves[mark.unit.province, target.province] = _PlannedLine(Stroke.MOVE, mark, piece, target)
        for mark in sorted(self._marks, key=lambda mark: isinstance(mark.order, Support)):
            order = mark.order
            if isinstance(order, Support | Convoy) and order.target:
                convoys = isinstance(order, Convoy)
                mover = self._stage.standing[(order.army if isinstance(order, Convoy) else order.supported).province]
                seas = self._seas(mover, order.target) or (mark.unit.province,) if convoys else ()
                expected = _PlannedLine(Stroke.PRESUMED, mark, mover, order.target, seas)
                arrow = moves.setdefault(expected.ends, expected)
                if not convoys or mark.unit.province not in arrow.seas:
                    arrow.helpers.append(mark)
        return [*moves.values(), *retreats]

    def _lay_lines(self) -> None:
        stage, arrows = self._stage, self._arrows()
        shields = [
            _PlannedLine(Stroke.SUPPORT_HOLD, mark, stage.actors[mark], mark.order.supported.province.whole)
            for mark in self._marks
            if isinstance(mark.order, Support) and not mark.order.target
        ]
        joined = {line.ends for line in arrows + shields}
        # A way by sea is long and can pass its fleets on either side, so it gives way to the plain moves.
        for line in sorted(arrows, key=lambda arrow: bool(arrow.seas)) + shields:
            self._courses[line] = self._router.lay(replace(self._journey(line), opposed=line.ends[::-1] in joined))
        self._router.improve([*self._courses.values()])
        helping = [line for arrow in arrows for line in self._mark_arrow(arrow)]
        for line, joint in helping:
            self._router.add_sign(joint, JOINT_RADIUS, -1)
            goal = Terminal(joint, disc(0))
            self._courses[line] = self._router.lay(
                support_journey(stage, line.stroke, line.piece, goal, failed=line.failed)
            )
            self._router.add_sign(joint, JOINT_RADIUS)
        supports = shields + [line for line, _joint in helping]
        self._router.improve([self._courses[line] for line in supports])
        for line in supports + [arrow for arrow in arrows if self._is_cramped(arrow)]:
            self._cross_out(line)
        self.figures.lines.extend(
            OrderCurve(line.stroke, course.points, line.mark, line.cross, line.number)
            for line, course in self._courses.items()
        )

    def _journey(self, line: _PlannedLine) -> Journey:
        if line.stroke is Stroke.SUPPORT_HOLD:
            friend = terminal(self._stage, self._stage.standing[line.target.province])
            return support_journey(self._stage, line.stroke, line.piece, friend, failed=line.failed)
        signs = line.failed + bool(line.helpers) + bool(line.mark.rank)
        return arrow_journey(self._stage, line.stroke, line.piece, line.target, line.seas, signs)

    def _shaft(self, line: _PlannedLine, radius: float) -> tuple[Points, Points, Points]:
        """The spots on a line that can carry a sign, how crowded each is, and how far from the last."""
        course = self._courses[line]
        spare = HEAD_LENGTH if line.stroke in HEADED else JOINT_RADIUS + 2
        last = max(2, lengths(course.points)[-1] - spare - radius - 1)
        along = np.arange(last, min(last, radius) - 1, -1.5)
        spots = resampled(course.points, along)
        self._router.lift(course)
        crowding = self._router.crowding(spots, radius + 1)
        self._router.put_back(course)
        return spots, crowding, last - along

    def _mark_arrow(self, arrow: _PlannedLine) -> list[tuple[_PlannedLine, Point]]:
        """Keep room for its cross, and find the joint in which the lines of its helpers end."""
        if not arrow.helpers:
            self._cross_out(arrow)
            return []
        spots, costs, back = self._shaft(arrow, JOINT_RADIUS + 1)
        if arrow.failed:
            apart = abs(back[:, None] - back)
            costs = costs + (costs + 30 * np.maximum(0, JOINT_RADIUS + CROSS_RADIUS + 3 - apart)).min(axis=1)
        for mark in arrow.helpers:
            away = np.linalg.norm(spots - self._stage.actors[mark].at, axis=1)
            costs += (0.15 * away + 2 * np.maximum(0, (48 if mark.failed else 38) - away)) / len(arrow.helpers)
        joint = as_point(spots[(costs + 0.25 * abs(back - 7) + 3 * np.maximum(0, 4 - back[-1] + back)).argmin()])
        self._router.add_sign(joint, JOINT_RADIUS)
        self._cross_out(arrow)
        strokes = {Support: Stroke.SUPPORT_MOVE, Convoy: Stroke.CONVOY_TIE}
        return [
            (_PlannedLine(strokes[type(mark.order)], mark, self._stage.actors[mark], arrow.target), joint)
            for mark in arrow.helpers
        ]

    def _cross_out(self, line: _PlannedLine) -> None:
        """Put its cross or number where no other line is near, or move it there."""
        if not line.failed and not line.mark.rank:
            return
        if earlier := line.cross or line.number:
            self._router.add_sign(earlier, CROSS_RADIUS, -1)
        spots, costs, back = self._shaft(line, CROSS_RADIUS)
        liked = 2 if line.stroke in HEADED else back[-1] / 2
        spot = as_point(spots[(costs + 0.08 * abs(back - liked)).argmin()])
        self._router.add_sign(spot, CROSS_RADIUS)
        line.cross, line.number = (spot, None) if line.failed else (None, spot)
        line.crowding = self._router.crowding(np.array([spot]), CROSS_RADIUS + 1)[0]

    def _is_cramped(self, line: _PlannedLine) -> bool:
        spot = line.cross or line.number
        return bool(spot and self._router.crowding(np.array([spot]), CROSS_RADIUS + 1)[0] > line.crowding + 1)
