"""The deadline, and a change of player."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from PySide6.QtCore import QDate, QDateTime, QTime
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QDialog, QFormLayout, QLineEdit, QWidget

from depesche.base.dates import field_pattern, now
from depesche.base.i18n import _
from depesche.desk.club import remember_games
from depesche_app.desk.club_controls import complete_from, known_club
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.model import DeskModel
from depesche_app.desk.power_marks import PowerBox
from depesche_app.kit.widgets import button, column, label, row


class DeadlineDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self._model = model
        self.setWindowTitle(_("Deadline"))
        start = (model.inbox.deadline or now() + timedelta(days=1)).astimezone(model.settings.zone)
        self.moment = QDateTimeEdit(
            QDateTime(QDate(start.year, start.month, start.day), QTime(start.hour, start.minute))
        )
        self.moment.setCalendarPopup(True)
        self.moment.setDisplayFormat(field_pattern())
        self.moment.setAccessibleName(_("Deadline"))
        none = button(_("No deadline"), partial(self._set, None), "quiet", name="no-deadline")
        self.setLayout(
            column(
                label(str(model.position.phase), "heading"),
                label(_("A mail that arrives later is held until you rule on it."), wrap=True),
                row(self.moment, label(model.settings.timezone, "muted")),
                dialog_buttons(self, _("Save"), self._save, none),
                spacing=10,
                margin=16,
            )
        )

    def _save(self) -> None:
        day, clock = self.moment.date(), self.moment.time()
        self._set(
            datetime(day.year(), day.month(), day.day(), clock.hour(), clock.minute(), tzinfo=self._model.settings.zone)
        )

    def _set(self, deadline: datetime | None) -> None:
        self._model.act(partial(self._model.desk.set_deadline, deadline))
        self.accept()


class NewPlayerDialog(QDialog):
    def __init__(self, parent: QWidget, model: DeskModel) -> None:
        super().__init__(parent)
        self._model = model
        self.setWindowTitle(_("Change of player"))
        self.setMinimumWidth(480)
        self._power = PowerBox(model.position.board, _("Power"), seating=model.settings.seating)
        self._fields = {key: QLineEdit() for key in ("name", "address", "password")}
        form = QFormLayout()
        form.addRow(_("Power"), self._power)
        for title, field in zip(
            (_("Name"), _("Address"), _("Password (optional)")), self._fields.values(), strict=True
        ):
            field.setAccessibleName(title)
            form.addRow(title, field)
        complete_from(known_club(), self._fields["name"], self._fields["address"])
        self._nobody = QCheckBox(_("Nobody takes over: civil disorder"))
        self._nobody.setObjectName("disorder")
        self._computer = QCheckBox(_("The computer takes over"))
        self._computer.setObjectName("computer")
        for box, other in ((self._computer, self._nobody), (self._nobody, self._computer)):
            box.toggled.connect(other.setDisabled)
            for field in self._fields.values():
                box.toggled.connect(field.setDisabled)
            form.addRow("", box)
        advice = label(
            _("The next report announces the change. The opening mail brings the newcomer up to date."), wrap=True
        )
        self.setLayout(column(form, advice, dialog_buttons(self, _("Save"), self._save), spacing=10, margin=16))

    def _save(self) -> None:
        power = self._power.power
        assert power
        player = replace(
            self._model.settings.player(power), **{key: field.text() for key, field in self._fields.items()}
        )
        to_computer = self._computer.isChecked()
        successor = None if to_computer or self._nobody.isChecked() else player
        self._model.act(partial(self._model.desk.change_player, power, successor, to_computer))
        remember_games([self._model.settings])
