"""The quick battle: its entries stay in place while odds and losses follow each keystroke."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext
from depesche.congress import quick
from depesche.congress.events import LogEvent
from depesche.congress.modifiers import VALUES, Modifier
from depesche.congress.odds import WITHDRAWAL
from depesche.congress.pieces import Side
from depesche.congress.table_rules import Rule
from depesche.congress.words import plain, signed
from depesche_app.congress.controls import Holder, Stepper, Switch, dyed, grid, number_field, show_values, typed_number
from depesche_app.congress.drm_track import DrmTrack, unconfirmed_pill
from depesche_app.congress.odds_view import odds_table
from depesche_app.congress.page_state import PageState, Tab
from depesche_app.congress.rule_forms import rule_box
from depesche_app.kit.widgets import Item, banner, button, card, label, row


class QuickBattleForm(QWidget):
    def __init__(self, sitting: PageState) -> None:
        super().__init__()
        self._sitting = sitting
        self._track, self._result = DrmTrack(), Holder(spacing=8)
        self._totals = {side: dyed("", side, "heading") for side in Side}
        self._rolls = {side: self._roll_field(side) for side in Side}
        for side, total in self._totals.items():
            total.setObjectName(f"quick-drm-{side.name}")
        roll = button(_("Roll for both"), self._roll, "primary", name="quick-roll")
        clear = button(_("Empty the form"), self._clear, "quiet", name="quick-clear")
        entries = card(grid(self._entries(), spacing=8), row(roll, None, clear), None)
        head = row(label(_("DRM track"), "heading"), None, unconfirmed_pill())
        both = row(entries, card(head, self._track, self._result, None, spacing=6), spacing=12)
        both.setStretch(1, 1)
        self.setLayout(both)

    def showEvent(self, event: QShowEvent) -> None:
        if not any(self._battle.units.values()) and (first := self.findChild(QLineEdit, "quick-units-FRANCE")):
            first.setFocus(Qt.FocusReason.TabFocusReason)

    @property
    def _battle(self) -> quick.QuickBattle:
        return self._sitting.view.quick_battle

    def _entries(self) -> Iterator[list[Item]]:
        operation = _("Military Operation")
        yield [label(_("Battle"), "heading"), *(dyed(side, side) for side in Side)]
        yield self._numbers("units", _("Units and fleets"))
        yield self._numbers("support", _("Support markers, +3 each"))
        yield [label(operation), *(self._attack(operation, side) for side in Side)]
        for modifier, sides in quick.TICKS.items():
            ticks = (self._tick(modifier, side) if side in sides else None for side in Side)
            yield [label(f"{modifier} {signed(VALUES[modifier])}"), *ticks]
        yield self._numbers("situation", str(Modifier.SITUATION))
        yield [label(f"{Modifier.WITHDRAWAL} {signed(WITHDRAWAL)}"), *map(self._withdrawal, Side)]
        yield self._numbers("cards", _("Leaders and cards"))
        yield [label(_("2d6, if you roll yourselves")), *(row(field, None) for field in self._rolls.values())]
        yield [label(_("DRM"), "heading"), *self._totals.values()]

    def _write(self, side: Side, name: str, value: object) -> None:
        setattr(self._battle.forces[side], name, value)
        self._show_result()

    def _numbers(self, name: str, title: str) -> list[Item]:
        def field(side: Side) -> QWidget:
            def read() -> int:
                return int(getattr(self._battle.forces[side], name))

            write = partial(self._write, side, name)
            return Stepper(f"quick-{name}-{side.name}", f"{title}, {side}", read, write, live=True)

        return [label(title), *map(field, Side)]

    def _attack(self, title: str, side: Side) -> QWidget:
        write = partial(self._write, side, "attacks")
        return _box(Switch(f"quick-attack-{side.name}", "", lambda: side in self._battle.attackers, write), title, side)

    def _tick(self, modifier: Modifier, side: Side) -> QWidget:
        def write(on: bool) -> None:
            self._battle.forces[side].tick(modifier, on)
            self.refresh()

        name = f"quick-{modifier.name}-{side.name}"
        return _box(Switch(name, "", lambda: modifier in self._battle.forces[side].ticked, write), modifier, side)

    def _withdrawal(self, side: Side) -> QWidget:
        def write(on: bool) -> None:
            self._battle.withdrawing = side if on else None
            self.refresh()

        switch = Switch(f"quick-withdraw-{side.name}", "", lambda: self._battle.withdrawing is side, write)
        return _box(switch, Modifier.WITHDRAWAL, side)

    def _roll_field(self, side: Side) -> QLineEdit:
        field = number_field(f"quick-roll-{side.name}", f"{Modifier.DICE}, {side}")
        field.textEdited.connect(lambda text: self._write(side, "roll", typed_number(text)))
        return field

    def _roll(self) -> None:
        self._battle.roll()
        self.refresh()

    def _clear(self) -> None:
        self._sitting.view.quick_battle = quick.QuickBattle()
        self.refresh()

    def _note(self) -> None:
        if self._sitting.act(quick.note, self._battle):
            self._clear()

    def refresh(self) -> None:
        show_values(self)
        for side, field in self._rolls.items():
            roll = self._battle.forces[side].roll
            field.setText("" if roll is None else plain(roll))
        self._show_result()

    def _show_result(self) -> None:
        battle = self._battle
        for side, total in self._totals.items():
            total.setText(plain(battle.totals[side]))
        self._track.show_totals(self._sitting.table.loss_table, battle.totals, battle.rolled)
        self._result.put(*self._result_items())

    def _result_items(self) -> Iterator[Item]:
        battle = self._battle
        try:
            battle.check()
        except DepescheError as error:
            yield banner(str(error), "warn")
            return
        if not any(battle.units.values()):
            yield label(_("Enter both sides' units and tick what applies. The odds appear here."), "muted", wrap=True)
        elif len(battle.rolled) < len(Side):
            yield odds_table([quick.chances(self._sitting.table, battle)])
        else:
            yield from self._outcome(quick.outcome(self._sitting.table, battle))

    def _outcome(self, outcome: quick.QuickOutcome) -> Iterator[Item]:
        if victor := outcome.victor:
            yield dyed(_("French victory") if victor is Side.FRANCE else _("Allied victory"), victor, "title")
        else:
            yield label(_("Equal losses") if outcome.undecided else _("No victor"), "title")
        for side, lost in outcome.lost.items():
            yield dyed(f"{side}: {ngettext('{n} loss', '{n} losses', lost)}", side, "heading")
        if outcome.undecided:
            yield label(outcome.undecided, "info", wrap=True)
        elif self._battle.withdrawing:
            yield label(_("The army that withdrew falls back one space."), wrap=True)
        if victor:
            yield label(_("The victor advances and the loser falls back, unless an exception applies."), wrap=True)
        if outcome.major and (terms := self._sitting.table.major_battle):
            yield label(f"{LogEvent.MAJOR_BATTLE} {terms.phrase}.", "strong", wrap=True)
        if victor and outcome.major is None and Rule.MAJOR_THRESHOLD not in self._sitting.table.rules:
            text = _("Set what a major battle is…")
            yield row(button(text, partial(self._sitting.turn_to, Tab.RULES), "quiet"), None)
        for rule in outcome.rules:
            yield label(str(rule), "muted", wrap=True)
            yield row(rule_box(self._sitting, rule), None)
        yield row(button(_("Log it and start the next"), self._note, name="quick-note"), None)


def _box(switch: Switch, title: object, side: Side) -> QWidget:
    """A tick whose caption stands in the first column."""
    switch.setAccessibleName(f"{title}, {side}")
    return switch
