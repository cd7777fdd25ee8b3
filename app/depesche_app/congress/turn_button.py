from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche.congress import diplomacy
from depesche.congress.state import TURNS
from depesche_app.congress.page_state import PageState, Tab
from depesche_app.kit.widgets import button


def next_turn_button(sitting: PageState) -> QWidget:
    def go_on() -> None:
        if sitting.act(diplomacy.next_game_turn):
            sitting.view.drawer = None
            sitting.turn_to(Tab.DIPLOMACY)

    return button(_("End the game") if sitting.table.turn == TURNS else _("Next game turn"), go_on, name="next-turn")
