import pytest

from depesche_app.kit.actions import Menu
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import column
from depesche_app.map.panel import MapPanel
from depesche_app.map.scene import Scene
from tests.app.map.helpers import crowded_turn


class MapScreen(Screen):
    def __init__(self):
        super().__init__()
        turn = crowded_turn()
        self.panel = MapPanel(Scene.played(turn, "D-7"), lambda: [turn])
        self.setLayout(column(self.panel))

    def menus(self):
        return {Menu.FILE: self.panel.file_entries(), Menu.VIEW: self.panel.view_entries()}


@pytest.fixture
def panel(window, qapp):
    """A crowded turn in the real window."""
    screen = MapScreen()
    window.show_screen(screen)
    qapp.processEvents()
    return screen.panel


@pytest.fixture
def view(panel):
    return panel.view
