"""Follows a decision's equations back to the orders that could turn it round.

Open units without an order hold. Whatever further orders give the decision its other value, they include one of the
manoeuvres found here. Counting strengths rules out those that could never be enough.
"""

from collections.abc import Iterable, Mapping, Sequence

from depesche.board.places import Power, Province
from depesche.rules.legality import check_movement
from depesche.rules.options import convoy_options
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.reasons import Reason
from depesche.rules.strengths import Attack, Backing, ConvoyRoute, Struggle, strength
from depesche.rules.units import Unit
from depesche.tactics.open_units import Manoeuvre, OpenUnits


class Levers:
    def __init__(self, open_units: OpenUnits, orders: Mapping[Province, Order], may_help: bool) -> None:
        """Without `may_help`, no open unit supports or convoys the power's."""
        self._open, self._orders, self._units = open_units, orders, open_units.position.units
        self._unhelped = None if may_help else open_units.power
        self._followed: set[tuple[object, bool | None]] = set()
        self.struggle = Struggle(open_units.position, orders)
        self.found: list[Manoeuvre] = []

    def make_fail(self, attack: Attack) -> None:
        if not self._is_new(attack, False):
            return
        place, occupant, leaving = attack.order.target.province, attack.occupant, attack.leaving
        least = self.least(attack.backings, occupant.power if occupant else None)
        before = len(self.found)
        threatened = self._oppose(attack, least)
        rivals = self.approaches(place)
        self.found += [way for way in rivals if self.most(self._units[way[0].unit.province], place) >= least]
        if threatened or len(self.found) > before:
            self._weaken(attack.backings)
        if occupant and leaving and leaving.value:
            involved = (attack.unit, *(backing.unit for backing in attack.backings))
            if least == 1 or any(unit.power is occupant.power for unit in involved):
                self.make_fail(leaving)
        self._stop(attack)

    def _oppose(self, attack: Attack, least: int) -> bool:
        """Strengthens what is in its way already, and tells whether any of that could be enough."""
        place, occupant, origin = attack.order.target.province, attack.occupant, attack.unit.province
        threatened = occupant is not None and least == 1
        if attack.leaving and attack.head_on and self.most(attack.leaving.unit, origin) >= least:
            threatened = True
            self._strengthen(attack.leaving.unit, origin, attack.leaving.backings)
        elif occupant and not attack.leaving:
            if self.most(occupant, None) >= least:
                threatened = True
                self._strengthen(occupant, None, attack.occupant_backings)
            if self._is_open(place) and self.most(occupant, origin) >= least:
                self.found += [way for way in self.approaches(origin) if way[0].unit.province is place]
        for rival in attack.contest:
            if rival is not attack and self.most(rival.unit, place) >= least:
                threatened = True
                if rival.passage and not rival.passage.value:
                    self._open_passage(rival.passage)
                    continue
                self._strengthen(rival.unit, place, rival.backings)
                if rival.leaving and rival.head_on and rival.leaving.value:
                    self.make_fail(rival.leaving)
                    self._stop(rival)
        return threatened

    def make_succeed(self, attack: Attack) -> None:
        if not self._is_new(attack, True) or self._is_hopeless(attack):
            return
        if attack.passage and not attack.passage.value:
            self._open_passage(attack.passage)
            return
        place, occupant, leaving = attack.order.target.province, attack.occupant, attack.leaving
        if occupant and self._is_open(place):
            self._add(self._open.departures(occupant))
        self._strengthen(attack.unit, place, attack.backings)
        force, full = max(attack.attack_strength(True), 1), strength(attack.backings, True)
        rivals = [rival for rival in attack.contest if rival is not attack and rival.prevent_strength(True) >= force]
        # A rival that would stop it even if the province were empty has to be overcome in any case.
        decisive = [rival for rival in rivals if rival.prevent_strength(True) >= full][:1]
        for rival in decisive or rivals:
            self._weaken(rival.backings)
            self._stop(rival)
            if rival.leaving and rival.head_on:
                self.make_succeed(rival.leaving)
        if decisive:
            return
        self._weaken(attack.occupant_backings)
        if leaving and attack.head_on:
            self._stop(attack)
            self._stop(leaving)
        elif leaving and not leaving.value:
            self.make_succeed(leaving)

    def _is_hopeless(self, attack: Attack) -> bool:
        place, occupant = attack.order.target.province, attack.occupant
        if occupant is None or attack.leaving or self._is_open(place):
            return False
        most = self.most(attack.unit, place, occupant.power)
        return occupant.power is attack.unit.power or most <= self.least(attack.occupant_backings)

    def most(self, unit: Unit, target: Province | None, without: Power | None = None) -> int:
        """No further orders make the unit stronger than this, in moving to `target` or in holding."""
        place = target or unit.province
        helpers = [
            self._units[at]
            for at, order in self._orders.items()
            if isinstance(order, Support)
            and order.supported.province is unit.province
            and (order.target and order.target.province) is target
            and not self._is_surely_cut(self._units[at], place)
        ]
        return 1 + sum(helper.power is not without for helper in helpers + self._open_helpers(unit, place))

    def least(self, backings: Sequence[Backing], without: Power | None = None) -> int:
        """No further orders make the unit with these supports weaker than this."""
        total = 1
        for backing in backings:
            power = backing.unit.power
            if power is not without and all(attack.unit.power is power for attack in backing.attacks):
                total += not self._attackers_of(backing.unit)
        return total

    def approaches(self, place: Province) -> list[Manoeuvre]:
        return [way for way in self._open.approaches(place) if self._is_possible(way)]

    def _attackers_of(self, unit: Unit) -> list[Manoeuvre]:
        ways = self.approaches(unit.province)
        return [way for way in ways if self._units[way[0].unit.province].power is not unit.power]

    def _open_helpers(self, unit: Unit, place: Province) -> list[Unit]:
        if unit.power is self._unhelped:
            return []
        free = (other for other in self._open.beside(place) if other is not unit and other.province not in self._orders)
        return [other for other in free if not self._is_surely_cut(other, place)]

    def _is_surely_cut(self, supporter: Unit, place: Province) -> bool:
        for attack in self.struggle.attacks_on.get(supporter.province, ()):
            origin = attack.unit.province
            marches = not attack.passage and origin not in self._open.diversions
            if marches and origin is not place and attack.unit.power is not supporter.power:
                return True
        return False

    def _strengthen(self, unit: Unit, target: Province | None, backings: Sequence[Backing]) -> None:
        place = target or unit.province
        for helper in self._open_helpers(unit, place):
            support = Support(helper.name, unit.name, target.whole if target else None)
            if not isinstance(check_movement(self._open.position, helper.power, support), Reason):
                self.found.append((support,))
        for backing in backings:
            if not backing.value and not self._is_surely_cut(backing.unit, place):
                for attack in backing.attacks:
                    if not backing.is_cut_by(attack, True):
                        continue
                    if attack.unit.province is place:
                        self.make_fail(attack)
                    else:
                        self._stop(attack)

    def _weaken(self, backings: Iterable[Backing], even_if_cut: bool = False) -> None:
        for backing in backings:
            if backing.value or even_if_cut:
                self.found += self._attackers_of(backing.unit)
                for attack in backing.attacks:
                    if attack.unit.power is backing.unit.power or backing.is_cut_by(attack, True):
                        continue
                    if attack.unit.province is backing.place:
                        self.make_succeed(attack)
                    elif attack.passage:
                        self._open_passage(attack.passage)

    def _stop(self, attack: Attack) -> None:
        """Keeps a move from getting there at all."""
        passage = attack.passage
        if passage is None:
            self._add(self._open.diversions.get(attack.unit.province, ()))
        elif self._is_new(passage, False):
            for sea, attacks in passage.fleets.items():
                fleet = self._units[sea]
                ways = self._attackers_of(fleet)
                self.found += [way for way in ways if self.most(self._units[way[0].unit.province], sea) > 1]
                for other in attacks:
                    if not other.value:
                        self.make_succeed(other)
            self._follow_paradox(passage)

    def _open_passage(self, passage: ConvoyRoute) -> None:
        if not self._is_new(passage, True):
            return
        army = self._units[passage.origin]
        if army.power is not self._unhelped:
            for route in self._open.routes(army, passage.target):
                self._add([tuple(convoy for convoy in route if convoy.unit.province not in passage.fleets)])
        for attacks in passage.fleets.values():
            for attack in attacks:
                if attack.value:
                    self.make_fail(attack)
        self._follow_paradox(passage)

    def _follow_paradox(self, passage: ConvoyRoute) -> None:
        """In a paradox more strength may do less, so every order around the fleets counts."""
        if not self._may_cut_support_at_sea(passage) or not self._is_new(passage, None):
            return
        for sea, attacks in passage.fleets.items():
            self.found += self.approaches(sea)
            sides = [(attack.unit, sea, attack.backings) for attack in attacks]
            holding = [(self._units[sea], None, self.struggle.hold_backings.get(sea, []))] if attacks else []
            for unit, target, backings in (*sides, *holding):
                self._strengthen(unit, target, backings)
                self._weaken(backings, even_if_cut=True)
        army = self._units[passage.origin]
        if passage.in_paradox and army.power is not self._unhelped:
            for sea in self._open.seas:
                convoys = convoy_options(self._open.position, self._units[sea])
                self._add((one,) for one in convoys if one.army == army.name and one.target is passage.target.whole)

    def _may_cut_support_at_sea(self, passage: ConvoyRoute) -> bool:
        unit, order = self._units.get(passage.target), self._orders.get(passage.target)
        if unit is None or isinstance(order, Move) or not (order or self._is_open(passage.target)):
            return False
        seas = (sea for sea in (passage.target, *unit.reach) if sea.carries_convoys)
        return any(self._is_open(sea) or isinstance(self._orders.get(sea), Convoy) for sea in seas)

    def _add(self, manoeuvres: Iterable[Manoeuvre]) -> None:
        self.found += [manoeuvre for manoeuvre in manoeuvres if manoeuvre and self._is_possible(manoeuvre)]

    def _is_possible(self, manoeuvre: Manoeuvre) -> bool:
        return not any(order.unit.province in self._orders for order in manoeuvre)

    def _is_open(self, place: Province) -> bool:
        return place in self._open.units and place not in self._orders

    def _is_new(self, decision: object, wanted: bool | None) -> bool:
        known = (decision, wanted) in self._followed
        self._followed.add((decision, wanted))
        return not known
