"""What retreats and adjustments share: plain lines and "if … else" chains, with one branch that takes the clicks."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QFrame, QLabel, QSizePolicy, QWidget

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.draft.dead_ends import Foresight
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.outline import Outline, Slot, is_plain
from depesche.notation.conditions import Condition
from depesche.notation.writer import branch_heading
from depesche.rules.orders import Move, Order
from depesche.rules.phase import Step
from depesche_app.drafting.banners import Prompt, note, warning_note
from depesche_app.drafting.buttons import LineButton, small_button
from depesche_app.drafting.chips import ChipStrip
from depesche_app.drafting.condition_defaults import condition_defaults
from depesche_app.drafting.condition_dialog import ConditionDialog
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
from depesche_app.kit.later import later
from depesche_app.kit.widgets import Item, button, card, clear, column, label, row, scrolled


class OutlinePage(DraftingPage):
    def __init__(self, drafter: Drafter, title: str, name: str, step: Step) -> None:
        super().__init__(drafter, title, name)
        self.section = step
        self._slot: Slot | None = None
        self._blocks = column(spacing=5)
        self._list = scrolled(column(self._blocks, None))

    def lay_out(self, tools: Sequence[QWidget], *below: Item) -> None:
        tip = _("Make it depend on what the others do.")
        add = button(_("+ If … else …"), partial(self._ask_condition, None), tip=tip, name=f"{self.objectName()}-if")
        self.prompt_box = Prompt(row(*tools, None, add, spacing=5))
        add.setVisible(self.drafter.position.phase.step is Step.MOVES)  # later there is nothing left to depend on
        self.setLayout(column(self.prompt_box, self._list, *below, spacing=6))

    @property
    def outline(self) -> Outline:
        work = self.drafter.work
        return work.retreats if self.section is Step.RETREATS else work.adjustments

    @property
    def slot(self) -> Slot:
        """The branch that clicks on the map go into."""
        return self._slot if self._slot and self.outline.has(self._slot) else self.outline.plain_slot

    @property
    def warnings(self) -> Sequence[OrderWarning]:
        return [one for one in self.drafter.review.open_decisions if one.step is self.section]

    @property
    def own_moves(self) -> dict[Power, list[Order]]:
        """Shown on the map, so that nobody picks a province that he is moving into."""
        side = self.drafter.work.side if self.drafter.position.phase.step is Step.MOVES else ()
        return {one.power: [order for order in one.legal_orders.values() if isinstance(order, Move)] for one in side}

    def within(self, prompt: str) -> str:
        if is_plain(self.outline.blocks[self.slot.block]):
            return prompt
        return _("In the marked branch: {prompt}", prompt=prompt)

    def placeholder(self, slot: Slot) -> QWidget:
        text = _("nothing yet") if slot == self.slot else _("nothing yet – click here to fill this in")
        return self._activator(slot, label(text, "muted", wrap=True), "empty")

    def _activator(self, slot: Slot, words: QLabel, kind: str) -> QWidget:
        line = LineButton("", partial(self.activate, slot), f"{kind}-{slot.block}-{slot.branch}")
        line.setAccessibleName(words.text())
        line.setLayout(row(words, margin=4))
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        return line

    def rows(self, slot: Slot) -> Iterator[Item]:
        raise NotImplementedError

    @property
    def all_clear(self) -> str:
        """What to say if nothing is left open."""
        raise NotImplementedError

    def store(self, outline: Outline, slot: Slot | None) -> None:
        self._slot, work = slot, self.drafter.work
        is_retreat = self.section is Step.RETREATS
        self.drafter.change(work.with_retreats(outline) if is_retreat else work.with_adjustments(outline))

    def add(self, outline: Outline) -> None:
        """After a line has been put into the current branch."""
        self.store(outline, self.slot)

    def activate(self, slot: Slot | None) -> None:
        self._slot = slot
        self.refresh()
        self.redrawn.emit()
        self.aimed.emit()

    def refresh(self) -> None:
        focused = QApplication.focusWidget()
        focused = focused if focused and self._list.isAncestorOf(focused) else None
        clear(self._blocks)
        warnings = [warning_note(warning) for warning in self.warnings if not warning.is_hint]
        hints = [warning_note(warning) for warning in self.warnings if warning.is_hint]
        all_clear = [] if self.warnings or not self.all_clear else [note(self.all_clear, "good")]
        for widget in (*warnings, *all_clear, *map(self._block, range(len(self.outline.blocks))), *hints):
            self._blocks.addWidget(widget)
            widget.show()  # at once, or the list would shrink for a moment and lose its scroll position
        later(self, self._reveal_chosen)
        self.prompt_box.words.setText(self.prompt)
        heirs = self._list.findChildren(QWidget, focused.objectName()) if focused and focused.objectName() else []
        if isinstance(focused, ChipStrip) and isinstance(heir := heirs[-1], ChipStrip) and heir is not focused:
            heir.current = min(focused.current, len(heir.texts) - 1)
            heir.show()
            heir.setFocus()

    def _reveal_chosen(self) -> None:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        rows = [line for line in self._list.findChildren(LineButton) if line.isChecked() and line.isVisible()]
        branches = [
            frame for frame in self._list.findChildren(QFrame) if frame.property("active") and frame.isVisible()
        ]
        if chosen := rows or (branches if self._slot else []):
            self._list.ensureWidgetVisible(chosen[-1], 0, 30)

    def _block(self, number: int) -> QWidget:
        block = self.outline.blocks[number]
        parts = [self._branch(Slot(number, branch)) for branch in range(len(block))]
        if (rival := self.outline.tried_before(number)) is not None:
            lift = partial(self.store, self.outline.with_block_moved(number, rival), Slot(rival))
            first = button(_("Try it first"), lift, "quiet", name=f"first-{number}")
            parts.append(note(_("Your list above is tried before this."), "info", first))
        frame = card(*parts, spacing=3, margin=5)
        frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        return frame

    def _branch(self, slot: Slot) -> QWidget:
        frame = QFrame()
        alone = len(self.outline.blocks) == 1
        body = column(*([] if alone else [self._heading(slot)]), *self.rows(slot), spacing=0)
        if not alone:
            frame.setProperty("role", "branch")
            frame.setProperty("active", slot == self.slot)
            body.setContentsMargins(4, 0, 0, 0)
        frame.setLayout(body)
        return frame

    def _heading(self, slot: Slot) -> Item:
        outline, name = self.outline, f"{slot.block}-{slot.branch}"
        block = outline.blocks[slot.block]
        branch = block[slot.branch]
        text = _("In any case:") if is_plain(block) else branch_heading(branch, slot.branch == 0)
        heading = self._activator(slot, label(text, "strong", wrap=True), "branch")
        ask, tools = partial(self._ask_condition, slot), []
        if slot.block and not slot.branch:
            raised = outline.with_block_moved(slot.block, slot.block - 1)
            lift = partial(self.store, raised, Slot(slot.block - 1))
            tools.append(small_button("↑", _("Try this earlier"), lift, f"raise-{name}"))
        if branch.condition is not None:
            drop = partial(self.store, outline.without_branch(slot), None)
            tools.append(small_button(_("Change"), _("Change the condition"), ask, f"change-{name}"))
            tools.append(small_button("×", _("Remove the condition with its orders"), drop, f"drop-{name}"))
        elif not is_plain(block):
            tools.append(small_button(_("+ else if …"), _("Add another condition above"), ask, f"else-if-{name}"))
        line = row(heading, *tools, spacing=0)
        line.setStretch(0, 1)
        return line

    def _ask_condition(self, slot: Slot | None) -> None:
        old = self.outline.blocks[slot.block][slot.branch].condition if slot else None
        start = old if isinstance(old, Condition) else None
        own = (*self.drafter.review.threats.endangered, *self.drafter.position.units_of(self.drafter.power))
        near, winter = self.selected or next((unit.province for unit in own), None), self.section is Step.ADJUSTMENTS
        foresight = Foresight(
            self.drafter.work, self.drafter.review.threats, Step.ADJUSTMENTS if winter else Step.RETREATS
        )
        dialog = ConditionDialog(
            self,
            self.drafter.position,
            winter,
            condition_defaults(self.drafter.work, winter, near),
            start,
            foresight.objection,
        )

        def take() -> None:
            self.aimed.emit()
            if slot:
                self.store(self.outline.with_condition(slot, dialog.condition), slot)
            else:
                self.store(self.outline.with_new_chain(dialog.condition), Slot(len(self.outline.blocks)))

        dialog.accepted.connect(take)
        dialog.open()
