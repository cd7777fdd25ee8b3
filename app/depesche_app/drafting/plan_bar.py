"""The player's plans, and the row that picks, names, adds and deletes them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from depesche.base.i18n import _
from depesche.draft.undo import UndoStack
from depesche.draft.what_if import Plan
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.buttons import small_button
from depesche_app.kit.widgets import button, row


class PlanBar(QWidget):
    changed = Signal()
    switched = Signal()  # to another plan; `changed` follows

    def __init__(self, plans: Sequence[Plan]) -> None:
        super().__init__()
        self.history: UndoStack[tuple[Plan, ...]] = UndoStack(tuple(plans) or (Plan(_free_name(())),))
        self._wanted = 0
        self._names = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        named(self._names, "plans", _("Plan")).setToolTip(_("Type here to rename the plan."))
        self._names.setCompleter(None)  # type: ignore[arg-type]
        self._names.activated.connect(lambda number: self._open(self.history.state, number))
        if name_field := self._names.lineEdit():
            name_field.setMaxLength(60)
            name_field.textEdited.connect(self._rename)
        empty = partial(self.add, Plan("", with_draft=False))
        line = row(
            self._names,
            button(_("Empty plan"), empty, tip=_("It knows nothing of your real orders."), name="empty-plan"),
            button(
                _("Duplicate"), lambda: self.add(self.plan), tip=_("It starts as a copy of this one."), name="new-plan"
            ),
            small_button(_("Delete"), _("Delete this plan"), self._drop, "drop-plan"),
            spacing=5,
        )
        line.setStretch(0, 1)
        self.setLayout(line)

    @property
    def _number(self) -> int:
        return min(self._wanted, len(self.history.state) - 1)

    @property
    def plan(self) -> Plan:
        return self.history.state[self._number]

    def change(self, plan: Plan, run: object = None) -> None:
        plans = self.history.state
        self.history.push((*plans[: self._number], plan, *plans[self._number + 1 :]), run)
        self.changed.emit()

    def add(self, plan: Plan) -> None:
        """Under a name of its own, if it has none or that of another."""
        plans = self.history.state
        is_named = plan.name and all(plan.name != other.name for other in plans)
        self._open((*plans, plan if is_named else replace(plan, name=_free_name(plans))), len(plans))

    def show_plan(self, plan: Plan) -> None:
        """It is added unless it is there already."""
        plans = self.history.state
        if plan in plans:
            self._open(plans, plans.index(plan))
        else:
            self.add(plan)

    def show_names(self) -> None:
        box, names = self._names, [plan.name for plan in self.history.state]
        if (box.count(), box.currentIndex(), box.currentText()) == (len(names), self._number, self.plan.name):
            return  # being renamed; filling the list anew would move the cursor
        box.clear()
        box.addItems(names)
        box.setCurrentIndex(self._number)

    def _open(self, plans: tuple[Plan, ...], number: int) -> None:
        self.history.push(plans)
        self._wanted = number
        self.switched.emit()
        self.changed.emit()

    def _rename(self, name: str) -> None:
        self._names.setItemText(self._number, name)
        self.change(replace(self.plan, name=name), run=("name", self._number))

    def _drop(self) -> None:
        rest = tuple(plan for number, plan in enumerate(self.history.state) if number != self._number)
        self._open(rest or (Plan(_free_name(())),), self._number)


def _free_name(plans: Sequence[Plan]) -> str:
    names = (_("Plan {letter}", letter=chr(ord("A") + n) if n < 26 else n + 1) for n in count())
    return next(name for name in names if all(plan.name != name for plan in plans))
