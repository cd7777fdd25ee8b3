from pathlib import Path

from PySide6.QtWidgets import QWidget

from depesche.base.file_kinds import SUFFIX
from depesche.base.files import suggested_name
from depesche.base.i18n import _, language
from depesche.board.board import Board
from depesche.desk.club import remember_games
from depesche.desk.desk import Desk
from depesche.game.schedule import Window
from depesche.game.settings import Settings
from depesche.rules.position_json import opening_position
from depesche_app.desk.club_controls import ClubControls, known_club
from depesche_app.desk.settings_dialog import SettingsDialog
from depesche_app.desk.variant_dialog import VariantDialog
from depesche_app.kit.dialogs import ask_save_path


def ask_new_game(parent: QWidget | None, pack: Path | None = None) -> Path | None:
    """The new game's file, or None if the user thinks better of it. A `pack` is added to the variants first."""
    made, dialog = None, VariantDialog(parent)
    if pack:
        dialog.add_pack(pack)
    while made is None and dialog.exec():  # cancelling the settings leads back to the variants
        made = _ask_settings(parent, dialog.board)
    dialog.deleteLater()
    return made


def _ask_settings(parent: QWidget | None, board: Board) -> Path | None:
    club = known_club()
    usual = Settings(
        board, club.next_id, language(), window=Window.parse("Sun 14:00-16:00"), gm_address=club.gm_address
    )
    made: list[Path] = []

    def create(pairs: dict[str, str]) -> bool:
        chosen = usual.with_pairs(pairs)  # refuses before a file name is asked for
        name = suggested_name(chosen.id, SUFFIX)
        if path := ask_save_path(dialog, _("Save the new game"), name, f"{_('Depesche games')} (*{SUFFIX})"):
            made.append(Desk.new(path, chosen.id, pairs, opening_position(board)).path)
            remember_games([chosen])
        return bool(made)

    dialog = SettingsDialog(parent, usual, _("New game"), _("Start the game…"), create)
    controls = ClubControls(dialog, usual, club, dialog.pairs)
    dialog.players_heading.addLayout(controls.buttons())
    dialog.exec()
    dialog.deleteLater()
    return made[0] if made else None
