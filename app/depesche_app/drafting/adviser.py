"""Advice for a workspace: the marks on its moves, and the row that leads to suggestions."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from depesche.base.i18n import _, listed
from depesche.board.places import Power
from depesche.draft.what_if import Guess
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche_app.drafting.moves_page import MovesPage
from depesche_app.drafting.suggestions_page import SuggestionsPage
from depesche_app.drafting.verdict_mark import VerdictMark
from depesche_app.drafting.verdict_watch import VerdictWatch
from depesche_app.drafting.workspace import Workspace
from depesche_app.kit.actions import Action, fill_menu
from depesche_app.kit.widgets import button, literal, row


class Adviser(QWidget):
    example_wanted = Signal(object)  # an Assessment, whose example is to be shown

    def __init__(self, workspace: Workspace, promises: Callable[[], Sequence[Guess]] = tuple) -> None:
        super().__init__()
        self._workspace, self._drafter, self._promises = workspace, workspace.drafter, promises
        self._trusted: set[Power] = set()
        self._trusting = VerdictWatch(self)
        self.suggestions = SuggestionsPage(self._drafter, lambda: self.assumed)
        self.suggestions.closed.connect(workspace.close_aside)
        rows = [one for page in workspace.pages if isinstance(page, MovesPage) for one in page.rows]
        self._marks = [VerdictMark(one.unit, one.line, one.details, self.example_wanted.emit) for one in rows]
        tip = _("Up to three plans with their reasons. Your draft changes only if you take one.")
        ask = button(_("What would Depesche play?"), self._suggest, "quiet", tip, "suggest")
        tip = _("Marks and suggestions can assume that a power keeps its promises. The warnings never do.")
        self._trust = button("", self._ask_whom_to_trust, "quiet", tip, "trust")
        self.setLayout(row(ask, None, self._trust))
        workspace.side.addWidget(self)
        workspace.turned.connect(self._show_where_it_helps)
        self._drafter.changed.connect(self._follow)
        for watch in (self._drafter.watch, self._trusting):
            watch.arrived.connect(self._show_marks)
        self._show_where_it_helps()
        self._follow()

    @property
    def assumed(self) -> dict[Power, list[Order]]:
        assumed: dict[Power, list[Order]] = {}
        for promise in self._promises():
            if promise.power in self._trusted:
                assumed.setdefault(promise.power, []).append(promise.order)
        return assumed

    @property
    def watch(self) -> VerdictWatch:
        return self._trusting if self.assumed else self._drafter.watch

    def _show_where_it_helps(self) -> None:
        self.setHidden(self._workspace.page.section is not self._drafter.position.phase.step)

    def _follow(self) -> None:
        if self._workspace.page is self.suggestions:
            self._workspace.close_aside()  # they complete a draft that was undone
        assumed = self.assumed
        self.watch.follow(self._drafter.work, self._drafter.review.in_force, assumed)
        self._trust.setVisible(bool(self._promises()) and self._drafter.position.phase.step is Step.MOVES)
        names = listed(assumed) if len(assumed) == 1 else len(assumed)
        self._trust.setText(literal(_("Trusting: {powers}…", powers=names) if assumed else _("Trust promises…")))
        self._show_marks()

    def _show_marks(self) -> None:
        for mark in self._marks:
            mark.show_verdicts(self._drafter.work, self.watch.verdicts, [*self.assumed])

    def _ask_whom_to_trust(self) -> None:
        entries = [
            Action(
                _("{power} keeps its promises", power=power),
                partial(self._toggle, power),
                checked=partial(self._trusted.__contains__, power),
            )
            for power in dict.fromkeys(promise.power for promise in self._promises())
        ]
        menu = fill_menu(QMenu(self), entries, self)
        menu.setObjectName("choice")
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._trust.mapToGlobal(self._trust.rect().bottomLeft()))

    def _toggle(self, power: Power) -> None:
        self._trusted ^= {power}
        self._follow()

    def _suggest(self) -> None:
        self.suggestions.begin()
        self._workspace.show_aside(self.suggestions)
