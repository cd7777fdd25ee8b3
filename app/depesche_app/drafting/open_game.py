"""An open game: the workspace with all pages, who and when above it, and the next step below."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtWidgets import QWidget

from depesche.base.dates import long_moment, short_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext
from depesche.board.places import Power
from depesche.draft.advice import Assessment
from depesche.draft.exports import DraftDispatch, dispatch_of, moves_in_force
from depesche.draft.review import warning_count
from depesche.draft.saved_games import GameStore
from depesche.rules.phase import Step
from depesche_app.drafting.adviser import Adviser
from depesche_app.drafting.banners import note
from depesche_app.drafting.buttons import small_button
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.guess_button import GuessButton
from depesche_app.drafting.mail_page import MailPage
from depesche_app.drafting.page import DraftingPage
from depesche_app.drafting.power_tabs import power_tabs
from depesche_app.drafting.report_page import ReportPage
from depesche_app.drafting.what_if_page import WhatIfPage
from depesche_app.drafting.workspace import Workspace, drafting_pages
from depesche_app.kit.later import later
from depesche_app.kit.widgets import Tone, button, clear, column, holder, label, literal, row, tooltip

SAVE_AFTER_MS = 400


class OpenGame(QWidget):
    outdated = Signal()  # another window has changed the game
    report_wanted = Signal()
    power_wanted = Signal(object, str)  # another of the player's powers, and the page to show

    def __init__(self, store: GameStore, drafter: Drafter | None = None) -> None:
        """With the `drafter` of an earlier one for the same position, undo reaches back into that one."""
        super().__init__()
        self.store, self.game = store, store.game
        game = self.game
        self.drafter = Drafter(game.worksheet(), game.id, partial(moves_in_force, game))
        if (
            drafter
            and [one.text for one in drafter.work.side] == [one.text for one in self.drafter.work.side]
            and drafter.position == game.position
            and drafter.power is game.power
        ):
            self.drafter.history = drafter.history
        self.mail = MailPage(self.drafter, game)
        self.what_if = None if game.position.is_over else WhatIfPage(self.drafter, game)
        pages: list[DraftingPage] = [ReportPage(self.drafter, game)]
        pages += self._drafting_pages()
        pages += [self.what_if, self.mail] if self.what_if else []
        self.workspace = Workspace(self.drafter, pages, lambda: game.results)
        self._saving = QTimer(self, singleShot=True)
        self._saving.timeout.connect(self._save_quietly)
        self._is_unsaved, self._merges = False, store.merges
        self._news = column(spacing=4)
        self.workspace.side.insertLayout(0, column(self._header(), self._news, spacing=2))
        self.adviser = self._advise() if game.latest.game.allows_advice else None
        self.workspace.side.addWidget(self._footer())
        self.setLayout(column(self.workspace))
        self.setFocusProxy(self.workspace)
        self.mail.page_wanted.connect(self.workspace.turn_to)
        self.mail.power_wanted.connect(self.power_wanted)
        self.drafter.changed.connect(self._keep)
        self.drafter.reviewed.connect(self._show_next_step)
        self.workspace.turned.connect(self._show_next_step)
        self._show_next_step()
        self._offer_set_aside()
        later(self, self._save_quietly)  # the screen before this one may have merged as it left

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            later(self, self._save_quietly)
        elif event.type() == QEvent.Type.WindowDeactivate and self._is_unsaved:
            self._saving.start(0)
        return super().event(event)

    def copy_map(self) -> None:
        """A plan's map is meant for an ally, and may have the real orders on it."""
        if self.what_if and self.workspace.page is self.what_if:
            self.what_if.share()
        else:
            self.workspace.map.copy_map()

    def _advise(self) -> Adviser:
        adviser = Adviser(self.workspace, lambda: self.game.current_dealings.promises)
        adviser.example_wanted.connect(self._show_example)
        if self.what_if:
            self.what_if.turns.insertWidget(1, GuessButton(self.what_if))
        return adviser

    def _show_example(self, found: Assessment) -> None:
        if self.what_if:
            self.what_if.plans.show_plan(found.as_plan(self.drafter.work))
            self.workspace.turn_to(self.what_if.objectName())

    def _offer_set_aside(self) -> None:
        clear(self._news)
        if not self.game.draft.set_aside:
            return
        other = self.game.draft.set_aside[0]

        def settle(text: str) -> None:
            self.game.draft = replace(self.game.draft, set_aside=self.game.draft.set_aside[1:])
            self.drafter.change(self.drafter.work.with_text(text))
            self._offer_set_aside()

        ways = (
            button(_("Use those"), lambda: settle(other), "quiet", other, "use-other"),
            button(_("Keep these"), lambda: settle(self.drafter.work.text), "quiet", name="keep-own"),
        )
        self._news.addWidget(note(_("Another window drafted other orders at the same time."), "warn", *ways))

    def _drafting_pages(self) -> list[DraftingPage]:
        if not self.game.is_awaited:
            return []
        position, power = self.game.position, self.game.power
        if position.phase.step is Step.RETREATS and not position.dislodged_of(power):
            return []
        return drafting_pages(self.drafter)

    def _header(self) -> QWidget:
        game = self.game
        deadline, phase = game.latest.deadline, game.position.phase
        facts = [game.id]
        if deadline:
            at_home = deadline.astimezone().utcoffset() == deadline.astimezone(game.latest.game.zone).utcoffset()
            names = {"moment": short_moment(deadline)}
            facts.append(_("due {moment}", **names) if at_home else _("due {moment} your time", **names))
        line = ElidedLabel(" · ".join(facts), "muted")
        line.setObjectName("facts")
        line.setToolTip(tooltip(long_moment(deadline, game.latest.game.zone) if deadline else ""))
        self._dispatch = label("", "muted")
        self._dispatch.setObjectName("dispatch")
        tip = _("Open the GM's next mail. You can also drop it on the window, or paste it.")
        facts_row = row(line, button(_("New report…"), self.report_wanted.emit, "quiet", tip, "open-report"))
        facts_row.setStretch(0, 1)
        below = column(facts_row, self._dispatch, spacing=0)  # side by side, they would cut off the deadline
        if not self.drafter.work.partners:
            return holder(column(ElidedLabel(f"{game.power} · {phase.turn}", "title"), below, spacing=0))
        line.setText(" · ".join([*facts[1:], str(phase.turn)]))
        return holder(column(power_tabs(self.drafter.work.powers, game.power, self._turn_to), below, spacing=0))

    def _turn_to(self, power: Power) -> None:
        self.power_wanted.emit(power, self.workspace.page.objectName())

    def _footer(self) -> QWidget:
        self._undo = small_button("↶", _("Undo"), self.workspace.undo, "undo")
        self._redo = small_button("↷", _("Redo"), self.workspace.redo, "redo")
        for arrow in (self._undo, self._redo):
            arrow.setStyleSheet("font-size: 17px; padding: 1px 7px;")
        self._count = button("", lambda: self.workspace.turn_to("mail"), "quiet", name="open-points")
        self._next = button("", self._go_on, "primary", name="next")
        self._foot = holder(row(self._undo, self._redo, None, self._count, self._next, spacing=4))
        return self._foot

    def tell(self, text: str, tone: Tone = "info") -> None:
        """A message that stays until it is closed."""
        clear(self._news)
        self._news.addWidget(note(text, tone, small_button("×", _("Close"), lambda: clear(self._news))))

    def start_drafting(self) -> None:
        if len(self.workspace.pages) > 3:
            self.workspace.tabs.setCurrentIndex(1)

    def _following(self) -> DraftingPage | None:
        """What-if is an outing, not a step."""
        later = self.workspace.pages[self.workspace.tabs.currentIndex() + 1 :]
        return next((page for page in later if page is not self.what_if), None)

    def _go_on(self) -> None:
        if page := self._following():
            self.workspace.turn_to(page.objectName())
            self.workspace.setFocus()

    def _show_next_step(self) -> None:
        page, following = self.workspace.page, self._following()
        dispatch = dispatch_of(self.game)
        self._dispatch.setText(str(dispatch.value) if dispatch in (DraftDispatch.SENT, DraftDispatch.CHANGED) else "")
        self._dispatch.setVisible(bool(self._dispatch.text()))
        self._foot.setVisible(following is not None and page in self.workspace.pages)
        self._undo.setEnabled(page.history.can_undo)
        self._redo.setEnabled(page.history.can_redo)
        self._next.setText(literal(_("Next: {step} →", step=following.title if following else "")))
        count = (
            warning_count(self.drafter.review.warnings)
            if self.game.is_awaited and any(one.text for one in self.drafter.work.side)
            else 0
        )
        self._count.setText(ngettext("{n} open point", "{n} open points", count))
        self._count.setToolTip(tooltip("\n".join(one.text for one in self.drafter.review.warnings if not one.is_hint)))
        still_ordering = page.objectName() == "moves" and self.drafter.review.unordered
        self._count.setVisible(count > 0 and not still_ordering)

    def _keep(self) -> None:
        plans = self.what_if.history.state if self.what_if else ()
        self.game.draft = replace(self.game.draft, text=self.drafter.work.text, plans=plans)
        for other in self.drafter.work.partners:
            self.game.change_draft(other.power, text=other.text)
        self._is_unsaved = True
        if not self._saving.isActive():
            self._saving.start(SAVE_AFTER_MS)
        self._show_next_step()

    def save_changes(self) -> None:
        self._saving.stop()
        if self._is_unsaved:
            self.store.save()
            self._is_unsaved = False

    def _save_quietly(self) -> None:
        try:
            self.save_changes()
            self.store.catch_up()
        except DepescheError as error:
            self.tell(_("Your draft is not saved. {cause}", cause=error), "bad")
        if self.store.merges != self._merges:
            self._merges = self.store.merges
            self.outdated.emit()
