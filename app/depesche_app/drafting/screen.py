from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.draft.filing import require_free_id
from depesche.draft.game import PlayerGame, board_for
from depesche.draft.pasted_reports import enter_deadline, mend_position
from depesche.draft.saved_games import GameStore, SavedGame, saved_games
from depesche.house.seating import side_name
from depesche_app.drafting.deadline_field import PlayersDeadlineDialog
from depesche_app.drafting.first_steps import FirstSteps, PowerChoice
from depesche_app.drafting.intake import PlayerIntake
from depesche_app.drafting.open_game import OpenGame
from depesche_app.drafting.position_editor import PositionEditor
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import confirm, guarded
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import clear, column

Value = TypeVar("Value")
_Key = QKeySequence.StandardKey
_PAGES = ("report", "moves", "retreats", "adjustments", "what-if", "mail")
_SHORTCUTS = {name: f"Ctrl+{number}" for number, name in enumerate(_PAGES, 1)}  # the same in every season


class PlayerScreen(Screen):
    help_page = "player-week"

    def __init__(self, game: SavedGame | None = None) -> None:
        """Without a game it resumes the only one, or offers all."""
        super().__init__()
        self.open_game: OpenGame | None = None
        self.intake = PlayerIntake(self)
        self._content = column()
        self.setLayout(self._content)
        games = [game] if game else saved_games()
        self.show_games()
        if len(games) == 1:
            try:
                self.resume(games[0])
            except DepescheError:
                if game:
                    raise
        self.intake.was_resumed_unasked = game is None

    @property
    def game(self) -> PlayerGame | None:
        return self.open_game.game if self.open_game else None

    def board(self) -> Board:
        return board_for(self.game)

    def title(self) -> str:
        return f"{self.game.id} – {side_name(self.game.powers)}" if self.game else _("Play in a game")

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        getting: list[Entry] = [
            Action(_("Open the GM's mail…"), self.intake.choose_files, name="open-report"),
            Action(_("Position or report as text…"), self.intake.paste, name="paste-text"),
        ]
        if self.open_game is None:
            return {Menu.GAME: getting}
        if self.open_game.game.reports[-1].is_pasted:
            getting += [
                Action(_("Mend the position…"), self._mend, name="mend-position"),
                Action(_("Enter the deadline…"), self._ask_deadline, name="enter-deadline"),
            ]
        workspace, mail = self.open_game.workspace, self.open_game.mail
        steps = [
            Action(page.title, partial(workspace.turn_to, page.objectName()), _SHORTCUTS.get(page.objectName(), ""))
            for page in workspace.pages
        ]
        steps.append(Action(_("Type orders"), workspace.start_typing, "Ctrl+T", name="type-orders"))
        pictures = [
            replace(entry, run=self.open_game.copy_map)
            if isinstance(entry, Action) and entry.name == "copy-map"
            else entry
            for entry in workspace.map.file_entries()
        ]
        return {
            Menu.FILE: [
                Action(_("Save the mail…"), mail.save, _Key.Save, name="save-mail"),
                None,
                *pictures,
            ],
            Menu.EDIT: workspace.edit_entries(),
            Menu.GAME: [
                *getting,
                Action(_("Revise a mail that I sent…"), self.intake.choose_files, name="open-sent"),
                None,
                Action(_("Change power or game number…"), self._choose_again, name="change-power"),
                Action(_("My games"), self.show_games, name="my-games"),
                Action(_("Delete this game…"), self._delete, name="delete-game"),
            ],
            Menu.VIEW: [*steps, None, *workspace.map.view_entries()],
        }

    def rebuilt(self) -> "PlayerScreen":
        self.leave()
        screen = PlayerScreen()
        if self.open_game:
            screen.show_game(OpenGame(self.open_game.store, self.open_game.drafter)).workspace.turn_to(
                self.open_game.workspace.page.objectName()
            )
        else:
            screen.show_games()
            screen.intake.take(self.intake.waiting)
        return screen

    def leave(self) -> None:
        if self.open_game:
            self.open_game.save_changes()

    def showEvent(self, event: QShowEvent) -> None:
        self.intake.was_resumed_unasked = False
        if self.open_game:
            self.open_game.setFocus()
            self.open_game.workspace.say_next_click()

    def show_games(self) -> None:
        self.show_content(
            FirstSteps(
                saved_games(),
                self.resume,
                self.intake.choose_files,
                self.intake.paste,
                self.intake.begin_at_the_opening,
            )
        )

    def resume(self, saved: SavedGame) -> None:
        self.leave()
        shown = self.show_game(OpenGame(GameStore.open(saved.path)))
        if shown.game.draft.text or not shown.game.latest.result:
            shown.start_drafting()

    def take_files(self, paths: Sequence[Path]) -> bool:
        return self.intake.take_files(paths)

    def take_text(self, text: str, html: str) -> bool:
        return self.intake.take_text(text, html)

    def show_content(self, content: QWidget) -> None:
        self.leave()
        self.open_game, self.intake.waiting = content if isinstance(content, OpenGame) else None, ()
        clear(self._content)
        self._content.addWidget(content)
        content.show()
        content.setFocus()
        self.status.emit("")
        self.retitled.emit()

    def show_game(self, shown: OpenGame) -> OpenGame:
        shown.workspace.status.connect(self.status)
        shown.power_wanted.connect(self._turn_to)
        shown.report_wanted.connect(lambda: guarded(self, self.intake.choose_files))
        shown.outdated.connect(self._show_anew)
        self.show_content(shown)
        shown.workspace.say_next_click()
        return shown

    def _show_anew(self) -> None:
        """After another window's work has come in."""
        assert self.open_game
        page = self.open_game.workspace.page.objectName()
        self.show_game(OpenGame(self.open_game.store, self.open_game.drafter)).workspace.turn_to(page)
        self.status.emit(_("This game was changed in another window; here is how it stands now."))

    def _turn_to(self, power: Power, page: str) -> None:
        assert self.open_game
        store = self.open_game.store
        store.game.turn_to(power)
        self.show_game(OpenGame(store)).workspace.turn_to(page)

    def _amend(self, change: Callable[[PlayerGame, Value], None], value: Value) -> None:
        assert self.open_game
        store = self.open_game.store
        self.leave()
        change(store.game, value)
        self.show_game(OpenGame(store)).start_drafting()
        store.save()

    def _mend(self) -> None:
        assert self.game
        PositionEditor(self, self.game.position, partial(self._amend, mend_position), self.game.id).open()

    def _ask_deadline(self) -> None:
        assert self.game
        PlayersDeadlineDialog(self, self.game.latest.deadline, partial(self._amend, enter_deadline)).open()

    def _choose_again(self) -> None:
        assert self.open_game
        store, game = self.open_game.store, self.open_game.game

        def go_on(power: Power, game_id: str) -> None:
            require_free_id(game_id, store.path)
            game.power, game.id = power, game_id
            self.show_game(OpenGame(store)).start_drafting()
            store.save()

        choice = PowerChoice(game.latest, game.id, True, game.power)
        choice.chosen.connect(lambda power, game_id: guarded(self, partial(go_on, power, game_id)))
        choice.cancelled.connect(lambda: self.show_game(OpenGame(store)))
        self.show_content(choice)

    def _delete(self) -> None:
        assert self.open_game
        store = self.open_game.store
        if confirm(self, _("Delete {game} with its reports, drafts and plans?", game=store.game.id), _("Delete")):
            self.leave()
            store.delete()
            self.show_games()
