"""The manual. It stays open beside the game."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QShortcut, QTextCursor
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.widgets import column, label, row
from depesche_app.shell.manual import ManualPage, page_named, pages
from depesche_app.shell.page_view import PageView

SIZE = QSize(1080, 680)
CONTENTS_WIDTH = 290


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self._pages: list[ManualPage] = []
        self.search, self.contents, self.view = QLineEdit(), QListWidget(), PageView()
        self._note = label("", "muted", wrap=True)
        self.contents.setProperty("role", "contents")
        self.contents.setWordWrap(True)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for widget in (self.search, self.contents, self._note):
            widget.setFixedWidth(CONTENTS_WIDTH)
        self.setLayout(row(column(self.search, self.contents, self._note), self.view, spacing=12, margin=12))
        self.resize(SIZE.boundedTo(parent.screen().availableSize()))
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.returnPressed.connect(self._find_next)
        self.view.page_wanted.connect(lambda path, anchor: guarded(self, partial(self._follow, path, anchor)))
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        self.refresh()

    def show_page(self, name: str) -> None:
        page = page_named(name)
        self.show()
        self._show(page)
        self.view.setFocus()
        self.raise_()
        self.activateWindow()

    def refresh(self) -> None:
        """For another language or theme."""
        self.setWindowTitle(_("Manual"))
        self.search.setPlaceholderText(_("Search the manual"))
        self.search.setAccessibleName(_("Search the manual"))
        self.contents.setAccessibleName(_("Contents"))
        self._pages = pages()
        self.contents.clear()
        self.contents.addItems([page.title for page in self._pages])
        if self.view.page:
            self._show(next((page for page in self._pages if page.name == self.view.page.name), self.view.page))

    def _show(self, page: ManualPage, anchor: str = "") -> None:
        self.view.show_page(page, anchor)
        self._note.setText("" if page.is_in_own_language else _("This page exists in English only."))
        names = [one.name for one in self._pages]
        self.contents.blockSignals(True)
        self.contents.setCurrentRow(names.index(page.name) if page.name in names else -1)
        self.contents.blockSignals(False)

    def _turn_to(self, number: int) -> None:
        if number >= 0:
            self._show(self._pages[number])

    def _follow(self, path: Path, anchor: str) -> None:
        if path.suffix != ".md" or not path.is_file():
            raise DepescheError(_("{name} is part of the source code, not of the manual.", name=path.name))
        # A page's link to its own twin asks for the other language; any other link keeps the user's.
        is_twin = self.view.page and self.view.page.name == path.stem
        own = (page for page in self._pages if page.name == path.stem and not is_twin)
        self._show(next(own, ManualPage(path)), anchor)

    def _find_next(self) -> None:
        """On this page from the last hit on, then on the following ones."""
        words, here = self.search.text().strip(), self.view.page
        if not words or not here or self.view.find(words):
            return
        following = self.contents.currentRow() + 1
        for page in (*self._pages[following:], *self._pages[:following]):
            self._show(page)
            self.view.moveCursor(QTextCursor.MoveOperation.Start)
            if self.view.find(words):
                return
        self._show(here)
        self._note.setText(_("The manual does not mention “{words}”.", words=words))
