from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import SUFFIX
from depesche.base.i18n import LANGUAGE_NAMES, _, set_language
from depesche_app.kit.actions import Action, Entry, Menu, Submenu, fill_menu
from depesche_app.kit.dialogs import ask_file, confirm, guarded
from depesche_app.kit.dropped_mails import offered_names, save_offered
from depesche_app.kit.later import later
from depesche_app.kit.preferences import preference, recent_files, set_preference
from depesche_app.kit.screen import Screen
from depesche_app.kit.theme import colours, release_theme, wanted_colours
from depesche_app.shell import routing
from depesche_app.shell.application import desktop_language, dress_application
from depesche_app.shell.start import Doors, StartScreen

if TYPE_CHECKING:
    from depesche_app.shell.help_window import HelpWindow

USUAL_SIZE = QSize(1366, 740)
_Key = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    """Hosts one screen at a time, with its menus."""

    def __init__(self) -> None:
        dress_application()
        super().__init__()
        self.current = Screen()
        self.help: HelpWindow | None = None
        self._has_begun = False
        self._menus: list[QMenu] = []
        self._doors = Doors(
            new_game=self._leading_to(partial(routing.new_game_screen, self)),
            open_game=self._ask_file,
            play=self._leading_to(routing.player_screen),
            demo=self._leading_to(partial(routing.demo_screen, self)),
            practice=self._leading_to(routing.practice_screen),
            congress=self._leading_to(routing.congress_screen),
        )
        self.setAcceptDrops(True)
        self.resize(USUAL_SIZE.boundedTo(self.screen().availableSize()))
        self.restoreGeometry(QByteArray.fromHex(preference("geometry", "").encode()))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_desktop)

    def begin(self, path: Path | None = None) -> None:
        """Appear with that file, or else with the start screen."""
        self._has_begun = True
        try:
            if path:
                self.open_file(path)
        except Exception as error:
            later(self, partial(_raise, error))  # for the reporter, once there is a window to show it
        release_theme()
        if self.centralWidget() is None:
            self.go_home()
        if self.size() == self.screen().availableSize():
            self.showMaximized()  # or the frame would reach over the screen's edges
        else:
            self.show()

    # Screens

    def show_screen(self, screen: Screen) -> None:
        if not self._may_leave():
            screen.deleteLater()  # or its timers would run on unseen
            return
        self.current.blockSignals(True)
        self.current = screen
        self.statusBar().clearMessage()
        self.statusBar().setVisible(not isinstance(screen, StartScreen))
        screen.status.connect(self.statusBar().showMessage)
        screen.retitled.connect(self._retitle)
        screen.home_wanted.connect(self.go_home)
        screen.file_wanted.connect(self.open_file)
        screen.screen_wanted.connect(self.show_screen)
        screen.help_wanted.connect(self.show_help)
        self.setCentralWidget(screen)
        self._retitle()

    def _may_leave(self) -> bool:
        """Work that cannot be saved is given up only on the user's word."""
        try:
            self.current.leave()
        except DepescheError as error:
            return confirm(self, f"{error}\n\n{_('Your latest changes are not saved.')}", _("Leave without them"))
        return True

    def go_home(self) -> None:
        self.show_screen(StartScreen(self._doors))

    def open_file(self, path: Path) -> None:
        guarded(self, self._leading_to(partial(routing.screen_for_files, self, [path])))

    def show_help(self, page: str) -> None:
        from depesche_app.shell.help_window import HelpWindow

        self.help = self.help or HelpWindow(self)
        self.help.show_page(page)

    def _leading_to(self, make: Callable[[], Screen | None]) -> Callable[[], None]:
        def go() -> None:
            if screen := make():
                self.show_screen(screen)

        return go

    # What is opened, dropped or pasted

    def _ask_file(self) -> None:
        kinds = f"{_('Games and reports')} (*{SUFFIX} *.eml *.msg *.json *.txt);;{_('All files')} (*)"
        if path := ask_file(self, _("Open a game or a report"), kinds):
            self._take_files([path])

    def _ask_foreign_game(self) -> None:
        kinds = f"JSON (*.json *.jsonl);;{_('All files')} (*)"
        if path := ask_file(self, _("Open a game that the Python package “diplomacy” has saved"), kinds):
            self._leading_to(partial(routing.imported_game_screen, self, path))()

    def _take_files(self, paths: Sequence[Path]) -> None:
        if any(map(routing.has_own_screen, paths)) or not self.current.take_files(paths):
            self._leading_to(partial(routing.screen_for_files, self, paths))()

    def _take_text(self, text: str, html: str) -> None:
        if not text.strip() and not html:
            raise DepescheError(_("That is neither text nor a file. Save the mail as a file, or copy its text."))
        if not self.current.take_text(text, html):
            self.show_screen(routing.screen_for_text(text, html))

    def _take(self, data: QMimeData) -> None:
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self._take_files(paths)
        elif offered_names(data):  # the text beside them is only the row of Outlook's list
            from tempfile import TemporaryDirectory

            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                self._take_files(save_offered(data, Path(folder)))
        else:
            self._take_text(data.text(), data.html())

    def _paste(self) -> None:
        self._take(QGuiApplication.clipboard().mimeData() or QMimeData())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        _accept_as_copy(event)  # even what cannot be read, so that the drop can say what to do

    def dropEvent(self, event: QDropEvent) -> None:
        _accept_as_copy(event)
        guarded(self, partial(self._take, event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._may_leave())
        if event.isAccepted() and self._has_begun:
            self.current.prepare_next_start()
        set_preference("geometry", bytes(self.saveGeometry().toHex().data()).decode())

    # Menus

    def _retitle(self) -> None:
        self.setWindowTitle(" – ".join(filter(None, (self.current.title(), "Depesche"))))
        self.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        self._menus = []
        own = self.current.menus()
        for kind, (before, after) in self._standing_entries().items():
            if before or after or own.get(kind):
                entries = [*before, None, *own.get(kind, ()), None, *after]
                self._menus.append(fill_menu(QMenu(str(kind.value), self), entries, self))
                self.menuBar().addMenu(self._menus[-1])

    def _standing_entries(self) -> dict[Menu, tuple[Sequence[Entry], Sequence[Entry]]]:
        """What stands above and below a screen's own entries."""
        recent = [Action(f"{path.stem}  –  {path.parent}", partial(self.open_file, path)) for path in recent_files()]
        opening: list[Entry] = [
            Action(_("New game…"), self._doors.new_game, _Key.New, name="new-game"),
            Action(_("Open…"), self._ask_file, _Key.Open, name="open"),
            *([Submenu(_("Recent games"), recent)] if recent else []),
            Action(_("Import from other programs…"), self._ask_foreign_game, name="import-game"),
            Submenu(_("League"), self._league_entries()),
        ]
        leaving = [
            Action(_("Start screen"), self.go_home, "Ctrl+W", self._is_away, name="start-screen"),
            Action(_("Quit"), self.close, "Ctrl+Q", name="quit"),
        ]
        languages = {"system": _("Like the desktop"), **LANGUAGE_NAMES}
        themes = {"system": _("Like the desktop"), "light": _("Light"), "dark": _("Dark")}
        looks = [
            Submenu("Sprache / Language", self._choices("language", languages)),
            Submenu(_("Appearance"), self._choices("theme", themes)),
        ]
        helping = [
            Action(_("Manual"), lambda: self.show_help(self.current.help_page), "F1", name="manual"),
            Action(_("Notation at a glance"), self._show_cheat_sheet, "F2", name="cheat-sheet"),
        ]
        return {
            Menu.FILE: (opening, leaving),
            Menu.EDIT: ([], [Action(_("Paste"), self._paste, _Key.Paste, name="paste")]),
            Menu.GAME: ([], []),
            Menu.VIEW: ([], looks),
            Menu.HELP: (helping, [Action(_("About Depesche"), self._show_about, name="about")]),
        }

    def _league_entries(self) -> list[Entry]:
        last = Path(preference("league", ""))
        return [
            *([Action(last.stem, partial(self.open_file, last))] if last.is_file() else []),
            Action(_("New league…"), self._leading_to(partial(routing.league_screen, self)), name="new-league"),
            Action(_("Open…"), self._ask_file),
        ]

    def _is_away(self) -> bool:
        return not isinstance(self.current, StartScreen)

    def _show_about(self) -> None:
        from depesche_app.shell.about import show_about

        show_about(self)

    def _show_cheat_sheet(self) -> None:
        from depesche.board.variants import find_board
        from depesche_app.drafting.cheat_sheet import show_cheat_sheet

        show_cheat_sheet(self, self.current.board() or find_board(None))

    # Language and theme

    def _choices(self, key: str, names: dict[str, str]) -> list[Action]:
        return [
            Action(name, partial(self._prefer, key, value), checked=partial(_is, key, value), name=f"{key}-{value}")
            for value, name in names.items()
        ]

    def _prefer(self, key: str, value: str) -> None:
        set_preference(key, value)
        if key == "language":
            set_language(desktop_language() if value == "system" else value)
        self._rebuild()

    def _follow_desktop(self) -> None:
        if wanted_colours() is not colours():
            guarded(self, self._rebuild)

    def _rebuild(self) -> None:
        dress_application()
        self.show_screen(self.current.rebuilt())
        if self.help:
            self.help.refresh()


def _is(key: str, value: str) -> bool:
    return preference(key, "system") == value


def _accept_as_copy(event: QDropEvent) -> None:
    """A mail program that proposes a move would delete the mail."""
    event.setDropAction(Qt.DropAction.CopyAction)
    event.accept()


def _raise(error: Exception) -> None:
    raise error
