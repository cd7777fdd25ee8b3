"""A movement phase: the position that comes of it, and each order's reason."""

from dataclasses import replace

from depesche.board.places import Province
from depesche.rules.convoys import shortest_route
from depesche.rules.legality import is_open_to_retreat
from depesche.rules.next_phase import after_retreats
from depesche.rules.orders import Convoy, Hold, Move, Order, Orders, Support
from depesche.rules.phase import Phase, Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import Outcome
from depesche.rules.strengths import Attack, ConvoyRoute, Struggle, strength
from depesche.rules.submission import submit
from depesche.rules.units import Unit, unit_at


class Movement:
    def __init__(self, position: Position, orders: Orders) -> None:
        self._position = position
        self._submission = submit(position, orders)
        self._struggle = Struggle(position, self._submission.legal)
        self._victors: dict[Province, Attack] = {}  # by the province of the unit that each dislodged
        self.after = self._carry_out()

    def _carry_out(self) -> Position:
        before = self._position
        units = dict(before.units)
        arrivals = [attack for attack in self._struggle.attacks.values() if attack.value]
        for attack in arrivals:
            del units[attack.unit.province]
        for attack in arrivals:
            target = attack.order.target
            if target.province in units:
                self._victors[target.province] = attack
            units[target.province] = unit_at(attack.unit.power, attack.unit.kind, target)
        if not self._victors:
            return after_retreats(before, units)
        standoffs = frozenset(
            place
            for place, contest in self._struggle.attacks_on.items()
            if place not in units and any(attack.prevent_strength(True) for attack in contest)
        )
        origins = {place: attack.unit.province for place, attack in self._victors.items() if not attack.passage}
        phase = Phase(before.phase.turn, Step.RETREATS)
        waiting = Position(before.board, phase, units, before.owners, {}, origins, standoffs)
        beaten = [before.units[place] for place in self._victors]
        able = {
            unit.province: unit for unit in beaten if any(is_open_to_retreat(waiting, unit, to) for to in unit.reach)
        }
        if not able:
            return after_retreats(before, units)
        origins = {place: origin for place, origin in origins.items() if place in able}
        return Position(before.board, phase, units, before.owners, able, origins, standoffs)

    def outcomes(self) -> list[Outcome]:
        units, legal = self._position.units, self._submission.legal
        found = [
            Outcome(units[at].power, order, self._reason(units[at], order), units[at]) for at, order in legal.items()
        ]
        for power, order, reason in self._submission.rejected:
            unit = units.get(order.unit.province)
            found.append(Outcome(power, order, reason, unit if unit and unit.power is power else None))
        addressed = {outcome.unit for outcome in found}
        found += [
            Outcome(unit.power, Hold(unit.name), self._holding(unit), unit, ordered=False)
            for unit in units.values()
            if unit not in addressed
        ]
        return [self._completed(outcome) for outcome in found]

    def _completed(self, outcome: Outcome) -> Outcome:
        unit = outcome.unit
        if unit is None:
            return outcome
        place = unit.province
        attack = self._struggle.attacks.get(place)
        if attack and (passage := attack.passage) and not outcome.reason.illegal:
            outcome = replace(outcome, route=passage.route(True) or _ordered_route(passage))
        if place in self._victors:
            outcome = replace(outcome, dislodged=self._holding(unit), destroyed=place not in self.after.dislodged)
        return outcome

    def _reason(self, unit: Unit, order: Order) -> Reason:
        if isinstance(order, Move):
            return self._moving(self._struggle.attacks[unit.province])
        if isinstance(order, Support):
            return self._supporting(unit, order)
        if isinstance(order, Convoy):
            return self._convoying(unit, order)
        return self._holding(unit)

    def _holding(self, unit: Unit) -> Reason:
        if victor := self._victors.get(unit.province):
            return Reason(Why.DISLODGED, victor.unit, (victor.resistance(True), victor.attack_strength(True)))
        attacks = [attack for attack in self._struggle.attacks_on.get(unit.province, ()) if attack.gets_there(True)]
        if attacks:
            strongest = min(attacks, key=lambda attack: (-attack.attack_strength(True), attack.unit.province))
            own, other = strongest.resistance(True), strongest.attack_strength(True)
            if own >= other > 0:
                return Reason(Why.WITHSTOOD, strongest.unit, (own, other))
        return Reason(Why.HELD)

    def _moving(self, attack: Attack) -> Reason:
        if attack.passage and not attack.passage.value:
            return self._no_passage(attack.passage)
        force, resistance, defender = attack.attack_strength(True), attack.resistance(True), attack.defender(True)
        rivals = [(other.prevent_strength(True), other.unit) for other in attack.contest if other is not attack]
        prevent, rival = min(rivals, key=lambda pair: (-pair[0], pair[1].province), default=(0, None))
        if attack.value:
            if defender:
                return Reason(Why.DISLODGES, defender, (force, resistance))
            return Reason(Why.PREVAILED, rival, (force, prevent)) if prevent else Reason(Why.MOVED)
        if defender and defender.power is attack.unit.power:
            return Reason(Why.OWN_UNIT, defender)
        if prevent > resistance:
            return Reason(Why.STANDOFF if force == prevent else Why.OUTMATCHED, rival, (force, prevent))
        if strength(attack.backings, True) > resistance:
            return Reason(Why.SUPPORT_AGAINST_OWN, defender, (force, resistance))
        return Reason(Why.STANDOFF if force == resistance else Why.REPELLED, defender, (force, resistance))

    def _no_passage(self, passage: ConvoyRoute) -> Reason:
        route = _ordered_route(passage)
        if not route:
            return Reason(Why.NO_CONVOY)
        if passage.in_paradox:
            return Reason(Why.PARADOX)
        return Reason(Why.CONVOY_BROKEN, self._position.units[next(sea for sea in route if sea in self._victors)])

    def _supporting(self, unit: Unit, order: Support) -> Reason:
        backing = self._struggle.backings.get(unit.province)
        if backing is None:
            return Reason(Why.UNMATCHED, self._position.units[order.supported.province])
        cutters = [attack.unit for attack in backing.attacks if backing.is_cut_by(attack, True)]
        if cutters:
            return Reason(Why.SUPPORT_CUT, min(cutters, key=lambda cutter: cutter.province))
        return Reason(Why.SUPPORTED)

    def _convoying(self, fleet: Unit, order: Convoy) -> Reason:
        army = self._position.units[order.army.province]
        if fleet.province in self._victors:
            return self._holding(fleet)
        if fleet.province not in self._struggle.carriers.get(army.province, ()):
            return Reason(Why.UNMATCHED, army)
        passage = self._struggle.attacks[army.province].passage
        if passage is None:
            return Reason(Why.WENT_BY_LAND, army)
        return Reason(Why.CONVOYED) if passage.value else self._no_passage(passage)


def _ordered_route(passage: ConvoyRoute) -> tuple[Province, ...]:
    return shortest_route(passage.origin, passage.target, passage.fleets)
