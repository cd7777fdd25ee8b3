"""Which screen fits a file or a text. A screen's code is loaded only when it is wanted, so the window starts fast."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import SUFFIX, is_game_file, is_variant_pack
from depesche.base.files import decode_text, make_folder
from depesche.base.i18n import _, language
from depesche.base.resources import user_folder
from depesche_app.kit.preferences import remember_file
from depesche_app.kit.screen import Screen
from depesche_app.kit.theme import release_theme

_HEAD = 65_536  # bytes that are enough to tell a file's kind
_OWN_FORMAT = re.compile(r'"format":\s*"depesche-(\w+)"')


def desk_screen(parent: QWidget, path: Path) -> Screen | None:
    """None if the game is damaged and the GM restores no backup."""
    from depesche_app.desk.screen import DeskScreen

    try:
        screen = DeskScreen(path, at_start=not parent.isVisible())
    except DepescheError as problem:
        from depesche_app.desk.recovery import offer_backups

        release_theme()
        if not offer_backups(parent, path, str(problem)):
            return None
        screen = DeskScreen(path)
    remember_file(path)
    return screen


def new_game_screen(parent: QWidget, pack: Path | None = None) -> Screen | None:
    from depesche_app.desk.new_game import ask_new_game

    path = ask_new_game(parent, pack)
    return desk_screen(parent, path) if path else None


def imported_game_screen(parent: QWidget, source: Path) -> Screen | None:
    from depesche_app.shell.foreign_game import convert_game

    path = convert_game(parent, source)
    return desk_screen(parent, path) if path else None


def demo_screen(parent: QWidget) -> Screen | None:
    """The example is played once, and then stays as the user leaves it."""
    from depesche.desk.demo import DEMO_ID, play_demo

    path = make_folder(user_folder("demo") / language()) / f"{DEMO_ID}{SUFFIX}"
    if not path.exists():
        play_demo(path)
    return desk_screen(parent, path)


def player_screen() -> Screen:
    from depesche_app.drafting.screen import PlayerScreen

    return PlayerScreen()


def practice_screen(path: Path | None = None) -> Screen:
    from depesche.practice.storage import load_practice
    from depesche_app.practice.choice_screen import PracticeChoice
    from depesche_app.practice.game_screen import PracticeScreen

    return PracticeScreen(path, load_practice(path)) if path else PracticeChoice()


def congress_screen(table: Path | None = None) -> Screen:
    from depesche.congress.referee import Referee
    from depesche.congress.storage import saved_table_path
    from depesche_app.congress.screen import CongressScreen

    referee = Referee.resume(saved_table_path())
    if table:
        referee.open_copy(table)
    return CongressScreen(referee, playing=table is not None)


def league_screen(parent: QWidget, path: Path | None = None) -> Screen | None:
    """Without a path, that of a new league."""
    from depesche_app.league.screen import LeagueScreen, ask_new_league

    path = path or ask_new_league(parent)
    return LeagueScreen(path) if path else None


def has_own_screen(path: Path) -> bool:
    """Such a file is opened, where others are first offered to the screen in view."""
    return _opener(path) is not None


def screen_for_files(parent: QWidget, paths: Sequence[Path]) -> Screen | None:
    if missing := [path for path in paths if not path.exists()]:
        raise DepescheError(_("There is no file {path}.", path=missing[0]))
    for path in paths:
        if opener := _opener(path):
            if len(paths) > 1:
                raise DepescheError(
                    _("{name} is a whole game. Open it by itself, without other files.", name=path.name)
                )
            return opener(parent, path)
    screen = player_screen()
    if screen.take_files(paths):
        return screen
    raise _nothing_fits(_("Depesche finds no game and no report in {name}.", name=paths[0].name))


def screen_for_text(text: str, html: str) -> Screen:
    screen = player_screen()
    if screen.take_text(text, html):
        return screen
    raise _nothing_fits(_("Depesche finds no report and no position in this text."))


def _nothing_fits(finding: str) -> DepescheError:
    gm = _("If you run the game, open it first and then drop the order mails on it.")
    player = _("If you play in it, drop the GM's mail with the report here.")
    return DepescheError(f"{finding}\n\n{gm} {player}")


def _opener(path: Path) -> Callable[[QWidget, Path], Screen | None] | None:
    if is_game_file(path):
        return desk_screen
    if is_variant_pack(path):
        return new_game_screen
    try:
        with path.open("rb") as file:
            head = decode_text(file.read(_HEAD)).lstrip()
    except OSError:
        return None
    if not head.startswith("{"):
        return None
    if own := _OWN_FORMAT.search(head):
        if own[1] == "league":
            return league_screen
        if own[1] == "practice":
            return lambda _parent, game: practice_screen(game)
        return (lambda _parent, table: congress_screen(table)) if own[1] == "congress" else None
    if '"variant"' in head and '"title"' in head:  # a board that was written by hand
        return new_game_screen
    return imported_game_screen if '"phases"' in head else None
