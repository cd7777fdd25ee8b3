"""Help with one battle, count or trade, for players who keep the game on their own board."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import diplomacy
from depesche.congress.pieces import Nation
from depesche.congress.table_rules import Rule
from depesche_app.congress.controls import ChoiceBox, Holder, Stepper, dyed, grid, show_values
from depesche_app.congress.page_state import CongressPage, Drawer, PageState
from depesche_app.congress.quick_battle import QuickBattleForm
from depesche_app.congress.rule_forms import rule_box
from depesche_app.congress.trade_terms import trade_terms
from depesche_app.kit.widgets import Item, button, card, column, label, row, scrolled


class QuickPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self._battle = QuickBattleForm(sitting)
        self._winner, self._trade = Holder(spacing=2), Holder(spacing=4)
        self._whole_game = button(
            _("Keep a whole game here…"), partial(sitting.pull, Drawer.SCENARIOS), "quiet", name="whole-game"
        )
        count = card(label(_("Diplomacy count"), "heading"), self._count_fields(), self._winner, spacing=4)
        trade = card(label(_("Card trade"), "heading"), self._pair(), self._trade, None, spacing=6)
        side = column(count, trade, self._whole_game, spacing=8)
        side.setStretch(1, 1)
        both = row(self._battle, side, spacing=12)
        both.setStretch(0, 29)
        both.setStretch(1, 11)
        self.setLayout(column(scrolled(both)))

    def refresh(self) -> None:
        self._battle.refresh()
        self._show_winner()
        self._trade.put(*self._trade_items())
        self._whole_game.setVisible(not self.sitting.table.scenario)
        show_values(self)

    def _count_fields(self) -> Item:
        issues = self.sitting.view.quick_issues

        def write(power: Nation, count: int) -> None:
            issues[power] = max(count, 0)
            self._show_winner()

        def field(power: Nation) -> QWidget:
            return Stepper(f"won-{power.name}", power, lambda: issues[power], partial(write, power), live=True)

        return grid(([dyed(power, power), field(power)] for power in Nation), spacing=1)

    def _show_winner(self) -> None:
        self._winner.put(*self._winner_items())

    def _winner_items(self) -> Iterator[Item]:
        issues = self.sitting.view.quick_issues
        try:
            diplomacy.check_counts(issues)
        except DepescheError as error:
            yield label(str(error), "bad", wrap=True)
            return
        best = diplomacy.leaders(issues)
        if not any(issues.values()):
            yield label(_("Enter the issues on each track after six rounds."), "muted", wrap=True)
        elif len(best) > 1:
            yield label(_("{powers} are tied. Britain decides.", powers=listed(best)), "strong", wrap=True)
            yield label(_("The winner gains 2 VP, France 4, and may play last."), wrap=True)
        else:
            yield dyed(_("{power} wins", power=best[0]), best[0], "heading")
            yield label(
                _("Gains {vp} VP and may play last in the later phases.", vp=diplomacy.phase_vp(best[0])), wrap=True
            )

    def _pair(self) -> Item:
        pair = self.sitting.view.quick_traders

        def choose(index: int, power: Nation) -> None:
            if power is pair[1 - index]:
                pair.reverse()
            pair[index] = power
            self.sitting.changed.emit()

        def line(index: int, title: str) -> list[Item]:
            powers = {power: power for power in Nation}
            box = ChoiceBox(f"trader-{index}", title, powers, lambda: pair[index], partial(choose, index))
            return [label(title), box]

        return grid([line(0, _("Who offers?")), line(1, _("To whom?"))], stretching=1, spacing=2)

    def _trade_items(self) -> Iterator[Item]:
        offerer, partner = self.sitting.view.quick_traders
        forced = offerer is Nation.FRANCE
        yield from trade_terms(offerer, partner, self.sitting.table.rules.get(Rule.FORCED_TRADE), forced)
        rule = Rule.FORCED_TRADE if forced else Rule.DECLINED_OFFER
        yield label(str(rule), "muted", wrap=True)
        yield rule_box(self.sitting, rule)
