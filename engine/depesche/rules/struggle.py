"""The equations of a movement phase: attack, hold, defend and prevent strength."""

from collections.abc import Mapping, Sequence

from depesche.board.places import Power, Province
from depesche.rules.convoys import shortest_route
from depesche.rules.decisions import Decision, solve
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.units import Unit


class Passage(Decision):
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
        return not any(self.is_cut_by(attack, not optimistic) for attack in self.attacks)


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
        self.passage: Passage | None = None
        self.leaving: Attack | None = None  # the occupant's own move
        self.head_on = False

    def gets_there(self, optimistic: bool) -> bool:
        return self.passage is None or self.passage.holds(optimistic)

    def defender(self, optimistic: bool) -> Unit | None:
        vacated = self.leaving and not self.head_on and self.leaving.holds(optimistic)
        return None if vacated else self.occupant

    def attack_strength(self, optimistic: bool) -> int:
        defender = self.defender(optimistic)
        if defender and defender.power is self.unit.power:
            return 0
        return strength(self.backings, optimistic, defender.power if defender else None)

    def resistance(self, optimistic: bool) -> int:
        """The defend or hold strength that this move meets; `optimistic` is on the mover's behalf."""
        if self.leaving and self.head_on:
            return strength(self.leaving.backings, not optimistic)
        return strength(self.occupant_backings, not optimistic) if self.defender(optimistic) else 0

    def prevent_strength(self, optimistic: bool) -> int:
        if not self.gets_there(optimistic) or (self.leaving and self.head_on and self.leaving.holds(not optimistic)):
            return 0
        return strength(self.backings, optimistic)

    def judge(self, optimistic: bool) -> bool:
        if not self.gets_there(optimistic):
            return False
        force = self.attack_strength(optimistic)
        if force <= self.resistance(optimistic):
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
        for origin, order in orders.items():
            if isinstance(order, Move):
                target = order.target.province
                contest = self.attacks_on.setdefault(target, [])
                self.attacks[origin] = Attack(self.units[origin], order, self.units.get(target), contest)
                contest.append(self.attacks[origin])
        for origin, order in orders.items():
            if isinstance(order, Support):
                self._link_support(origin, order)
            elif isinstance(order, Convoy):
                attack = self.attacks.get(order.army.province)
                if attack and attack.order.target is order.target:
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
        self.backings[origin] = Backing(self.units[origin], place, self.attacks_on.get(origin, ()))
        backed.append(self.backings[origin])

    def _find_passages(self) -> list[Passage]:
        passages = []
        for origin, attack in self.attacks.items():
            unit, target = attack.unit, attack.order.target.province
            fleets = self.carriers.get(origin, ())
            own_fleet = fleets and any(self.units[sea].power is unit.power for sea in fleets)
            if own_fleet or attack.order.via_convoy or not unit.borders(target):
                attack.passage = Passage(origin, target, {sea: self.attacks_on.get(sea, ()) for sea in fleets})
                passages.append(attack.passage)
        return passages

    def _link_occupants(self) -> None:
        for origin, attack in self.attacks.items():
            if attack.occupant is None:
                if len(attack.contest) == 1 and not attack.passage:
                    attack.value = True
            elif leaving := self.attacks.get(attack.occupant.province):
                attack.leaving = leaving
                attack.head_on = leaving.order.target.province is origin and not attack.passage and not leaving.passage
            else:
                attack.occupant_backings = self.hold_backings.get(attack.occupant.province, ())


def _break_cycle(cycle: set[Decision]) -> None:
    """The convoys of a paradox fail (Szykman); without any it is a ring of moves, and all succeed."""
    passages = [decision for decision in cycle if isinstance(decision, Passage)]
    for passage in passages:
        passage.value = False
        passage.in_paradox = True
    if not passages:
        for decision in cycle:
            decision.value = True
