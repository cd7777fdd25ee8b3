from collections.abc import Iterator

from depesche.base.i18n import _
from depesche.congress.events import TableAnswer
from depesche.congress.table_rules import Rule
from depesche_app.congress.controls import Holder, grid, show_values
from depesche_app.congress.page_state import CongressPage, PageState
from depesche_app.congress.rule_forms import major_battle_form, rule_box
from depesche_app.kit.widgets import Item, card, column, label, row, scrolled

_PARIS = (Rule.REACHES_PARIS, Rule.ENTER_PARIS, Rule.LEAVE_PARIS, Rule.WEAK_IN_PARIS)
_TRADES = (Rule.FORCED_TRADE, Rule.DECLINED_OFFER)
_BATTLES = tuple(rule for rule in Rule if rule not in (*_PARIS, *_TRADES, Rule.MAJOR_THRESHOLD))


class RulesPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self._major = Holder(spacing=6)
        about = _(
            "The rules at hand leave these points open. Set them from your rulebook, now or when they first come up. "
            "The referee then applies them, also in later games."
        )
        left = column(self._group(_("Battle"), _BATTLES), self._group(_("Card trades"), _TRADES), spacing=10)
        right = column(card(self._major, None), self._group(_("Paris"), _PARIS), spacing=10)
        both = row(left, right, spacing=12)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(column(scrolled(column(label(about, "muted", wrap=True), both, None))))

    def _group(self, title: str, rules: tuple[Rule, ...]) -> Item:
        lines = ([label(str(rule), wrap=True), rule_box(self.sitting, rule)] for rule in rules)
        return card(label(title, "heading"), grid(lines, spacing=8), None)

    def refresh(self) -> None:
        table = self.sitting.table
        self._major.put_for((table.major_battle, table.rules.get(Rule.MAJOR_THRESHOLD)), self._major_battle)
        show_values(self)

    def _major_battle(self) -> Iterator[Item]:
        table = self.sitting.table
        if terms := table.major_battle:
            vars(self.sitting.view.major_terms).update(vars(terms))
        yield label(str(Rule.MAJOR_THRESHOLD), "heading")
        yield label(
            f"{terms.phrase if terms else table.rules.get(Rule.MAJOR_THRESHOLD, TableAnswer.NOT_SET)}.",
            "strong",
            wrap=True,
        )
        yield from major_battle_form(self.sitting, "terms")
