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
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.reasons import Reason


class Secret(Enum):
    REAL_ORDER = Text("shows a real order")
    PROMISE = Text("shows a promise")


@dataclass(frozen=True)
class Shareable:
    move: Guess
    secret: Secret | None  # such a move is shown only if the player picks it


def shareable(position: Position, moves: Iterable[Order], real: Iterable[Order], dealings: Dealings) -> list[Shareable]:
    secrets = [(order, Secret.REAL_ORDER) for order in real]
    secrets += [(promise.order, Secret.PROMISE) for promise in dealings.promises]

    def secret_in(move: Order) -> Secret | None:
        pairs = ((order, kind, told) for told in _told_by(move) for order, kind in secrets)
        return next(
            (
                kind
                for order, kind, told in pairs
                if order.unit.province is told.unit.province and is_meant(order, told)
            ),
            None,
        )

    written = guessed_moves(position, (completed(position, move) for move in moves))
    in_order = sorted(written, key=lambda one: (one.power.code, one.order.unit.province))
    return [Shareable(move, secret_in(move.order)) for move in in_order]


def _told_by(move: Order) -> list[Order]:
    """A support or convoy spells out the move that it helps."""
    if isinstance(move, Support | Convoy) and move.target:
        return [move, Move(move.supported if isinstance(move, Support) else move.army, move.target)]
    return [move]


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
