from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from depesche.draft.advice import verdicts_on
from depesche.draft.worksheet import Worksheet
from depesche.rules.orders import Order, Orders
from depesche.rules.phase import Step
from depesche.tactics.verdicts import Verdicts
from depesche_app.kit.thinking import Thinker


class VerdictWatch(QObject):
    """Works out beside the window what is sure about the latest draft."""

    arrived = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.verdicts: Verdicts | None = None  # never those of an earlier draft
        self.thinker = Thinker(self)
        self._question: object = None

    def follow(self, work: Worksheet, in_force: Sequence[Order], assumed: Orders) -> None:
        position, question = work.position, (work.side_orders, tuple(in_force), assumed)
        if position.phase.step is Step.MOVES and not position.is_over and self._question != question:
            self._question, self.verdicts = question, None
            self.thinker.start(lambda: verdicts_on(work, in_force, assumed), self._take)

    def _take(self, found: Verdicts) -> None:
        self.verdicts = found
        self.arrived.emit()
