"""A plan as an ally may see it: the orders that the player picks, and nothing that follows from the others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text, _
from depesche.board.places import Power
from depesche.draft.promises import Dealings
from depesche.draft.what_if import Guess, guessed_moves
from depesche.house.facts import is_meant
from depesche.rules.legality import check_movement
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche.rules.reasons import Reason


class Secret(Enum):
    REAL_ORDER = Text("your real order")
    PROMISE = Text("promised to you")


@dataclass(frozen=True)
class Shareable:
    move: Guess
    secret: Secret | None  # such a move is shown only if the player picks it


def shareable(position: Position, moves: Iterable[Order], real: Iterable[Order], dealings: Dealings) -> list[Shareable]:
    secrets = [(order, Secret.REAL_ORDER) for order in real]
    secrets += [(promise.order, Secret.PROMISE) for promise in dealings.promises]

    def secret_in(move: Order) -> Secret | None:
        same = (kind for order, kind in secrets if order.unit.province is move.unit.province and is_meant(order, move))
        return next(same, None)

    written = guessed_moves(position, (completed(position, move) for move in moves))
    in_order = sorted(written, key=lambda one: (one.power.code, one.order.unit.province))
    return [Shareable(move, secret_in(move.order)) for move in in_order]


def completed(position: Position, move: Order) -> Order:
    """With unit letters and coasts, if it is legal."""
    checked = check_movement(position, position.units[move.unit.province].power, move)
    return move if isinstance(checked, Reason) else checked


def by_power(moves: Sequence[Guess]) -> dict[Power, list[Order]]:
    return {one.power: [move.order for move in moves if move.power is one.power] for one in moves}


def plan_as_text(position: Position, moves: Sequence[Guess]) -> str:
    """It names no game, so that nobody's program takes it for an order mail."""
    blocks = ("\n".join([f"{power}:", *map(str, orders)]) for power, orders in by_power(moves).items())
    return "\n\n".join([_("Proposal for {turn}", turn=position.phase.turn), *blocks]) + "\n"
