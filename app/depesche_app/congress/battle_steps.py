"""The controls for each step of a battle."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, ngettext
from depesche.congress import battle as rules
from depesche.congress import losses
from depesche.congress.board import Army
from depesche.congress.events import LogEvent
from depesche.congress.logbook import RULINGS
from depesche.congress.modifiers import Modifier
from depesche.congress.pieces import Side, Troop
from depesche.congress.state import Battle, BattleStep
from depesche.congress.words import TablePhrase, signed
from depesche_app.congress.controls import Stepper, dyed, grid, number_field, typed_number
from depesche_app.congress.page_state import PageState
from depesche_app.congress.question import question_banner
from depesche_app.congress.ranking import ranking_items
from depesche_app.congress.turn_button import next_turn_button
from depesche_app.kit.widgets import Item, banner, button, column, label, row


class Steps:
    def __init__(self, sitting: PageState) -> None:
        self._sitting = sitting

    def fighting(self, battle: Battle) -> Iterator[Item]:
        steps = {
            BattleStep.WITHDRAWAL: self._withdrawal,
            BattleStep.CARDS: self._cards,
            BattleStep.DICE: self._dice,
            BattleStep.LOSSES: self._losses,
        }
        if self._sitting.table.questions and battle.step in steps:
            return iter([question_banner(self._sitting)])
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
        buttons = [button(_("Stand and fight"), partial(decide, False), "primary", name="stand"), withdraw]
        if side is Side.FRANCE:
            buttons.append(button(_("Both stand"), self._sitting.later(rules.both_stand), name="both-stand"))
        yield self._buttons(*buttons)

    def _cards(self, battle: Battle) -> Iterator[Item]:
        jottings = self._sitting.view.jottings

        def field(kind: Modifier, values: dict[Side, int], side: Side) -> QWidget:
            def write(value: int) -> None:
                values[side] = value
                self._sitting.jotted.emit()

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
        both = button(_("Roll for both"), self._sitting.later(rules.roll_both), "primary", name="dice-both")
        yield self._buttons() if battle.rolls else self._buttons(both)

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
            _("Roll the dice"),
            self._sitting.later(rules.roll_dice, side),
            "primary" if battle.rolls else "",
            name=f"dice-{side.name}",
        )
        take = button(_("Use this roll"), enter, name=f"enter-{side.name}")
        return row(roll, label(_("or"), "muted"), field, take, None)

    def _losses(self, battle: Battle) -> Iterator[Item]:
        table, picks = self._sitting.table, self._sitting.view.jottings.picks
        for side in Side:
            proposed = losses.proposed_picks(table, battle, side)
            picked = any(picks.get(key) for key in proposed) and losses.has_choice(table, battle, side)
            picks.update({key: picks.get(key, 0) if picked else count for key, count in proposed.items()})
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
            if not losses.has_choice(table, battle, side):
                return [label(title), label(signed(-picks[key]) if picks[key] else "–", "strong")]
            return [label(title), Stepper(f"lose-{key[1].name}", title, lambda: picks.get(key, 0), write, live=True)]

        head = dyed(f"{side}: {ngettext('{n} loss', '{n} losses', due)}", side)
        items: list[Item] = [head, grid(map(line, held if due else ()))]
        if losses.shared(table, battle, side):
            items.append(label(_("Your ruling: {answer}.", answer=battle.sharing), "info", wrap=True))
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
            if phrase.word not in (LogEvent.VICTOR, LogEvent.NO_VICTOR, LogEvent.RULING, LogEvent.RULE_SET)
        )
        yield column(*map(_told, told), spacing=3)
        if table.questions:
            yield question_banner(self._sitting)
        elif table.ending:
            yield from ranking_items(self._sitting)
        else:
            buttons = row(button(_("Next battle"), self._clear, "primary", name="next-battle"), None)
            if table.diplomacy.winner:
                buttons.addWidget(next_turn_button(self._sitting))
            yield buttons

    def _clear(self) -> None:
        self._sitting.act(rules.clear_away)


def _told(phrase: TablePhrase) -> QWidget:
    if phrase.word is LogEvent.SURRENDER:
        return banner(str(phrase), "bad")
    return label(str(phrase), "muted" if phrase.word in RULINGS else "", wrap=True)
