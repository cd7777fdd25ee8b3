"""Which powers share a player, and which have none."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from depesche.base.i18n import language
from depesche.board.board import Board, distances
from depesche.board.places import Power
from depesche.rules.orders import Order, Remove
from depesche.rules.phase import Phase, Season, Step
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult
from depesche.rules.units import UnitKind

Side = tuple[Power, ...]  # the powers of one player


@dataclass(frozen=True, slots=True)
class Seating:
    sides: tuple[Side, ...] = ()  # only those of several powers
    disorder: frozenset[Power] = frozenset()
    counts_by_side: bool = False  # the centres of a player's powers are added up for victory
    stand_ins: frozenset[Power] = frozenset()  # those in `disorder` for which the computer orders
    deciders: Mapping[Power, Callable[[Position], Sequence[Order]]] = field(default_factory=dict, compare=False)

    @classmethod
    def first_on(cls, board: Board) -> "Seating":
        sides = tuple(tuple(board.powers[code] for code in side) for side in board.first_sides if side[1:])
        return cls(sides, frozenset(board.powers[code] for code in board.first_disorder), board.counts_by_side)

    def side_of(self, power: Power | None) -> Side:
        return next((side for side in self.sides if power in side), (power,) if power else ())

    def all_sides(self, board: Board) -> list[Side]:
        """Also those of one power, and of none that is played."""
        return list(dict.fromkeys(map(self.side_of, board.powers.values())))

    def awaits_coin(self, power: Power) -> bool:
        neutrality = power.board.neutrality
        return neutrality is not None and neutrality.power == power.code and self.side_of(power) == (power,)

    def is_played(self, power: Power, year: int) -> bool:
        neutrality = power.board.neutrality
        is_neutral = neutrality and neutrality.power == power.code and year <= neutrality.last_year
        return not (power in self.disorder or is_neutral or self.awaits_coin(power))

    def in_play(self, power: Power | None, position: Position) -> Side:
        """The powers for which that power's player gives orders now."""
        year, survivors = position.phase.turn.year, position.survivors
        return tuple(one for one in self.side_of(power) if one in survivors and self.is_played(one, year))

    def orders_without_a_player(self, position: Position, power: Power) -> list[Order]:
        """Only the GM's desk has `deciders`: nobody else can know what a stand-in will do."""
        return [*self.deciders[power](position)] if power in self.deciders else disorder_orders(position, power)

    def with_victory(self, result: PhaseResult) -> PhaseResult:
        """Once the autumn's centres have changed hands, a player wins whose powers own enough of them together."""
        before, after = result.before.phase, result.after
        if before.turn.season is Season.SPRING or before.step is Step.ADJUSTMENTS or after.dislodged:
            return result
        if not self.counts_by_side:
            return result
        counts = Counter(after.owners.values())
        side_of = {power: side for side in self.sides for power in side}
        side = after.board.victor(Counter(side_of.get(power, (power,)) for power in after.owners.values()))
        if side is None or side not in self.sides:
            return result
        winter, strongest = Phase(before.turn, Step.ADJUSTMENTS), max(side, key=counts.__getitem__)
        return replace(result, after=replace(after, phase=winter, winner=strongest, joint_winners=side))


def side_name(side: Side, most: int = 1000) -> str:
    return " + ".join(names_within(side, most))


def names_within(side: Sequence[Power], most: int) -> list[str]:
    """The shortest names, or else abbreviations, where the usual ones together take more than `most` letters."""
    usual = [power.name for power in side]
    shortest = [min(power.names[language()][:2], key=len) for power in side]
    fitting = (names for names in (usual, shortest) if len(" + ".join(names)) <= most or not side[1:])
    return next(fitting, [power.short_name for power in side])


def disorder_orders(position: Position, power: Power) -> list[Order]:
    """It holds, disbands and never builds. It removes what is farthest from home, fleets first, then by name."""
    if position.phase.step is not Step.ADJUSTMENTS:
        return []
    steps = distances(position.board.home_centres(power) or position.centres_of(power))
    units = sorted(
        position.units_of(power),
        key=lambda unit: (-steps.get(unit.province, 0), unit.kind is UnitKind.ARMY, unit.province.names["en"].lower()),
    )
    return [Remove(unit.name) for unit in units[: max(0, -position.surplus(power))]]
