from PySide6.QtCore import QObject, Signal

from depesche.board.places import Power
from depesche.draft.review import Review
from depesche.draft.undo import UndoStack
from depesche.draft.worksheet import Worksheet
from depesche.rules.position import Position


class Drafter(QObject):
    """The worksheet that map, lists and text all show, with its past."""

    changed = Signal()

    def __init__(self, work: Worksheet, game_id: str = "") -> None:
        super().__init__()
        self.game_id = game_id
        self.history = UndoStack(work)
        self.review = Review.of(work)

    @property
    def work(self) -> Worksheet:
        return self.history.state

    @property
    def position(self) -> Position:
        return self.work.position

    @property
    def power(self) -> Power:
        return self.work.power

    def change(self, work: Worksheet, run: object = None) -> None:
        self.history.push(work, run)
        self.announce()

    def announce(self) -> None:
        self.review = Review.of(self.work)
        self.changed.emit()
