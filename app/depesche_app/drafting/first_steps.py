"""Before there is a position to draft on: the ways to get one, and the choice of a power."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext
from depesche.board.places import Location, Power
from depesche.board.variants import find_board
from depesche.draft.exports import progress_in_words
from depesche.draft.game import NO_ID
from depesche.draft.saved_games import SavedGame
from depesche.game.settings import Settings
from depesche.house.seating import side_name
from depesche.report.report import Report
from depesche.rules.position_json import opening_position
from depesche.rules.units import UnitKind
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.buttons import LineButton
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.unit_icons import unit_icon
from depesche_app.drafting.workspace import PANEL_WIDTH
from depesche_app.kit.widgets import button, card, column, holder, label, literal, row, scrolled
from depesche_app.map.scene import Scene
from depesche_app.map.view import MapView


def _beside(view: MapView, side: QLayout) -> QLayout:
    side.setContentsMargins(14, 18, 22, 10)
    panel = holder(side)
    panel.setFixedWidth(PANEL_WIDTH)
    return row(view, panel, spacing=6)


def _way(title: str, text: str, *buttons: QWidget) -> QWidget:
    return card(label(title, "heading"), label(text, "muted", wrap=True), row(*buttons, None), spacing=6)


def _entry(saved: SavedGame) -> str:
    game = saved.glimpse()
    return f"{saved.title}\n{progress_in_words(game)}" if game else saved.title


class FirstSteps(QWidget):
    def __init__(
        self,
        games: Sequence[SavedGame],
        resume: Callable[[SavedGame], object],
        open_files: Callable[[], object],
        paste: Callable[[], object],
        begin: Callable[[], object],
    ) -> None:
        super().__init__()
        lines = [button(_entry(saved), partial(resume, saved), name="saved-game") for saved in games]
        for line in lines:
            line.setProperty("role", "line")
        ways = column(
            *([card(label(_("Your games"), "heading"), *lines, spacing=2)] if games else []),
            _way(
                _("Open the GM's mail"),
                _(
                    "Drag his opening mail or his latest report onto this window, or just its attachment that ends in"
                    " .json. It brings the position, his address and the deadline."
                ),
                button(_("Choose file…"), open_files, "primary", name="choose-file"),
            ),
            _way(
                _("Your GM does not use Depesche?"),
                _("Paste his report or a list of units as text. If the game is only beginning, you need neither."),
                button(_("Paste text…"), paste, name="paste-text"),
                button(_("Start in spring 1901"), begin, name="from-opening"),
            ),
            None,
            spacing=12,
        )
        side = column(label(_("Play in a game"), "title"), scrolled(ways), spacing=12)
        self.setLayout(_beside(MapView(Scene(opening_position(find_board(None)))), side))


class PowerChoice(QWidget):
    """Asked once for each game."""

    chosen = Signal(object, str)  # the Power and the game's id
    cancelled = Signal()

    def __init__(self, report: Report, game_id: str, asks_id: bool, power: Power | None = None) -> None:
        super().__init__()
        self._position, self._power = report.position, power
        self.view = MapView(Scene(report.position, "" if game_id == NO_ID else game_id))
        self.view.clicked.connect(self._click)
        self._seating = report.game.seating
        sides = self._seating.all_sides(report.position.board)
        self._lines = {side[0]: self._line(report, side[0]) for side in sides if not self._seating.awaits_coin(side[0])}
        indent = max(220, *(line.sizeHint().width() + 8 for line in self._lines.values()))
        for aside in filter(None, (line.layout() for line in self._lines.values())):
            aside.setContentsMargins(indent, 0, 4, 0)
        self._id = QLineEdit("" if game_id == NO_ID else game_id, placeholderText="D-0001", maxLength=40)
        named(self._id, "game-id", _("The game's number"))
        naming = holder(
            column(label(_("The game's number, for the subject of your mails:"), wrap=True), self._id, spacing=4)
        )
        self._go = button("", self._confirm, "primary", name="play")
        self._id.returnPressed.connect(self._go.click)
        side = column(
            label(_("Which power do you play?"), "title"),
            label(_("Click it here or on the map. Depesche asks only once."), "muted", wrap=True),
            scrolled(column(card(*self._lines.values(), spacing=2, margin=8), naming, None, spacing=12)),
            row(button(_("Cancel"), self.cancelled.emit), None, self._go),
            spacing=12,
        )
        self.setLayout(_beside(self.view, side))
        naming.setVisible(asks_id)
        self._choose(power)

    def _line(self, report: Report, power: Power) -> LineButton:
        side = self._seating.side_of(power)
        line = LineButton(literal(f" {side_name(side, 36)}"), partial(self._choose, power), f"power-{power.code}")
        line.show_icon(unit_icon(UnitKind.ARMY, power))
        line.setMinimumHeight(36)
        centres = ngettext("{n} centre", "{n} centres", sum(len(report.position.centres_of(one)) for one in side))
        line.setLayout(row(ElidedLabel(report.game.player_names.get(power) or centres, "muted")))
        return line

    def _click(self, location: Location) -> None:
        unit = self._position.units.get(location.province)
        power = unit.power if unit else self._position.owners.get(location.province)
        if power and not self._seating.awaits_coin(power):
            self._choose(power)

    def _choose(self, power: Power | None) -> None:
        self._power, side = power, self._seating.side_of(power)
        for one, line in self._lines.items():
            line.setChecked(one in side)
        self.view.set_highlighted(unit.province for one in side for unit in self._position.units_of(one))
        self._go.setEnabled(power is not None)
        self._go.setText(_("Play as {power} →", power=side_name(side, 25)) if power else _("Choose a power"))

    def _confirm(self) -> None:
        if not self._id.text().strip():
            self._id.setFocus()
            raise DepescheError(
                _("Enter the game's number, such as D-0001. The GM has it in the subject of his mails.")
            )
        self.chosen.emit(self._power, Settings(self._position.board, NO_ID).with_pairs({"id": self._id.text()}).id)
