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
from depesche.board.variants import find_board
from depesche.draft.filing import Delivery, require_free_id
from depesche.draft.game import PlayerGame, Received, board_for
from depesche.draft.incoming import (
    Arrival,
    LooseText,
    OwnMail,
    Revealed,
    arrivals_in_file,
    arrivals_in_text,
    bare_position,
    belongs_to_a_gm,
    game_named_in,
    is_own_orders,
    require_current,
)
from depesche.draft.outgoing import reopen
from depesche.draft.pasted_reports import enter_deadline, mend_position
from depesche.draft.report_checks import check_revealed
from depesche.draft.saved_games import GameStore, SavedGame, is_saved_game, saved_games
from depesche.house.seating import side_name
from depesche.rules.position_json import opening_position
from depesche_app.drafting.deadline_field import PlayersDeadlineDialog
from depesche_app.drafting.first_steps import FirstSteps, PowerChoice
from depesche_app.drafting.open_game import OpenGame
from depesche_app.drafting.paste_dialog import PasteDialog, on_the_clipboard
from depesche_app.drafting.position_editor import PositionEditor
from depesche_app.drafting.what_if_page import WhatIfPage
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import ask_files, confirm, guarded, tell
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
        self._waiting: Sequence[Arrival] = ()  # for the choice of a power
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
        self._was_resumed_unasked = game is None

    @property
    def game(self) -> PlayerGame | None:
        return self.open_game.game if self.open_game else None

    def board(self) -> Board:
        return board_for(self.game)

    def title(self) -> str:
        return f"{self.game.id} – {side_name(self.game.powers)}" if self.game else _("Play in a game")

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        getting: list[Entry] = [
            Action(_("Open the GM's mail…"), self._open_files, name="open-report"),
            Action(_("Position or report as text…"), self._paste, name="paste-text"),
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
                Action(_("Revise a mail that I sent…"), self._open_files, name="open-sent"),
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
            screen._show_game(OpenGame(self.open_game.store, self.open_game.drafter)).workspace.turn_to(
                self.open_game.workspace.page.objectName()
            )
        else:
            screen.show_games()
            screen._take(self._waiting)
        return screen

    def leave(self) -> None:
        if self.open_game:
            self.open_game.save_changes()

    def showEvent(self, event: QShowEvent) -> None:
        self._was_resumed_unasked = False
        if self.open_game:
            self.open_game.setFocus()
            self.open_game.workspace.say_next_click()

    def show_games(self) -> None:
        self._show(FirstSteps(saved_games(), self.resume, self._open_files, self._paste, self._begin))

    def resume(self, saved: SavedGame) -> None:
        self.leave()
        shown = self._show_game(OpenGame(GameStore.open(saved.path)))
        if shown.game.draft.text or not shown.game.latest.result:
            shown.start_drafting()

    def take_files(self, paths: Sequence[Path]) -> bool:
        if any(map(belongs_to_a_gm, paths)):
            return False
        if saved := next(filter(is_saved_game, paths), None):
            self.resume(SavedGame(saved))
            return True
        return self._take([arrival for path in paths for arrival in arrivals_in_file(board_for(self.game), path)])

    def take_text(self, text: str, html: str) -> bool:
        arrivals = arrivals_in_text(board_for(self.game), text, html)
        return self._take([LooseText(text)] if self._plan_in_front and not Delivery.among(arrivals) else arrivals)

    @property
    def _plan_in_front(self) -> WhatIfPage | None:
        page = self.open_game.workspace.page if self.open_game else None
        return page if isinstance(page, WhatIfPage) else None

    def _show(self, content: QWidget) -> None:
        self.leave()
        self.open_game, self._waiting = content if isinstance(content, OpenGame) else None, ()
        clear(self._content)
        self._content.addWidget(content)
        content.show()
        content.setFocus()
        self.status.emit("")
        self.retitled.emit()

    def _show_game(self, shown: OpenGame) -> OpenGame:
        shown.workspace.status.connect(self.status)
        shown.power_wanted.connect(self._turn_to)
        shown.report_wanted.connect(lambda: guarded(self, self._open_files))
        shown.outdated.connect(self._show_anew)
        self._show(shown)
        shown.workspace.say_next_click()
        return shown

    def _show_anew(self) -> None:
        """After another window's work has come in."""
        assert self.open_game
        page = self.open_game.workspace.page.objectName()
        self._show_game(OpenGame(self.open_game.store, self.open_game.drafter)).workspace.turn_to(page)
        self.status.emit(_("This game was changed in another window; here is how it stands now."))

    def _turn_to(self, power: Power, page: str) -> None:
        assert self.open_game
        store = self.open_game.store
        store.game.turn_to(power)
        self._show_game(OpenGame(store)).workspace.turn_to(page)

    def _open_files(self) -> None:
        kinds = _("Mails, records and texts") + " (*.eml *.msg *.json *.txt *.html *.mbox);;" + _("All files") + " (*)"
        if (paths := ask_files(self, _("Open the GM's mail"), kinds)) and not self.take_files(paths):
            raise DepescheError(_("{name} holds no report, seal or mail of yours.", name=paths[0].name))

    def _paste(self) -> None:
        self._ask_about(on_the_clipboard())

    def _amend(self, change: Callable[[PlayerGame, Value], None], value: Value) -> None:
        assert self.open_game
        store = self.open_game.store
        self.leave()
        change(store.game, value)
        self._show_game(OpenGame(store)).start_drafting()
        store.save()

    def _mend(self) -> None:
        assert self.game
        PositionEditor(self, self.game.position, partial(self._amend, mend_position), self.game.id).open()

    def _ask_deadline(self) -> None:
        assert self.game
        PlayersDeadlineDialog(self, self.game.latest.deadline, partial(self._amend, enter_deadline)).open()

    def _begin(self) -> None:
        self._take([bare_position(opening_position(find_board(None)))])

    def _ask_about(self, text: LooseText) -> None:
        dialog = PasteDialog(self, text, self.game)
        dialog.accepted.connect(
            lambda: guarded(self, partial(self._take, [dialog.received] if dialog.received else []))
        )
        dialog.open()

    def _take(self, arrivals: Sequence[Arrival]) -> bool:
        if delivery := Delivery.among(arrivals):
            self._take_from_the_gm(delivery)
            return True
        for arrival in arrivals:
            if isinstance(arrival, OwnMail):
                return self._take_own_mail(arrival)
            if isinstance(arrival, Revealed) and self.game:
                tell(self, check_revealed(self.game, arrival.data).text)
                return True
            if isinstance(arrival, LooseText):
                if page := self._plan_in_front:
                    page.take_text(arrival.text)
                elif self.game and is_own_orders(arrival, self.game):
                    self._reopen(arrival.text, was_sent=False)
                else:
                    self._ask_about(arrival)
                return True
        return False

    def _take_from_the_gm(self, delivery: Delivery) -> None:
        if not (self.game and delivery.concerns(self.game)):
            saved = delivery.saved_game()
            if not self._may_switch_to(delivery.game_ids[0]):
                return
            if not saved:
                self._ask_for_power(*delivery.for_a_new_game())
                return
            self.resume(saved)
        self._file(delivery)

    def _may_switch_to(self, game_id: str) -> bool:
        if self.game is None or self._was_resumed_unasked:
            return True
        text = _(
            "This belongs to the game {other}, but {game} is open. Your draft stays as it is.",
            other=game_id,
            game=self.game.id,
        )
        return confirm(self, text, _("Switch to {game}", game=game_id))

    def _file(self, delivery: Delivery) -> None:
        assert self.open_game
        old = self.open_game
        self.leave()
        news = delivery.file_in(old.game)
        shown = self._show_game(OpenGame(old.store, old.drafter))
        if news.contradiction:
            shown.tell(news.contradiction, "bad")
        elif news.remarks:
            shown.tell(" ".join(news.remarks), "warn")
        if not old.game.latest.result and not news.has_seals:
            shown.start_drafting()
        old.store.save()

    def _ask_for_power(self, first: Received, rest: Delivery) -> None:
        def start(power: Power, game_id: str) -> None:
            require_free_id(game_id)
            self._show_game(OpenGame(GameStore(PlayerGame.begun_with(first, power, game_id))))
            self._file(rest)

        choice = PowerChoice(first.report, first.report.game.id, asks_id=first.is_pasted)
        choice.chosen.connect(lambda power, game_id: guarded(self, partial(start, power, game_id)))
        choice.cancelled.connect(self.show_games)
        self._show(choice)
        self._waiting = (*rest.reports, first, *rest.seals)

    def _choose_again(self) -> None:
        assert self.open_game
        store, game = self.open_game.store, self.open_game.game

        def go_on(power: Power, game_id: str) -> None:
            require_free_id(game_id, store.path)
            game.power, game.id = power, game_id
            self._show_game(OpenGame(store)).start_drafting()
            store.save()

        choice = PowerChoice(game.latest, game.id, True, game.power)
        choice.chosen.connect(lambda power, game_id: guarded(self, partial(go_on, power, game_id)))
        choice.cancelled.connect(lambda: self._show_game(OpenGame(store)))
        self._show(choice)

    def _take_own_mail(self, mail: OwnMail) -> bool:
        saved = game_named_in(mail, saved_games())
        if saved and saved.power is mail.power and not (self.game and self.game.may_be(saved.id)):
            if not self._may_switch_to(saved.id):
                return True
            self.resume(saved)
        if self.game is None or (self._was_resumed_unasked and mail.power not in self.game.powers):
            return False
        require_current(mail, self.game)
        self._reopen(mail.body, was_sent=True)
        return True

    def _reopen(self, body: str, was_sent: bool) -> None:
        assert self.open_game
        old = self.open_game
        old.drafter.change(reopen(old.game, old.drafter.work, body, was_sent))
        shown = self._show_game(OpenGame(old.store, old.drafter))
        shown.start_drafting()
        shown.tell(_("These orders are your draft now. Undo brings the earlier one back."))

    def _delete(self) -> None:
        assert self.open_game
        store = self.open_game.store
        if confirm(self, _("Delete {game} with its reports, drafts and plans?", game=store.game.id), _("Delete")):
            self.leave()
            store.delete()
            self.show_games()
