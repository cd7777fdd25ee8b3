"""The start screen: what Depesche can do, beside the map."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QSizePolicy

from depesche.base.i18n import _
from depesche.base.resources import resource
from depesche_app.kit.dialogs import guarded
from depesche_app.kit.later import after_first_picture, later
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import Item, button, column, fill, label, row, scrolled, tooltip
from depesche_app.shell.recents import deadline_note, missing_note, recent_games
from depesche_app.shell.start_picture import StartPicture

PANEL_WIDTH = 500
RECENT_SHOWN = 4


@dataclass(frozen=True)
class Doors:
    new_game: Callable[[], object]
    open_game: Callable[[], object]
    play: Callable[[], object]
    demo: Callable[[], object]
    practice: Callable[[], object]
    congress: Callable[[], object]


class Tile(QPushButton):
    """A button that holds a layout, and takes its size from it."""

    def __init__(self, name: str, role: str, title: str, content: QLayout, run: Callable[[], object]) -> None:
        super().__init__()
        self._content = content
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setAccessibleName(title)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.setAutoDefault(True)  # Enter presses it
        self.setLayout(content)
        self.clicked.connect(lambda: guarded(self.window(), run))

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()


class StartScreen(Screen):
    def __init__(self, doors: Doors) -> None:
        super().__init__()
        self._doors = doors
        self._recent = column(spacing=0)
        opener = button(_("Open…"), doors.open_game, "quiet", name="door-open")
        layout = column(
            None,
            _masthead(),
            column(*self._door_tiles(), spacing=6),
            column(row(label(_("Recent games"), "heading"), None, opener), self._recent, spacing=2),
            None,
            spacing=14,
        )
        layout.setContentsMargins(36, 4, 22, 8)
        panel = scrolled(layout)
        panel.setFixedWidth(PANEL_WIDTH)
        panel.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        panel.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(row(panel, StartPicture(), spacing=0))
        later(self, lambda: fill(self._recent, *self._recent_tiles()))

    def rebuilt(self) -> Screen:
        return StartScreen(self._doors)

    def _door_tiles(self) -> Iterator[Tile]:
        doors = self._doors
        for name, title, text, run in (
            ("run", _("Run a game"), _("Order mails in, report and map out."), doors.new_game),
            ("play", _("Play in a game"), _("Click your orders on the map; the mail writes itself."), doors.play),
            (
                "practice",
                _("Learn and practise"),
                _("Ten short lessons, and opponents to try things on."),
                doors.practice,
            ),
            ("demo", _("See an example year"), _("Seven powers, two turns, several broken promises."), doors.demo),
            ("congress", _("Congress of Vienna"), _("A referee for the board game at your table."), doors.congress),
        ):
            words = column(None, label(title, "heading"), label(text, "muted", wrap=True), None, spacing=0)
            content = row(_picture(f"{name}.svg", 46), words, spacing=14)
            content.setContentsMargins(13, 5, 12, 5)
            content.setStretch(1, 1)
            tile = Tile(f"door-{name}", "door", title, content, run)
            tile.setAccessibleDescription(text)
            yield tile

    def _recent_tiles(self) -> Iterator[Item]:
        games = recent_games(RECENT_SHOWN)
        for number, game in enumerate(games):
            title = label("", "strong")
            room = PANEL_WIDTH // (4 if game.role else 2)
            title.setText(title.fontMetrics().elidedText(game.title, Qt.TextElideMode.ElideRight, room))
            content = column(
                row(title, label(game.role, "muted"), None, label(game.state, "muted"), spacing=10), spacing=0
            )
            content.setContentsMargins(10, 3, 10, 3)
            deadline, missing = label(deadline_note(game), "muted"), label(game.dispatch, "muted")
            if game.is_running or game.deadline or game.dispatch:
                content.addLayout(row(deadline, None, missing, spacing=10))
            if game.is_running:
                after_first_picture(self, partial(_show_within, missing, partial(missing_note, game), deadline))
            tile = Tile(f"recent-{number}", "recent", game.title, content, partial(self.file_wanted.emit, game.path))
            tile.setToolTip(tooltip(str(game.path)))
            yield tile
        if not games:
            yield label(_("None yet. You can also drop a game or the GM's report mail here."), "muted", wrap=True)


def _show_within(place: QLabel, note: Callable[[], str], beside: QLabel) -> None:
    text, room = note(), PANEL_WIDTH - 110 - beside.sizeHint().width()
    place.setText(place.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
    place.setToolTip(tooltip(text))


def _masthead() -> QLayout:
    name, motto = label("Depesche"), label(_("Diplomacy by email"))
    name.setProperty("role", "masthead")
    motto.setProperty("role", "motto")
    return row(_picture("depesche.svg", 92), column(name, motto, spacing=0), None, spacing=16)


def _picture(name: str, size: int) -> QLabel:
    widget = QLabel()
    widget.setPixmap(QIcon(str(resource("icons", name))).pixmap(size))
    return widget
