import pytest

from depesche.draft.saved_games import GameStore, SavedGame
from depesche_app.drafting.screen import PlayerScreen
from tests.app.drafting.helpers import Player
from tests.draft.helpers import EXAMPLE, game_at
from tests.helpers import RUSSIA


@pytest.fixture
def sit_down(window):
    """Opens a game at a position, as its player."""

    def at(where=EXAMPLE, power=RUSSIA):
        store = GameStore(game_at(where, power))
        store.save()
        window.show_screen(PlayerScreen(SavedGame(store.path)))
        window.activateWindow()
        return Player(window)

    return at


@pytest.fixture
def player(sit_down):
    return sit_down()


@pytest.fixture
def newcomer(window):
    window.show_screen(PlayerScreen())
    return Player(window)
