"""Where a report, a seal, a mail or a text goes that the player opens, drops or pastes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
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
from depesche.draft.report_checks import check_revealed
from depesche.draft.saved_games import GameStore, SavedGame, is_saved_game, saved_games
from depesche.rules.position_json import opening_position
from depesche_app.drafting.first_steps import PowerChoice
from depesche_app.drafting.open_game import OpenGame
from depesche_app.drafting.paste_dialog import PasteDialog, on_the_clipboard
from depesche_app.drafting.what_if_page import WhatIfPage
from depesche_app.kit.dialogs import ask_files, confirm, guarded, tell

if TYPE_CHECKING:
    from depesche_app.drafting.screen import PlayerScreen


class PlayerIntake:
    def __init__(self, screen: "PlayerScreen") -> None:
        self._screen = screen
        self.waiting: Sequence[Arrival] = ()  # for the choice of a power
        self.was_resumed_unasked = False

    def take_files(self, paths: Sequence[Path]) -> bool:
        if any(map(belongs_to_a_gm, paths)):
            return False
        if saved := next(filter(is_saved_game, paths), None):
            self._screen.resume(SavedGame(saved))
            return True
        return self.take(
            [arrival for path in paths for arrival in arrivals_in_file(board_for(self._screen.game), path)]
        )

    def take_text(self, text: str, html: str) -> bool:
        arrivals = arrivals_in_text(board_for(self._screen.game), text, html)
        return self.take([LooseText(text)] if self._plan_in_front and not Delivery.among(arrivals) else arrivals)

    @property
    def _plan_in_front(self) -> WhatIfPage | None:
        page = self._screen.open_game.workspace.page if self._screen.open_game else None
        return page if isinstance(page, WhatIfPage) else None

    def choose_files(self) -> None:
        kinds = _("Mails, records and texts") + " (*.eml *.msg *.json *.txt *.html *.mbox);;" + _("All files") + " (*)"
        if (paths := ask_files(self._screen, _("Open the GM's mail"), kinds)) and not self.take_files(paths):
            raise DepescheError(_("{name} holds no report, seal or mail of yours.", name=paths[0].name))

    def paste(self) -> None:
        self._ask_about(on_the_clipboard())

    def begin_at_the_opening(self) -> None:
        self.take([bare_position(opening_position(find_board(None)))])

    def _ask_about(self, text: LooseText) -> None:
        dialog = PasteDialog(self._screen, text, self._screen.game)
        dialog.accepted.connect(
            lambda: guarded(self._screen, partial(self.take, [dialog.received] if dialog.received else []))
        )
        dialog.open()

    def take(self, arrivals: Sequence[Arrival]) -> bool:
        if delivery := Delivery.among(arrivals):
            self._take_from_the_gm(delivery)
            return True
        for arrival in arrivals:
            if isinstance(arrival, OwnMail):
                return self._take_own_mail(arrival)
            if isinstance(arrival, Revealed) and self._screen.game:
                tell(self._screen, check_revealed(self._screen.game, arrival.data).text)
                return True
            if isinstance(arrival, LooseText):
                if page := self._plan_in_front:
                    page.take_text(arrival.text)
                elif self._screen.game and is_own_orders(arrival, self._screen.game):
                    self._reopen(arrival.text, was_sent=False)
                else:
                    self._ask_about(arrival)
                return True
        return False

    def _take_from_the_gm(self, delivery: Delivery) -> None:
        if not (self._screen.game and delivery.concerns(self._screen.game)):
            saved = delivery.saved_game()
            if not self._may_switch_to(delivery.game_ids[0]):
                return
            if not saved:
                self._ask_for_power(*delivery.for_a_new_game())
                return
            self._screen.resume(saved)
        self._file(delivery)

    def _may_switch_to(self, game_id: str) -> bool:
        if self._screen.game is None or self.was_resumed_unasked:
            return True
        text = _(
            "This belongs to the game {other}, but {game} is open. Your draft stays as it is.",
            other=game_id,
            game=self._screen.game.id,
        )
        return confirm(self._screen, text, _("Switch to {game}", game=game_id))

    def _file(self, delivery: Delivery) -> None:
        assert self._screen.open_game
        old = self._screen.open_game
        self._screen.leave()
        news = delivery.file_in(old.game)
        shown = self._screen.show_game(OpenGame(old.store, old.drafter))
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
            self._screen.show_game(OpenGame(GameStore(PlayerGame.begun_with(first, power, game_id))))
            self._file(rest)

        choice = PowerChoice(first.report, first.report.game.id, asks_id=first.is_pasted)
        choice.chosen.connect(lambda power, game_id: guarded(self._screen, partial(start, power, game_id)))
        choice.cancelled.connect(self._screen.show_games)
        self._screen.show_content(choice)
        self.waiting = (*rest.reports, first, *rest.seals)

    def _take_own_mail(self, mail: OwnMail) -> bool:
        saved = game_named_in(mail, saved_games())
        if saved and saved.power is mail.power and not (self._screen.game and self._screen.game.may_be(saved.id)):
            if not self._may_switch_to(saved.id):
                return True
            self._screen.resume(saved)
        if self._screen.game is None or (self.was_resumed_unasked and mail.power not in self._screen.game.powers):
            return False
        require_current(mail, self._screen.game)
        self._reopen(mail.body, was_sent=True)
        return True

    def _reopen(self, body: str, was_sent: bool) -> None:
        assert self._screen.open_game
        old = self._screen.open_game
        old.drafter.change(reopen(old.game, old.drafter.work, body, was_sent))
        shown = self._screen.show_game(OpenGame(old.store, old.drafter))
        shown.start_drafting()
        shown.tell(_("These orders are your draft now. Undo brings the earlier one back."))
