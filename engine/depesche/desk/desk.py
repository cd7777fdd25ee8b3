from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.board.variants import find_board
from depesche.desk import adjudicating, answering, rulings, setting_up
from depesche.desk.actions import ActionKind, undoable
from depesche.desk.gathering import Found, ImportResult, Progress, gather_messages, messages_in
from depesche.desk.importing import file_messages, take_in
from depesche.desk.inbox import Inbox, first_look, show_inbox
from depesche.desk.player_change import change_player
from depesche.desk.press_cuts import EditedArticle, edited_press, leave_out
from depesche.desk.reports import Preview, preview_turn, stored_bulletin, stored_report
from depesche.desk.sealing import SealedOrders, seal_orders, sealed_orders
from depesche.desk.sight import Sight, sight_of
from depesche.desk.skipping import Correspondents, ShownSkip, show_skipped
from depesche.desk.stand_ins import drawings
from depesche.desk.tenures import Tenure, tenures
from depesche.desk.turn_state import SEAL_FIRST, TurnState
from depesche.game.game_file import EventKind, created, opened
from depesche.game.settings import Player, Settings
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.sheet import OrderSheet
from depesche.report.report import Article, Report
from depesche.rules.phase import Phase, Turn
from depesche.rules.plausibility import require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult


@dataclass(frozen=True)
class Desk:
    """A game file, and all that its GM does with it. Each call is one transaction; any may raise DepescheError."""

    path: Path

    @classmethod
    def new(
        cls, path: Path, game_id: str, settings: Mapping[str, str] | None = None, position: Position | None = None
    ) -> "Desk":
        """`settings` are the keys and values of `Settings.as_pairs`, and "deadline"."""
        position = position or opening_position(find_board(None))
        require_playable(position)
        with created(path) as game:
            game.history.begin(position)
            setting_up.configure(game, Settings(position.board, game_id), {**(settings or {}), "id": game_id})
        return cls(path)

    # Looking

    def revision(self) -> int:
        with opened(self.path) as game:
            return game.revision()

    def settings(self) -> Settings:
        with opened(self.path) as game:
            return game.settings()

    def position(self) -> Position:
        with opened(self.path) as game:
            return game.history.position()

    def deadline(self) -> datetime | None:
        """Of the phase that waits."""
        with opened(self.path) as game:
            return game.deadline(game.history.position().phase)

    def turns(self) -> list[Turn]:
        """Those of which at least one phase was played."""
        with opened(self.path) as game:
            return game.history.turns()

    def turn_results(self) -> list[TurnResult]:
        with opened(self.path) as game:
            return game.history.results()

    def report(self, turn: Turn | None = None) -> Report:
        with opened(self.path) as game:
            return stored_report(game, turn)

    def inbox(self, turn: Turn | None = None) -> Inbox:
        with opened(self.path) as game:
            return show_inbox(TurnState(game, turn))

    def unread_inbox(self) -> Inbox:
        with opened(self.path) as game:
            return first_look(TurnState(game))

    def original(self, mail: int) -> bytes:
        with opened(self.path) as game:
            stored = game.mailbox.with_id(mail)
            state = TurnState(game, stored.phase.turn if stored else None)
            if sight_of(state, rulings.find_mail(state, mail)) is not Sight.ALL:
                raise DepescheError(str(rulings.RIVALS_MAIL))
            return game.mailbox.original(mail)

    def own_orders(self, power: Power | None = None) -> OrderSheet:
        """What counts so far of a playing GM's orders for this turn's moves; for `power`, if he has several."""
        with opened(self.path) as game:
            state = TurnState(game)
            own = power or state.settings.gm_power
            return state.sheet(own) if own and own in state.settings.gm_powers else OrderSheet()

    def sealed(self, turn: Turn | None = None) -> SealedOrders | None:
        with opened(self.path) as game:
            return sealed_orders(TurnState(game, turn))

    def missed_turns(self) -> dict[Power, list[Turn]]:
        """Of today's players."""
        latest = {one.power: one for one in self.tenures()}
        return {power: list(one.missed) for power, one in latest.items() if one.missed}

    def tenures(self) -> list[Tenure]:
        with opened(self.path) as game:
            return tenures(game)

    def edited_press(self, turn: Turn, press: Sequence[Article] | None = None) -> list[EditedArticle]:
        """With what is struck or cut: of `press`, or else of what the turn has published."""
        with opened(self.path) as game:
            return edited_press(game, turn, stored_bulletin(game, turn).press if press is None else press)

    def press_so_far(self) -> list[Article]:
        """Of the turn that waits."""
        with self._acting(write=False) as state:
            if state.awaits_seal:
                raise DepescheError(str(SEAL_FIRST))
            return state.press.articles

    def skipped(self) -> list[ShownSkip]:
        with opened(self.path) as game:
            return show_skipped(TurnState(game))

    # Setting up

    def configure(self, settings: Mapping[str, str]) -> None:
        with opened(self.path, write=True) as game, undoable(game, ActionKind.SETTINGS):
            setting_up.configure(game, game.settings(), settings)

    def set_deadline(self, deadline: datetime | None) -> None:
        """Of the phase that waits."""
        with self._acting() as state, undoable(state.game, ActionKind.DEADLINE):
            state.game.set_deadline(state.position.phase, deadline)

    def change_player(self, power: Power, player: Player | None, to_computer: bool = False) -> None:
        """Unlike a changed setting, the next report announces it.

        Without a player, his powers fall into civil disorder or go to the computer.
        """
        with self._acting() as state, undoable(state.game, ActionKind.PLAYER):
            change_player(state, power, player, to_computer)

    def edit_position(self, position: Position) -> None:
        require_playable(position)
        with opened(self.path, write=True) as game, undoable(game, ActionKind.POSITION):
            setting_up.edit_position(game, self.path, position)

    # Mails

    def import_files(self, paths: Iterable[Path], progress: Progress | None = None) -> ImportResult:
        """Raises ImportCancelledError, with nothing filed, once `progress` returns False."""
        return self._import(lambda board: messages_in(board, paths), progress)

    def import_text(self, text: str, html: str = "", progress: Progress | None = None) -> ImportResult:
        from depesche.reading.own_text.messages import read_pasted

        return self._import(lambda board: [(message, False) for message in read_pasted(board, text, html)], progress)

    def _import(self, read: Callable[[Board], Iterable[Found]], progress: Progress | None) -> ImportResult:
        with self._acting(write=False) as state:
            game_id, position, players = state.settings.id, state.position, Correspondents.of(state)
        # Reading may take minutes, and must not lock the game meanwhile.
        gathered = gather_messages(read(position.board), game_id, position, players, progress)
        with self._acting() as state:
            return file_messages(state, gathered, now(), progress)

    def take_in(self, skipped: int) -> ImportResult:
        with self._acting() as state:
            return take_in(state, skipped, now())

    def enter_orders(self, power: Power, sheet: OrderSheet) -> int:
        """As if by a mail of this moment; in a turn that waits, units are named by where they stand now."""
        with self._acting() as state, undoable(state.game, ActionKind.ORDERS):
            return rulings.enter_orders(state, power, sheet, now())

    def enter_side_orders(self, sheets: Mapping[Power, OrderSheet]) -> None:
        """Those of a player with several powers, as one action."""
        with self._acting() as state, undoable(state.game, ActionKind.ORDERS):
            for power, sheet in sheets.items():
                rulings.enter_orders(state, power, sheet, now())

    def file_mail(self, mail: int, power: Power | None = None, as_grey: bool = False) -> None:
        """Let a held or discarded mail count, by default for its likeliest power."""
        with self._acting() as state, undoable(state.game, ActionKind.RULING):
            rulings.file_mail(state, mail, power, as_grey)

    def discard_mail(self, mail: int) -> None:
        with self._acting() as state, undoable(state.game, ActionKind.RULING):
            rulings.discard_mail(state, mail)

    def keep_for_its_turn(self, mail: int) -> None:
        with self._acting() as state, undoable(state.game, ActionKind.RULING):
            rulings.keep_for_its_turn(state, mail)

    def answer(self, mail: int, line: int, answer: Answer | str | None) -> None:
        """One that the line offers, a text to read in its place, or None to void it. Lines count from 0."""
        with self._acting() as state, undoable(state.game, ActionKind.ANSWER):
            answering.answer_line(state, mail, line, Answer(AnswerKind.VOID) if answer is None else answer, now())

    def withdraw_answer(self, mail: int, line: int) -> None:
        with self._acting() as state, undoable(state.game, ActionKind.ANSWER_WITHDRAWN):
            answering.withdraw_answer(state, mail, line)

    def uncover(self, mail: int, line: int | None = None) -> None:
        """Show a GM who plays a covered line, or the whole mail. The next report says so."""
        with opened(self.path, write=True) as game:
            stored = game.mailbox.with_id(mail)
            answering.uncover(TurnState(game, stored.phase.turn if stored else None), mail, line, now())

    def seal(self) -> SealedOrders:
        with self._acting() as state:
            seal_orders(state, now())
            if not state.seal:
                state.game.actions.clear()
            sealed = sealed_orders(TurnState(state.game))
            assert sealed
            return sealed

    # Adjudicating

    def stand_ins_to_draw(self) -> list[Power]:
        """None before a GM who plays has sealed his own orders."""
        with opened(self.path) as game:
            state = TurnState(game)
            return [] if state.position.is_over or state.awaits_seal else state.stand_ins.undrawn()

    def draw_stand_ins(self) -> None:
        """A preview or an adjudication does it by itself. The game is not locked while the computer thinks."""
        if powers := self.stand_ins_to_draw():
            for drawing in drawings(self.position(), powers):
                with self._acting() as state:
                    state.stand_ins.keep(drawing, now())

    def preview(self, force: bool = False, then_wait: bool = False) -> Preview:
        """`force` takes the defaults; with `then_wait`, only in the phase that waits now."""
        self.draw_stand_ins()
        with self._acting(write=False) as state:
            return preview_turn(state, force, then_wait)

    def adjudicate(
        self,
        force: bool = False,
        previewed: int | None = None,
        then_wait: bool = False,
        asked_at: datetime | None = None,
    ) -> Preview:
        """Play the turn as far as it is decided. `previewed` is the revision that the GM has looked at.

        It is refused if another program has adjudicated since `asked_at`, or does while this one waits for the file.
        """
        meant = self.position().phase
        self.draw_stand_ins()
        with self._acting() as state:
            if state.position.phase != meant or (asked_at and state.game.history.adjudicated_between(asked_at, now())):
                raise DepescheError(_("Another program has just adjudicated this game, so nothing more is played."))
            if previewed not in (None, state.game.revision()):
                raise DepescheError(_("The game has changed since the preview. Please look at it again."))
            return adjudicating.play_turn(state, self.path, force, then_wait)

    def undo(self, reason: str = "", was_seen: bool = False) -> Phase:
        """Take back the latest adjudication, keep the mails, and return the phase that waits again.

        The next result is a correction if this one was published, `was_seen` by the players, or has a `reason`.
        """
        with opened(self.path, write=True) as game:
            adjudicating.take_back(game, self.path, reason, was_seen)
            return game.history.position().phase

    def undo_action(self) -> ActionKind | None:
        """Take back the latest action since the last seal or result, and tell which it was."""
        with opened(self.path, write=True) as game:
            kind = game.actions.take_back()
        return ActionKind[kind] if kind else None

    def strike_press(self, turn: Turn, article: Article, struck: bool = True) -> None:
        """Before or after the turn is played."""
        with opened(self.path, write=True) as game, undoable(game, ActionKind.PRESS):
            leave_out(game, turn, EventKind.PRESS_STRUCK, article, struck, now())

    def cut_paragraph(self, turn: Turn, article: Article, paragraph: str, cut: bool = True) -> None:
        """Before or after the turn is played."""
        with opened(self.path, write=True) as game, undoable(game, ActionKind.PRESS):
            leave_out(game, turn, EventKind.PARAGRAPH_CUT, Article(article.power, paragraph), cut, now())

    @contextmanager
    def _acting(self, write: bool = True) -> Iterator[TurnState]:
        with opened(self.path, write) as game:
            state = TurnState(game)
            if state.position.is_over:
                raise DepescheError(_("The game is over."))
            yield state
