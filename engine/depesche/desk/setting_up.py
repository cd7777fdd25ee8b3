"""Changes to a game's settings and position, with what the next report has to say of them."""

from collections.abc import Mapping
from pathlib import Path

from depesche.base.dates import now, parse_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.game.backups import make_backup
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.game.settings import Settings
from depesche.rules.phase import Step
from depesche.rules.position import Position


def configure(game: GameFile, old: Settings, pairs: Mapping[str, str]) -> None:
    new = old.with_pairs({key: value for key, value in pairs.items() if key != "deadline"})
    phase = game.history.position().phase
    is_counted = phase.step is Step.ADJUSTMENTS
    if new.last_year and new.last_year != old.last_year and new.last_year < phase.turn.year + is_counted:
        raise DepescheError(_("{year} is over already. You can end the game by hand.", year=new.last_year))
    game.save_settings(new)
    has_begun = game.history.latest_turn() or game.mailbox.of_turn(phase.turn)
    if old.gm_power and not {*old.gm_powers} <= {*new.gm_powers} and has_begun:
        # It opens the rivals' mails to him, so the players have to hear of it.
        game.add_event(phase.turn, Event(EventKind.PLAYER_CHANGED, now(), {"power": old.gm_power.code}))
    if "deadline" in pairs:
        game.set_deadline(phase, parse_moment(pairs["deadline"], new.zone) if pairs["deadline"].strip() else None)
    elif new.window and (new.window, new.timezone) != (old.window, old.timezone) and phase.step is Step.MOVES:
        game.set_deadline(phase, new.window.next_deadline(now() - new.window.length, new.zone))


def edit_position(game: GameFile, path: Path, position: Position) -> None:
    old = game.history.position()
    if position.phase < old.phase and game.history.latest_turn():
        raise DepescheError(_("To go back to an earlier phase, undo the adjudications since."))
    if position == old:
        return
    make_backup(path)
    game.history.set_position(position)
    game.set_deadline(position.phase, game.deadline(old.phase))
    game.note_edit(position.phase.turn, now())
    # Mails go along to another turn, but a retreat must never become a move.
    if position.phase.turn != old.phase.turn and position.phase.step is old.phase.step:
        for mail in game.mailbox.of_turn(old.phase.turn):
            if mail.phase == old.phase:
                game.mailbox.move(mail.id, position.phase)
