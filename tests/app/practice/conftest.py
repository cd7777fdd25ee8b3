import pytest

from tests.app.drafting.helpers import Player


@pytest.fixture
def beginner(window):
    window.begin()
    window.activateWindow()
    player = Player(window)
    player.press("door-practice")
    return player
