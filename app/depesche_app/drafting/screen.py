from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication, QKeySequence, QShowEvent
from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.board.variants import find_board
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
from depesche.draft.report_checks import CheckResult, check_revealed, seal_news
from depesche.draft.saved_games import GameStore, SavedGame, is_saved_game, saved_game_named, saved_games
from depesche.report.seal import Seal
from depesche.rules.position_json import opening_position
from depesche_app.drafting.first_steps import FirstSteps, PowerChoice
from depesche_app.drafting.open_game import OpenGame
from depesche_app.drafting.paste_dialog import PasteDialog
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import ask_files, confirm, guarded, tell
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import clear, column

_Key = QKeySequence.StandardKey


class PlayerScreen(Screen):
    help_page = "player-week"

    def __init__(self, game: SavedGame | None = None) -> None:
        """Without a game it resumes the only one, or offers all."""
        super().__init__()
        self.table: OpenGame | None = None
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
        return self.table.game if self.table else None

    def title(self) -> str:
        return f"{self.game.id} – {self.game.power}" if self.game else _("Play in a game")

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        getting: list[Entry] = [
            Action(_("Open the GM's mail…"), self._open_files, name="open-report"),
            Action(_("Position or report as text…"), self._paste, name="paste-text"),
        ]
        if self.table is None:
            return {Menu.GAME: getting}
        bench, mail = self.table.bench, self.table.mail
        steps = [
            Action(page.title, partial(bench.turn_to, page.objectName()), f"Ctrl+{number}")
            for number, page in enumerate(bench.pages, 1)
        ]
        return {
            Menu.FILE: [
                Action(_("Save the mail…"), mail.save, _Key.Save, name="save-mail"),
                None,
                *bench.map.file_entries(),
            ],
            Menu.EDIT: [
                Action(_("Undo"), bench.undo, _Key.Undo, lambda: bench.page.history.can_undo, name="undo"),
                Action(_("Redo"), bench.redo, _Key.Redo, lambda: bench.page.history.can_redo, name="redo"),
            ],
            Menu.GAME: [
                *getting,
                Action(_("Revise a mail that I sent…"), self._open_files, name="open-sent"),
                None,
                Action(_("Change power or game number…"), self._choose_again, name="change-power"),
                Action(_("My games"), self.show_games, name="my-games"),
                Action(_("Delete this game…"), self._delete, name="delete-game"),
            ],
            Menu.VIEW: [*steps, None, *bench.map.view_entries()],
        }

    def rebuilt(self) -> "PlayerScreen":
        self.leave()
        screen = PlayerScreen()
        if self.table:
            screen._show_table(OpenGame(self.table.store, self.table.drafter)).bench.turn_to(
                self.table.bench.page.objectName()
            )
        else:
            screen.show_games()
            screen._take(self._waiting)
        return screen

    def leave(self) -> None:
        if self.table:
            self.table.save_changes()

    def showEvent(self, event: QShowEvent) -> None:
        self._was_resumed_unasked = False
        if self.table:
            self.table.setFocus()
            self.table.bench.say_next_click()

    def show_games(self) -> None:
        self._show(FirstSteps(saved_games(), self.resume, self._open_files, self._paste, self._begin))

    def resume(self, saved: SavedGame) -> None:
        self.leave()
        table = self._show_table(OpenGame(GameStore.open(saved.path)))
        if table.game.draft.text or not table.game.latest.result:
            table.start_drafting()

    def take_files(self, paths: Sequence[Path]) -> bool:
        if any(map(belongs_to_a_gm, paths)):
            return False
        if saved := next(filter(is_saved_game, paths), None):
            self.resume(SavedGame(saved))
            return True
        return self._take([arrival for path in paths for arrival in arrivals_in_file(board_for(self.game), path)])

    def take_text(self, text: str, html: str) -> bool:
        return self._take(arrivals_in_text(board_for(self.game), text, html))

    def _show(self, content: QWidget) -> None:
        self.leave()
        self.table, self._waiting = content if isinstance(content, OpenGame) else None, ()
        clear(self._content)
        self._content.addWidget(content)
        content.show()
        content.setFocus()
        self.status.emit("")
        self.retitled.emit()

    def _show_table(self, table: OpenGame) -> OpenGame:
        table.bench.status.connect(self.status)
        table.report_wanted.connect(lambda: guarded(self, self._open_files))
        self._show(table)
        table.bench.say_next_click()
        return table

    def _open_files(self) -> None:
        kinds = _("Mails, records and texts") + " (*.eml *.msg *.json *.txt *.html *.mbox);;" + _("All files") + " (*)"
        if (paths := ask_files(self, _("Open the GM's mail"), kinds)) and not self.take_files(paths):
            raise DepescheError(_("{name} holds no report, seal or mail of yours.", name=paths[0].name))

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        self._ask_about(LooseText(data.text(), data.html()) if data else LooseText(""))

    def _begin(self) -> None:
        self._take([bare_position(opening_position(find_board(None)))])

    def _ask_about(self, text: LooseText) -> None:
        dialog = PasteDialog(self, text, self.game)
        dialog.accepted.connect(
            lambda: guarded(self, partial(self._take, [dialog.received] if dialog.received else []))
        )
        dialog.open()

    def _take(self, arrivals: Sequence[Arrival]) -> bool:
        reports = sorted(
            (one for one in arrivals if isinstance(one, Received)), key=lambda one: one.report.position.phase
        )
        seals = [one for one in arrivals if isinstance(one, Seal)]
        if reports or seals:
            self._take_from_the_gm(reports, seals)
            return True
        for arrival in arrivals:
            if isinstance(arrival, OwnMail):
                return self._take_own_mail(arrival)
            if isinstance(arrival, Revealed) and self.game:
                tell(self, check_revealed(self.game, arrival.data).text)
                return True
            if isinstance(arrival, LooseText):
                if self.game and is_own_orders(arrival, self.game):
                    self._reopen(arrival.text)
                else:
                    self._ask_about(arrival)
                return True
        return False

    def _take_from_the_gm(self, reports: Sequence[Received], seals: Sequence[Seal]) -> None:
        ids = [*(one.report.game.id for one in reports[::-1]), *(seal.game_id for seal in seals)]
        game_id = self.game.id if self.game and any(map(self.game.may_be, ids)) else ids[0]
        if not (self.game and self.game.may_be(game_id)):
            saved = saved_game_named(game_id)
            if not saved and not reports:
                raise DepescheError(
                    _("This seal is for the game {game}. Open its opening mail or a report first.", game=game_id)
                )
            if not self._may_switch_to(game_id):
                return
            if not saved:
                self._ask_for_power([one for one in reports if one.report.game.id == game_id], seals)
                return
            self.resume(saved)
        self._file(reports, seals)

    def _may_switch_to(self, game_id: str) -> bool:
        if self.game is None or self._was_resumed_unasked:
            return True
        text = _(
            "This belongs to the game {other}, but {game} is open. Your draft stays as it is.",
            other=game_id,
            game=self.game.id,
        )
        return confirm(self, text, _("Switch to {game}", game=game_id))

    def _file(self, reports: Sequence[Received], seals: Sequence[Seal]) -> None:
        assert self.table
        old, game = self.table, self.table.game
        self.leave()
        news = []
        address, position = game.gm_address, game.position
        for received in filter(lambda one: game.may_be(one.report.game.id), reports):
            try:
                game.take_report(received)
            except DepescheError as error:
                news.append(str(error))
        own_seals = [seal for seal in seals if game.may_be(seal.game_id)]
        for seal in own_seals:
            game.take_seal(seal)
        table = self._show_table(OpenGame(old.store, old.drafter))
        if address and game.gm_address != address:
            news.append(_("The GM's address is now {address}.", address=game.gm_address))
        if reports and not news and reports[-1].report.position.phase < position.phase == game.position.phase:
            news.append(_("That is an earlier report; it is in the list of turns now."))
        checks = [check for seal in own_seals for check in seal_news(game, seal.turn)]
        if warning := next((check for check in checks if check.standing is CheckResult.CONTRADICTED), None):
            table.tell(warning.text, "bad")
        elif news:
            table.tell(" ".join(news), "warn")
        if not game.latest.result and not own_seals:
            table.start_drafting()
        old.store.save()

    def _ask_for_power(self, reports: Sequence[Received], seals: Sequence[Seal]) -> None:
        def start(power: Power, game_id: str) -> None:
            if saved_game_named(game_id):
                raise DepescheError(_("You already have a game called {game}.", game=game_id))
            self._show_table(OpenGame(GameStore(PlayerGame.begun_with(reports[-1], power, game_id))))
            self._file(reports[:-1], seals)

        report = reports[-1].report
        choice = PowerChoice(report, report.game.id, asks_id=reports[-1].is_pasted)
        choice.chosen.connect(lambda power, game_id: guarded(self, partial(start, power, game_id)))
        choice.cancelled.connect(self.show_games)
        self._show(choice)
        self._waiting = (*reports, *seals)

    def _choose_again(self) -> None:
        assert self.table
        store, game = self.table.store, self.table.game

        def go_on(power: Power, game_id: str) -> None:
            if (other := saved_game_named(game_id)) and other.path != store.path:
                raise DepescheError(_("You already have a game called {game}.", game=game_id))
            game.power, game.id = power, game_id
            self._show_table(OpenGame(store)).start_drafting()
            store.save()

        choice = PowerChoice(game.latest, game.id, True, game.power)
        choice.chosen.connect(lambda power, game_id: guarded(self, partial(go_on, power, game_id)))
        choice.cancelled.connect(lambda: self._show_table(OpenGame(store)))
        self._show(choice)

    def _take_own_mail(self, mail: OwnMail) -> bool:
        saved = game_named_in(mail, saved_games())
        if saved and saved.power is mail.power and not (self.game and self.game.may_be(saved.id)):
            if not self._may_switch_to(saved.id):
                return True
            self.resume(saved)
        if self.game is None or (self._was_resumed_unasked and mail.power is not self.game.power):
            return False
        require_current(mail, self.game)
        self._reopen(mail.body)
        return True

    def _reopen(self, body: str) -> None:
        assert self.table
        old = self.table
        old.drafter.change(reopen(old.game, old.drafter.work, body))
        table = self._show_table(OpenGame(old.store, old.drafter))
        table.start_drafting()
        table.tell(_("These orders are your draft now. Undo brings the earlier one back."))

    def _delete(self) -> None:
        assert self.table
        store = self.table.store
        if confirm(self, _("Delete {game} with its reports, drafts and plans?", game=store.game.id), _("Delete")):
            self.leave()
            store.delete()
            self.show_games()
