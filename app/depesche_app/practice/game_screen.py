"""A game against the computer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShowEvent

from depesche.base.errors import DepescheError
from depesche.base.files import suggested_name
from depesche.base.i18n import _, ngettext
from depesche.draft.advice import Assessment
from depesche.practice.game import PracticeGame
from depesche.practice.storage import save_practice
from depesche.rules.adjudication import adjudicate
from depesche.rules.results import TurnResult
from depesche_app.drafting.adviser import Adviser
from depesche_app.drafting.banners import note
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.workspace import Workspace, drafting_pages
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import ask_save_path, confirm
from depesche_app.kit.screen import Screen
from depesche_app.kit.thinking import Thinker
from depesche_app.kit.widgets import button, clear, column, label, literal, row
from depesche_app.practice.outcome_page import OutcomePage
from depesche_app.practice.wording import LEVELS

_SAVE_AFTER_MS = 1500


class PracticeScreen(Screen):
    help_page = "practice"

    def __init__(self, path: Path, game: PracticeGame) -> None:
        """The game is kept in `path` after each change."""
        super().__init__()
        self.path, self.game, self._saved = path, game, game
        self.thinker, self._ahead = Thinker(self), Thinker(self)
        self.thinker.busy_changed.connect(self._show_buttons)
        self._saving = QTimer(self, singleShot=True, interval=_SAVE_AFTER_MS)
        self._saving.timeout.connect(self._save_quietly)
        self._content = column()
        self.setLayout(self._content)
        self._build(shows_outcome=False)

    def title(self) -> str:
        return f"{_('Practice')} – {self.game.power}"

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        workspace, keys = self.workspace, QKeySequence.StandardKey
        return {
            Menu.FILE: [
                Action(_("Save a copy…"), self._save_copy, keys.Save, name="save-practice"),
                None,
                *workspace.map.file_entries(),
            ],
            Menu.EDIT: workspace.edit_entries(),
            Menu.GAME: [
                Action(_("Adjudicate"), self._play, "Ctrl+Return", lambda: not self.game.is_over, name="play"),
                Action(_("Take back"), self._take_back, enabled=lambda: bool(self.game.rounds), name="take-back"),
            ],
            Menu.VIEW: workspace.map.view_entries(),
        }

    def rebuilt(self) -> "PracticeScreen":
        self.leave()
        return PracticeScreen(self.path, self.game)

    def leave(self) -> None:
        self.thinker.cancel()
        self._ahead.cancel()
        self._save()

    def showEvent(self, event: QShowEvent) -> None:
        self.workspace.setFocus()
        self.workspace.say_next_click()

    def _build(self, shows_outcome: bool) -> None:
        game = self.game
        self.drafter = Drafter(game.work, _("Practice"))
        self._outcome = OutcomePage(self.drafter)
        self._outcome.offer([(_("Report on {turn}", turn=one.turn), one) for one in reversed(game.turns)])
        orders = [] if game.is_over else drafting_pages(self.drafter)[:1]
        pages = [self._outcome, *orders] if game.rounds or not orders else orders
        self.workspace = workspace = Workspace(self.drafter, pages, lambda: game.turns)
        self._news = column(*([note(_ending(game), "info")] if game.is_over else []))
        count = ngettext("{n} centre", "{n} centres", len(game.position.centres_of(game.power)))
        facts = _(
            "{centres}; {goal} win · {level}",
            centres=count,
            goal=game.start.board.centres_to_win,
            level=LEVELS[game.level],
        )
        heading = ElidedLabel(f"{game.power} · {game.position.phase.turn}", "title")
        workspace.side.insertLayout(0, column(heading, ElidedLabel(facts, "muted"), self._news, spacing=2))
        self.adviser = Adviser(workspace)
        self.adviser.example_wanted.connect(self._show_example)
        self._example = OutcomePage(self.drafter)
        tip = _("Your latest orders become your draft again. The others will order the same as before.")
        self._back = button(_("Take back"), self._take_back, "quiet", tip, "take-back")
        self._waiting = label(_("The others are thinking…"), "muted")
        self._cancel = button(_("Cancel"), self.thinker.cancel, name="cancel-thinking")
        self._next = button("", self._go_on, "primary", name="next")
        workspace.side.addLayout(row(self._back, None, self._waiting, self._cancel, self._next, spacing=6))
        clear(self._content)
        self._content.addWidget(workspace)
        workspace.status.connect(self.status)
        workspace.turned.connect(self._show_buttons)
        self.drafter.changed.connect(self._keep_draft)
        if not shows_outcome:
            workspace.tabs.setCurrentIndex(len(pages) - 1)
        self._show_buttons()
        if not game.is_over:
            self._ahead.start(partial(game.rival_orders, game.position), lambda _orders: None)

    def _show_buttons(self) -> None:
        is_busy, last = self.thinker.is_busy, self.workspace.pages[-1]
        self._back.setEnabled(bool(self.game.rounds))
        self._waiting.setVisible(is_busy)
        self._cancel.setVisible(is_busy)
        self._next.setVisible(not (is_busy or self.game.is_over or self.workspace.page is self.adviser.suggestions))
        is_ordering = self.workspace.page is last
        self._next.setText(literal(_("Adjudicate") if is_ordering else _("Next: {step} →", step=last.title)))

    def _go_on(self) -> None:
        if self.workspace.page is not self.workspace.pages[-1]:
            self.workspace.tabs.setCurrentIndex(len(self.workspace.pages) - 1)
            self.workspace.close_aside()
            self.workspace.setFocus()
        else:
            self._play()

    def _show_example(self, found: Assessment) -> None:
        work = self.drafter.work
        result = adjudicate(work.position, {**(found.example or {}), work.power: [*work.orders.values()]})
        self._example.offer([(f"{_('What if')}: {found.name}", TurnResult((result,)))])
        self.workspace.show_aside(self._example)

    def _play(self) -> None:
        left_open = self.game.left_open()
        if not left_open or confirm(self, "\n".join(left_open), _("Adjudicate anyway")):
            self._ahead.cancel()
            self.thinker.start(self.game.played, self._arrive)

    def _take_back(self) -> None:
        self.thinker.cancel()
        self._arrive(self.game.taken_back(), shows_outcome=False)

    def _arrive(self, game: PracticeGame, shows_outcome: bool = True) -> None:
        self.game = game
        self._build(shows_outcome)
        self.workspace.show()
        self.workspace.setFocus()
        self.workspace.say_next_click()
        self.retitled.emit()
        self._save_quietly()

    def _keep_draft(self) -> None:
        if self.drafter.work.text != self.game.draft:
            self.thinker.cancel()  # it would play the earlier orders
            self.game = replace(self.game, draft=self.drafter.work.text)
            self._saving.start()

    def _save(self) -> None:
        self._saving.stop()
        if self.game is not self._saved:
            save_practice(self.path, self.game)
            self._saved = self.game

    def _save_quietly(self) -> None:
        try:
            self._save()
        except DepescheError as error:
            clear(self._news)
            self._news.addWidget(note(_("Your draft is not saved. {cause}", cause=error), "bad"))

    def _save_copy(self) -> None:
        name = suggested_name(f"{_('Practice')} {self.game.power} {self.game.position.phase.turn.code}", ".json")
        if path := ask_save_path(self, _("Save a copy…"), name, "JSON (*.json)"):
            save_practice(path, self.game)
            self.status.emit(_("Saved as {name}.", name=path.name))


def _ending(game: PracticeGame) -> str:
    winner = game.position.winner
    if winner is game.power:
        return _("You have won. Congratulations!")
    return _("{power} has won.", power=winner) if winner else _("You have lost your last centre.")
