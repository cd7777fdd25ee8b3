"""A drafted turn of the example game, for screenshots."""

import tempfile
from pathlib import Path

from depesche.desk.demo import play_demo
from depesche.draft.game import Draft, PlayerGame, Received
from depesche.draft.library import GameStore, SavedGame
from depesche.draft.worksheet import Worksheet
from depesche.notation.reader import read_orders
from depesche_app.drafting.screen import PlayerScreen
from tests.helpers import TURKEY, P

ORDERS = """
A CON - SEV
F BLA C A CON - SEV
A RUM S A CON - SEV
A BUL S A RUM
"""


def stage(window) -> None:
    """Turkey has ordered a landing in Sevastopol, and is about to move its last fleet."""
    with tempfile.TemporaryDirectory() as folder:
        desk = play_demo(Path(folder, "demo.depesche"))
        first, *later = (Received(desk.report(turn)) for turn in desk.turns())
    game = PlayerGame.begun_with(first, TURKEY, first.report.game.id)
    for received in later:
        game.take_report(received)
    sheet = read_orders(ORDERS, game.position, TURKEY).sheet
    game.draft = Draft(Worksheet.of(game.position, TURKEY, sheet).text)
    store = GameStore(game)
    store.save()
    screen = PlayerScreen(SavedGame(store.path))
    window.show_screen(screen)
    screen.table.bench.page.click(P["SMY"].whole)
