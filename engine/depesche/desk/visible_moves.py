from depesche.desk.desk import Desk
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import opened
from depesche.house.revisions import last_orders
from depesche.rules.orders import Orders
from depesche.rules.phase import Step


def visible_moves(desk: Desk) -> Orders:
    """The moves that count so far, to draw on the map. Until a GM who plays has sealed, only his own."""
    with opened(desk.path) as game:
        state = TurnState(game)
        if state.position.phase.step is not Step.MOVES:
            return {}
        powers = [
            power for power in state.position.survivors if not state.awaits_seal or power is state.settings.gm_power
        ]
        return {power: orders for power in powers if (orders := [one.order for one in last_orders(state.sheet(power))])}
