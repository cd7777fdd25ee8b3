"""Setting up a position by clicking on the map."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QDialog, QRadioButton, QSpinBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Location
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.plausibility import position_doubts, position_faults
from depesche.rules.position import Position
from depesche.rules.position_editing import toggle_owner, toggle_unit, without_units
from depesche.rules.units import UnitKind
from depesche_app.drafting.accessibility import named
from depesche_app.drafting.unit_icons import unit_icon
from depesche_app.kit.widgets import banner, button, card, clear, column, holder, label, row, scrolled
from depesche_app.map.panel import MapPanel
from depesche_app.map.scene import Scene

_PHASES = [(season, step) for season in Season for step in Step if (season, step) != (Season.SPRING, Step.ADJUSTMENTS)]


class PositionEditor(QDialog):
    def __init__(
        self, parent: QWidget, position: Position, use: Callable[[Position], object], game_id: str = "", good: str = ""
    ) -> None:
        """`use` may refuse the position, and the editor then stays open. `good` is said of one that is possible."""
        super().__init__(parent)
        self.position, self._use, self._game_id = position, use, game_id
        self._good = good or _("This position is possible.")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Edit the position"))
        self.resize(QSize(1240, 700).boundedTo(parent.window().size()))
        self.map = MapPanel(Scene(self.position))
        self.map.view.clicked.connect(self._click)
        board = position.board
        self._year, self._phase = (
            QSpinBox(minimum=board.years[0], maximum=board.years[-1]),
            QComboBox(),
        )
        self._year.setAccessibleName(_("Year"))
        self._phase.setAccessibleName(_("Phase"))
        self._phase.addItems([""] * len(_PHASES))
        self.power = named(QComboBox(), "power", _("Power"))
        for power in board.powers.values():
            self.power.addItem(unit_icon(UnitKind.ARMY, power), power.name)
        self._tools = QButtonGroup(self)
        for number, text in enumerate((_("Army"), _("Fleet"), _("Owner of a centre"), _("Remove the unit"))):
            self._tools.addButton(QRadioButton(text), number)
        self._tools.button(0).setChecked(True)
        self._dislodged = QCheckBox(_("as a dislodged unit"))
        self._verdict = column()
        hint = label(_("Choose what a click on the map sets. A second click takes it back."), "muted", wrap=True)
        done = button(_("Use this position"), self._finish, "primary", name="confirm")
        done.setDefault(True)
        self.sources = row(button(_("Clear the board"), self._clear, name="clear"), None)
        side = holder(
            column(
                card(row(self._year, self._phase)),
                card(hint, self.power, *self._tools.buttons(), self._dislodged),
                self.sources,
                scrolled(column(self._verdict, None)),
                row(None, button(_("Cancel"), self.reject, name="cancel"), done),
            )
        )
        side.setFixedWidth(440)
        self.setLayout(row(self.map, side, spacing=12, margin=10))
        self.show_position(self.position)
        self._year.valueChanged.connect(self._change_phase)
        self._phase.activated.connect(self._change_phase)

    def show_position(self, position: Position, refusal: str = "") -> None:
        self.position, phase = position, position.phase
        self._year.blockSignals(True)
        self._year.setValue(phase.turn.year)
        self._year.blockSignals(False)
        for index, (season, step) in enumerate(_PHASES):
            self._phase.setItemText(index, str(Phase(Turn(phase.turn.year, season), step)))
        self._phase.setCurrentIndex(_PHASES.index((phase.turn.season, phase.step)))
        self._dislodged.setVisible(phase.step is Step.RETREATS)
        self.map.view.set_scene(Scene(position, self._game_id))
        clear(self._verdict)
        faults, doubts = [*filter(None, [refusal]), *position_faults(position)], list(position_doubts(position))
        for fault in faults:
            self._verdict.addWidget(banner(fault, "bad"))
        for doubt in doubts:
            self._verdict.addWidget(banner(doubt, "warn"))
        if not faults and not doubts:
            self._verdict.addWidget(banner(self._good, "good"))

    def _click(self, where: Location) -> None:
        power, position = [*self.position.board.powers.values()][self.power.currentIndex()], self.position
        dislodged = self._dislodged.isChecked() and position.phase.step is Step.RETREATS
        tools: list[Callable[[], Position]] = [
            *(partial(toggle_unit, position, power, kind, where, dislodged) for kind in UnitKind),
            partial(toggle_owner, position, power, where.province),
            partial(without_units, position, where.province),
        ]
        try:
            self.show_position(tools[self._tools.checkedId()]())
        except DepescheError as error:
            self.show_position(position, str(error))

    def _change_phase(self) -> None:
        season, step = _PHASES[self._phase.currentIndex()]
        self.show_position(replace(self.position, phase=Phase(Turn(self._year.value(), season), step)))

    def _clear(self) -> None:
        self.show_position(Position(self.position.board, self.position.phase, {}, {}))

    def _finish(self) -> None:
        self._use(self.position)
        self.accept()
