"""The club's players in a form: their names are completed, and the powers are drawn by lot."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QDialog, QLayout, QLineEdit, QMenu

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.desk.club import Club, club_path, draw_lots, load_club, remember_games, seats
from depesche.desk.desk import Desk
from depesche.game.settings import Player, Settings
from depesche_app.desk.power_marks import PowerBox
from depesche_app.kit.preferences import recent_files
from depesche_app.kit.widgets import button, label, literal, row


def known_club() -> Club:
    """The first time, it is gathered from the recent games."""
    if not club_path().exists():
        games = []
        for path in reversed(recent_files()):
            with suppress(DepescheError):
                games.append(Desk(path).settings())
        remember_games(games)
    try:
        return load_club()
    except DepescheError:
        return Club()  # `depesche club` names the cause


def complete_from(club: Club, name: QLineEdit, address: QLineEdit) -> None:
    """A known name brings its address, unless one has been typed."""
    completer = QCompleter([one.name for one in club.players if one.name], name)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    name.setCompleter(completer)

    def fill_in(text: str) -> None:
        if not (address.isModified() and address.text()):
            member = club.member(text)
            address.setText(member.address if member else "")

    name.textChanged.connect(fill_in)


class ClubControls:
    """For the table of players on a new game's page. `read` gives that page's settings as keys and values."""

    def __init__(self, dialog: QDialog, usual: Settings, club: Club, read: Callable[[], dict[str, str]]) -> None:
        self._dialog, self._usual, self._club, self._read = dialog, usual, club, read
        self._drawn = label("", "good")
        for power in seats(usual):
            complete_from(club, self._field("name", power), self._field("address", power))

    def buttons(self) -> QLayout:
        lot = button(_("Draw the powers by lot"), self._draw, name="draw-lots")
        if not self._club.players:
            return row(self._drawn, lot)
        members = button(_("From the club"), lambda: None, name="club")
        menu = QMenu(members)
        menu.addAction(_("As in the last game"), partial(self._seat, *self._club.players)).setObjectName("last-players")
        menu.addSeparator()
        for member in sorted(self._club.players, key=lambda one: (one.name or one.address).casefold()):
            menu.addAction(literal(member.name or member.address), partial(self._seat, member))
        members.setMenu(menu)
        return row(self._drawn, members, lot)

    def _field(self, key: str, power: Power) -> QLineEdit:
        return self._named(f"{key}.{power.code}")

    def _named(self, name: str) -> QLineEdit:
        field = self._dialog.findChild(QLineEdit, name)
        assert field
        return field

    def _seat(self, *members: Player) -> None:
        """Each in the next free row."""
        rows = [(self._field("name", power), self._field("address", power)) for power in seats(self._usual)]
        seated = {self._club.member(field.text()) for fields in rows for field in fields}
        free = [fields for fields in rows if not any(field.text().strip() for field in fields)]
        for (name, address), member in zip(free, (one for one in members if one not in seated), strict=False):
            name.setText(member.name)
            address.setText(member.address)

    def _draw(self) -> None:
        settings = self._usual.with_pairs(self._read())
        players = [one for one in map(settings.player, seats(settings)) if one.name or one.address]
        if not players:
            raise DepescheError(_("Enter the players first, in any order."))
        pairs = draw_lots(settings, players)
        own = self._dialog.findChild(PowerBox, "gm_power")
        if own and (code := pairs.pop("gm_power", "")):
            own.choose(settings.board.powers[code])
        for key, value in pairs.items():
            self._named(key).setText(value)
            self._named(key).setModified(True)
        self._drawn.setText(_("The lots are drawn."))
