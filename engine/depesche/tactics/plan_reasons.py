"""Why a plan is worth playing, and what it risks: as data, and as a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from depesche.base.i18n import Text, _, listed
from depesche.board.places import Power, Province
from depesche.rules.orders import Build, Convoy, Disband, Move, Order, Remove, Support
from depesche.rules.phase import Season
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, unit_at
from depesche.tactics.batch import BatchResult
from depesche.tactics.geography import geography
from depesche.tactics.numbering import Lineup, board_numbers

_LIKELY, _POSSIBLE = 0.7, 0.2
_MOST_PLACES = 3


class Purpose(Enum):
    BUILDS_ARMIES = auto()
    BUILDS_FLEETS = auto()
    TAKES = auto()  # foreign centres that it will probably own after this autumn
    ENTERS = auto()  # the same in spring, when nothing changes hands yet
    TRIES_FOR = auto()
    CONTESTS = auto()  # it will hardly get there, but keeps others out or cuts a support
    COVERS = auto()
    SHIPS_TO = auto()
    HEADS_FOR = auto()
    MAKES_ROOM = auto()
    KEEPS_POSITION = auto()
    GIVES_UP = auto()
    RISKS = auto()


_PHRASES = {
    Purpose.BUILDS_ARMIES: Text("builds land forces in {places}"),
    Purpose.BUILDS_FLEETS: Text("builds naval forces in {places}"),
    Purpose.TAKES: Text("probably wins {places}"),
    Purpose.ENTERS: Text("probably occupies {places}"),
    Purpose.TRIES_FOR: Text("tries for {places}"),
    Purpose.CONTESTS: Text("puts pressure on {places}"),
    Purpose.COVERS: Text("covers {places}"),
    Purpose.SHIPS_TO: Text("convoys to {places}"),
    Purpose.HEADS_FOR: Text("heads for {places}"),
    Purpose.MAKES_ROOM: Text("clears {places} for building"),
    Purpose.KEEPS_POSITION: Text("keeps the position"),
    Purpose.GIVES_UP: Text("gives up what is needed least ({places})"),
}


@dataclass(frozen=True)
class PlanReason:
    purpose: Purpose
    places: tuple[Province, ...] = ()


def sentence(reasons: Sequence[PlanReason]) -> str:
    def names(reason: PlanReason) -> str:
        return listed(place.name for place in reason.places)

    aims = listed(_PHRASES[one.purpose].filled(places=names(one)) for one in reasons if one.purpose in _PHRASES)
    if risks := [names(one) for one in reasons if one.purpose is Purpose.RISKS]:
        return _("This plan {aims}, but puts {places} at risk.", aims=aims, places=risks[0])
    return _("This plan {aims}.", aims=aims)


def reasons_for_moves(
    lineup: Lineup, power: Power, orders: Sequence[Order], results: BatchResult
) -> tuple[PlanReason, ...]:
    """`results` are those of the plan against a sample of the others' orders."""
    position, own = lineup.position, lineup.power == lineup.board.powers.index(power)
    ends = np.where(results.dislodged, -1, lineup.board.province_of[results.location])
    autumn = position.phase.turn.season is Season.AUTUMN
    moves = [order for order in orders if isinstance(order, Move)]
    targets = {move.target.province for move in moves}
    backed = {order.supported.province for order in orders if isinstance(order, Support) and not order.target}
    staying = {order.unit.province for order in orders if not isinstance(order, Move)}
    found: list[tuple[Purpose, Province]] = []
    for centre in position.board.centres:
        there = ends == lineup.board.number[centre.whole]
        mine, theirs = there[own].any(axis=0).mean(), there[~own].any(axis=0).mean()
        if position.owners.get(centre) is not power:
            if mine >= _LIKELY:
                found.append((Purpose.TAKES if autumn else Purpose.ENTERS, centre))
            elif centre in targets | staying:
                found.append((Purpose.TRIES_FOR if mine >= _POSSIBLE else Purpose.CONTESTS, centre))
        elif theirs >= _POSSIBLE:
            found.append((Purpose.RISKS, centre))
        elif centre in targets | backed | staying and _is_threatened(position, power, centre):
            found.append((Purpose.COVERS, centre))
    found += [(Purpose.SHIPS_TO, order.target.province) for order in orders if isinstance(order, Convoy)]
    named = {place for _purpose, place in found}
    for move in moves:
        origin, unit = move.unit.province, position.units[move.unit.province]
        if move.target.province not in named:
            found += [(Purpose.HEADS_FOR, goal) for goal in _goal(position, unit.at(move.target), named)]
        gains = any(purpose is Purpose.TAKES for purpose, _place in found)
        if (
            gains
            and origin not in targets
            and position.board.may_build(power, origin)
            and position.owners.get(origin) is power
        ):
            found.append((Purpose.MAKES_ROOM, origin))
    return _grouped(found)


def reasons_for_placing(position: Position, power: Power, orders: Sequence[Order]) -> tuple[PlanReason, ...]:
    found: list[tuple[Purpose, Province]] = []
    for order in orders:
        if isinstance(order, Remove | Disband):
            found.append((Purpose.GIVES_UP, order.unit.province))
        elif isinstance(order, Move | Build) and order.unit.kind:
            unit = unit_at(power, order.unit.kind, order.target if isinstance(order, Move) else order.unit.location)
            found += _purposes_of(position, unit)
            if isinstance(order, Build):
                found.append(
                    (Purpose.BUILDS_ARMIES if unit.kind is UnitKind.ARMY else Purpose.BUILDS_FLEETS, unit.province)
                )
    return _grouped(found)


def _purposes_of(position: Position, unit: Unit) -> Iterator[tuple[Purpose, Province]]:
    if unit.province.is_centre and position.owners.get(unit.province) is not unit.power:
        yield Purpose.TAKES if position.phase.turn.season is Season.AUTUMN else Purpose.ENTERS, unit.province
        return
    for centre in position.centres_of(unit.power):
        if (centre is unit.province or unit.borders(centre)) and _is_threatened(position, unit.power, centre):
            yield Purpose.COVERS, centre
    yield from ((Purpose.HEADS_FOR, goal) for goal in _goal(position, unit, set()))


def _is_threatened(position: Position, power: Power, centre: Province) -> bool:
    return any(unit.power is not power and unit.borders(centre) for unit in position.units.values())


def _goal(position: Position, unit: Unit, named: set[Province]) -> list[Province]:
    """The nearest foreign centre, if there is one that the sentence does not name yet."""
    land, numbers = geography(position.board), board_numbers(position.board)
    steps = land.journey[numbers.number[unit.location] + (unit.kind is UnitKind.FLEET) * len(numbers.locations)]
    foreign = [
        (far, centre in named, centre in position.owners, centre)
        for far, centre in zip(steps.tolist(), land.centres, strict=True)
        if position.owners.get(centre) is not unit.power
    ]
    return [centre for *_rank, centre in sorted(foreign)[:1] if centre not in named]


def _grouped(found: Sequence[tuple[Purpose, Province]]) -> tuple[PlanReason, ...]:
    """The three weightiest purposes, and the risk."""
    places = {purpose: tuple(sorted({place for kind, place in found if kind is purpose})) for purpose in Purpose}
    risks = places.pop(Purpose.RISKS)
    aims = [PlanReason(purpose, some[:_MOST_PLACES]) for purpose, some in places.items() if some]
    return (*(aims[:3] or [PlanReason(Purpose.KEEPS_POSITION)]), *([PlanReason(Purpose.RISKS, risks)] if risks else []))
