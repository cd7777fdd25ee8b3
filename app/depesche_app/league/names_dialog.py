"""The league's name, and who is who in its games."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QComboBox, QDialog, QFormLayout, QLineEdit, QWidget

from depesche.base.i18n import _
from depesche.league.league import League, name_key, tidy
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.kit.widgets import column, label, row, scrolled


class LeagueNamesDialog(QDialog):
    def __init__(self, parent: QWidget, league: League, change: Callable[[Callable[[League], League]], None]) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Names"))
        self.resize(520, 560)
        self._title, self._before = QLineEdit(league.name), league.names()
        self._title.setAccessibleName(_("League"))
        self._boxes: dict[str, QComboBox] = {}
        form = QFormLayout()
        form.setHorizontalSpacing(24)
        form.addRow(label(_("In the games"), "muted"), label(_("In the table"), "muted"))
        for name in sorted(self._before, key=name_key):
            box = self._boxes[name] = QComboBox(editable=True)
            box.setAccessibleName(name)
            box.addItems(sorted({name, *self._before.values()}, key=name_key))
            box.setCurrentText(self._before[name])
            form.addRow(label(name), box)
        hint = label(_("Names that are the same in the table count as one player."), "muted", wrap=True)
        buttons = dialog_buttons(self, _("Save"), lambda: change(self._renamed))
        self.setLayout(column(row(label(_("League")), self._title), scrolled(form), hint, buttons, margin=12))

    def _renamed(self, league: League) -> League:
        for name, box in self._boxes.items():
            if box.currentText() != self._before[name]:
                league = league.with_name(name, box.currentText())
        return replace(league, name=tidy(self._title.text()))
