"""Menus as data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from depesche.base.i18n import Text
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import literal


class Menu(Enum):
    FILE = Text("&File")
    EDIT = Text("&Edit")
    GAME = Text("&Game")
    VIEW = Text("&View")
    HELP = Text("&Help")


@dataclass(frozen=True)
class Action:
    text: str
    run: Callable[[], object]
    shortcut: QKeySequence.StandardKey | str = ""
    enabled: Callable[[], bool] = lambda: True
    checked: Callable[[], bool] | None = None
    name: str = ""  # the object name, for tests
    shown: Callable[[], bool] = lambda: True


@dataclass(frozen=True)
class Submenu:
    text: str
    entries: Sequence["Entry"]


Entry = Action | Submenu | None  # None is a separator


def fill_menu(menu: QMenu, entries: Sequence[Entry], owner: QWidget) -> QMenu:
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, Submenu):
            menu.addMenu(fill_menu(QMenu(literal(entry.text), menu), entry.entries, owner))
        else:
            _add_action(menu, entry, owner)
    return menu


def _add_action(menu: QMenu, entry: Action, owner: QWidget) -> None:
    action = QAction(literal(entry.text), menu)
    action.setObjectName(entry.name)
    action.setCheckable(entry.checked is not None)
    if isinstance(entry.shortcut, str):
        action.setShortcut(QKeySequence(entry.shortcut))
    else:
        action.setShortcuts(entry.shortcut)

    def show_state() -> None:
        action.setVisible(entry.shown())
        action.setEnabled(entry.enabled())
        action.setChecked(bool(entry.checked and entry.checked()))

    menu.aboutToShow.connect(show_state)
    # While the menu is closed nobody refreshes the state, so the shortcut asks for itself.
    menu.aboutToHide.connect(lambda: action.setEnabled(True))
    menu.aboutToHide.connect(lambda: action.setVisible(True))
    action.triggered.connect(lambda: entry.enabled() and guarded(owner, entry.run))
    menu.addAction(action)
