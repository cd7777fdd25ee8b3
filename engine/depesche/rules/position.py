from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from depesche.board.board import Board, BuildRule
from depesche.board.places import Power, Province
from depesche.rules.phase import Phase
from depesche.rules.units import Unit, UnitKind


class GameEnding(StrEnum):
    """What has ended a game, other than the centres or a vote. Files store these values."""

    AGREED_DRAW = "draw"
    CONCESSION = "concession"
    ABANDONED = "abandoned"
    LAST_YEAR = "last year"


@dataclass(frozen=True, slots=True)
class Position:
    """A snapshot of the board before a phase. The mappings are never changed once it is made."""

    board: Board
    phase: Phase
    units: Mapping[Province, Unit]
    owners: Mapping[Province, Power]
    dislodged: Mapping[Province, Unit] = field(default_factory=dict)  # those that still have to retreat
    attacked_from: Mapping[Province, Province] = field(default_factory=dict)  # not for an attack by convoy
    standoffs: frozenset[Province] = frozenset()
    winner: Power | None = None
    draw: tuple[Power, ...] = ()
    joint_winners: tuple[Power, ...] = ()  # all powers of a player who has won with their centres together
    ending: GameEnding | None = None

    def __hash__(self) -> int:
        return hash((self.phase, frozenset(self.units.values()), frozenset(self.owners.items())))

    @property
    def is_over(self) -> bool:
        return bool(self.winner or self.draw or self.ending)

    @property
    def is_ended_by_hand(self) -> bool:
        return self.ending not in (None, GameEnding.LAST_YEAR)

    @property
    def before_ending(self) -> "Position":
        """As it was before the GM ended the game, if he has."""
        return replace(self, winner=None, draw=(), joint_winners=(), ending=None) if self.is_ended_by_hand else self

    @property
    def winners(self) -> tuple[Power, ...]:
        return self.joint_winners or ((self.winner,) if self.winner else ())

    @property
    def victor(self) -> str:
        return " + ".join(power.name for power in self.winners)

    @property
    def survivors(self) -> list[Power]:
        alive = {unit.power for unit in (*self.units.values(), *self.dislodged.values())} | {*self.owners.values()}
        return [power for power in self.board.powers.values() if power in alive]

    @property
    def carriers(self) -> Collection[Province]:
        """Where fleets stand that could convoy, among provinces that carry no convoys."""
        if not self.board.has_convoying_coasts:
            return self.units.keys()
        return {place for place, unit in self.units.items() if unit.kind is UnitKind.FLEET}

    def is_closed(self, place: Province) -> bool:
        return self.board.neutrality is not None and place in self.board.closed_in(self.phase.turn.year)

    def units_of(self, power: Power) -> list[Unit]:
        return _of(self.units, power)

    def dislodged_of(self, power: Power) -> list[Unit]:
        return _of(self.dislodged, power)

    def centres_of(self, power: Power) -> list[Province]:
        return sorted(province for province, owner in self.owners.items() if owner is power)

    def lacks_a_home_to_build(self, power: Power) -> bool:
        return self.board.build_rule is BuildRule.ANYWHERE_WITH_A_HOME and not any(
            owner is power is place.home_of for place, owner in self.owners.items()
        )

    def free_build_sites(self, power: Power) -> list[Province]:
        if self.lacks_a_home_to_build(power):
            return []
        owned = (place for place, owner in self.owners.items() if owner is power)
        return sorted(place for place in owned if place not in self.units and self.board.may_build(power, place))

    def surplus(self, power: Power) -> int:
        """Centres less units."""
        return [*self.owners.values()].count(power) - [unit.power for unit in self.units.values()].count(power)

    def surpluses(self) -> dict[Power, int]:
        """`surplus` for all powers at once."""
        counts = dict.fromkeys(self.board.powers.values(), 0)
        for owner in self.owners.values():
            counts[owner] += 1
        for unit in self.units.values():
            counts[unit.power] -= 1
        return counts

    def adjustments_due(self, power: Power) -> int:
        """The builds that the power has room for or, below zero, the removals that it owes."""
        surplus = self.surplus(power)
        return min(surplus, len(self.free_build_sites(power))) if surplus > 0 else surplus


def _of(units: Mapping[Province, Unit], power: Power) -> list[Unit]:
    return sorted((unit for unit in units.values() if unit.power is power), key=lambda unit: unit.province.code)
