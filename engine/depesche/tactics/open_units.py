"""The foreign units whose orders are not known, and the ways in which they could get somewhere."""

from collections.abc import Iterator, Mapping

from depesche.board.places import Power, Province
from depesche.rules.convoys import direct_routes
from depesche.rules.options import convoy_options, shores_reached
from depesche.rules.orders import Convoy, Move, Order
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind

Manoeuvre = tuple[Order, ...]  # orders that make sense only together, such as a move and its convoys


class OpenUnits:
    """`fixed` holds the power's legal orders and those that it takes on trust. Its other units hold."""

    def __init__(self, position: Position, power: Power, fixed: Mapping[Province, Order]) -> None:
        self.position, self.power, self.fixed = position, power, fixed
        self.units = {at: unit for at, unit in sorted(position.units.items()) if unit.power is not power}
        for at in fixed:
            self.units.pop(at, None)
        self.seas = [at for at, unit in self.units.items() if at.carries_convoys and unit.kind is UnitKind.FLEET]
        self._shores = {at: self._shores_of(unit) for at, unit in self.units.items()}
        self._approaches: dict[Province, list[Manoeuvre]] = {}
        self._beside: dict[Province, list[Unit]] = {}
        self.diversions = {at: found for at, order in fixed.items() if (found := self._diversions(order))}

    def beside(self, place: Province) -> list[Unit]:
        if place not in self._beside:
            self._beside[place] = [unit for unit in self.units.values() if place in unit.reach]
        return self._beside[place]

    def approaches(self, place: Province) -> list[Manoeuvre]:
        """Each move into the province with each route that it could take, the shortest first."""
        if place not in self._approaches:
            self._approaches[place] = sorted(
                (found for unit in self.units.values() for found in self._ways(unit, place)), key=len
            )
        return self._approaches[place]

    def departures(self, unit: Unit) -> Iterator[Manoeuvre]:
        for place in sorted({*unit.reach, *self._shores[unit.province]}):
            yield from self._ways(unit, place)
        closed = self.position.board.closed_in(self.position.phase.turn.year)
        if unit.kind is UnitKind.ARMY and (shores := shores_reached(unit.province, self.position.carriers) - closed):
            # It gets nowhere, but it forfeits its supports for holding.
            yield (Move(unit.name, min(shores).whole, via_convoy=True),)

    def routes(self, army: Unit, place: Province) -> Iterator[Manoeuvre]:
        """For each route, the convoys that are not among the fixed orders."""
        carriers = {at for at, order in self._fixed_convoys(army) if order.target.province is place}
        for route in direct_routes(army.province, place, {*self.seas, *carriers}):
            fleets = (self.units[sea] for sea in route if sea not in carriers)
            yield tuple(Convoy(fleet.name, army.name, place.whole) for fleet in fleets)

    def _fixed_convoys(self, army: Unit) -> list[tuple[Province, Convoy]]:
        return [(at, one) for at, one in self.fixed.items() if isinstance(one, Convoy) and one.army == army.name]

    def _shores_of(self, unit: Unit) -> set[Province]:
        if unit.kind is UnitKind.FLEET:
            return set()
        return shores_reached(unit.province, {*self.seas, *(at for at, _order in self._fixed_convoys(unit))})

    def _ways(self, unit: Unit, place: Province) -> Iterator[Manoeuvre]:
        if self.position.is_closed(place):
            return
        borders = place in unit.reach
        if borders:
            for target in (place.whole,) if unit.kind is UnitKind.ARMY else unit.location.by_sea[place]:
                yield (Move(unit.name, target),)
        # Sailing to a neighbour differs from marching only in a swap or a paradox, and both need a unit there.
        if place in self._shores[unit.province] and (not borders or place in self.position.units):
            for convoys in self.routes(unit, place):
                yield (Move(unit.name, place.whole, via_convoy=borders), *convoys)

    def _diversions(self, order: Order) -> list[Manoeuvre]:
        """The convoys by which an army's own fleets could turn its promised march into a voyage."""
        army = self.position.units[order.unit.province]
        if not isinstance(order, Move) or army.kind is UnitKind.FLEET:
            return []
        fleets = (self.units[sea] for sea in self.seas if self.units[sea].power is army.power)
        convoys = (convoy for fleet in fleets for convoy in convoy_options(self.position, fleet))
        return [(one,) for one in convoys if one.army == army.name and one.target is order.target]
