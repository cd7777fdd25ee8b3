"""A league's table beside its games."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial, reduce
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from depesche.base.file_kinds import SUFFIX
from depesche.base.files import suggested_name, write_file
from depesche.base.i18n import _, language
from depesche.desk.scores import league_game
from depesche.league.league import League, LeagueGame
from depesche.league.scoring import SYSTEMS, system_named
from depesche.league.spreadsheet import league_csv
from depesche.league.storage import change_league, create_league, load_league
from depesche.league.table import game_headings, game_rows, league_table, outcome_text, table_headings
from depesche.report.league_page import league_html
from depesche_app.desk.dialog_frame import run_dialog
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import ask_files, ask_save_path, confirm, guarded
from depesche_app.kit.preferences import set_preference
from depesche_app.kit.screen import Screen
from depesche_app.kit.widgets import Item, button, card, clear, column, fill, label, row, scrolled
from depesche_app.league.names_dialog import LeagueNamesDialog
from depesche_app.league.result_dialog import TypedResultDialog


def ask_new_league(parent: QWidget) -> Path | None:
    path = ask_save_path(parent, _("New league"), f"{_('League')}.json", "JSON (*.json)")
    if path:
        create_league(path, League(path.stem))
    return path


class LeagueScreen(Screen):
    help_page = "league"

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path, self._league = path, load_league(path)
        set_preference("league", str(path.resolve()))
        self._heading, self._table, self._games = label("", "title"), column(), column()
        self._heading.setMinimumWidth(1)
        self._systems = QComboBox()
        self._systems.setObjectName("scoring")
        self._systems.setAccessibleName(_("Scoring"))
        for system in SYSTEMS:
            self._systems.addItem(str(system.title), system.code)
        self._systems.activated.connect(self._choose_system)
        add, typed, names, page, sheet = (
            button(one.text, one.run, "" if number else "primary", name=one.name)
            for number, one in enumerate(self._actions())
        )
        body = row(spacing=12)
        body.addLayout(column(scrolled(self._table), row(names, None, page, sheet)), 4)
        body.addLayout(column(scrolled(self._games), row(None, typed, add)), 3)
        self.setLayout(column(row(self._heading, None, label(_("Scoring")), self._systems), body, margin=14))
        self._refresh()

    def title(self) -> str:
        return self._league.name

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        return {Menu.FILE: self._actions()}

    def rebuilt(self) -> Screen:
        return LeagueScreen(self._path)

    def _actions(self) -> list[Action]:
        page, sheet = partial(self._export, ".html", league_html), partial(self._export, ".csv", league_csv)
        return [
            Action(_("Add games…"), self._add_games, name="league-add"),
            Action(_("Type in a result…"), self._type_result, name="league-type"),
            Action(_("Names…"), self._edit_names, name="league-names"),
            Action(_("Save as a web page…"), page, name="league-page"),
            Action(_("Save as CSV…"), sheet, name="league-csv"),
        ]

    def _change(self, change: Callable[[League], League]) -> None:
        self._league = change_league(self._path, change)
        self._refresh()
        self.retitled.emit()

    def _choose_system(self) -> None:
        system = system_named(self._systems.currentData())
        if not guarded(self, partial(self._change, lambda league: league.with_system(system))):
            self._refresh()

    def _add_games(self) -> None:
        self._read_games(ask_files(self, _("Add games that are over"), f"{_('Games')} (*{SUFFIX})"))

    def _read_games(self, paths: Sequence[Path]) -> None:
        if paths:
            self._change(lambda league: reduce(League.with_game, map(league_game, paths), league))

    def _type_result(self, old: LeagueGame | None = None) -> None:
        def save(game: LeagueGame) -> None:
            self._change(lambda league: league.with_game(game, old))

        run_dialog(TypedResultDialog(self, self._league, old, save))

    def _edit_names(self) -> None:
        run_dialog(LeagueNamesDialog(self, self._league, self._change))

    def _remove(self, game: LeagueGame) -> None:
        if confirm(self, _("Take “{game}” out of the league?", game=game.id), _("Take out")):
            self._change(lambda league: league.without_game(game.id))

    def _export(self, suffix: str, content: Callable[[League], str | bytes]) -> None:
        if path := ask_save_path(self, _("Save the league's table"), suggested_name(self._league.name, suffix)):
            write_file(path, content(load_league(self._path)))
            self.status.emit(_("Saved as {path}.", path=path))

    def _refresh(self) -> None:
        league = self._league
        self._heading.setText(league.name)
        self._systems.setCurrentIndex(self._systems.findData(league.system.code))
        clear(self._table)
        clear(self._games)
        rows = [one.cells for one in league_table(league)]
        hint = label(_("No game yet. Add one that is over, or type in a result from the table."), "muted", wrap=True)
        fill(self._table, card(_grid(table_headings(), rows, 5, 9), *([] if rows else [hint]), margin=16), None)
        fill(self._games, *self._game_cards(), None)

    def _game_cards(self) -> Iterator[Item]:
        for game in reversed(self._league.games):
            if game.source:
                again = button(_("Read again"), partial(self._read_games, [Path(game.source)]), "quiet", game.source)
            else:
                again = button(_("Change…"), partial(self._type_result, game), "quiet", name="league-change")
            remove = button(_("Take out"), partial(self._remove, game), "quiet", name="league-remove")
            day = QLocale().toString(game.ended, "d. MMM yyyy" if language() == "de" else "d MMM yyyy")  # type: ignore[call-overload]
            head = row(label(game.id, "heading"), label(day, "muted"), None, again, remove)
            powers = _grid(game_headings(), game_rows(self._league, game), 3, 3)
            yield card(head, label(outcome_text(game), wrap=True), powers, spacing=5)


def _grid(headings: Sequence[str], rows: Sequence[Sequence[str]], points_at: int, spacing: int) -> QGridLayout:
    """Two columns of words, of which the second holds the players, and then figures."""
    grid = QGridLayout()
    grid.setColumnStretch(1, 1)
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(spacing)
    for line, cells in enumerate([headings, *rows]):
        for place, text in enumerate(cells):
            cell = label(text, ("strong" if place == points_at else "") if line else "muted", wrap=place == 1)
            cell.setAlignment(Qt.AlignmentFlag.AlignLeft if place < 2 else Qt.AlignmentFlag.AlignRight)
            grid.addWidget(cell, line, place)
    return grid
