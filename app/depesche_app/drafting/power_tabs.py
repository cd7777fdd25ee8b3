from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabBar

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.house.seating import names_within
from depesche.rules.units import UnitKind
from depesche_app.drafting.unit_icons import unit_icon
from depesche_app.kit.widgets import literal, tooltip

_MOST_LETTERS = 46


def power_tabs(powers: Sequence[Power], shown: Power, turn_to: Callable[[Power], object]) -> QTabBar:
    """For a player with several powers."""
    tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
    tabs.setElideMode(Qt.TextElideMode.ElideRight)
    tabs.setObjectName("powers")
    tabs.setAccessibleName(_("Your powers"))
    tabs.setToolTip(
        tooltip(_("The map takes the moves of all your powers. Retreats, builds and text are one power's."))
    )
    for power, name in zip(powers, names_within(powers, _MOST_LETTERS), strict=True):
        tabs.addTab(unit_icon(UnitKind.ARMY, power), literal(name))
    tabs.setCurrentIndex(powers.index(shown))
    tabs.currentChanged.connect(lambda number: turn_to(powers[number]))
    return tabs
