"""A game's settings on one page, for a new game and for later changes."""

from collections.abc import Callable
from datetime import time
from zoneinfo import available_timezones

from PySide6.QtCore import QLocale, Qt, QTime
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLayout,
    QLineEdit,
    QTimeEdit,
    QWidget,
)

from depesche.base.i18n import LANGUAGE_NAMES, _
from depesche.board.places import Power
from depesche.game.schedule import Window
from depesche.game.settings import Settings
from depesche.game.table_settings import TABLE_CHOICES
from depesche.house.house_rules import IN_PLAIN_WORDS
from depesche.house.seating import Seating
from depesche.league.scoring import systems_for
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.power_marks import PowerBox, dot
from depesche_app.kit.widgets import card, column, label, row, scrolled

_USUAL_WINDOW = Window(6, time(14), time(16))


class SettingsDialog(QDialog):
    def __init__(
        self,
        parent: QWidget | None,
        settings: Settings,
        title: str,
        verb: str,
        save: Callable[[dict[str, str]], object],
    ) -> None:
        """`save` gets the settings as keys and values; the dialog stays open if it refuses or returns False."""
        super().__init__(parent)
        self._old = settings.as_pairs()
        self._readers: dict[str, Callable[[], str]] = {}
        self.setWindowTitle(title)
        self.resize(1120, 650)
        game = card(label(_("The game"), "heading"), self._game_form(settings), None)
        rules = card(label(_("House rules"), "heading"), self._rules_form(), None)
        table = card(label(_("At the table"), "heading"), self._table_form(settings))
        self.players_heading = row(label(_("Players"), "heading"), None)
        players = card(self.players_heading, self._player_table(settings))
        page = scrolled(column(row(game, rules), players, table))
        self.setLayout(column(page, dialog_buttons(self, verb, lambda: save(self.pairs())), margin=12))
        page.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # typing starts in the first field

    def pairs(self) -> dict[str, str]:
        return {key: read() for key, read in self._readers.items()}

    def _field(self, key: str, name: str, hint: str = "") -> QLineEdit:
        field = QLineEdit(self._old[key], placeholderText=hint)
        field.setObjectName(key)
        field.setAccessibleName(name)
        self._readers[key] = field.text
        return field

    def _choice(self, key: str, name: str, choices: dict[str, str]) -> QComboBox:
        box = QComboBox()
        box.setObjectName(key)
        box.setAccessibleName(name)
        for value, text in choices.items():
            box.addItem(text, value)
        box.setCurrentIndex(box.findData(self._old[key]))
        self._readers[key] = box.currentData
        return box

    def _game_form(self, settings: Settings) -> QLayout:
        zones = sorted({*(zone for zone in available_timezones() if "/" in zone), settings.timezone, "UTC"})
        own = PowerBox(
            settings.board, _("I play"), _("no power: I only run the game"), settings.gm_power, settings.seating
        )
        own.setObjectName("gm_power")
        self._readers["gm_power"] = lambda: own.power.code if own.power else ""
        form = QFormLayout()
        form.setVerticalSpacing(5)
        for key, name, hint in (
            ("id", _("Game id"), "D-0001"),
            ("gm_address", _("My address"), _("where the players send their orders")),
            ("grey_address", _("Grey press from"), _("an account that all players share (optional)")),
        ):
            form.addRow(name, self._field(key, name, hint))
        form.addRow(_("I play"), own)
        form.addRow(_("Reports in"), self._choice("language", _("Language of the reports"), LANGUAGE_NAMES))
        form.addRow(*self._window_row(settings.window))
        last_year = self._field("last_year", _("Last year"), _("open end"))
        last_year.setFixedWidth(110)
        zone = self._choice("timezone", _("Time zone"), {zone: zone for zone in zones})
        form.addRow(_("Time zone"), row(zone, None, label(_("Last year")), last_year))
        return form

    def _window_row(self, window: Window | None) -> tuple[QCheckBox, QLayout]:
        weekly, day, start = QCheckBox(_("Orders every")), QComboBox(), window or _USUAL_WINDOW
        weekly.setObjectName("weekly")
        weekly.setMinimumHeight(day.sizeHint().height())
        day.addItems([QLocale().dayName(number) for number in range(1, 8)])
        day.setCurrentIndex(start.weekday)
        opens, closes = (QTimeEdit(QTime(clock.hour, clock.minute)) for clock in (start.opens, start.closes))
        for edit in (opens, closes):
            edit.setDisplayFormat("HH:mm")
        for control, name in ((day, _("Weekday")), (opens, _("From")), (closes, _("Until"))):
            control.setAccessibleName(name)
            control.setEnabled(False)
            weekly.toggled.connect(control.setEnabled)
        weekly.setChecked(window is not None)

        def read() -> str:
            clocks = (time(edit.time().hour(), edit.time().minute()) for edit in (opens, closes))
            return Window(day.currentIndex(), *clocks).code if weekly.isChecked() else ""

        self._readers["window"] = read
        return weekly, row(day, opens, label("–"), closes, None)

    def _rules_form(self) -> QLayout:
        form = column(spacing=3)
        for key, (topic, choices) in IN_PLAIN_WORDS.items():
            form.addWidget(label(f"{topic} …"))
            form.addWidget(self._choice(key, str(topic), {value: str(text) for value, text in choices.items()}))
            form.addSpacing(3)
        advice = {"allowed": _("allowed"), "unwanted": _("unwanted in this game")}
        form.addLayout(row(label(_("Computer advice")), self._choice("advice", _("Computer advice"), advice)))
        return form

    def _table_form(self, settings: Settings) -> QLayout:
        form = row(spacing=14)
        for key, (topic, choices) in TABLE_CHOICES.items():
            if key != "victory" or settings.seating.sides:
                box = self._choice(key, str(topic), {value: str(text) for value, text in choices.items()})
                form.addLayout(column(label(f"{topic} …"), box, spacing=3), 1)
        systems = {"": _("no points"), **{one.code: str(one.title) for one in systems_for(settings.board)}}
        form.addLayout(column(label(_("Scoring")), self._choice("scoring", _("Scoring"), systems), spacing=3))
        return form

    def _player_table(self, settings: Settings) -> QLayout:
        table = QGridLayout()
        table.setVerticalSpacing(4)
        columns = {
            "name": _("Name"),
            "address": _("Address"),
            "password": _("Password (optional)"),
            "newspaper": _("Newspaper"),
        }
        for place, title in enumerate(columns.values(), 2):
            table.addWidget(label(title, "muted"), 0, place)
        table.setColumnStretch(3, 1)
        table.setColumnMinimumWidth(5, 210)
        powers = (power for side in settings.seating.all_sides(settings.board) for power in side)
        for line, power in enumerate(powers, 1):
            table.addWidget(dot(power), line, 0)
            table.addWidget(label(power.name), line, 1)
            if instead := _instead_of_a_player(settings.seating, power):
                table.addWidget(label(instead, "muted"), line, 2, 1, 3)
            for place, (key, title) in list(enumerate(columns.items(), 2))[3 if instead else 0 :]:
                hint = power.newspaper if key == "newspaper" else ""
                table.addWidget(self._field(f"{key}.{power.code}", f"{power}: {title}", hint), line, place)
        return table


def _instead_of_a_player(seating: Seating, power: Power) -> str:
    if (first := seating.side_of(power)[0]) is not power:
        return _("the same player as {power}", power=first)
    if seating.awaits_coin(power):
        return _("neutral")
    if power in seating.stand_ins:
        return _("played by the computer")
    return _("civil disorder; its units only hold") if seating.disorder.issuperset(seating.side_of(power)) else ""
