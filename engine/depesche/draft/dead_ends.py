"""Instructions that can never apply, given the board and the player's own moves. In doubt, nothing is said."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from depesche.base.i18n import _
from depesche.board.places import Location, Power, Province
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.threats import Threats
from depesche.draft.worksheet import Worksheet
from depesche.house.facts import is_meant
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
from depesche.notation.sheet import Conditional, Entry, Instruction, RetreatList, all_lines
from depesche.rules.legality import check_movement
from depesche.rules.options import move_targets
from depesche.rules.orders import Build, Hold, Move, Order
from depesche.rules.phase import Season, Step
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit

_MOST_TESTS = 12  # beyond which multiplying a condition out would be slow


def dead_ends(work: Worksheet, threats: Threats) -> Iterator[OrderWarning]:
    if work.position.phase.step is not Step.MOVES:
        return
    yield from _never_taken(work.sheet.retreats, Foresight(work, threats, Step.RETREATS))
    yield from _in_own_way(work)
    if work.position.phase.turn.season is Season.AUTUMN:
        yield from _never_taken(work.sheet.adjustments, Foresight(work, threats, Step.ADJUSTMENTS))


def _never_taken(instructions: Sequence[Instruction], foresight: "Foresight") -> Iterator[OrderWarning]:
    for chain in (one for one in instructions if isinstance(one, Conditional)):
        for branch in chain.branches:
            if isinstance(branch.condition, Condition) and (why := foresight.objection(branch.condition)):
                text = _("“If {condition}” can never hold: {why}.", condition=branch.condition, why=why)
                yield OrderWarning(text, step=foresight.step)


def _own_move_to(work: Worksheet, place: Province) -> Move | None:
    moves = (order for order in work.legal_side_orders.values() if isinstance(order, Move))
    is_moving = work.position.phase.step is Step.MOVES
    return next((move for move in moves if is_moving and move.target.province is place), None)


def against_retreat_to(work: Worksheet, place: Location) -> str:
    move = _own_move_to(work, place.province)
    return _("A retreat to {place} will hardly be open: you order {move}.", place=place, move=move) if move else ""


def _in_own_way(work: Worksheet) -> Iterator[OrderWarning]:
    retreats = (line for line in all_lines(work.sheet.retreats) if isinstance(line, RetreatList))
    for place in dict.fromkeys(one for line in retreats for one in line.choices if isinstance(one, Location)):
        if text := against_retreat_to(work, place):
            yield OrderWarning(text, step=Step.RETREATS, is_hint=True)
    for build in dict.fromkeys(line.order for line in all_lines(work.sheet.adjustments) if isinstance(line, Entry)):
        if isinstance(build, Build) and (move := _own_move_to(work, build.unit.province)):
            text = _("{build} is possible only if your {move} fails.", build=build, move=move)
            yield OrderWarning(text, step=Step.ADJUSTMENTS, is_hint=True)


@dataclass(frozen=True)
class Foresight:
    """What is known before the moves about a condition that is tested in `step`."""

    work: Worksheet
    threats: Threats
    step: Step

    def objection(self, condition: Condition) -> str:
        """Why it cannot hold; empty if it may."""
        if not condition.tests or len(condition.tests) > _MOST_TESTS:
            return ""
        objections = [self._against_all(tests) for tests in condition.alternatives]
        return "; ".join(dict.fromkeys(objections)) if all(objections) else ""

    def _against_all(self, tests: Sequence[Test]) -> str:
        if any(self._exclude(one, other) or self._exclude(other, one) for one, other in combinations(tests, 2)):
            return _("its parts exclude each other")
        objections = (self._sure(test) if test.negated else self._impossible(test) for test in tests)
        return next(filter(None, objections), "")

    def _exclude(self, one: Test, other: Test) -> bool:
        if one == replace(other, negated=not other.negated):
            return True
        match one, other:
            case (Takes(power, place, False), Takes(rival, there, False)) | (
                StandsIn(power, place, False),
                StandsIn(rival, there, False),
            ):
                return place is there and power is not rival
            case StandsIn(place=place, negated=False), Occupied(there, True):
                return place is there
            case Due(negated=False, or_more=False), Due(negated=False):
                return not other.fits(one.count)
        return False

    def _sure(self, test: Test) -> str:
        """Why it must be true, without regard to `negated`."""
        if isinstance(test, WasOrdered) and test.power in (None, self.work.power):
            given = self.work.legal_orders.get(test.order.unit.province)
            return _("you order {order}", order=given) if given and is_meant(test.order, given) else ""
        return ""

    def _impossible(self, test: Test) -> str:
        """Why it must be false, without regard to `negated`."""
        position, own = self.work.position, self.work.power
        match test:
            case Succeeds() | WasOrdered():
                return self._not_ordered(test)
            case IsDislodged(name):
                unit = position.units.get(name.province)
                if unit and unit.power is own and unit not in self.threats.endangered:
                    return _("nobody can dislodge {unit}", unit=unit)
                return "" if unit else _("no unit stands in {place}", place=name.province)
            case Takes(power, place) if self._is_winter and position.owners.get(place) is power:
                return ""
            case Takes(power, place) | StandsIn(power, place):
                return self._out_of_reach(power, place)
            case Keeps(place) if position.owners.get(place) is not own:
                can_gain = self._is_winter and not self._out_of_reach(own, place)
                return "" if can_gain else _("{place} is not yours", place=place)
            case GainsOnly(places):
                return next(filter(None, (self._out_of_reach(own, place) for place in places)), "")
            case Occupied(place) if not self._arrivals(place):
                return _("nobody can get to {place}", place=place)
            case Falls(place):
                holder = position.owners.get(place) if place.is_centre else test.loser or own
                is_safe = all(unit.power is holder for unit in self._arrivals(place))
                return _("no other power can get to {place}", place=place) if is_safe else ""
            case Attacks(power, place):
                powers = {unit.power for unit in self._movers(place)}
                is_possible = power in powers if power else powers - {own}
                return "" if is_possible else _("no such move to {place} can be ordered", place=place)
            case Standoff(place) if len(self._movers(place)) + (place in position.units) < 2:
                return _("no two units can meet in {place}", place=place)
            case Due(count) if not -self.threats.most_removals <= count <= self.threats.most_builds:
                return _("so many cannot fall due")
        return ""

    def _not_ordered(self, test: Succeeds | WasOrdered) -> str:
        position, place = self.work.position, test.order.unit.province
        unit = position.units.get(place)
        if unit is None:
            return _("no unit stands in {place}", place=place)
        if isinstance(test, WasOrdered) and test.power not in (None, unit.power):
            return _("{unit} belongs to {power}", unit=unit, power=unit.power)
        given: Order | None = self.work.orders.get(place)
        if unit.power is self.work.power and not is_meant(test.order, given or Hold(unit.name)):
            return _("you order {order}", order=given) if given else _("{unit} has no order", unit=unit)
        checked = check_movement(position, unit.power, test.order)
        is_void = (
            isinstance(test, Succeeds) and isinstance(checked, Reason) and not self._may_be_meant(unit, test.order)
        )
        return str(checked) if is_void else ""

    def _may_be_meant(self, unit: Unit, order: Order) -> bool:
        """A condition need not name the coast that an order must."""
        return not isinstance(order, Move) or order.target.province in self._goals[unit]

    @property
    def _is_winter(self) -> bool:
        return self.step is Step.ADJUSTMENTS

    @cached_property
    def _goals(self) -> dict[Unit, set[Province]]:
        work, goals = self.work, {}
        for place, unit in work.position.units.items():
            given = work.legal_orders.get(place)
            own = [given.target] if isinstance(given, Move) else []
            goals[unit] = {
                one.province for one in (own if unit.power is work.power else move_targets(work.position, unit))
            }
        return goals

    def _movers(self, place: Province) -> list[Unit]:
        return [unit for unit, goals in self._goals.items() if place in goals]

    def _arrivals(self, place: Province) -> list[Unit]:
        """The units that may stand there when the condition is tested; in winter, also by a retreat."""
        retreating = self.threats.endangered if self._is_winter else ()
        return [
            unit
            for unit, goals in self._goals.items()
            if place is unit.province or place in goals or (unit in retreating and unit.borders(place))
        ]

    def _out_of_reach(self, power: Power, place: Province) -> str:
        if any(unit.power is power for unit in self._arrivals(place)):
            return ""
        if power is self.work.power:
            return _("you order no unit to {place}", place=place)
        return _("{power} cannot get to {place}", power=power, place=place)
