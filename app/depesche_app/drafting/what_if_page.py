from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QCheckBox

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _, listed
from depesche.board.places import Power, Province
from depesche.draft.click_orders import OrderPicker
from depesche.draft.game import PlayerGame
from depesche.draft.hindsight import verdict_on
from depesche.draft.promises import Dealings
from depesche.draft.sharing import shareable
from depesche.draft.undo import UndoStack
from depesche.draft.what_if import Guess, Outlook, Plan, guessed_moves, instead, look_ahead
from depesche.report.report import Report
from depesche.report.rows import PowerRows, power_rows
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.banners import note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.picking_page import PickingPage
from depesche_app.drafting.plan_bar import PlanBar
from depesche_app.drafting.plan_text_dialog import PlanTextDialog
from depesche_app.drafting.promises_dialog import PromisesDialog
from depesche_app.drafting.result_list import ResultList, paragraph
from depesche_app.drafting.share_dialog import ShareDialog
from depesche_app.kit.actions import Action
from depesche_app.kit.dialogs import confirm
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import button, clear, column, row
from depesche_app.map.scene import Scene

_INDENT = "margin-left:15px"


class WhatIfPage(PickingPage):
    def __init__(self, drafter: Drafter, game: PlayerGame) -> None:
        super().__init__(drafter, _("What if"), "what-if", OrderPicker(drafter.position, None))
        self._game = game
        self._depth = 0
        self.plans = PlanBar(game.draft.plans)
        self.plans.changed.connect(drafter.changed)
        self.plans.switched.connect(self._rewind)
        self.outlook = self._look(self._depth)
        self._with_draft = self._option(
            "with-draft", _("With my real orders"), lambda on: replace(self.plan, with_draft=on)
        )
        self._with_promises = self._option(
            "with-promises", _("With the promises"), lambda on: replace(self.plan, with_promises=on)
        )
        self._promises = button("", self._note_promises, name="promises")
        self._earlier = button("‹", partial(self._go, -1), tip=_("Back one turn"), name="earlier")
        self._earlier.setAccessibleName(_("Back one turn"))
        self._later = button(_("Play on ›"), partial(self._go, 1), tip=_("Go on from this result."), name="later")
        self._turn = ElidedLabel("", "strong")
        self._notes = column(spacing=4)
        self._list = ResultList("what-if-list")
        self._list.pointed.connect(self.pointed)
        self._list.chosen.connect(self._offer_alternatives)
        talks = row(
            button(_("From text…"), self.take_text, tip=_("Type or paste what an ally proposes."), name="from-text"),
            self._promises,
            button(_("Show an ally…"), self.share, tip=_("As a picture or as text."), name="share"),
            spacing=5,
        )
        self.turns = turns = row(self._turn, self._earlier, self._later, spacing=5)
        turns.setStretch(0, 1)
        options = row(self._with_draft, self._with_promises, None, spacing=14)
        self.setLayout(column(self.plans, options, self.prompt_box, self._notes, self._list, turns, talks, spacing=5))

    def _option(self, name: str, text: str, plan_if: Callable[[bool], Plan]) -> QCheckBox:
        box = named(QCheckBox(text), name, text)
        box.clicked.connect(lambda on: self.plans.change(plan_if(on)))
        return box

    @property
    def history(self) -> UndoStack[tuple[Plan, ...]]:
        return self.plans.history

    @property
    def plan(self) -> Plan:
        return self.plans.plan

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
        self._change(self.plan.guessing(self._depth, guessed_moves(self.picker.position, orders)))

    def take_text(self, text: str = "") -> None:
        position = self.position_for_moves()
        dialog = PlanTextDialog(self, position, self.drafter.power, text, may_promise=not self._depth)

        def take() -> None:
            if dialog.promised.isChecked():
                dealings = self._game.current_dealings
                self._game.current_dealings = dealings.with_promises(
                    (*dealings.promises, *self._foreign(dialog.read.moves))
                )
            self._change(self.plan.guessing(self._depth, dialog.read.moves))

        dialog.accepted.connect(take)
        dialog.open()

    def share(self) -> None:
        position, work = self.position_for_moves(), self.drafter.work
        real = (*work.side_orders.values(), *self.drafter.review.in_force)
        moves = shareable(work.position, self._look(0).moves.values(), real, self._game.current_dealings)
        if self._depth:
            doubt = _("The position of this later turn follows from your real orders or from promises, and shows them.")
            if (self.plan.with_draft or any(one.secret for one in moves)) and not confirm(
                self, doubt, _("Show anyway")
            ):
                return
            moves = shareable(position, self.given.values(), (), Dealings())
        ShareDialog(self, position, self._game.id, moves).open()

    def position_for_moves(self) -> Position:
        if self.picker.position.phase.step is not Step.MOVES:
            raise DepescheError(_("The moves of this turn are over. Play on to plan those of the next one."))
        return self.picker.position

    def _note_promises(self) -> None:
        moves = self._foreign(one for one in self.plan.guesses(0) if one.step is Step.MOVES)
        PromisesDialog(self, self._game, moves, self.drafter.changed.emit).open()

    def _foreign(self, moves: Iterable[Guess]) -> list[Guess]:
        return [move for move in moves if move.power not in self.drafter.work.powers]

    def has_order(self, place: Province) -> bool:
        return self.plan.without(self._depth, Step.MOVES, [place]).guesses(self._depth) != self.plan.guesses(
            self._depth
        )

    def erase(self, place: Province) -> None:
        self._change(self.plan.without(self._depth, Step.MOVES, [place]))

    def scene(self) -> Scene:
        return replace(Scene.played(self.outlook.result, self._game.id), note=Text("What if: only a guess"))

    def refresh(self) -> None:
        self.outlook = self._look(self._depth)
        result = self.outlook.result
        if self.picker.position != result.before:
            self.picker = OrderPicker(result.before, None)
        self._show_plan()
        self._turn.setText(str(result.before.phase))
        self._earlier.setEnabled(self._depth > 0)
        self._later.setEnabled(not result.after.is_over)
        self._show_notes()
        self._show_result()
        self.show_selection()

    def _look(self, depth: int) -> Outlook:
        game = self._game
        plan = self.plan.assuming(game.current_dealings.promises) if self.plan.with_promises else self.plan
        return look_ahead(self.drafter.work, plan, depth, game.latest.game.house, game.played)

    def _show_plan(self) -> None:
        self.plans.show_names()
        count = len(self._game.current_dealings.promises)
        self._with_draft.setChecked(self.plan.with_draft)
        self._with_promises.setChecked(self.plan.with_promises)
        self._with_promises.setVisible(count > 0)
        self._promises.setText(_("Promises and notes") + (f" ({count})…" if count else "…"))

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
        lines = [(trace.power, paragraph(verdict_on(trace), colours().info, _INDENT)) for trace in self.outlook.traces]
        return {power: "".join(line for its, line in lines if its is power) for power in self.drafter.work.powers}

    def _own_trials(self) -> list[Order]:
        own = (one for one in self.plan.guesses(0) if one.power in self.drafter.work.powers and one.step is Step.MOVES)
        return [one.order for one in own if one.order not in self.drafter.work.side_orders.values() and not self._depth]

    def _adopt(self) -> None:
        orders = self._own_trials()
        self.drafter.change(self.drafter.work.with_orders(orders))
        if self.plan.with_draft:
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

    def _change(self, plan: Plan) -> None:
        self.plans.change(plan)

    def _rewind(self) -> None:
        self._depth = 0

    def _go(self, turns: int) -> None:
        self._depth += turns
        self.drafter.changed.emit()
