"""What a map shows: a position, and the orders drawn over it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.board.places import Location, Power, Province
from depesche.rules.convoys import carriers_among, goes_by_sea, shortest_route
from depesche.rules.legality import check_movement, check_order
from depesche.rules.orders import Build, Convoy, Move, Order, Orders, Remove, Support
from depesche.rules.phase import Phase, Step, Turn
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.reasons import Reason
from depesche.rules.results import Outcome, PhaseResult, TurnResult
from depesche.rules.units import Unit, standing_places


class Moment(Enum):
    BEFORE = "before"
    ORDERS = "orders"
    """The units where they began, with their orders and what came of them."""
    AFTER = "after"


@dataclass(frozen=True, slots=True)
class Mark:
    """One order on the map."""

    unit: Unit
    order: Order
    step: Step
    reason: Reason | None = None
    """Nothing while a legal order is only planned."""
    route: tuple[Province, ...] = ()
    rank: int = 0
    """Its number in a list of retreats."""
    ordered: bool = True
    dislodged: Reason | None = None
    destroyed: bool = False

    @property
    def illegal(self) -> bool:
        return self.reason is not None and self.reason.illegal

    @property
    def failed(self) -> bool:
        return self.reason is not None and not self.reason.succeeded


@dataclass(frozen=True, eq=False, slots=True)
class Scene:
    position: Position
    game: str = ""
    """The game's name, for the title."""
    marks: tuple[Mark, ...] = ()
    note: Text | None = None
    """The title's last line."""
    dated: Turn | Phase | None = None
    """The date in the title, if it is not the position's."""
    result: Position | None = None
    """What the orders led to."""
    strays: tuple[Outcome, ...] = ()
    """Void orders that concern no unit, which only a list shows."""
    came_from: TurnResult | None = None
    """What led to the position, so that the units can slide there."""
    unordered: frozenset[Unit] = frozenset()
    """The player's units that still wait for an order."""

    @property
    def is_blank(self) -> bool:
        return not (self.position.units or self.position.owners)

    @staticmethod
    def blank(board: Board, game: str = "") -> "Scene":
        """A map for planning with a pencil: no units and no owners."""
        return Scene(replace(opening_position(board), units={}, owners={}), game)

    @staticmethod
    def planned(
        position: Position,
        orders: Orders,
        game: str = "",
        *,
        retreats: Mapping[Unit, Sequence[Location]] | None = None,
        expected: Iterable[Unit] = (),
    ) -> "Scene":
        """Orders that are not adjudicated yet. Builds and removals may come along with moves.

        Those of the `expected` units that have no order are marked.
        """
        marks = list(_planned(position, orders))
        for unit, targets in (retreats or {}).items():
            ranked = [(rank, place) for rank, place in enumerate(targets, 1) if place.province is not unit.province]
            marks += [Mark(unit, Move(unit.name, target), Step.RETREATS, rank=rank) for rank, target in ranked]
        unordered = frozenset(expected) - {mark.unit for mark in marks if mark.step is position.phase.step}
        return Scene(position, game, tuple(marks), Text("Planned orders"), unordered=unordered)

    @staticmethod
    def played(result: TurnResult | PhaseResult, game: str = "", moment: Moment = Moment.ORDERS) -> "Scene":
        dated = result.turn if isinstance(result, TurnResult) else result.before.phase
        phases = result.phases if isinstance(result, TurnResult) else (result,)
        if moment is Moment.BEFORE:
            return Scene(result.before, game, note=Text("Position before the orders"), dated=dated)
        if moment is Moment.AFTER:
            note = Text("Position after the orders")
            return Scene(result.after, game, note=note, dated=dated, came_from=TurnResult(phases))
        outcomes = [(outcome, phase.before.phase.step) for phase in phases for outcome in phase.outcomes]
        marks = tuple(_played(outcome, outcome.unit, step) for outcome, step in outcomes if outcome.unit)
        strays = tuple(outcome for outcome, _step in outcomes if not outcome.unit)
        note = Text("Orders and their outcome")
        return Scene(result.before, game, marks, note, dated, result.after, strays=strays)


def involved(order: Order) -> frozenset[Province]:
    """The provinces of the units that an order names, and its target."""
    places = {order.unit.province}
    if isinstance(order, Support):
        places.add(order.supported.province)
    if isinstance(order, Convoy):
        places.add(order.army.province)
    if isinstance(order, Move | Support | Convoy) and order.target:
        places.add(order.target.province)
    return frozenset(places)


def _played(outcome: Outcome, unit: Unit, step: Step) -> Mark:
    return Mark(
        unit,
        outcome.order,
        step,
        outcome.reason,
        outcome.route,
        ordered=outcome.ordered,
        dislodged=outcome.dislodged,
        destroyed=outcome.destroyed,
    )


def _planned(position: Position, orders: Orders) -> Iterator[Mark]:
    step, everyone = position.phase.step, [order for given in orders.values() for order in given]
    actors = position.dislodged if step is Step.RETREATS else position.units
    check = check_movement if step is Step.MOVES else check_order
    for power, given in orders.items():
        for order in given:
            if isinstance(order, Build | Remove):
                if unit := _adjusted_unit(position, power, order):
                    checked = check(position, power, order) if step is Step.ADJUSTMENTS else order
                    yield Mark(unit, order, Step.ADJUSTMENTS, checked if isinstance(checked, Reason) else None)
            elif (unit := actors.get(order.unit.province)) and unit.power is power:
                checked = check(position, power, order)
                if isinstance(checked, Reason):
                    yield Mark(unit, order, step, checked)
                else:
                    yield Mark(unit, checked, step, route=_planned_route(position, unit, checked, everyone))


def _adjusted_unit(position: Position, power: Power, order: Build | Remove) -> Unit | None:
    name = order.unit
    if isinstance(order, Remove):
        unit = position.units.get(name.province)
        return unit if unit and unit.power is power else None
    if name.kind and name.location in standing_places(name.kind, name.province):
        return Unit(power, name.kind, name.location)
    return None


def _planned_route(position: Position, unit: Unit, order: Order, everyone: list[Order]) -> tuple[Province, ...]:
    """Over the fleets that are ordered to convoy the army or, failing that, over as few others as will do."""
    if not isinstance(order, Move) or not goes_by_sea(unit, order):
        return ()
    origin, target = unit.province, order.target.province
    carriers = carriers_among(everyone, origin, target)
    return shortest_route(origin, target, carriers) or shortest_route(origin, target, position.carriers)
