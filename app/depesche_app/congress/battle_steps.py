"""The controls for each step of a battle."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, ngettext
from depesche.congress import battle as rules
from depesche.congress import diplomacy, losses, modifiers
from depesche.congress.board import Army, Front
from depesche.congress.events import LogEvent
from depesche.congress.modifiers import Modifier
from depesche.congress.pieces import Side, Troop
from depesche.congress.state import TURNS, Battle, BattlePlan, BattleStep
from depesche.congress.words import Phrase
from depesche_app.congress.controls import Stepper, Switch, dyed, grid, number_field, segments, typed_number
from depesche_app.congress.page_state import PageState, Tab
from depesche_app.congress.question import question_banner
from depesche_app.kit.widgets import Item, banner, button, column, label, row


class Steps:
    def __init__(self, sitting: PageState, jotted: Callable[[], None]) -> None:
        """`jotted` is told of figures that are typed but not yet played."""
        self._sitting, self._jotted = sitting, jotted

    def planning(self, battle: Battle) -> Iterator[Item]:
        plan, table = battle.plan, self._sitting.table
        attacking = _("Attacker")

        def attack(side: Side) -> None:
            operations = (side,) if plan.operations == (plan.attacker,) else plan.operations
            self._plan(replace(plan, attacker=side, operations=operations))

        title = label(_("{front}: battle for {space}", front=plan.front, space=battle.space), "heading")
        yield row(title, None, label(_("Click a front to fight there."), "muted"))
        yield grid(
            [
                [label(attacking), *(segments("attacker", attacking, [side], plan.attacker, attack) for side in Side)],
                [label(str(Modifier.SUPPORT)), *(self._support(plan, side) for side in Side)],
                [label(_("Military Operation")), *(self._operation(plan, side) for side in Side)],
            ]
        )
        switches = [
            Switch("landing", Modifier.LANDING, lambda: plan.landing, lambda on: self._plan(replace(plan, landing=on)))
        ]
        if plan.front in modifiers.TSAR_FRONTS:
            switches.append(
                Switch("tsar", Modifier.TSAR, lambda: plan.tsar, lambda on: self._plan(replace(plan, tsar=on)))
            )
        if plan.front is Front.A:
            joining = _("With the Army of Bohemia")
            switches.append(
                Switch("bohemia", joining, lambda: plan.bohemia, lambda on: self._plan(replace(plan, bohemia=on)))
            )
        yield row(*switches, None, spacing=14)
        if modifiers.apart(table, battle):
            yield label(
                _("The armies are not next to each other. Check their places on your board."), "warn", wrap=True
            )
        begin = button(_("Begin the battle"), self._sitting.later(rules.begin, plan), "primary", name="begin")
        yield row(begin, None, button(_("Change the armies…"), partial(self._sitting.turn_to, Tab.SETUP), "quiet"))

    def _plan(self, plan: BattlePlan) -> None:
        self._sitting.view.plan = plan
        self._sitting.changed.emit()

    def _support(self, plan: BattlePlan, side: Side) -> Item:
        def choose(count: int) -> None:
            self._plan(replace(plan, support=plan.support | {side: count}))

        counts = range(modifiers.support_limit(plan.front) + 1)
        return segments(
            f"support-{side.name}", f"{Modifier.SUPPORT}, {side}", counts, plan.support.get(side, 0), choose
        )

    def _operation(self, plan: BattlePlan, side: Side) -> QWidget:
        def choose(has: bool) -> None:
            sides = tuple(each for each in Side if (has if each is side else each in plan.operations))
            self._plan(replace(plan, operations=sides))

        switch = Switch(f"operation-{side.name}", side, lambda: side in plan.operations, choose)
        switch.setMinimumWidth(170)
        return switch

    def fighting(self, battle: Battle) -> Iterator[Item]:
        steps = {
            BattleStep.WITHDRAWAL: self._withdrawal,
            BattleStep.CARDS: self._cards,
            BattleStep.DICE: self._dice,
            BattleStep.LOSSES: self._losses,
        }
        return steps.get(battle.step, self._outcome)(battle)

    def _buttons(self, *buttons: QWidget) -> Item:
        call_off = button(_("Call the battle off"), self._sitting.later(rules.call_off), "quiet", name="call-off")
        return row(*buttons, None, call_off)

    def _withdrawal(self, battle: Battle) -> Iterator[Item]:
        side = battle.deciding
        decide = self._sitting.later(rules.decide_withdrawal, side)
        bar = rules.withdrawal_bar(self._sitting.table, battle, side)
        yield dyed(_("Does France withdraw?") if side is Side.FRANCE else _("Do the allies withdraw?"), side, "heading")
        rule = _("A withdrawal gives both sides −6. The army falls back one space and cannot win.")
        yield label(bar or rule, "warn" if bar else "muted", wrap=True)
        withdraw = button(_("Withdraw voluntarily"), partial(decide, True), name="withdraw")
        withdraw.setEnabled(not bar)
        yield self._buttons(button(_("Stand and fight"), partial(decide, False), "primary", name="stand"), withdraw)

    def _cards(self, battle: Battle) -> Iterator[Item]:
        jottings = self._sitting.view.jottings

        def field(kind: Modifier, values: dict[Side, int], side: Side) -> QWidget:
            def write(value: int) -> None:
                values[side] = value
                self._jotted()

            return Stepper(
                f"{kind.name.lower()}-{side.name}", f"{kind}, {side}", lambda: values[side], write, live=True
            )

        yield label(_("Reveal your cards and enter their values"), "heading")
        kinds = {Modifier.LEADERS: jottings.leaders, Modifier.CARDS: jottings.cards}
        rows = [[label(str(kind)), *(field(kind, values, side) for side in Side)] for kind, values in kinds.items()]
        yield grid([[None, *(dyed(side, side) for side in Side)], *rows], stretching=3)
        reveal = self._sitting.later(rules.reveal_cards, jottings.leaders, jottings.cards)
        yield self._buttons(button(_("On to the dice"), reveal, "primary", name="reveal-cards"))

    def _dice(self, battle: Battle) -> Iterator[Item]:
        yield label(_("Roll 2d6 here, or type in your own roll"), "heading")
        yield grid(([dyed(side, side), self._roll(battle, side)] for side in Side), stretching=1, spacing=6)
        yield self._buttons()

    def _roll(self, battle: Battle, side: Side) -> Item:
        if side in battle.rolls:
            return label(_("rolled {roll}", roll=battle.rolls[side]), "strong")
        typed = self._sitting.view.jottings.rolls
        field = number_field(f"roll-{side.name}", f"{Modifier.DICE}, {side}")
        field.setText(typed.get(side, ""))
        field.textEdited.connect(partial(typed.__setitem__, side))

        def enter() -> None:
            if (roll := typed_number(field.text())) is None:
                self._sitting.refused.emit(_("Type the sum of both dice first."))
            else:
                self._sitting.act(rules.enter_roll, side, roll)

        field.returnPressed.connect(enter)
        roll = button(
            _("Roll the dice"), self._sitting.later(rules.roll_dice, side), "primary", name=f"dice-{side.name}"
        )
        take = button(_("Use this roll"), enter, name=f"enter-{side.name}")
        return row(roll, label(_("or"), "muted"), field, take, None)

    def _losses(self, battle: Battle) -> Iterator[Item]:
        table, picks = self._sitting.table, self._sitting.view.jottings.picks
        for side in Side:
            obvious = losses.obvious_picks(table, battle, side)
            free = not any(obvious.values()) and losses.owed(table, battle, side)
            picks.update({key: picks.get(key, 0) if free else count for key, count in obvious.items()})
        yield label(_("Both sides pick their losses"), "heading")
        both = row(*(self._picks(battle, side) for side in Side), spacing=24)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        yield both
        take = button(
            _("Move them to the force pools"),
            self._sitting.later(losses.take_losses, picks),
            "primary",
            name="take-losses",
        )
        yield self._buttons(take)

    def _picks(self, battle: Battle, side: Side) -> Item:
        table, picks = self._sitting.table, self._sitting.view.jottings.picks
        due, held = losses.owed(table, battle, side), losses.contingents(table, battle, side)

        def line(key: tuple[Army, Troop]) -> list[Item]:
            def write(count: int) -> None:
                picks[key] = max(count, 0)

            title = f"{key[1]} ({held[key]})"
            return [label(title), Stepper(f"lose-{key[1].name}", title, lambda: picks.get(key, 0), write, live=True)]

        head = dyed(f"{side}: {ngettext('{n} loss', '{n} losses', due)}", side)
        items: list[Item] = [head, grid(map(line, held if due else ()))]
        if losses.shared(table, battle, side):
            items.append(
                label(_("How allies share losses is open. Your choice is logged as a ruling."), "info", wrap=True)
            )
        return column(*items, None, spacing=4)

    def _outcome(self, battle: Battle) -> Iterator[Item]:
        table = self._sitting.table
        words = [phrase.word for phrase in battle.outcome]
        if LogEvent.SURRENDER in words:
            yield label(_("Napoleon's surrender"), "heading")
        elif battle.victor:
            victory = _("French victory") if battle.victor is Side.FRANCE else _("Allied victory")
            yield dyed(victory, battle.victor, "heading")
        else:
            yield label(_("No victor") if LogEvent.NO_VICTOR in words else _("Equal losses"), "heading")
        told = (
            phrase
            for phrase in battle.outcome
            if phrase.word not in (LogEvent.VICTOR, LogEvent.NO_VICTOR, LogEvent.RULING)
        )
        yield column(*map(_told, told), spacing=3)
        if table.questions:
            yield question_banner(self._sitting)
        elif not table.ending:
            buttons = row(button(_("Next battle"), self._clear, "primary", name="next-battle"), None)
            if table.diplomacy.winner and table.turn < TURNS:
                buttons.addWidget(button(_("Next game turn"), self._next_turn, name="next-turn"))
            yield buttons

    def _next_turn(self) -> None:
        if self._sitting.act(diplomacy.next_game_turn):
            self._sitting.turn_to(Tab.DIPLOMACY)

    def _clear(self) -> None:
        self._sitting.act(rules.clear_away)


def _told(phrase: Phrase) -> QWidget:
    return banner(str(phrase), "bad") if phrase.word is LogEvent.SURRENDER else label(str(phrase), wrap=True)
