"""The example in the opening mail, in the current language."""

from depesche.board.board import Board
from depesche.notation.sheet import Entry, OrderSheet, RetreatList
from depesche.notation.writer import standard_sentence, write_sheet
from depesche.rules.options import builds_in, move_targets, support_options
from depesche.rules.orders import Hold, Move, Order
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.units import Unit

_MOST_UNITS = 3


def example_orders(board: Board) -> str:
    """The board's own, or else one that is made up from its opening."""
    position = opening_position(board)
    if board.example_mails or not position.units_of(board.example_power):
        example = board.example_mail.replace("{sentence}", standard_sentence())
    else:
        example = write_sheet(_made_up(position)).strip("\n")
    return "\n".join(f"    {line}".rstrip() for line in example.split("\n"))


def _made_up(position: Position) -> OrderSheet:
    units = position.units_of(position.board.example_power)
    orders = _supported_move(position, units)
    mover = position.units[orders[0].unit.province]
    orders += [Hold(unit.name) for unit in units if all(one.unit.province is not unit.province for one in orders)]
    free = [place for place in move_targets(position, mover) if place.province not in position.units]
    return OrderSheet(
        tuple(map(Entry, orders[:_MOST_UNITS])),
        (RetreatList(mover.name, tuple(free[::-1][:2])),) if free else (),
        standard_retreat=True,
        adjustments=tuple(map(Entry, builds_in([mover.province])[:1] if mover.province.is_centre else ())),
    )


def _supported_move(position: Position, units: list[Unit]) -> list[Order]:
    """Or a move alone, or a hold, where the units stand too far apart."""
    own = {unit.province for unit in units}
    for support in (one for unit in units for one in support_options(position, unit)):
        goal = support.target
        if goal and support.supported.province in own and not (goal.province in own or goal.province.coasts):
            return [Move(support.supported, goal), support]
    moves = (Move(unit.name, target) for unit in units for target in move_targets(position, unit))
    return [next((move for move in moves if move.target.province not in own), Hold(units[0].name))]
