"""The equations of a movement phase: attack, hold, defend and prevent strength."""

from collections.abc import Mapping, Sequence

from depesche.board.places import Power, Province
from depesche.rules.convoys import shortest_route
from depesche.rules.decisions import Decision, solve
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.units import Unit


class ConvoyRoute(Decision):
    """Whether a convoyed army has an unbroken chain of fleets."""

    __slots__ = ("fleets", "in_paradox", "origin", "target")

    def __init__(self, origin: Province, target: Province, fleets: dict[Province, Sequence["Attack"]]) -> None:
        self.value = None
        self.origin = origin
        self.target = target
        self.fleets = fleets  # each with the attacks on it
        self.in_paradox = False

    def route(self, optimistic: bool) -> tuple[Province, ...]:
        afloat = [sea for sea, attacks in self.fleets.items() if not any(a.holds(not optimistic) for a in attacks)]
        return shortest_route(self.origin, self.target, afloat)

    def judge(self, optimistic: bool) -> bool:
        return bool(self.route(optimistic))


class Backing(Decision):
    """Whether a support is given."""

    __slots__ = ("attacks", "place", "unit")

    def __init__(self, unit: Unit, place: Province, attacks: Sequence["Attack"]) -> None:
        self.value = None if attacks else True
        self.unit = unit
        self.place = place
        self.attacks = attacks

    def is_cut_by(self, attack: "Attack", likely: bool) -> bool:
        if attack.unit.power is self.unit.power:
            return False
        return attack.holds(likely) if attack.unit.province is self.place else attack.gets_there(likely)

    def judge(self, optimistic: bool) -> bool:
        for attack in self.attacks:  # noqa: SIM110 (a generator takes twice as long)
            if self.is_cut_by(attack, not optimistic):
                return False
        return True


def strength(backings: Sequence[Backing], optimistic: bool, without: Power | None = None) -> int:
    total = 1
    for backing in backings:
        if backing.unit.power is not without and backing.holds(optimistic):
            total += 1
    return total


class Attack(Decision):
    """Whether a move succeeds."""

    __slots__ = (
        "backings",
        "contest",
        "head_on",
        "leaving",
        "occupant",
        "occupant_backings",
        "order",
        "passage",
        "unit",
    )

    def __init__(self, unit: Unit, order: Move, occupant: Unit | None, contest: list["Attack"]) -> None:
        self.value = None
        self.unit = unit
        self.order = order
        self.occupant = occupant
        self.contest = contest  # all moves into the same province, this one included
        self.backings: list[Backing] = []
        self.occupant_backings: Sequence[Backing] = ()
        self.passage: ConvoyRoute | None = None
        self.leaving: Attack | None = None  # the occupant's own move
        self.head_on = False

    def gets_there(self, optimistic: bool) -> bool:
        return self.passage is None or self.passage.holds(optimistic)

    def defender(self, optimistic: bool) -> Unit | None:
        vacated = self.leaving and not self.head_on and self.leaving.holds(optimistic)
        return None if vacated else self.occupant

    def attack_strength(self, optimistic: bool) -> int:
        return self._force_against(self.defender(optimistic), optimistic)

    def _force_against(self, defender: Unit | None, optimistic: bool) -> int:
        if defender and defender.power is self.unit.power:
            return 0
        return strength(self.backings, optimistic, defender.power if defender else None) if self.backings else 1

    def resistance(self, optimistic: bool) -> int:
        """The defend or hold strength that this move meets; `optimistic` is on the mover's behalf."""
        return self._defence(optimistic) if self.defender(optimistic) else 0

    def _defence(self, optimistic: bool) -> int:
        return strength(self.occupant_backings, not optimistic) if self.occupant_backings else 1

    def prevent_strength(self, optimistic: bool) -> int:
        if not self.gets_there(optimistic) or (self.leaving and self.head_on and self.leaving.holds(not optimistic)):
            return 0
        return strength(self.backings, optimistic) if self.backings else 1

    def judge(self, optimistic: bool) -> bool:
        if self.passage and not self.passage.holds(optimistic):
            return False
        defender = self.defender(optimistic)
        force = self._force_against(defender, optimistic)
        if defender and force <= self._defence(optimistic):
            return False
        for rival in self.contest:
            if rival is not self and rival.prevent_strength(not optimistic) >= force:
                return False
        return True


class Struggle:
    """Legal orders, linked to each other and decided. All mappings are by the province of the ordered unit."""

    def __init__(self, position: Position, orders: Mapping[Province, Order]) -> None:
        self.units = position.units
        self.attacks: dict[Province, Attack] = {}
        self.attacks_on: dict[Province, list[Attack]] = {}
        self.backings: dict[Province, Backing] = {}  # only supports that match an order
        self.hold_backings: dict[Province, list[Backing]] = {}
        self.carriers: dict[Province, list[Province]] = {}  # for an army, the fleets ordered to convoy its move
        units, others = self.units, []
        for origin, order in orders.items():
            if isinstance(order, Move):
                target = order.target.province
                contest = self.attacks_on.setdefault(target, [])
                attack = self.attacks[origin] = Attack(units[origin], order, units.get(target), contest)
                contest.append(attack)
            else:
                others.append((origin, order))
        for origin, order in others:
            if isinstance(order, Support):
                self._link_support(origin, order)
            elif isinstance(order, Convoy):
                carried = self.attacks.get(order.army.province)
                if carried and carried.order.target is order.target:
                    self.carriers.setdefault(order.army.province, []).append(origin)
        passages = self._find_passages()
        self._link_occupants()
        solve([*passages, *self.backings.values(), *self.attacks.values()], _break_cycle)

    def _link_support(self, origin: Province, order: Support) -> None:
        supported, target = order.supported.province, order.target
        attack = self.attacks.get(supported)
        if target is None and attack is None:
            place, backed = supported, self.hold_backings.setdefault(supported, [])
        elif target and attack and target in (attack.order.target, attack.order.target.province.whole):
            place, backed = target.province, attack.backings
        else:
            return
        backing = self.backings[origin] = Backing(self.units[origin], place, self.attacks_on.get(origin, ()))
        backed.append(backing)

    def _find_passages(self) -> list[ConvoyRoute]:
        passages = []
        for origin, attack in self.attacks.items():
            target = attack.order.target.province
            by_sea = attack.order.via_convoy or target not in attack.unit.reach
            if by_sea or (origin in self.carriers and self._has_own_carrier(attack.unit)):
                fleets = self.carriers.get(origin, ())
                attack.passage = ConvoyRoute(origin, target, {sea: self.attacks_on.get(sea, ()) for sea in fleets})
                passages.append(attack.passage)
        return passages

    def _has_own_carrier(self, army: Unit) -> bool:
        return any(self.units[sea].power is army.power for sea in self.carriers[army.province])

    def _link_occupants(self) -> None:
        for origin, attack in self.attacks.items():
            if attack.occupant is None:
                if len(attack.contest) == 1 and not attack.passage:
                    attack.value = True
            elif leaving := self.attacks.get(attack.occupant.province):
                attack.leaving = leaving
                attack.head_on = leaving.order.target.province is origin and not attack.passage and not leaving.passage
                if attack.head_on:
                    attack.occupant_backings = leaving.backings
            else:
                attack.occupant_backings = self.hold_backings.get(attack.occupant.province, ())


def _break_cycle(cycle: set[Decision]) -> None:
    """The convoys of a paradox fail (Szykman); without any it is a ring of moves, and all succeed."""
    passages = [decision for decision in cycle if isinstance(decision, ConvoyRoute)]
    for passage in passages:
        passage.value = False
        passage.in_paradox = True
    if not passages:
        for decision in cycle:
            decision.value = True
