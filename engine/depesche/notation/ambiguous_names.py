"""Which province a name means, where the unit letter and the position leave only one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.board.places import Location, Power, Province
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.symbols import Symbol
from depesche.rules.convoys import shortest_route
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

ANOTHER_POWERS = Text("Another power's name stands before this order.")
NO_GOAL = Text("This province does not seem to be named as a goal.")
Sieve = Callable[[Province], object]


@dataclass(frozen=True)
class Namer:
    position: Position
    power: Power  # "I"
    side: tuple[Power, ...] = ()  # all the writer's powers, if he has several

    @property
    def powers(self) -> tuple[Power, ...]:
        return self.side or (self.power,)

    def owner_at(self, place: Province) -> Power | None:
        """The writer's power whose unit stands there."""
        unit = self.unit_at(place)
        return unit.power if unit and unit.power in self.powers else None

    def may_build(self, place: Province) -> bool:
        return any(place.board.may_build(power, place) for power in self.powers)

    def builder_in(self, place: Province) -> Power | None:
        """The writer's power that a build there is for, if that is known before the moves."""
        builder = place.home_of
        if place.board.builds_anywhere:
            builder = self.position.owners.get(place) if self.position.phase.step is Step.ADJUSTMENTS else None
        return builder if builder in self.powers else None

    def own_units(self, power: Power | None = None) -> list[Unit]:
        return [unit for one in ((power,) if power else self.powers) for unit in self.position.units_of(one)]

    def unit_at(self, place: Province) -> Unit | None:
        dislodged = self.position.dislodged.get(place)
        return dislodged if dislodged and dislodged.power in self.powers else self.position.units.get(place)

    def owns_unit_at(self, place: Province) -> bool:
        return self.owner_at(place) is not None

    def own_unit(self, symbols: Sequence[Symbol]) -> UnitName:
        return self._unit(self._own(symbols), self.owns_unit_at)

    def any_unit(self, symbols: Sequence[Symbol], *sieves: Sieve) -> UnitName:
        return self._unit(symbols, self.unit_at, *sieves)

    def new_unit(self, symbols: Sequence[Symbol]) -> UnitName:
        return self._unit(self._own(symbols), self.may_build)

    def target(self, symbol: Symbol, mover: UnitName, *sieves: Sieve) -> Location:
        if symbol.is_oblique:
            raise NotUnderstoodError(NO_GOAL, symbol.start, symbol.end)
        unit = self.unit_at(mover.province)
        kind = unit.kind if unit else mover.kind

        def reachable(place: Province) -> bool:
            by_sea = kind is UnitKind.ARMY and shortest_route(mover.province, place, self.position.carriers)
            return bool(unit and (unit.borders(place) or by_sea))

        return _located(symbol, _fits(kind), reachable, *sieves)

    def province(self, symbol: Symbol) -> Province:
        """Where no unit helps, a three-letter code means its own province."""
        return _located(symbol, lambda place: place.code.lower() == symbol.word).province

    def _own(self, symbols: Sequence[Symbol]) -> Sequence[Symbol]:
        if any(symbol.power not in (None, *self.powers) for symbol in symbols):
            raise NotUnderstoodError(ANOTHER_POWERS)
        return symbols

    def _unit(self, symbols: Sequence[Symbol], *sieves: Sieve) -> UnitName:
        kind = next((symbol.kind for symbol in symbols if symbol.kind), None)
        return UnitName(kind, _located(next(s for s in symbols if s.places), _fits(kind), *sieves))


def _fits(kind: UnitKind | None) -> Sieve:
    return lambda place: kind is None or standing_places(kind, place)


def _located(symbol: Symbol, *sieves: Sieve) -> Location:
    places = list(symbol.places)
    for sieve in sieves:
        if len(places) > 1:
            places = [place for place in places if sieve(place)] or places
    if len(places) > 1:
        problem = Text("The name has more than one meaning here: {places}.", places=", ".join(map(str, places)))
        # TYR would be ambiguous again, so propose the full names.
        raise NotUnderstoodError(problem, symbol.start, symbol.end, tuple(place.name for place in places), is_slip=True)
    (place,) = places
    if not place.coasts:
        return place.whole
    if symbol.coast not in place.locations:
        problem = Text("{place} has no such coast.", place=place)
        raise NotUnderstoodError(problem, symbol.start, symbol.end, tuple(map(str, place.coasts)), is_slip=True)
    return place.locations[symbol.coast]
