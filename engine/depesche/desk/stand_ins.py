"""Powers that the computer plays. Their moves are drawn once a turn and stored, and no undo drops them."""

import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from depesche.base.cancelling import ask_now
from depesche.base.files import Json
from depesche.board.places import Power
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.house.seating import Seating
from depesche.rules.codes import order_code, parse_order
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.position_json import position_to_json


@dataclass(frozen=True)
class StandIns:
    """Those of the turn for which `position` waits."""

    game: GameFile
    position: Position
    seating: Seating

    @property
    def powers(self) -> list[Power]:
        return [power for power in self.position.survivors if power in self.seating.stand_ins]

    def undrawn(self) -> list[Power]:
        return [power for power in self.powers if self._drawing(power) is None]

    def seated(self) -> Seating:
        """Until its orders are drawn, a power is in civil disorder."""
        drawn = {power: drawing for power in self.powers if (drawing := self._drawing(power))}
        return replace(self.seating, deciders={power: partial(_orders, power, one) for power, one in drawn.items()})

    def keep(self, drawing: Json, at: datetime) -> None:
        """Unless another program was first, or the game has moved on meanwhile."""
        if drawing["position"] == position_to_json(self.position) and any(
            power.code == drawing["power"] for power in self.undrawn()
        ):
            self.game.add_event(self.position.phase.turn, Event(EventKind.STAND_IN_DRAWN, at, drawing))

    def _drawing(self, power: Power) -> Json | None:
        """Moves fit only the position that they were drawn for, which an edit or a correction may have changed."""
        phase = self.position.phase
        events = self.game.events(phase.turn, EventKind.STAND_IN_DRAWN)
        own = [event.details for event in events if event.details["power"] == power.code]
        if phase.step is not Step.MOVES:
            return next(iter(own), None)  # only its seed is needed
        return next((details for details in own if details["position"] == position_to_json(self.position)), None)


def drawings(position: Position, powers: Sequence[Power]) -> Iterator[Json]:
    """It takes up to two seconds a power. The seed settles the retreats and builds that may follow."""
    from depesche.tactics.player import choose_orders  # it loads numpy

    for power in powers:
        ask_now()
        seed = secrets.randbits(31)
        moves = choose_orders(position, power, seed=seed) if position.phase.step is Step.MOVES else []
        yield {
            "power": power.code,
            "position": position_to_json(position),
            "seed": seed,
            "moves": [*map(order_code, moves)],
        }


def _orders(power: Power, drawing: Json, position: Position) -> Sequence[Order]:
    step = position.phase.step
    if step is Step.MOVES:
        return [parse_order(position.board, code) for code in drawing["moves"]]
    if not (position.dislodged_of(power) if step is Step.RETREATS else position.adjustments_due(power)):
        return ()
    from depesche.tactics.player import choose_orders  # it loads numpy

    return choose_orders(position, power, seed=drawing["seed"])
