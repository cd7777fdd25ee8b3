"""The deadline of a game whose GM does not use Depesche, as the player enters it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtWidgets import QCheckBox, QDateTimeEdit, QDialog, QWidget

from depesche.base.dates import field_pattern, now
from depesche.base.i18n import _
from depesche_app.drafting.accessibility import named
from depesche_app.kit.widgets import button, column, label, row


class DeadlineField(QWidget):
    """In the computer's time zone."""

    def __init__(self, earlier: datetime | None, is_set: bool = False) -> None:
        """It proposes the `earlier` deadline's weekday and hour."""
        super().__init__()
        moment = (earlier or now().replace(minute=0) + timedelta(weeks=1)).astimezone().replace(tzinfo=None)
        if earlier and not is_set:
            moment += timedelta(weeks=max(1, (now() - earlier).days // 7 + 1))
        self._is_set = named(QCheckBox(_("Deadline")), "has-deadline", _("Deadline"))
        self._moment = QDateTimeEdit(QDateTime.fromSecsSinceEpoch(int(moment.replace(second=0).timestamp())))
        named(self._moment, "deadline", _("Deadline"))
        self._moment.setCalendarPopup(True)
        self._moment.setDisplayFormat(field_pattern())
        self._moment.dateTimeChanged.connect(lambda: self._is_set.setChecked(True))
        self._is_set.setChecked(is_set)
        self.setLayout(row(self._is_set, self._moment, None))

    @property
    def deadline(self) -> datetime | None:
        moment = datetime.fromtimestamp(self._moment.dateTime().toSecsSinceEpoch()).astimezone()
        return moment if self._is_set.isChecked() else None


class PlayersDeadlineDialog(QDialog):
    def __init__(self, parent: QWidget, deadline: datetime | None, save: Callable[[datetime | None], object]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Deadline"))
        field = DeadlineField(deadline, is_set=True)

        def finish() -> None:
            self.accept()
            save(field.deadline)

        buttons = row(None, button(_("Cancel"), self.reject), button(_("Save"), finish, "primary", name="confirm"))
        self.setLayout(column(label(_("When does the GM want your orders?")), field, buttons, spacing=10, margin=16))
