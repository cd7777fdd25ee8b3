"""What follows a phase: ownership, victory, and the skipping of phases with nothing to do."""

from collections import Counter
from collections.abc import Mapping

from depesche.board.places import Province
from depesche.rules.phase import Phase, Season, Step
from depesche.rules.position import Position
from depesche.rules.units import Unit


def after_retreats(before: Position, units: Mapping[Province, Unit]) -> Position:
    """The position once every unit of this turn has come to rest."""
    board, turn = before.board, before.phase.turn
    if turn.season is Season.SPRING:
        return next_turn(before, units)
    owners = dict(before.owners)
    for province, unit in units.items():
        if province.is_centre:
            owners[province] = unit.power
    winner = board.victor(Counter(owners.values()))
    winter = Position(board, Phase(turn, Step.ADJUSTMENTS), units, owners, winner=winner)
    if winner or any(surplus and winter.adjustments_due(power) for power, surplus in winter.surpluses().items()):
        return winter
    return next_turn(winter, units)


def next_turn(before: Position, units: Mapping[Province, Unit]) -> Position:
    return Position(before.board, Phase(before.phase.turn.following), units, before.owners)
