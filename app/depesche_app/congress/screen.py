from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QFrame, QStackedWidget, QTabBar, QWidget

from depesche.base.i18n import _
from depesche.congress import diplomacy, setup
from depesche.congress.board import Army
from depesche.congress.pieces import Nation
from depesche.congress.referee import Referee
from depesche.congress.state import TURNS, Table
from depesche.congress.storage import saved_table_path
from depesche_app.congress.battle_page import BattlePage
from depesche_app.congress.controls import Holder
from depesche_app.congress.diplomacy_page import DiplomacyPage
from depesche_app.congress.drawers import drawer_items
from depesche_app.congress.log_page import LogPage
from depesche_app.congress.page_state import CongressPage, Drawer, PageState, Tab, View
from depesche_app.congress.paint import dye, wash
from depesche_app.congress.paris_page import ParisPage
from depesche_app.congress.question import question_banner
from depesche_app.congress.quick_page import QuickPage
from depesche_app.congress.rules_page import RulesPage
from depesche_app.congress.setup_page import SetupPage
from depesche_app.congress.trade_page import TradePage
from depesche_app.kit.actions import Action, Entry, Menu
from depesche_app.kit.dialogs import ask_file, ask_save_path
from depesche_app.kit.screen import Screen
from depesche_app.kit.theme import colours
from depesche_app.kit.widgets import Item, banner, button, column, label, literal, pill, row

_Key = QKeySequence.StandardKey
_NEED_A_GAME = (Tab.DIPLOMACY, Tab.BATTLE, Tab.PARIS, Tab.SETUP)


class CongressScreen(Screen):
    """Without arguments it resumes the saved table at the quick help; `playing` goes to its next step."""

    help_page = "congress"

    def __init__(self, referee: Referee | None = None, view: View | None = None, playing: bool = False) -> None:
        super().__init__()
        referee = referee or Referee.resume(saved_table_path())
        self.sitting = sitting = PageState(referee, view or View(_first_tab(referee.table, playing)), self)
        self._log = LogPage(sitting)
        own = (QuickPage, DiplomacyPage, TradePage, BattlePage, ParisPage, SetupPage, RulesPage)
        self.pages: dict[Tab, CongressPage] = dict(zip(Tab, [*(page(sitting) for page in own), self._log], strict=True))
        self._tabs, self._stack = QTabBar(), QStackedWidget()
        self._tabs.setDrawBase(False)
        self._tabs.setAccessibleName(self.title())
        for tab, page in self.pages.items():
            self._tabs.addTab(literal(str(tab.value)))
            self._stack.addWidget(page)
        self._score, self._notices, self._drawer = Holder(), Holder(spacing=6), Holder()
        self._undo = button(_("Undo"), partial(sitting.rewind, referee.undo), name="undo")
        self._redo = button(_("Redo"), partial(sitting.rewind, referee.redo), name="redo")
        layout = column(
            row(label(self.title(), "title"), None, self._score),
            row(self._tabs, None, self._undo, self._redo),
            self._notices,
            self._drawer,
            self._stack,
            spacing=6,
        )
        layout.setContentsMargins(14, 4, 14, 2)
        layout.setStretch(4, 1)
        self.setLayout(layout)
        self._make_refusal()
        self._tabs.currentChanged.connect(self._turn)
        sitting.changed.connect(self._refresh)
        sitting.refused.connect(self._refuse)
        self._refresh()

    def _make_refusal(self) -> None:
        """It floats over the title, so that nothing moves under the mouse."""
        self.refusal = label("", "strong", wrap=True)
        self._refusal_box = QWidget(self)
        self._refusal_lingers = False
        self._refusal_box.setObjectName("refusal")
        theme = colours()
        self._refusal_box.setStyleSheet(
            f"#refusal {{ background: {theme.bad_wash}; border: 2px solid {theme.bad}; border-radius: 8px }}"
        )
        content = row(self.refusal, button(_("OK"), self._refusal_box.hide), spacing=14)
        content.setContentsMargins(14, 6, 8, 6)
        content.setStretch(0, 1)
        self._refusal_box.setLayout(content)

    def title(self) -> str:
        return _("Congress of Vienna")

    def rebuilt(self) -> Screen:
        return CongressScreen(self.sitting.referee, self.sitting.view)

    def menus(self) -> Mapping[Menu, Sequence[Entry]]:
        sitting, referee = self.sitting, self.sitting.referee
        return {
            Menu.FILE: [
                Action(_("Open a saved table…"), self._open_copy, name="congress-open"),
                Action(_("Save a copy of the table…"), self._save_copy, name="congress-save"),
                None,
                Action(_("Print the log…"), self._log.print_log, _Key.Print),
                Action(_("Save the log as PDF…"), self._log.save_pdf),
            ],
            Menu.EDIT: [
                Action(_("Undo"), self._undo.click, _Key.Undo, lambda: referee.can_undo, name="congress-undo"),
                Action(_("Redo"), self._redo.click, _Key.Redo, lambda: referee.can_redo, name="congress-redo"),
            ],
            Menu.GAME: [
                Action(_("Victory points…"), partial(sitting.pull, Drawer.VP)),
                Action(_("Reinforcements…"), partial(sitting.pull, Drawer.REINFORCEMENTS)),
                Action(_("Next game turn"), sitting.later(diplomacy.next_game_turn), name="congress-next-turn"),
                Action(_("End the game"), sitting.later(diplomacy.end_game), name="congress-end"),
                None,
                Action(_("New game…"), partial(sitting.pull, Drawer.SCENARIOS), name="congress-scenarios"),
                Action(_("Clear the table…"), partial(sitting.start_over, setup.new_game), name="congress-new"),
                Action(
                    _("Set up an example…"), partial(sitting.start_over, setup.example_game), name="congress-example"
                ),
            ],
            Menu.VIEW: [
                Action(str(tab.value), partial(sitting.turn_to, tab), f"Ctrl+{number}")
                for number, tab in enumerate(Tab, 1)
            ],
            Menu.HELP: [Action(_("What the referee decides"), partial(self.help_wanted.emit, "congress"))],
        }

    def _open_copy(self) -> None:
        if path := ask_file(self, _("Open a saved table…"), "Congress of Vienna (*.json)"):
            self.sitting.rewind(partial(self.sitting.referee.open_copy, path))

    def _save_copy(self) -> None:
        if path := ask_save_path(self, _("Save a copy of the table…"), "congress.json", "Congress of Vienna (*.json)"):
            self.sitting.referee.save_copy(path)

    def _turn(self, index: int) -> None:
        if (tab := list(Tab)[index]) is not self.sitting.view.tab:
            self.sitting.turn_to(tab)

    def _refresh(self) -> None:
        referee, tab = self.sitting.referee, self.sitting.view.tab
        if not self._refusal_lingers:
            self._refusal_box.hide()
        self._refusal_lingers = False
        self._tabs.setCurrentIndex(list(Tab).index(tab))
        self._stack.setCurrentWidget(self.pages[tab])
        self.pages[tab].refresh()
        view, table = self.sitting.view, referee.table
        vp = button(_("VP ±"), partial(self.sitting.pull, Drawer.VP), "quiet", _("Victory points…"), "change-vp")
        self._score.put(
            *([row(*_score(table), vp, spacing=6)] if tab is not Tab.QUICK or table.strength(*Army) else [])
        )
        drawn = (view.drawer, view.reinforced, list(table.units[view.reinforced]))
        self._drawer.put_for(drawn, partial(drawer_items, self.sitting))
        self._notices.put(*self._notice_items())
        self._undo.setEnabled(referee.can_undo)
        self._redo.setEnabled(referee.can_redo)
        self.status.emit(str(referee.table.log[-1].phrase) if referee.table.log else "")

    def _notice_items(self) -> Iterator[Item]:
        table, tab = self.sitting.table, self.sitting.view.tab
        if trouble := self.sitting.referee.trouble:
            yield banner(trouble, "bad")
        if tab is Tab.QUICK:
            return
        if table.ending:
            ranks = "   ".join(f"{rank}. {power} ({table.vp[power]})" for rank, power in diplomacy.ranking(table))
            yield banner(_("The game is over. {reason}", reason=table.ending) + "   " + ranks, "warn")
        if table.questions and not self.pages[tab].asks_in_place():
            yield question_banner(self.sitting)
        elif tab in _NEED_A_GAME and not (table.strength(*Army) or table.battle or self.sitting.view.drawer):
            choose = button(
                _("Choose a scenario…"), partial(self.sitting.pull, Drawer.SCENARIOS), "primary", name="choose"
            )
            text = label(_("No game is set up yet. A scenario brings its starting forces and VP."))
            hint = QFrame()
            hint.setProperty("banner", "info")
            hint.setLayout(row(text, None, choose, margin=6))
            yield hint

    def _refuse(self, reason: str) -> None:
        # A click elsewhere hands in a typed figure; what that click then does must not wipe the figure's refusal.
        self._refusal_lingers = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        self.refusal.setText(reason)
        self._place_refusal()
        self._refusal_box.show()
        self._refusal_box.raise_()

    def _place_refusal(self) -> None:
        width = min(1000, self.width() - 28)
        height = max(self._refusal_box.heightForWidth(width), 42)
        self._refusal_box.setGeometry(self.width() - width - 14, 1, width, height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_refusal()


def _first_tab(table: Table, playing: bool) -> Tab:
    if table.trade or table.fighting:
        return Tab.TRADES if table.trade else Tab.BATTLE
    if not playing or not (table.strength(*Army) or table.diplomacy.placed or table.diplomacy.counted):
        return Tab.QUICK
    return Tab.BATTLE if table.diplomacy.winner and not table.ending else Tab.DIPLOMACY


def _score(table: Table) -> Iterator[Item]:
    yield pill(_("Game turn {turn} of {turns}", turn=table.turn, turns=TURNS), "muted")
    for power in Nation:
        text = _("{power} {vp} VP", power=power, vp=table.vp[power])
        last = power is table.diplomacy.winner
        chip = pill(_("{score} · may play last", score=text) if last else text, "muted")
        chip.setStyleSheet(f"color: {dye(power).name()}; background: {wash(dye(power), 0.1).name()}")
        yield chip
