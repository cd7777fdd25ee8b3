"""Which province a name means, where the unit letter and the position leave only one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.board.places import Location, Power, Province
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.symbols import Symbol
from depesche.rules.convoys import shortest_route
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

ANOTHER_POWERS = Text("Another power's name stands before this order.")
Sieve = Callable[[Province], object]


@dataclass(frozen=True)
class Namer:
    position: Position
    power: Power

    def unit_at(self, place: Province) -> Unit | None:
        dislodged = self.position.dislodged.get(place)
        return dislodged if dislodged and dislodged.power is self.power else self.position.units.get(place)

    def owns_unit_at(self, place: Province) -> bool:
        unit = self.unit_at(place)
        return unit is not None and unit.power is self.power

    def own_unit(self, symbols: Sequence[Symbol]) -> UnitName:
        return self._unit(self._own(symbols), self.owns_unit_at)

    def any_unit(self, symbols: Sequence[Symbol], *sieves: Sieve) -> UnitName:
        return self._unit(symbols, self.unit_at, *sieves)

    def new_unit(self, symbols: Sequence[Symbol]) -> UnitName:
        return self._unit(self._own(symbols), lambda place: place.board.may_build(self.power, place))

    def target(self, symbol: Symbol, mover: UnitName, *sieves: Sieve) -> Location:
        unit = self.unit_at(mover.province)
        kind = unit.kind if unit else mover.kind

        def reachable(place: Province) -> bool:
            by_sea = kind is UnitKind.ARMY and shortest_route(mover.province, place, self.position.units)
            return bool(unit and (unit.borders(place) or by_sea))

        return _located(symbol, _fits(kind), reachable, *sieves)

    def province(self, symbol: Symbol) -> Province:
        """Where no unit helps, a three-letter code means its own province."""
        return _located(symbol, lambda place: place.code.lower() == symbol.word).province

    def _own(self, symbols: Sequence[Symbol]) -> Sequence[Symbol]:
        if any(symbol.power not in (None, self.power) for symbol in symbols):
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
