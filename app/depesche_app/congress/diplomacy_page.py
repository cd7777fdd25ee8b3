from collections.abc import Iterator
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, listed, ngettext
from depesche.congress import diplomacy
from depesche.congress.pieces import Nation
from depesche.congress.state import ROUNDS, Diplomacy, IssueMove
from depesche_app.congress.controls import Holder, Stepper, dyed, grid
from depesche_app.congress.issue_board import IssueBoard
from depesche_app.congress.page_state import CongressPage, PageState, Tab
from depesche_app.congress.paint import dye, wash
from depesche_app.congress.ranking import ranking_items
from depesche_app.congress.turn_button import next_turn_button
from depesche_app.congress.turn_steps import Progress
from depesche_app.kit.widgets import Item, banner, button, card, column, label, row, scrolled


class DiplomacyPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self.board = IssueBoard()
        self.board.moved.connect(sitting.later(diplomacy.move_issue))
        self.board.removed.connect(sitting.later(diplomacy.remove_issue))
        self._panel = Holder()
        side = scrolled(column(card(self._panel, margin=14)))
        side.setFixedWidth(310)
        self.setLayout(row(scrolled(column(self.board)), side, spacing=12))

    def refresh(self) -> None:
        phase = self.sitting.table.diplomacy
        self.board.show_phase(phase)
        self._panel.put(*self._panel_items(phase))

    def _panel_items(self, phase: Diplomacy) -> Iterator[Item]:
        if self.sitting.table.ending:
            return ranking_items(self.sitting)
        if phase.counted:
            return self._count(phase)
        if (issues := self.sitting.view.typed_issues) is not None:
            return self._typed_count(issues)
        return self._placing(phase) if phase.placing else self._round(phase)

    def _placing(self, phase: Diplomacy) -> Iterator[Item]:
        yield label(_("Place the issues"), "heading")
        text = _(
            "First those of the situation card, on the table or on tracks. Then each player puts two on the table."
        )
        yield label(text, wrap=True)
        yield label(ngettext("{n} issue is placed.", "{n} issues are placed.", len(phase.placed)), "strong")
        start = self.sitting.later(diplomacy.set_placing, False)
        yield button(_("On to round {round}", round=phase.round), start, "primary", name="start-rounds")
        yield None
        yield label(_("Do you negotiate on your own board? Then four numbers will do."), "muted", wrap=True)
        yield self._only_count("")

    def _only_count(self, role: Literal["", "quiet"]) -> QWidget:
        counts = diplomacy.counts(self.sitting.table.diplomacy)
        return button(_("Enter only the count…"), partial(self._type_count, counts), role, name="only-count")

    def _type_count(self, issues: dict[Nation, int] | None) -> None:
        self.sitting.view.typed_issues = issues
        self.sitting.changed.emit()

    def _typed_count(self, issues: dict[Nation, int]) -> Iterator[Item]:
        def field(power: Nation) -> QWidget:
            write = partial(issues.__setitem__, power)
            return Stepper(f"issues-{power.name}", power, lambda: issues[power], write, live=True)

        yield label(_("The count"), "heading")
        yield label(_("Enter the issues on each track after six rounds."), "muted", wrap=True)
        yield grid([dyed(power, power), field(power)] for power in Nation)
        yield button(_("Count the issues"), self.sitting.later(diplomacy.enter_count, issues), "primary", name="count")
        yield button(_("Cancel"), partial(self._type_count, None))
        yield None

    def _round(self, phase: Diplomacy) -> Iterator[Item]:
        yield label(_("Round {round} of {rounds}", round=phase.round, rounds=ROUNDS), "heading")
        yield Progress([""] * ROUNDS, phase.round - 1)
        yield label(_("Whose turn is it?"), "strong")
        yield column(*(self._seat(phase, power) for power in Nation), spacing=4)
        if phase.active:
            hint = _("{power} negotiates by moving issues, or offers a card trade instead.", power=phase.active)
            yield label(hint, "muted", wrap=True)
            yield button(_("End this power's turn"), self.sitting.later(diplomacy.end_turn), "primary", name="end-turn")
            yield button(_("Offer a card trade…"), partial(self.sitting.turn_to, Tab.TRADES), name="to-trades")
        else:
            yield label(_("Every power has had its turn in this round."), "muted", wrap=True)
        yield None
        placing = self.sitting.later(diplomacy.set_placing, True)
        yield button(_("Place more issues…"), placing, "quiet", name="place-more")
        yield self._only_count("quiet")
        text = _("Count the issues") if phase.round == ROUNDS else _("Next round")
        yield button(text, self.sitting.later(diplomacy.end_round), "" if phase.active else "primary", name="end-round")

    def _seat(self, phase: Diplomacy, power: Nation) -> QWidget:
        seat = button("", self.sitting.later(diplomacy.give_turn, power), name=f"seat-{power.name}")
        move = phase.moves.get(power)
        doing = _("is negotiating") if move is IssueMove.NEGOTIATED else _("to play")
        state = doing if power is phase.active else str(move or "")
        seat.setAccessibleName(f"{power} {state}")
        seat.setLayout(row(dyed(power, power), None, label(state, "" if power is phase.active else "muted"), margin=9))
        seat.setMinimumHeight(seat.fontMetrics().height() + 20)
        if power is phase.active:
            seat.setStyleSheet(
                f"QPushButton {{ border: 2px solid {dye(power).name()}; background: {wash(dye(power)).name()} }}"
            )
        return seat

    def _count(self, phase: Diplomacy) -> Iterator[Item]:
        yield label(_("The count"), "heading")
        yield Progress([""] * ROUNDS, ROUNDS)
        counts = diplomacy.counts(phase)
        yield grid(
            (
                [dyed(power, power), label(ngettext("{n} issue", "{n} issues", counts[power]))]
                for power in sorted(Nation, key=counts.__getitem__, reverse=True)
            ),
            spacing=8,
        )
        if not phase.winner:
            tied = diplomacy.leaders(counts)
            choices = (
                button(str(power), self.sitting.later(diplomacy.decide_tie, power), name=f"tie-{power.name}")
                for power in tied
            )
            yield banner(_("{powers} are tied. Britain decides.", powers=listed(tied)), "warn", *choices)
            yield None
            return
        yield banner(
            _("Winner of the diplomacy phase"),
            "good",
            dyed(phase.winner, phase.winner, "title"),
            label(
                _("Gains {vp} VP and may play last in the later phases.", vp=diplomacy.phase_vp(phase.winner)),
                wrap=True,
            ),
        )
        yield None
        yield button(_("On to the battles"), partial(self.sitting.turn_to, Tab.BATTLE), "primary", name="to-battles")
        reinforce = partial(self.sitting.reinforce, self.sitting.view.reinforced)
        yield button(_("Reinforcements…"), reinforce, name="reinforce")
        yield next_turn_button(self.sitting)
