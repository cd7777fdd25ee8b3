"""What the GM's buttons and menu entries do. Dialogs are imported when they open, so that the window starts fast."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.base.errors import DepescheError
from depesche.base.files import write_file
from depesche.base.i18n import _, speaking
from depesche.board.places import Power
from depesche.desk.actions import NOTHING_TO_UNDO
from depesche.desk.editorial import Editorial
from depesche.desk.inbox import Status
from depesche.desk.publication import note_published
from depesche.mail.composing import Outgoing
from depesche.rules.phase import Turn
from depesche_app.desk.dialog_frame import run_dialog
from depesche_app.desk.intake import Intake
from depesche_app.desk.model import DeskModel, DeskPage, Focus
from depesche_app.desk.online.office import PostOffice
from depesche_app.desk.player_text import bulleted
from depesche_app.kit.dialogs import ask_save_path, confirm
from depesche_app.kit.progress import run_with_progress


class Commands:
    def __init__(self, model: DeskModel, parent: QWidget) -> None:
        self._model, self._desk, self._parent = model, model.desk, parent
        self.intake = Intake(model, parent)
        self.post = PostOffice(model, parent)

    @property
    def shown_turn(self) -> Turn:
        report = self._model.report
        return report.result.turn if report and report.result else self._model.position.phase.turn

    def preview(self, forced: bool = False, then_wait: bool = False) -> None:
        with suppress(ImportCancelledError):
            if self._desk.stand_ins_to_draw():
                self._model.act(self._draw_stand_ins)
            self._model.go(Focus(DeskPage.PREVIEW, forced=forced, then_wait=then_wait))

    def _draw_stand_ins(self) -> None:
        def draw(go_on: Callable[[int], bool]) -> None:
            with asking(partial(go_on, 0)):
                self._desk.draw_stand_ins()

        run_with_progress(self._parent, _("The computer is choosing its orders…"), lambda: 0, draw)

    def commit(self) -> None:
        model = self._model
        if model.preview and self.post.may_commit():
            model.news = ""
            play = partial(self._desk.adjudicate, model.focus.forced, model.preview.revision, model.focus.then_wait)
            model.act(play, Focus(DeskPage.REPORT))

    def undo(self) -> None:
        from depesche_app.desk.editorial_dialogs import TakeBackDialog

        run_dialog(TakeBackDialog(self._parent, self._model))

    def undo_action(self) -> str:
        """Returns what to tell the GM."""
        undone = []
        self._model.act(lambda: undone.append(self._desk.undo_action()))
        return undone[0].taken_back if undone[0] else str(NOTHING_TO_UNDO)

    def write_foreword(self) -> None:
        from depesche_app.desk.editorial_dialogs import ForewordDialog

        run_dialog(ForewordDialog(self._parent, self._model, self.shown_turn))

    def write_statements(self) -> None:
        from depesche_app.desk.editorial_dialogs import StatementsDialog

        run_dialog(StatementsDialog(self._parent, self._model))

    def end_game(self) -> None:
        from depesche_app.desk.editorial_dialogs import EndGameDialog

        run_dialog(EndGameDialog(self._parent, self._model))

    def reopen_game(self) -> None:
        if confirm(self._parent, _("Take back the end of the game, and play on?"), _("Play on")):
            self._model.act(Editorial(self._desk.path).reopen_game, Focus())

    def publish(self, language: str) -> None:
        from depesche_app.desk.publish_dialog import publish_turn

        turn = self._model.focus.turn if self._model.focus.page is DeskPage.REPORT else None
        self.post.offer_report(language, turn, partial(publish_turn, self._parent, self._desk, language, turn))

    def seal(self) -> None:
        if self._may_seal():
            self._model.act(self._desk.seal)
            self.seal_letter()

    def _may_seal(self) -> bool:
        """Unlike his players, the GM is not asked again about what he has left open."""
        from depesche.draft.review import Review
        from depesche.draft.worksheet import Worksheet

        own = self._model.settings.gm_power
        if own is None or self._model.inbox.row(own).status is not Status.IN:
            return True  # the desk refuses, and says why
        position = self._model.position
        sheets = {power: self._desk.own_orders(power) for power in self._model.settings.seating.in_play(own, position)}
        review = Review.of(Worksheet.of_side(position, next(iter(sheets)), sheets))
        points = [caution.text for caution in review.warnings if not caution.is_hint]
        warning = _("What you leave open takes the default: once you have sealed, the turn will not wait for you.")
        return not points or confirm(self._parent, f"{bulleted(points)}\n\n{warning}", _("Seal all the same"))

    def seal_letter(self) -> None:
        from depesche.desk.letters.to_players import seal_letter

        advice = _("Send this to all players before their orders come. It lets them check that you changed nothing.")
        self._show_letters(_("Seal mail"), [seal_letter(self._desk)], advice)

    def reveal_letter(self) -> None:
        from depesche.desk.letters.to_players import reveal_letter

        advice = _("This shows the retreats, builds and removals that you sealed, also those that were not used.")
        self._show_letters(_("Reveal my instructions"), [reveal_letter(self._desk, self.shown_turn)], advice)

    def opening_letter(self) -> None:
        from depesche.desk.letters.to_players import opening_letters
        from depesche_app.publishing.pictures import map_pngs

        with speaking(self._model.settings.language):
            maps = map_pngs(self._desk.report())
        note_published(self._desk.path)  # it has the position
        self._show_letters(_("Opening mail"), [*opening_letters(self._desk, maps).values()])

    def receipts(self, only: Power | None = None) -> None:
        from depesche.desk.letters.to_players import receipt

        rivals = [
            row.power
            for row in self._model.inbox.rows
            if row.mails
            and row.power not in self._model.settings.gm_powers
            and row.status not in (Status.OUT, Status.UNPLAYED, Status.COMPUTER)
        ]
        self._show_letters(_("Receipt"), [receipt(self._desk, power) for power in ([only] if only else rivals)])

    def ask_sender(self, mail: int) -> None:
        from depesche.desk.letters.to_players import query

        advice = _("The question stays open here. Once he has replied, import that mail and answer it.")
        self._show_letters(_("Question to the sender"), [query(self._desk, mail)], advice)

    def list_skipped(self) -> None:
        from depesche_app.desk.skipped_dialog import SkippedDialog

        run_dialog(SkippedDialog(self._parent, self._model, self.intake))

    def reminders(self, only: Power | None = None) -> None:
        from depesche.desk.letters.to_players import reminder
        from depesche.desk.online.reminding import powers_to_remind

        missing = powers_to_remind(self._desk, self._model.inbox)
        self._show_letters(_("Reminder"), [reminder(self._desk, power) for power in ([only] if only else missing)])

    def _show_letters(self, title: str, letters: list[Outgoing], advice: str = "") -> None:
        from depesche_app.desk.letter_dialog import LetterDialog

        if not letters:
            raise DepescheError(_("There is nobody to write to just now."))
        self.post.offer_letters(letters, advice, lambda: run_dialog(LetterDialog(self._parent, title, letters, advice)))

    def enter_orders(self, power: Power) -> None:
        from depesche_app.desk.entry_dialog import EntryDialog

        run_dialog(EntryDialog(self._parent, self._model, power))

    def edit_position(self) -> None:
        from depesche_app.desk.position_dialog import PositionDialog

        run_dialog(PositionDialog(self._parent, self._model))

    def take_over(self) -> None:
        from depesche_app.desk.position_dialog import PositionDialog

        dialog = PositionDialog(self._parent, self._model)
        run_dialog(dialog)
        dialog.paste()

    def edit_settings(self) -> None:
        from depesche.desk.club import remember_games
        from depesche_app.desk.settings_dialog import SettingsDialog

        def save(pairs: dict[str, str]) -> None:
            self._model.act(partial(self._desk.configure, pairs))
            remember_games([self._model.settings])

        run_dialog(SettingsDialog(self._parent, self._model.settings, _("Settings"), _("Save"), save))

    def edit_deadline(self) -> None:
        from depesche_app.desk.small_dialogs import DeadlineDialog

        run_dialog(DeadlineDialog(self._parent, self._model))

    def change_player(self) -> None:
        from depesche_app.desk.small_dialogs import NewPlayerDialog

        run_dialog(NewPlayerDialog(self._parent, self._model))

    def restore_backup(self) -> None:
        from depesche_app.desk.recovery import offer_backups

        self._model.act(partial(offer_backups, self._parent, self._desk.path))

    def export_game(self) -> None:
        from depesche.desk.exchange import export_game

        if path := ask_save_path(
            self._parent, _("Export for other programs"), f"{self._desk.path.stem}.json", "JSON (*.json)"
        ):
            write_file(path, export_game(self._desk))
