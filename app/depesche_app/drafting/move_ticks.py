from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from depesche.draft.what_if import Guess
from depesche_app.drafting.accessibility import named
from depesche_app.kit.widgets import column, fill, label, literal, row, scrolled


class MoveTicks(QWidget):
    """Moves under their powers' names, of which at most one a unit is ticked."""

    changed = Signal()

    def __init__(self, moves: Sequence[tuple[Guess, bool, str]], if_none: str) -> None:
        """Each move comes with its tick, and a remark."""
        super().__init__()
        self._boxes: dict[Guess, QCheckBox] = {}
        lines = column(*([] if moves else [label(if_none, "muted", wrap=True)]), spacing=4)
        for move, is_ticked, remark in sorted(moves, key=lambda one: one[0].power.code):
            if all(move.power is not other.power for other in self._boxes):
                fill(lines, label(move.power.name, "strong"))
            box = self._boxes[move] = QCheckBox(literal(str(move.order)))
            named(box, f"tick-{move.order.unit.province.code}", f"{move.order} {remark}").setChecked(is_ticked)
            box.clicked.connect(lambda _on, move=move: self._tick(move))
            fill(lines, row(box, label(remark, "warn"), None))
        self.setLayout(column(scrolled(fill(lines, None))))

    @property
    def ticked(self) -> list[Guess]:
        return [move for move, box in self._boxes.items() if box.isChecked()]

    def _tick(self, move: Guess) -> None:
        for other, box in self._boxes.items():
            if other != move and other.order.unit.province is move.order.unit.province:
                box.setChecked(False)
        self.changed.emit()
