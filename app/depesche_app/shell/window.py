from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from depesche.base.i18n import _, language
from depesche_app.kit.actions import Action, Entry, Menu, Submenu, fill_menu
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.preferences import preference, set_preference
from depesche_app.kit.screen import Screen
from depesche_app.kit.theme import colours, wanted_colours
from depesche_app.shell.application import dress_application

_Key = QKeySequence.StandardKey


class MainWindow(QMainWindow):
    """Hosts one screen at a time, with its menus."""

    def __init__(self) -> None:
        dress_application()
        super().__init__()
        self.current = Screen()
        self._menus: list[QMenu] = []
        self.setAcceptDrops(True)
        self.resize(1366, 740)
        self.restoreGeometry(QByteArray.fromHex(preference("geometry", "").encode()))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_desktop)

    def show_screen(self, screen: Screen) -> None:
        guarded(self, self.current.leave)
        self.current = screen
        self.statusBar().clearMessage()
        screen.status.connect(self.statusBar().showMessage)
        screen.retitled.connect(self._retitle)
        self.setCentralWidget(screen)
        self._retitle()

    def _retitle(self) -> None:
        self.setWindowTitle(" – ".join(filter(None, (self.current.title(), "Depesche"))))
        self.menuBar().clear()
        for menu in self._menus:
            menu.deleteLater()
        self._menus = []
        own = self.current.menus()
        for kind, (before, after) in self._standing_entries().items():
            if entries := [*before, None, *own.get(kind, ()), None, *after][
                : None if before or after or kind in own else 0
            ]:
                self._menus.append(fill_menu(QMenu(str(kind.value), self), entries, self))
                self.menuBar().addMenu(self._menus[-1])

    def _standing_entries(self) -> dict[Menu, tuple[Sequence[Entry], Sequence[Entry]]]:
        """What stands above and below a screen's own entries."""
        languages = [
            Action(
                name, partial(self._prefer, "language", code), checked=partial(_speaks, code), name=f"language-{code}"
            )
            for code, name in (("de", "Deutsch"), ("en", "English"))
        ]
        themes = [
            Action(name, partial(self._prefer, "theme", key), checked=partial(_has_theme, key), name=f"theme-{key}")
            for key, name in (("system", _("Like the desktop")), ("light", _("Light")), ("dark", _("Dark")))
        ]
        return {
            Menu.FILE: ([], [Action(_("Quit"), self.close, "Ctrl+Q")]),
            Menu.EDIT: ([], [Action(_("Paste"), self._paste, _Key.Paste, name="paste")]),
            Menu.GAME: ([], []),
            Menu.VIEW: ([], [Submenu("Sprache / Language", languages), Submenu(_("Appearance"), themes)]),
            Menu.HELP: ([], []),
        }

    def _prefer(self, key: str, value: str) -> None:
        set_preference(key, value)
        self._rebuild()

    def _follow_desktop(self) -> None:
        if wanted_colours() is not colours():
            guarded(self, self._rebuild)

    def _rebuild(self) -> None:
        dress_application()
        self.show_screen(self.current.rebuilt())

    def _paste(self) -> None:
        if data := QGuiApplication.clipboard().mimeData():
            self._take(data)

    def _take(self, data: QMimeData) -> None:
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.current.take_files(paths)
        elif data.hasText() or data.hasHtml():
            self.current.take_text(data.text(), data.html())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if data.hasUrls() or data.hasText() or data.hasHtml():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        guarded(self, partial(self._take, event.mimeData()))

    def closeEvent(self, event: QCloseEvent) -> None:
        guarded(self, self.current.leave)
        set_preference("geometry", bytes(self.saveGeometry().toHex().data()).decode())


def _speaks(code: str) -> bool:
    return language() == code


def _has_theme(key: str) -> bool:
    return preference("theme", "system") == key
