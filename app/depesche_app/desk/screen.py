from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea, QWidget

from depesche.base.file_kinds import is_game_file
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.desk.desk import Desk
from depesche.desk.publication import note_published
from depesche_app.desk.commands import Commands
from depesche_app.desk.header import current_stop, go_to_stop, panel_heading, timeline
from depesche_app.desk.inbox_panel import inbox_panel
from depesche_app.desk.mail_view import mail_page
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.desk.next_step import NEXT_STEP
from depesche_app.desk.question_page import question_page
from depesche_app.desk.result_panel import ResultPanel
from depesche_app.kit.actions import Action, Entry, Menu, Submenu
from depesche_app.kit.later import after_first_picture, later
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import clear, column, holder, row
from depesche_app.map.deferred_panel import DeferredMapPanel
from depesche_app.map.scene import Mark, Moment, Scene

_PANEL_WIDTH = 452
_POLL_MS = 1500


class DeskScreen(Screen):
    """The map, the open questions or a power's mails on the left; on the right the inbox, the preview or the report."""

    help_page = "gm-week"

    def __init__(self, path: Path, focus: Focus | None = None, at_start: bool = False) -> None:
        """At the program's start, the mails are read and the full map is drawn after the first picture."""
        super().__init__()
        self.model = DeskModel(Desk(path), focus, reads_mails=not at_start)
        self.commands = Commands(self.model, self)
        self.map = DeferredMapPanel(self._scene(), self.model.desk.turn_results, at_start)
        self.result: ResultPanel | None = None
        self._shown: Focus | None = None
        self._above_map, self._instead_of_map, self._side = column(), column(), column()
        left, side = column(self._above_map, self.map, self._instead_of_map), holder(self._side)
        left.setStretch(1, 1)
        side.setFixedWidth(_PANEL_WIDTH)
        self._left = left
        self.setLayout(row(left, side, spacing=14, margin=10))
        self.model.changed.connect(self._show)
        self.model.moment_changed.connect(self._show_scene)
        self.map.recoloured.connect(self._show_panels)
        self.map.loaded.connect(self.retitled)
        self.map.order_pointed.connect(self._light_up)
        self._poll = QTimer(self, interval=_POLL_MS)
        self._poll.timeout.connect(self._keep_up)
        self._poll.start()
        self._show_panels(at_start)
        if self.model.inbox.unread:
            after_first_picture(self, self.model.read_mails)

    def _scene(self) -> Scene:
        model = self.model
        if model.report and model.report.result:
            moment = Moment.AFTER if model.focus.shows_outcome else Moment.ORDERS
            return Scene.played(model.report.result, model.settings.id, moment)
        if model.inbox.moves:
            return Scene.planned(model.position, model.inbox.moves, model.settings.id)
        return Scene(model.position, model.settings.id)

    def _show_scene(self) -> None:
        self.map.set_scene(self._scene())

    def _show(self) -> None:
        self._show_scene()
        self._show_panels()
        self.retitled.emit()

    def _show_panels(self, at_start: bool = False) -> None:
        model, focused = self.model, self.focusWidget()
        scrolls = (
            [area.verticalScrollBar().value() for area in self._scroll_areas()] if model.focus == self._shown else []
        )
        for layout in (self._above_map, self._instead_of_map, self._side):
            clear(layout)
        self._above_map.addWidget(timeline(model))
        hides_map = model.focus.reading or model.shows_questions
        self.map.setVisible(not hides_map)
        self._left.setStretch(2, int(hides_map))
        if model.shows_questions:
            self._instead_of_map.addWidget(question_page(model, self.commands))
        if model.focus.reading:
            self._instead_of_map.addWidget(mail_page(model, self.commands))
        self.result = None
        if model.report:
            self.result = ResultPanel(model, self.commands, model.report, self.commands.shown_turn, at_start)
            self.result.orders.pointed.connect(self.map.highlight_order)
        self._side.addWidget(panel_heading(model, self.commands))
        self._side.addWidget(self.result or inbox_panel(model, self.commands), 1)
        stays_on_map = focused and focused is self.map.focusProxy() and model.focus == self._shown
        self._shown = model.focus
        if scrolls:
            later(self, partial(self._restore_scrolls, scrolls))
        if not stays_on_map:
            soon = after_first_picture if at_start else later
            soon(self, partial(self._restore_focus, focused.objectName() if focused else ""))

    def _scroll_areas(self) -> list[QScrollArea]:
        return [area for area in self.findChildren(QScrollArea) if area.isVisible()]

    def _restore_scrolls(self, scrolls: list[int]) -> None:
        """The panels were built anew, but the GM's place in them stays."""
        for area, value in zip(self._scroll_areas(), scrolls, strict=False):
            area.verticalScrollBar().setValue(value)

    def _restore_focus(self, focused: str) -> None:
        """On the control of that name, or else on the next step."""
        named = [widget for widget in self.findChildren(QWidget, focused) if widget.isVisible()] if focused else []
        steps = [step for step in self.findChildren(QPushButton) if step.isVisible() and step.property(NEXT_STEP)]
        if len(found := named or steps) == 1:
            found[0].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.model.focus
        if event.key() == Qt.Key.Key_Escape and focus.reading:
            self.model.go(replace(focus, reading=False))
        elif event.key() == Qt.Key.Key_Escape and focus.page is DeskPage.PREVIEW:
            self.model.go(Focus())
        else:
            super().keyPressEvent(event)

    def _light_up(self, mark: Mark | None) -> None:
        if self.result:
            self.result.orders.light_up(mark)

    def _keep_up(self) -> None:
        if not (self.commands.intake.is_busy or QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            self.model.follow_file()
            self.commands.intake.look_into_folder()
            self.commands.post.collector.watch()

    def board(self) -> Board:
        return self.model.position.board

    def title(self) -> str:
        position = self.model.position
        return f"{self.model.settings.id} – {_('finished') if position.is_over else position.phase}"

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        model, commands, intake = self.model, self.commands, self.commands.intake

        def running() -> bool:
            return not model.position.is_over

        def step(by: int) -> None:
            go_to_stop(model, current_stop(model) + by)

        powers = [
            Action(power.name, partial(commands.enter_orders, power), enabled=running)
            for power in model.position.survivors
        ]
        letters = [
            Action(_("Opening mail…"), commands.opening_letter, name="opening-mail"),
            Action(_("Reminders…"), commands.reminders, enabled=running),
            Action(_("Receipts…"), commands.receipts, enabled=running),
            Action(_("Seal mail…"), commands.seal_letter, enabled=lambda: model.inbox.is_sealed),
            Action(_("Reveal my instructions…"), commands.reveal_letter, enabled=self._has_seal, name="reveal"),
        ]
        return {
            Menu.FILE: [
                Action(_("Import mails…"), intake.choose_files, "Ctrl+I", running, name="import"),
                Action(_("Import a folder…"), intake.choose_folder, "Ctrl+Shift+I", running),
                Action(_("Skipped mails…"), commands.list_skipped, enabled=running, name="skipped"),
                None,
                *commands.post.menu_entries(),
                None,
                *map(self._publishing, self.map.file_entries()),
                Action(_("Export for other programs…"), commands.export_game, name="export-game"),
                None,
                Action(_("Restore a backup…"), commands.restore_backup, name="restore"),
            ],
            Menu.EDIT: [
                Action(
                    _("Undo my last action"),
                    lambda: self.status.emit(commands.undo_action()),
                    QKeySequence.StandardKey.Undo,
                    name="undo-action",
                ),
                Action(
                    _("Take back the adjudication…"), commands.undo, enabled=lambda: bool(model.turns), name="take-back"
                ),
            ],
            Menu.GAME: [
                Action(
                    _("Preview the result"),
                    lambda: commands.preview(forced=bool(model.inbox.obstacles), then_wait=True),
                    "Ctrl+R",
                    lambda: running() and not model.inbox.awaits_seal,
                    name="preview-result",
                ),
                Action(
                    _("Publish"), lambda: commands.publish(model.settings.language), "Ctrl+Shift+P", self._can_publish
                ),
                Action(_("Foreword…"), commands.write_foreword, name="write-foreword"),
                None,
                Submenu(_("Enter orders for"), powers),
                Submenu(_("Write to the players"), letters),
                None,
                Action(_("Deadline…"), commands.edit_deadline, enabled=running),
                Action(_("Change of player…"), commands.change_player, enabled=running, name="change-player"),
                Action(_("Edit the position…"), commands.edit_position, name="edit-position"),
                Action(_("Take over a running game…"), commands.take_over, name="take-over"),
                Action(_("Settings…"), commands.edit_settings, "Ctrl+,", name="settings"),
                None,
                Action(_("End the game…"), commands.end_game, name="end-game", shown=running),
                Action(
                    _("Closing statements…"),
                    commands.write_statements,
                    name="write-statements",
                    shown=lambda: not running(),
                ),
                Action(
                    _("Play on…"), commands.reopen_game, name="play-on", shown=lambda: model.position.is_ended_by_hand
                ),
            ],
            Menu.VIEW: [
                Action(_("Previous turn"), partial(step, -1), QKeySequence.StandardKey.Back),
                Action(_("Next turn"), partial(step, 1), QKeySequence.StandardKey.Forward),
                None,
                *self.map.view_entries(),
            ],
        }

    def _publishing(self, entry: Entry) -> Entry:
        """A map that is printed, saved or copied may tell the result."""
        if not isinstance(entry, Action):
            return entry

        def run() -> None:
            entry.run()
            if self.model.focus.page is not DeskPage.PREVIEW:  # whose commit needs the game unchanged
                note_published(self.model.desk.path, self.commands.shown_turn)

        return replace(entry, run=run)

    def _has_seal(self) -> bool:
        return self.model.focus.page is DeskPage.REPORT and self.model.desk.sealed(self.commands.shown_turn) is not None

    def _can_publish(self) -> bool:
        return bool(self.model.turns or self.model.position.is_over) and self.model.focus.page is not DeskPage.PREVIEW

    def rebuilt(self) -> "DeskScreen":
        return DeskScreen(self.model.desk.path, self.model.focus)

    def take_files(self, paths: Sequence[Path]) -> bool:
        if any(map(is_game_file, paths)):
            return False
        self.commands.intake.take_files(paths)
        return True

    def take_text(self, text: str, html: str) -> bool:
        self.commands.intake.take_text(text, html)
        return True

    def prepare_next_start(self) -> None:
        self.map.keep_for_next_start()

    def leave(self) -> None:
        self._poll.stop()
