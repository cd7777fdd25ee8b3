"""Searches for orders of the others that bring something about. The adjudicator itself judges each try."""

from collections.abc import Callable, Iterable, Iterator

from depesche.base.cancelling import beat
from depesche.board.places import Province
from depesche.rules.orders import Order
from depesche.tactics.levers import Levers
from depesche.tactics.open_units import Manoeuvre, OpenUnits

_Goal = Callable[[Levers], bool]  # tells whether it is reached and, if not, lets the levers find what might help


class BudgetSpentError(Exception):
    """The search has neither found an example nor ruled one out."""


class ExampleSearch:
    """Each question gets `budget` adjudications. Its answer is the open units' orders, or None if there are none."""

    def __init__(self, open_units: OpenUnits, budget: int) -> None:
        self._open, self._budget = open_units, budget

    def failure(self, origin: Province) -> Manoeuvre | None:
        def goal(levers: Levers) -> bool:
            attack = levers.struggle.attacks[origin]
            if attack.value:
                levers.make_fail(attack)
            return not attack.value

        return self._find([((), goal)], may_help=True)

    def success(self, origin: Province, may_help: bool) -> Manoeuvre | None:
        def goal(levers: Levers) -> bool:
            attack = levers.struggle.attacks[origin]
            if not attack.value:
                levers.make_succeed(attack)
            return bool(attack.value)

        return self._find([((), goal)], may_help)

    def dislodgement(self, place: Province) -> Manoeuvre | None:
        power, levers = self._open.power, Levers(self._open, self._open.fixed, may_help=True)
        promised = [attack.unit for attack in levers.struggle.attacks_on.get(place, ())]
        starts: list[tuple[Manoeuvre, Province]] = [((), one.province) for one in promised if one.power is not power]
        starts += [(way, way[0].unit.province) for way in levers.approaches(place)]
        return self._find([(way, self._dislodging(origin, place)) for way, origin in starts], may_help=True)

    def _dislodging(self, origin: Province, place: Province) -> _Goal:
        def goal(levers: Levers) -> bool:
            attack = levers.struggle.attacks.get(origin)
            if attack is None or levers.most(attack.unit, place, self._open.power) < 2:
                return False
            if attack.leaving and attack.leaving.value:
                levers.make_fail(attack.leaving)
                return False
            if not attack.value:
                levers.make_succeed(attack)
            return bool(attack.value)

        return goal

    def _find(self, starts: Iterable[tuple[Manoeuvre, _Goal]], may_help: bool) -> Manoeuvre | None:
        """The starts take turns, so that a hopeless one does not use up the budget of an easy one."""
        walks = [(self._walk(start, goal, may_help, set()), goal) for start, goal in starts]
        left = self._budget
        while walks:
            for walk, goal in walks[:]:
                tried = next(walk, None)
                if tried is None:
                    walks.remove((walk, goal))
                    continue
                if (left := left - 1) < 0:
                    raise BudgetSpentError
                chosen, reached = tried
                if reached:
                    return self._without_needless(chosen, goal, may_help)
        return None

    def _walk(
        self, chosen: Manoeuvre, goal: _Goal, may_help: bool, seen: set[frozenset[Order]]
    ) -> Iterator[tuple[Manoeuvre, bool]]:
        beat()
        levers = self._levers(chosen, may_help)
        yield chosen, goal(levers)
        for manoeuvre in sorted(levers.found, key=len):
            if (key := frozenset(chosen + manoeuvre)) not in seen:
                seen.add(key)
                yield from self._walk(chosen + manoeuvre, goal, may_help, seen)

    def _levers(self, chosen: Manoeuvre, may_help: bool) -> Levers:
        return Levers(self._open, {**self._open.fixed, **{order.unit.province: order for order in chosen}}, may_help)

    def _without_needless(self, chosen: Manoeuvre, goal: _Goal, may_help: bool) -> Manoeuvre:
        for order in reversed(chosen):
            fewer = tuple(other for other in chosen if other is not order)
            if goal(self._levers(fewer, may_help)):
                chosen = fewer
        return chosen
