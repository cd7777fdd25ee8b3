"""A result from the table, typed in."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QCompleter,
    QDateEdit,
    QDialog,
    QFormLayout,
    QGridLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, pgettext
from depesche.board.board import Board
from depesche.board.variants import all_boards, find_board
from depesche.game.table_settings import TABLE_CHOICES
from depesche.league.league import League, LeagueGame
from depesche.league.scoring import systems_for
from depesche.league.typed_game import players_text, typed_game
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.power_marks import dot
from depesche_app.kit.widgets import card, clear, column, label, row, scrolled


@dataclass(frozen=True)
class _PowerFields:
    players: QLineEdit
    centres: QSpinBox
    eliminated: QSpinBox  # at its minimum if it is not known
    shares: QCheckBox


class TypedResultDialog(QDialog):
    def __init__(
        self, parent: QWidget, league: League, old: LeagueGame | None, save: Callable[[LeagueGame], None]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("A result from the table"))
        self.resize(860, 590)
        self._known, self._board = sorted({*league.names().values()}), find_board(old.variant if old else None)
        self._name = QLineEdit(old.id if old else "", placeholderText=_("Club evening, board 1"))
        self._name.setObjectName("game-name")
        self._day = QDateEdit(QDate(old.ended.year, old.ended.month, old.ended.day) if old else QDate.currentDate())
        self._day.setCalendarPopup(True)
        self._year, self._variants, self._press = QSpinBox(), QComboBox(), QComboBox()
        self._year.setObjectName("year")
        self._boards = [board for board in all_boards() if league.system in systems_for(board)]
        for board in self._boards:
            self._variants.addItem(board.title, board.variant)
        self._variants.setCurrentIndex(self._variants.findData(self._board.variant))
        self._variants.activated.connect(lambda index: self._show_powers(self._boards[index]))
        topic, choices = TABLE_CHOICES["press"]
        for value, text in choices.items():
            self._press.addItem(str(text), value)
        left, right, self._grid = QFormLayout(), QFormLayout(), QGridLayout()
        left.addRow(pgettext("in a league", "Game"), self._name)
        left.addRow(_("Variant"), self._variants)
        left.addRow(str(topic), self._press)
        right.addRow(_("Played on"), self._day)
        right.addRow(_("Last year"), self._year)
        self._fields: dict[str, _PowerFields] = {}
        self._total = label("", "muted")
        self._show_powers(self._board)
        if old:
            self._show_game(old)
        hint = _("With a replacement, give each player's turns: Anna (6); Bert (10). One tick alone is a solo.")
        buttons = dialog_buttons(self, _("Save"), lambda: save(self._game()), self._total)
        powers = scrolled(column(card(self._grid), None))
        self.setLayout(column(row(left, right, spacing=24), powers, label(hint, "muted", True), buttons, margin=12))

    def _show_powers(self, board: Board) -> None:
        typed = {code: one.players.text() for code, one in self._fields.items()}
        self._board, self._fields = board, {}
        clear(self._grid)
        self._grid.setColumnStretch(2, 1)
        self._year.setRange(board.first_year, 9999)
        self._year.setValue(board.first_year + 6)
        titles = (pgettext("in a league", "Player"), _("Centres"), _("Out in"), _("Solo or draw"))
        for place, title in enumerate(titles, 2):
            self._grid.addWidget(label(title, "muted"), 0, place)
        for line, (code, power) in enumerate(board.powers.items(), 1):
            one = self._fields[code] = _PowerFields(QLineEdit(typed.get(code, "")), QSpinBox(), QSpinBox(), QCheckBox())
            completer = QCompleter(self._known, one.players)
            completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
            one.players.setCompleter(completer)
            one.centres.setRange(0, len(board.centres))
            one.centres.valueChanged.connect(self._follow_centres)
            one.eliminated.setRange(board.first_year - 1, 9999)
            one.eliminated.setSpecialValueText("–")
            self._grid.addWidget(dot(power), line, 0)
            self._grid.addWidget(label(power.name), line, 1)
            for place, (key, field) in enumerate(vars(one).items(), 2):
                field.setObjectName(f"{key}.{code}")
                field.setAccessibleName(f"{power}: {titles[place - 2]}")
                self._grid.addWidget(field, line, place)
        self._follow_centres()

    def _follow_centres(self) -> None:
        counts = [one.centres.value() for one in self._fields.values()]
        least = self._board.centres_to_win if max(counts) >= self._board.centres_to_win else 1
        for one, count in zip(self._fields.values(), counts, strict=True):
            one.eliminated.setEnabled(not count)
            if one.shares.isEnabled() != (count >= least):
                one.shares.setChecked(count >= least)
            one.shares.setEnabled(count >= least)
        self._total.setText(_("{total} of {most} centres", total=sum(counts), most=len(self._board.centres)))

    def _show_game(self, game: LeagueGame) -> None:
        result = game.result
        self._press.setCurrentIndex(self._press.findData(game.press))
        self._year.setValue(result.year or result.first_year)
        for code, one in self._fields.items():
            one.players.setText(players_text(game, code))
            one.centres.setValue(result.centres.get(code, 0))
            one.eliminated.setValue(result.eliminated.get(code, 0))
        for code, one in self._fields.items():
            one.shares.setChecked(code in (*result.winners, *result.draw))

    def _game(self) -> LeagueGame:
        fields, day = self._fields, self._day.date()
        ticked = [code for code, one in fields.items() if one.shares.isChecked()]
        if not ticked:
            raise DepescheError(_("Enter the centres, and tick who has won or shares the draw."))
        line = {
            "year": self._year.value(),
            "centres": {code: one.centres.value() for code, one in fields.items()},
            "eliminated": {
                code: one.eliminated.value()
                for code, one in fields.items()
                if not one.centres.value() and one.eliminated.value() > one.eliminated.minimum()
            },
            "draw" if ticked[1:] else "winner": ticked,
        }
        players = {code: one.players.text() for code, one in fields.items()}
        ended = date(day.year(), day.month(), day.day())
        return typed_game(self._board, self._name.text(), ended, self._press.currentData(), line, players)
