"""From a click in the player's window to its warnings or its what-if result, on a full board."""

import statistics
import time

from PySide6.QtWidgets import QApplication

from depesche.draft.library import GameStore, SavedGame
from depesche.rules.orders import Move
from depesche_app.drafting.screen import PlayerScreen
from depesche_app.shell.window import MainWindow
from tests.draft.helpers import game_at, random_turns
from tests.drafting.helpers import Player


def _moves(turn, powers):
    for power, orders in turn.phases[0].orders.items():
        for order in orders:
            if (
                power in powers
                and isinstance(order, Move)
                and turn.before.units[order.unit.province].borders(order.target.province)
            ):
                yield order.unit.location.code, order.target.code


def _timed(player, moves):
    answered, painted = [], []
    for origin, target in moves:
        player.click(origin)
        QApplication.processEvents()
        start = time.perf_counter()
        player.click(target)
        answered.append((time.perf_counter() - start) * 1000)
        QApplication.processEvents()
        painted.append((time.perf_counter() - start) * 1000)
        if menu := QApplication.activePopupWidget():
            menu.close()
    return [f"{statistics.median(times):.0f} ms median, {max(times):.0f} ms at most" for times in (answered, painted)]


def measure() -> list[tuple[str, str]]:
    turn = max((one for one in random_turns(0, 30) if one.turn.season), key=lambda one: len(one.before.units))
    where = turn.before
    power = max(where.survivors, key=lambda one: len(where.units_of(one)))
    window = MainWindow()
    store = GameStore(game_at(where, power))
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
    window.show()
    player = Player(window)
    own = [(unit.location.code, unit.steps()[choice].code) for choice in (0, -1) for unit in where.units_of(power)]
    warnings = _timed(player, own)
    player.tab("what-if")
    results = _timed(player, _moves(turn, set(where.survivors) - {power}))
    window.close()
    units, mine = len(where.units), len(where.units_of(power))
    return [
        (f"Player: warnings after a click ({mine} own units)", warnings[0]),
        ("Player: the same, with map and panel repainted", warnings[1]),
        (f"Player: what-if result after a click ({units} units, autumn)", results[0]),
        ("Player: the same, with map and panel repainted", results[1]),
    ]
