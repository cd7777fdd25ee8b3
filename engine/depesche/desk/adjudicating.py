"""Storing a turn's result in the game, and taking it back."""

from pathlib import Path

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.coin import toss_coin
from depesche.desk.ending import reopen
from depesche.desk.own_words import OwnWords, write_words
from depesche.desk.reports import Preview, preview_turn, stored_bulletin
from depesche.desk.turn_state import TurnState
from depesche.game.backups import make_backup
from depesche.game.game_file import GameFile
from depesche.report.record import bulletin_to_json


def play_turn(state: TurnState, path: Path, force: bool, then_wait: bool) -> Preview:
    done = preview_turn(state, force, then_wait)
    if done.report and toss_coin(state, done.report.position, now()):
        done = preview_turn(TurnState(state.game), force, then_wait)
    if done.report:
        make_backup(path)
        state.game.history.add(done.phases, bulletin_to_json(done.bulletin), now(), is_published=False)
        state.game.actions.clear()
        state.game.set_deadline(done.report.position.phase, done.report.deadline)
        if done.report.position.phase.turn != state.turn:
            state.game.skipped.clear()
        for phase in done.phases:
            state.game.save_settings(state.settings, phase.before.phase)
    return done


def take_back(game: GameFile, path: Path, reason: str, was_seen: bool) -> None:
    if (turn := game.history.latest_turn()) is None:
        raise DepescheError(_("There is no adjudication to take back."))
    make_backup(path)
    if game.history.position().is_ended_by_hand:
        reopen(game)
    if was_seen or reason.strip():
        game.history.note_published()
    # A reason that the players have read was for the correction that is now taken back.
    if reason.strip() or (game.history.latest_is_published() and stored_bulletin(game, turn).is_correction):
        write_words(game, turn, OwnWords.REASON, reason)
    game.take_back(now())
