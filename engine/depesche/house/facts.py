"""Whether a condition holds, and why."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.board.places import Location, Power, Province
from depesche.notation.conditions import (
    Attacks,
    Condition,
    Due,
    Falls,
    GainsOnly,
    IsDislodged,
    Keeps,
    Occupied,
    Standoff,
    StandsIn,
    Succeeds,
    Takes,
    Test,
    WasOrdered,
)
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Why
from depesche.rules.results import Outcome, PhaseResult


@dataclass(frozen=True)
class Facts:
    """What a power's condition can know when `position` waits for retreats or adjustments."""

    played: Sequence[PhaseResult]  # this turn so far
    position: Position
    power: Power

    def holds(self, condition: Condition) -> bool:
        return bool(condition.verdict(lambda test: self._judge(test)[0]))

    def grounds(self, condition: Condition) -> tuple[Text, ...]:
        return tuple(dict.fromkeys(self._judge(test)[1] for test in condition.tests))

    def _judge(self, test: Test) -> tuple[bool, Text]:
        """Without regard to `negated`."""
        match test:
            case Takes(power, place) if self._goes_by_ownership(place):
                return self.position.owners.get(place) is power, self._owner(place)
            case Takes(power, place) | StandsIn(power, place):
                unit, kind = self.position.units.get(place), test.kind if isinstance(test, StandsIn) else None
                return bool(unit and unit.power is power and kind in (None, unit.kind)), self._occupant(place)
            case Falls():
                return self._falls(test)
            case Occupied(place):
                return place in self.position.units, self._occupant(place)
            case Succeeds() | WasOrdered():
                return self._ordered(test)
            case IsDislodged(name):
                known = name.province in self.position.dislodged
                if known or any(outcome.dislodged for outcome in self._outcomes_at(name.province)):
                    return True, Text("{unit} was dislodged", unit=name)
                return False, Text("{unit} was not dislodged", unit=name)
            case Keeps(place):
                falls = not self._goes_by_ownership(place) and self._falls(Falls(place))[0]
                return self.position.owners.get(place) is self.power and not falls, self._occupant(
                    place
                ) if falls else self._owner(place)
            case GainsOnly(places):
                gained = self._gained()
                return gained == {*places}, Text(
                    "new centres: {places}", places=", ".join(map(str, sorted(gained))) or "–"
                )
            case Attacks(power, place):
                attackers = {one.power for one in self._moves_to(place)}
                is_attacked = power in attackers if power else bool(attackers - {self.power})
                return is_attacked, self._attackers(place)
            case Standoff(place):
                moves = self._moves_to(place)
                return any(one.reason.why is Why.STANDOFF for one in moves) and not any(
                    one.succeeded for one in moves
                ), self._attackers(place)
            case Due():
                due = self.position.adjustments_due(self.power)
                return test.fits(due), Text("builds (+) or removals (−) due: {count}", count=format(due, "+"))

    @property
    def _start(self) -> Position:
        return self.played[0].before if self.played else self.position

    def _gained(self) -> set[Province]:
        position = self.position
        if position.phase.step is Step.ADJUSTMENTS:
            held = position.centres_of(self.power)
        else:
            held = [unit.province for unit in position.units_of(self.power) if unit.province.is_centre]
        return {place for place in held if self._start.owners.get(place) is not self.power}

    def _moves_to(self, place: Province) -> list[Outcome]:
        moves = (one for phase in self.played if phase.before.phase.step is Step.MOVES for one in phase.outcomes)
        return [
            one
            for one in moves
            if isinstance(one.order, Move) and one.order.target.province is place and not one.reason.illegal
        ]

    def _attackers(self, place: Province) -> Text:
        units = ", ".join(str(one.unit) for one in self._moves_to(place)) or "–"
        return Text("ordered to {place}: {units}", place=place, units=units)

    def _goes_by_ownership(self, place: Province) -> bool:
        return place.is_centre and self.position.phase.step is Step.ADJUSTMENTS

    def _falls(self, test: Falls) -> tuple[bool, Text]:
        place, start = test.place, self._start
        holder = start.owners.get(place) if place.is_centre else test.loser or self.power
        concerned = test.loser in (None, holder)
        if self._goes_by_ownership(place):
            return concerned and self.position.owners.get(place) is not holder, self._owner(place)
        unit = self.position.units.get(place)
        return concerned and bool(unit and unit.power is not holder), self._occupant(place)

    def _ordered(self, test: Succeeds | WasOrdered) -> tuple[bool, Text]:
        for outcome in self._outcomes_at(test.order.unit.province):
            same = is_meant(test.order, outcome.order)
            if isinstance(test, Succeeds):
                return same and outcome.succeeded, Text("{order}: {reason}", order=outcome.order, reason=outcome.reason)
            return same and test.power in (None, outcome.power), Text("the order was {order}", order=outcome.order)
        return False, Text("no unit stood in {place}", place=test.order.unit.province)

    def _outcomes_at(self, place: Province) -> Iterator[Outcome]:
        moves = (phase.outcomes for phase in self.played if phase.before.phase.step is Step.MOVES)
        return (outcome for outcome in next(moves, ()) if outcome.unit and outcome.unit.province is place)

    def _occupant(self, place: Province) -> Text:
        if unit := self.position.units.get(place):
            return Text("{unit} belongs to {power}", unit=unit, power=unit.power)
        return Text("nobody stands in {place}", place=place)

    def _owner(self, place: Province) -> Text:
        if owner := self.position.owners.get(place):
            return Text("{power} owns {place}", power=owner, place=place)
        return Text("nobody owns {place}", place=place)


def is_meant(named: Order, given: Order) -> bool:
    """Unit letters, the way by land or sea, and a coast that is not named make no difference."""
    match named, given:
        case Move(), Move():
            return _same_place(named.target, given.target)
        case Support(), Support():
            return named.supported.province is given.supported.province and _same_place(named.target, given.target)
        case Convoy(), Convoy():
            return named.army.province is given.army.province and _same_place(named.target, given.target)
    return type(named) is type(given)


def _same_place(named: Location | None, given: Location | None) -> bool:
    if named is None or given is None:
        return named is given
    return named.province is given.province and (named is given or not (named.coast and given.coast))
