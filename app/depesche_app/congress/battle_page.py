from contextlib import suppress
from functools import partial

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import battle as rules
from depesche.congress import modifiers
from depesche.congress.board import Front
from depesche.congress.odds import Odds
from depesche.congress.pieces import Side
from depesche.congress.state import Battle, BattlePlan, BattleStep
from depesche.congress.words import plain, signed
from depesche_app.congress.battle_plan_form import BattlePlanForm
from depesche_app.congress.battle_steps import Steps
from depesche_app.congress.controls import Holder, dyed, grid
from depesche_app.congress.drm_track import DrmTrack, unconfirmed_pill
from depesche_app.congress.fronts import FrontsView
from depesche_app.congress.odds_view import odds_table
from depesche_app.congress.page_state import CongressPage, PageState, Tab
from depesche_app.congress.paint import RIGHT
from depesche_app.congress.ranking import ranking_items
from depesche_app.congress.turn_steps import Progress
from depesche_app.kit.widgets import Item, button, card, column, label, row, scrolled


class BattlePage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self.fronts = FrontsView(sitting.table)
        self.fronts.chosen.connect(self._choose)
        self.track = DrmTrack()
        self._steps = Steps(sitting)
        sitting.jotted.connect(self._show_figures)
        self._ledgers, self._controls, self._odds = Holder(), Holder(spacing=6), Holder()
        edit = button(_("Edit the table…"), partial(sitting.turn_to, Tab.SETUP), "quiet")
        track = card(
            row(label(_("DRM track"), "heading"), None, unconfirmed_pill(), edit), self.track, spacing=2, margin=10
        )
        left = column(card(self.fronts, margin=8), track, spacing=10)
        left.setStretch(0, 1)
        right = column(self._ledgers, card(self._controls, self._odds, None, spacing=10), spacing=8)
        right.setStretch(1, 1)
        both = row(scrolled(left), scrolled(right), spacing=12)
        both.setStretch(0, 27)
        both.setStretch(1, 25)
        self.setLayout(both)

    def asks_in_place(self) -> bool:
        return self.sitting.table.battle is not None

    def _choose(self, front: Front) -> None:
        battle = self.sitting.table.battle
        if not battle or (front is not battle.plan.front and self.sitting.act(rules.clear_away)):
            self.sitting.choose_front(front)

    def _battle(self) -> Battle:
        """The battle under way, or the one being planned."""
        table, view = self.sitting.table, self.sitting.view
        if table.battle:
            view.front = table.battle.plan.front
            return table.battle
        view.plan = modifiers.fitted(table, view.plan if view.plan.front is view.front else BattlePlan(view.front))
        return modifiers.line_up(table, view.plan)

    def refresh(self) -> None:
        table, battle = self.sitting.table, self._battle()
        self.fronts.show_table(table, battle.plan.front, battle)
        if table.battle:
            self._controls.put(*self._steps.fighting(battle))
        else:
            self._controls.put(
                *(ranking_items(self.sitting) if table.ending else BattlePlanForm(self.sitting, battle).items())
            )
        self._show_figures()

    def _show_figures(self) -> None:
        table, battle, jottings = self.sitting.table, self._battle(), self.sitting.view.jottings
        if battle.step is BattleStep.CARDS:
            with suppress(DepescheError):  # an impossible value is refused when it is played
                battle = rules.with_cards(battle, jottings.leaders, jottings.cards)
        self.track.show_totals(table.loss_table, {side: battle.drm(side) for side in Side}, battle.rolls)
        captions = [_("Line-up"), *(str(step) for step in BattleStep if step is not BattleStep.OVER)]
        progress = Progress(captions, list(BattleStep).index(battle.step) + 1 if table.battle else 0)
        ledgers = row(*(self._ledger(battle, side, self._room()) for side in Side))
        ledgers.setStretch(0, 1)
        ledgers.setStretch(1, 1)
        self._ledgers.put(*(() if table.ending and not table.battle else (progress, ledgers)))
        cases = self._cases(battle)
        deciding = table.battle is not None and battle.step is BattleStep.WITHDRAWAL
        self._odds.put(*([odds_table(cases, with_losses=deciding or battle.step is BattleStep.DICE)] if cases else []))

    def _cases(self, battle: Battle) -> list[Odds]:
        table = self.sitting.table
        if battle.rolls or table.ending or table.questions or (not table.battle and rules.battle_bar(table, battle)):
            return []
        cases = [rules.chances(table, battle)]
        if (
            table.battle
            and battle.step is BattleStep.WITHDRAWAL
            and not rules.withdrawal_bar(table, battle, battle.deciding)
        ):
            cases.append(rules.chances(table, battle, battle.deciding))
        return cases

    def _room(self) -> int:
        """How many lines the ledgers keep free, so that the controls below stay put while figures change."""
        battle = self._battle()
        if battle.step in (BattleStep.ADVANCE, BattleStep.OVER):
            return 0
        to_come = {BattleStep.CARDS: 2, BattleStep.DICE: 1}.get(battle.step, 0)
        return max(4, *(len(battle.lines[side]) + (side not in battle.rolls) * to_come for side in Side))

    def _ledger(self, battle: Battle, side: Side, room: int) -> Item:
        attackers = battle.plan.attackers
        role = _("attacking") if side in attackers else _("defending") if attackers else ""
        total = dyed(plain(battle.drm(side)), side, "heading")
        total.setObjectName(f"drm-{side.name}")
        lines = []
        for line in battle.lines[side] if room else ():
            value = label(signed(line.value), "strong")
            value.setAlignment(RIGHT)
            lines.append([label(str(line.reason)), value])
        lines += [[label("")] for _unused in range(room - len(lines))]
        head = row(dyed(side, side, "heading"), label(role, "muted"), None, label(_("DRM"), "muted"), total)
        armies = label(listed(battle.armies[side]), "muted", wrap=True)
        return card(head, armies, grid(lines, spacing=1), None, spacing=1, margin=9)
