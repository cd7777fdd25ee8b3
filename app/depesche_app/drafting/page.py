"""What the tabs of the side panel have in common: each decides what the map shows and what a click on it means."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QWidget

from depesche.board.places import Location, Province
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.undo import UndoStack
from depesche.rules.phase import Step
from depesche_app.drafting.drafter import Drafter
from depesche_app.kit.actions import Entry
from depesche_app.map.scene import Scene


class DraftingPage(QWidget):
    redrawn = Signal()  # the scene has changed, though the draft has not
    aimed = Signal()  # the selection has changed
    refused = Signal(str)
    asked = Signal(object, object)  # menu entries, to be shown at a Location or a QPoint of the screen
    pointed = Signal(object)  # an Order to light up on the map, or None

    section: Step | None = None  # the part of the text that it edits; without one the text is hidden
    stage: QWidget | None = None  # shown in place of the map

    def __init__(self, drafter: Drafter, title: str, name: str) -> None:
        super().__init__()
        self.drafter, self.title = drafter, title
        self.setObjectName(name)
        self.setAccessibleName(title)

    def refresh(self) -> None:
        """Called when the page comes to the front, and after each change while it is there."""

    def scene(self) -> Scene:
        return Scene(self.drafter.position, self.drafter.game_id)

    @property
    def history(self) -> UndoStack[Any]:
        """What undo and redo walk through on this page."""
        return self.drafter.history

    @property
    def warnings(self) -> Sequence[OrderWarning]:
        return ()

    @property
    def prompt(self) -> str:
        return ""

    @property
    def selected(self) -> Province | None:
        return None

    @property
    def targets(self) -> Collection[Location]:
        return ()

    @property
    def draggable(self) -> Collection[Province]:
        return ()

    @property
    def badges(self) -> Mapping[Province, str]:
        return {}

    def preview(self, location: Location) -> str:
        """What a click there would do."""
        return ""

    def click(self, location: Location) -> None:
        pass

    def pick_up(self, location: Location) -> None:
        """A unit is being dragged; its drop arrives as a click."""

    def cancel(self) -> None:
        pass

    def press(self, key: int) -> bool:
        return False

    def context_entries(self, location: Location) -> Sequence[Entry]:
        return ()

    def choose(self, entries: Sequence[Entry], at: Location | QPoint) -> None:
        self.asked.emit(entries, at)
