"""What the players tell the referee before a battle."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, listed
from depesche.congress import battle as rules
from depesche.congress import modifiers
from depesche.congress.board import Army, Front
from depesche.congress.modifiers import Modifier
from depesche.congress.pieces import Side
from depesche.congress.state import Battle
from depesche_app.congress.controls import ChoiceBox, Stepper, Switch, grid, segments
from depesche_app.congress.page_state import PageState
from depesche_app.congress.setup_page import austria_switches
from depesche_app.congress.turn_button import next_turn_button
from depesche_app.kit.widgets import Item, button, column, label, row


class BattlePlanForm:
    def __init__(self, sitting: PageState, battle: Battle) -> None:
        self._sitting, self._battle, self._plan = sitting, battle, battle.plan

    def items(self) -> Iterator[Item]:
        sitting, plan, spaces = self._sitting, self._plan, self._battle.spaces
        title = str(plan.front)
        if len(spaces) == 1:
            title = _("{front}: battle for {space}", front=plan.front, space=spaces[0])
        elif spaces:
            title = _("{front}: battle for {spaces}", front=plan.front, spaces=listed(spaces))
        yield row(label(title, "heading"), None, label(_("Click a front to fight there."), "muted"))
        yield grid(
            [
                [label(_("Military Operation")), *map(self._operations, Side)],
                [label(str(Modifier.SUPPORT)), *map(self._support, Side)],
                [label(str(Modifier.SITUATION)), *map(self._situation, Side)],
            ]
        )
        if plan.front is Front.A:
            yield row(*austria_switches(sitting), None, spacing=14)
        yield row(*self._special_cases(), None, spacing=14)
        if bar := rules.battle_bar(sitting.table, self._battle):
            yield label(bar, "warn" if plan.operations else "muted", wrap=True)
        elif modifiers.apart(sitting.table, plan.front):
            text = _("The armies are not next to each other. Check their places on your board.")
            yield label(text, "warn", wrap=True)
        begin = button(_("Begin the battle"), self._begin, "" if bar else "primary", name="begin")
        reinforce = partial(sitting.reinforce, self._battle.armies[Side.FRANCE][0])
        buttons = row(begin, button(_("Reinforcements…"), reinforce, name="reinforce"), None)
        if sitting.table.diplomacy.winner:
            buttons.addWidget(next_turn_button(sitting))
        yield buttons

    def _begin(self) -> None:
        self._sitting.view.drawer = None
        self._sitting.act(rules.begin, self._sitting.view.plan)

    def _change(self, **changes: Any) -> None:
        self._sitting.view.plan = replace(self._sitting.view.plan, **changes)
        self._sitting.changed.emit()

    def _operations(self, side: Side) -> Item:
        def switch(army: Army) -> QWidget:
            def choose(has: bool) -> None:
                others = tuple(other for other in self._plan.operations if other is not army)
                self._change(operations=(*others, army) if has else others)

            shown = self._battle.armies[side][0] if side is Side.FRANCE else army
            widget = Switch(f"operation-{army.name}", shown, lambda: army in self._plan.operations, choose)
            widget.setMinimumWidth(170)
            return widget

        return column(*map(switch, modifiers.armies_at_war(self._sitting.table, self._plan.front, side)), spacing=3)

    def _support(self, side: Side) -> Item:
        def choose(count: int) -> None:
            self._change(support=self._plan.support | {side: count})

        counts = range(modifiers.support_limit(self._sitting.table, self._plan, side) + 1)
        chosen = self._plan.support.get(side, 0)
        return segments(f"support-{side.name}", f"{Modifier.SUPPORT}, {side}", counts, chosen, choose)

    def _situation(self, side: Side) -> QWidget:
        view = self._sitting.view

        def write(value: int) -> None:
            view.plan = replace(view.plan, situation=view.plan.situation | {side: value})
            self._sitting.jotted.emit()

        title = f"{Modifier.SITUATION}, {side}"
        return Stepper(f"situation-{side.name}", title, lambda: view.plan.situation.get(side, 0), write, live=True)

    def _special_cases(self) -> Iterator[Item]:
        table, plan = self._sitting.table, self._plan
        if modifiers.tsar_may_meddle(table, plan):
            yield Switch("tsar", Modifier.TSAR, lambda: plan.tsar, lambda on: self._change(tsar=on))
        if modifiers.may_land(table, plan):
            title = _("Landing in Holland (optional rule)")
            yield Switch("landing", title, lambda: plan.landing, lambda on: self._change(landing=on))
        if modifiers.may_pick_target(table, plan):
            targets: dict[Army | None, object] = {None: _("Against both armies")}
            targets |= {army: _("Only against the {army}", army=army) for army in plan.front.armies(Side.ALLIES)}
            yield ChoiceBox("target", _("Target"), targets, lambda: plan.target, lambda army: self._change(target=army))
