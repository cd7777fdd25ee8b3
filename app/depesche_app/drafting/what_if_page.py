from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QComboBox

from depesche.base.i18n import Text, _, listed
from depesche.board.places import Power, Province
from depesche.draft.click_orders import OrderPicker
from depesche.draft.game import PlayerGame
from depesche.draft.undo import UndoStack
from depesche.draft.what_if import Guess, Outlook, Plan, instead, look_ahead
from depesche.notation.writer import branch_heading
from depesche.report.report import Report
from depesche.report.rows import PowerRows, power_rows
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche_app.drafting.banners import note
from depesche_app.drafting.buttons import small_button
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.picking_page import PickingPage
from depesche_app.drafting.result_list import ResultList, paragraph
from depesche_app.kit.actions import Action
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import button, clear, column, row
from depesche_app.map.scene import Scene

_INDENT = "margin-left:15px"


class WhatIfPage(PickingPage):
    def __init__(self, drafter: Drafter, game: PlayerGame) -> None:
        super().__init__(drafter, _("What if"), "what-if", OrderPicker(drafter.position, None))
        self._game = game
        self._history = UndoStack(game.draft.plans or (Plan(_("Plan {letter}", letter="A")),))
        self._number = self._depth = 0
        self.outlook = self._look()
        self._names = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._names.setObjectName("plans")
        self._names.setAccessibleName(_("Plan"))
        self._names.setToolTip(_("Type here to rename the plan."))
        self._names.setCompleter(None)  # type: ignore[arg-type]
        self._names.activated.connect(self._open_plan)
        if name_field := self._names.lineEdit():
            name_field.setMaxLength(60)
            name_field.textEdited.connect(self._rename)
        self._earlier = button("‹", partial(self._go, -1), tip=_("Back one turn"), name="earlier")
        self._earlier.setAccessibleName(_("Back one turn"))
        self._later = button(_("Play on ›"), partial(self._go, 1), tip=_("Go on from this result."), name="later")
        self._turn = ElidedLabel("", "strong")
        self._notes = column(spacing=4)
        self._list = ResultList("what-if-list")
        self._list.pointed.connect(self.pointed)
        self._list.chosen.connect(self._offer_alternatives)
        plans = row(
            self._names,
            button(_("New plan"), self._add_plan, tip=_("It starts as a copy of this one."), name="new-plan"),
            small_button(_("Delete"), _("Delete this plan"), self._drop_plan, "drop-plan"),
            spacing=5,
        )
        plans.setStretch(0, 1)
        turns = row(self._turn, self._earlier, self._later, spacing=5)
        turns.setStretch(0, 1)
        self.setLayout(column(plans, self.prompt_box, self._notes, self._list, turns, spacing=6))

    @property
    def history(self) -> UndoStack[tuple[Plan, ...]]:
        return self._history

    @property
    def plan(self) -> Plan:
        return self._history.state[min(self._number, len(self._history.state) - 1)]

    @property
    def given(self) -> Mapping[Province, Order]:
        return self.outlook.moves

    @property
    def prompt(self) -> str:
        if self.picker.unit:
            return self.picker.prompt
        if self.outlook.result.before.phase.step is not Step.MOVES:
            return _("The others' decisions are assumed; change them in the list.")
        return _("Give any unit the order that you expect, and see the result at once. None of this is sent.")

    def give(self, orders: Sequence[Order]) -> None:
        units = self.picker.position.units
        guesses = [Guess(units[order.unit.province].power, Step.MOVES, order) for order in orders]
        self._change(self.plan.guessing(self._depth, guesses))

    def has_order(self, place: Province) -> bool:
        return self.plan.without(self._depth, Step.MOVES, [place]).guesses(self._depth) != self.plan.guesses(
            self._depth
        )

    def erase(self, place: Province) -> None:
        self._change(self.plan.without(self._depth, Step.MOVES, [place]))

    def scene(self) -> Scene:
        return replace(Scene.played(self.outlook.result, self._game.id), note=Text("What if: only a guess"))

    def refresh(self) -> None:
        plans = self._history.state
        self._number = plans.index(self.plan) if self._number >= len(plans) else self._number
        self.outlook = self._look()
        result = self.outlook.result
        if self.picker.position != result.before:
            self.picker = OrderPicker(result.before, None)
        self._show_names(plans)
        self._turn.setText(str(result.before.phase))
        self._earlier.setEnabled(self._depth > 0)
        self._later.setEnabled(not result.after.is_over)
        self._show_notes()
        self._show_result()
        self.show_selection()

    def _look(self) -> Outlook:
        return look_ahead(self.drafter.work, self.plan, self._depth, self._game.latest.game.house, self._game.played)

    def _show_names(self, plans: Sequence[Plan]) -> None:
        names = [plan.name for plan in plans]
        if (
            self._names.count() == len(names)
            and self._names.currentIndex() == self._number
            and self._names.currentText() == self.plan.name
        ):
            return  # being renamed; filling the list anew would move the cursor
        self._names.clear()
        self._names.addItems(names)
        self._names.setCurrentIndex(self._number)

    def _show_notes(self) -> None:
        clear(self._notes)
        if own := self._own_trials():
            adopt = button(_("Put into my orders"), self._adopt, "quiet", name="adopt")
            self._notes.addWidget(note(_("Only in this plan: {orders}", orders=listed(own)), "info", adopt))
        for finding in self.outlook.left_open:
            self._notes.addWidget(note(_("Your mail would leave this open: {what}", what=finding.remark), "warn"))

    def _show_result(self) -> None:
        outlook, power = self.outlook, self.drafter.power
        everyone = power_rows(Report(self._game.latest.game, outlook.result.after, outlook.result))
        shown = [rows for rows in map(self._worth_showing, everyone) if rows]
        changeable = [
            (phase.before.phase.step, outcome.order)
            for phase in outlook.result.phases
            for outcome in phase.outcomes
            if outlook.alternatives(phase, outcome)
        ]
        self._list.show_rows(sorted(shown, key=lambda rows: rows.power is not power), self._branches(), changeable)

    def _worth_showing(self, rows: PowerRows) -> PowerRows | None:
        """Units that were told nothing, and that nothing happens to, would only bury the rest."""
        outcomes = self.outlook.result.outcomes(Step.MOVES)
        quiet = {one.order for one in outcomes if not one.ordered and one.reason.goes_without_saying}
        if rows.power is not self.drafter.power:
            rows = replace(rows, moves=tuple(one for one in rows.moves if one.order not in quiet))
        return rows if rows.moves or rows.retreats or rows.adjustments or rows.lost else None

    def _branches(self) -> dict[Power, str]:
        lines = []
        for trace in self.outlook.traces:
            names = {"branch": branch_heading(trace.branch, trace.is_first).rstrip(":")}
            verdict = _("“{branch}” applies", **names) if trace.applied else _("“{branch}” does not apply", **names)
            text = ": ".join(filter(None, (verdict, "; ".join(map(str, trace.grounds)))))
            lines.append(paragraph(text, colours().info, _INDENT))
        return {self.drafter.power: "".join(lines)}

    def _own_trials(self) -> list[Order]:
        own = (one for one in self.plan.guesses(0) if one.power is self.drafter.power and one.step is Step.MOVES)
        return [one.order for one in own if one.order not in self.drafter.work.orders.values() and not self._depth]

    def _adopt(self) -> None:
        orders = self._own_trials()
        self.drafter.change(self.drafter.work.with_orders(orders))
        self._change(self.plan.without(0, Step.MOVES, [order.unit.province for order in orders]))

    def _offer_alternatives(self, step: Step, order: Order) -> None:
        for phase in self.outlook.result.phases:
            for outcome in phase.outcomes:
                if (phase.before.phase.step, outcome.order) == (step, order):
                    plans = {
                        str(other): self.plan.guessing(self._depth, instead(phase, outcome, other))
                        for other in self.outlook.alternatives(phase, outcome)
                    }
                    self.choose(
                        [Action(text, partial(self._change, plan)) for text, plan in plans.items()], QCursor.pos()
                    )

    def _store(self, plans: Sequence[Plan], run: object = None) -> None:
        self._history.push(tuple(plans), run)
        self.drafter.changed.emit()

    def _change(self, plan: Plan, run: object = None) -> None:
        self._store([plan if number == self._number else old for number, old in enumerate(self._history.state)], run)

    def _rename(self, name: str) -> None:
        self._names.setItemText(self._number, name)
        self._change(replace(self.plan, name=name), run=("name", self._number))

    def _open_plan(self, number: int) -> None:
        self._number, self._depth = number, 0
        self.drafter.changed.emit()

    def _add_plan(self) -> None:
        plans = self._history.state
        names = (_("Plan {letter}", letter=chr(ord("A") + n) if n < 26 else n + 1) for n in count())
        copy = replace(self.plan, name=next(name for name in names if all(plan.name != name for plan in plans)))
        self._number = len(plans)
        self._store([*plans, copy])

    def _drop_plan(self) -> None:
        rest = [plan for number, plan in enumerate(self._history.state) if number != self._number]
        self._depth = 0
        self._store(rest or [Plan(_("Plan {letter}", letter="A"))])

    def _go(self, turns: int) -> None:
        self._depth += turns
        self.drafter.changed.emit()
