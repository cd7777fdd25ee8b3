"""A drafted turn of the example game, for screenshots."""

import tempfile
from pathlib import Path

from depesche.desk.demo import play_demo
from depesche.draft.game import Draft, PlayerGame, Received
from depesche.draft.saved_games import GameStore, SavedGame
from depesche.draft.worksheet import Worksheet
from depesche.reading.reader import read_orders
from depesche_app.drafting.screen import PlayerScreen
from tests.helpers import FRANCE

ORDERS = """
A PAR - BUR
A MAR S A PAR - BUR
A BEL S A PAR - BUR
F BRE - ENG
F POR - MAO
A SPA - GAS
"""


def stage(window) -> None:
    """France sets out to win Burgundy back, and its fleets turn north."""
    with tempfile.TemporaryDirectory() as folder:
        desk = play_demo(Path(folder, "demo.depesche"))
        first, *later = (Received(desk.report(turn)) for turn in desk.turns())
    game = PlayerGame.begun_with(first, FRANCE, first.report.game.id)
    for received in later:
        game.take_report(received)
    sheet = read_orders(ORDERS, game.position, FRANCE).sheet
    game.draft = Draft(Worksheet.of(game.position, FRANCE, sheet).text)
    store = GameStore(game)
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
