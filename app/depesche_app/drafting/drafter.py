from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from depesche.board.places import Power
from depesche.draft.review import Review
from depesche.draft.undo import UndoStack
from depesche.draft.worksheet import Worksheet
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche_app.drafting.verdict_watch import VerdictWatch


class Drafter(QObject):
    """The worksheet that map, lists and text all show, with its past."""

    changed = Signal()
    reviewed = Signal()  # the verdicts have dropped a warning

    def __init__(
        self, work: Worksheet, game_id: str = "", in_force: Callable[[Worksheet], Sequence[Order]] = lambda _work: ()
    ) -> None:
        """`in_force` gives the moves of earlier mails that a draft would leave standing."""
        super().__init__()
        self.game_id = game_id
        self.history = UndoStack(work)
        self._in_force = in_force
        self.watch = VerdictWatch(self)
        self.watch.arrived.connect(self._refine_review)
        self.review = self._review()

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
        self.review = self._review()
        self.changed.emit()

    def _review(self) -> Review:
        in_force = self._in_force(self.work)
        self.watch.follow(self.work, in_force, {})
        return Review.of(self.work, self.watch.verdicts).after_sending(self.work, in_force)

    def _refine_review(self) -> None:
        earlier, self.review = self.review, self._review()
        if self.review.threats != earlier.threats:
            self.reviewed.emit()
