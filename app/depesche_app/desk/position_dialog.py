"""Setting up a position by clicking: to take over a running game, or to mend a mistake."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QComboBox, QDialog, QRadioButton, QSpinBox, QWidget

from depesche.base.errors import DepescheError
from depesche.base.files import parse_json, read_text
from depesche.base.i18n import _
from depesche.board.places import Location
from depesche.desk.position_editing import toggle_owner, toggle_unit, without_units
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.plausibility import position_doubts, position_faults
from depesche.rules.position import Position
from depesche.rules.position_json import position_on
from depesche.rules.units import UnitKind
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.model import DeskModel, Focus
from depesche_app.desk.power_marks import PowerBox
from depesche_app.kit.dialogs import ask_file
from depesche_app.kit.widgets import banner, button, card, clear, column, holder, label, row, scrolled
from depesche_app.map.panel import MapPanel
from depesche_app.map.scene import Scene

_PHASES = [(season, step) for season in Season for step in Step if (season, step) != (Season.SPRING, Step.ADJUSTMENTS)]


class PositionDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self._model, self.position = model, model.position
        self.setWindowTitle(_("Edit the position"))
        self.resize(QSize(1240, 700).boundedTo(parent.window().size()))
        self.map = MapPanel(Scene(self.position))
        self.map.view.clicked.connect(self._click)
        board = model.position.board
        self._year, self._phase = (
            QSpinBox(minimum=board.years[0], maximum=board.years[-1]),
            QComboBox(),
        )
        self._year.setAccessibleName(_("Year"))
        self._phase.setAccessibleName(_("Phase"))
        self._phase.addItems([""] * len(_PHASES))
        self.power = PowerBox(board, _("Power"))
        self._tools = QButtonGroup(self)
        for number, text in enumerate((_("Army"), _("Fleet"), _("Owner of a centre"), _("Remove the unit"))):
            self._tools.addButton(QRadioButton(text), number)
        self._tools.button(0).setChecked(True)
        self._dislodged = QCheckBox(_("as a dislodged unit"))
        self._verdict = column()
        hint = label(_("Choose what a click on the map sets. A second click takes it back."), "muted", wrap=True)
        files = row(button(_("Load JSON…"), self._load), button(_("Clear the board"), self._clear, name="clear"), None)
        side = holder(
            column(
                card(row(self._year, self._phase)),
                card(hint, self.power, *self._tools.buttons(), self._dislodged),
                files,
                scrolled(column(self._verdict, None)),
                dialog_buttons(self, _("Use this position"), self._save),
            )
        )
        side.setFixedWidth(390)
        self.setLayout(row(self.map, side, spacing=12, margin=10))
        self._show(self.position)
        self._year.valueChanged.connect(self._change_phase)
        self._phase.activated.connect(self._change_phase)

    def _show(self, position: Position, refusal: str = "") -> None:
        self.position, phase = position, position.phase
        self._year.blockSignals(True)
        self._year.setValue(phase.turn.year)
        self._year.blockSignals(False)
        for index, (season, step) in enumerate(_PHASES):
            self._phase.setItemText(index, str(Phase(Turn(phase.turn.year, season), step)))
        self._phase.setCurrentIndex(_PHASES.index((phase.turn.season, phase.step)))
        self._dislodged.setVisible(phase.step is Step.RETREATS)
        self.map.view.set_scene(Scene(position, self._model.settings.id))
        clear(self._verdict)
        faults, doubts = [*filter(None, [refusal]), *position_faults(position)], list(position_doubts(position))
        for fault in faults:
            self._verdict.addWidget(banner(fault, "bad"))
        for doubt in doubts:
            self._verdict.addWidget(banner(doubt, "warn"))
        if not faults and not doubts:
            self._verdict.addWidget(
                banner(_("This position is possible. The next report will say that you edited it."), "good")
            )

    def _click(self, where: Location) -> None:
        power, position = self.power.power, self.position
        assert power
        dislodged = self._dislodged.isChecked() and position.phase.step is Step.RETREATS
        tools: list[Callable[[], Position]] = [
            *(partial(toggle_unit, position, power, kind, where, dislodged) for kind in UnitKind),
            partial(toggle_owner, position, power, where.province),
            partial(without_units, position, where.province),
        ]
        try:
            self._show(tools[self._tools.checkedId()]())
        except DepescheError as error:
            self._show(position, str(error))

    def _change_phase(self) -> None:
        season, step = _PHASES[self._phase.currentIndex()]
        self._show(replace(self.position, phase=Phase(Turn(self._year.value(), season), step)))

    def _clear(self) -> None:
        self._show(Position(self.position.board, self.position.phase, {}, {}))

    def _load(self) -> None:
        if path := ask_file(self, _("Load JSON…"), "JSON (*.json)"):
            self._show(position_on(self._model.position.board, parse_json(read_text(path), path.name)))

    def _save(self) -> None:
        self._model.act(partial(self._model.desk.edit_position, self.position), Focus())
