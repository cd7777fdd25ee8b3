"""What Depesche would play. It stands in for the page in front, and changes the draft only when a plan is taken."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QRadioButton

from depesche.base.i18n import Text, _
from depesche.draft.advice import orders_to_keep, with_suggestion
from depesche.rules.orders import Order, Orders
from depesche.rules.phase import Step
from depesche.tactics.plans import SuggestedPlan, suggest_plans
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
from depesche_app.kit.thinking import Thinker
from depesche_app.kit.widgets import button, card, clear, column, label, row, scrolled
from depesche_app.map.scene import Scene


class SuggestionsPage(DraftingPage):
    closed = Signal()

    def __init__(self, drafter: Drafter, assumed: Callable[[], Orders]) -> None:
        super().__init__(drafter, _("What would Depesche play?"), "suggestions")
        self._assumed = assumed
        self.plans: list[SuggestedPlan] = []
        self.thinker = Thinker(self)
        text = _("Keep my orders, and add the rest")
        self._completes = named(QCheckBox(text), "completes", text)
        self._completes.clicked.connect(self._think)
        self._choice = QButtonGroup(self)
        self._choice.idClicked.connect(self.redrawn)
        self._cards = column(spacing=6)
        self._close = button("", self.closed.emit, name="close-suggestions")
        self._take = button(_("Put into my orders"), self._take_chosen, "primary", name="take-suggestion")
        heading, ways_out = label(self.title, "heading"), row(None, self._close, self._take)
        self.setLayout(column(heading, self._completes, scrolled(column(self._cards, None)), ways_out, spacing=6))

    def begin(self) -> None:
        position = self.drafter.position
        drafted = len(orders_to_keep(self.drafter.work)) if position.phase.step is Step.MOVES else 0
        is_half_made = 0 < drafted < len(position.units_of(self.drafter.power))
        self._completes.setVisible(is_half_made)
        self._completes.setChecked(is_half_made)
        self._think()

    @property
    def chosen(self) -> SuggestedPlan | None:
        return self.plans[self._choice.checkedId()] if self.plans else None

    @property
    def prompt(self) -> str:
        return _("Depesche sees only the position, and knows nothing of your alliances.")

    def scene(self) -> Scene:
        if self.chosen is None:
            return super().scene()
        planned = Scene.planned(self.drafter.position, {self.drafter.power: self.chosen.orders}, self.drafter.game_id)
        return replace(planned, note=Text("Only a suggestion"))

    def cancel(self) -> None:
        self.closed.emit()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.thinker.cancel()

    def _think(self) -> None:
        work = self.drafter.work
        kept = orders_to_keep(work) if self._completes.isChecked() else []
        assumed = {**self._assumed(), **{other.power: orders_to_keep(other) for other in work.partners}}
        self.thinker.start(partial(suggest_plans, work.position, work.power, kept, assumed), self._offer)
        self._offer([])

    def _offer(self, plans: list[SuggestedPlan]) -> None:
        self.plans, is_busy = plans, self.thinker.is_busy
        for earlier in self._choice.buttons():
            self._choice.removeButton(earlier)
        clear(self._cards)
        for number, plan in enumerate(plans):
            title = _("Suggestion {number}", number=number + 1)
            pick = named(QRadioButton(title), f"suggestion-{number}", title)
            pick.setChecked(number == 0)
            self._choice.addButton(pick, number)
            orders = " · ".join(map(_unbroken, plan.orders))
            self._cards.addWidget(
                card(pick, label(plan.sentence, wrap=True), label(orders, "muted", wrap=True), spacing=3, margin=9)
            )
        if not plans:
            waiting = _("Depesche is thinking…") if is_busy else _("You have nothing to decide now.")
            self._cards.addWidget(label(waiting, "muted"))
        self._close.setText(_("Cancel") if is_busy else _("Close"))
        self._take.setEnabled(bool(plans))
        self.redrawn.emit()

    def _take_chosen(self) -> None:
        if plan := self.chosen:
            self.closed.emit()
            self.drafter.change(with_suggestion(self.drafter.work, plan.orders, self._completes.isChecked()))


def _unbroken(order: Order) -> str:
    return str(order).replace(" ", "\N{NO-BREAK SPACE}").replace("–", "–\N{WORD JOINER}")
