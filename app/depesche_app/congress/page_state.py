"""What the pages share: the referee, and what is chosen or typed but not yet played."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.congress.board import Army, Front
from depesche.congress.events import TableAnswer
from depesche.congress.losses import Picks
from depesche.congress.pieces import Nation, Side
from depesche.congress.quick import QuickBattle
from depesche.congress.referee import Referee
from depesche.congress.state import BattlePlan, Table
from depesche_app.kit.dialogs import confirm

Arguments = ParamSpec("Arguments")


class Tab(Enum):
    QUICK = Text("Quick help")
    DIPLOMACY = Text("Diplomacy phase")
    TRADES = Text("Card trades")
    BATTLE = Text("Battle")
    PARIS = Text("Paris")
    SETUP = Text("Set-up")
    RULES = Text("Table rules")
    LOG = Text("Referee's log")


class Drawer(Enum):
    VP = auto()
    REINFORCEMENTS = auto()
    SCENARIOS = auto()


@dataclass
class MajorBattleDraft:
    measure: TableAnswer = TableAnswer.UNITS_IN_ALL
    threshold: int = 0
    victor_vp: int = 0
    loser_vp: int = 0
    allies: TableAnswer = TableAnswer.EACH_PRESENT


@dataclass
class Jottings:
    """Figures for the battle or question at hand."""

    leaders: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    cards: dict[Side, int] = field(default_factory=lambda: dict.fromkeys(Side, 0))
    rolls: dict[Side, str] = field(default_factory=dict)
    picks: Picks = field(default_factory=dict)
    vp: dict[Nation, int] = field(default_factory=lambda: dict.fromkeys(Nation, 0))


@dataclass
class View:
    """Outlives a change of language or theme. An open hand does not, on purpose."""

    tab: Tab = Tab.QUICK
    front: Front = Front.A
    plan: BattlePlan = field(default_factory=lambda: BattlePlan(Front.A))
    drawer: Drawer | None = None
    reinforced: Army = Army.GRANDE_ARMEE
    typed_issues: dict[Nation, int] | None = None
    """The count that is being entered in place of the six rounds."""
    major_terms: MajorBattleDraft = field(default_factory=MajorBattleDraft)
    quick_battle: QuickBattle = field(default_factory=QuickBattle)
    quick_issues: dict[Nation, int] = field(default_factory=lambda: dict.fromkeys(Nation, 0))
    quick_traders: list[Nation] = field(default_factory=lambda: [Nation.BRITAIN, Nation.AUSTRIA])
    jottings: Jottings = field(default_factory=Jottings)


class PageState(QObject):
    changed = Signal()
    jotted = Signal()  # a figure is typed but not yet played
    rewound = Signal()
    refused = Signal(str)

    def __init__(self, referee: Referee, view: View, parent: QWidget) -> None:
        super().__init__(parent)
        self._screen = parent
        self.referee = referee
        self.view = view

    @property
    def table(self) -> Table:
        return self.referee.table

    def act(
        self,
        action: Callable[Concatenate[Table, Arguments], Table],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> bool:
        """False if the referee refused; the screen then shows why."""
        before = self.table
        try:
            self.referee.do(action, *arguments, **named)
        except DepescheError as error:
            self.refused.emit(str(error))
            return False
        if before.battle and not (self.table.battle and self.table.battle.plan == before.battle.plan):
            self.view.jottings = Jottings()
        fought = before.battle and before.battle.outcome and not self.table.battle
        if fought or before.turn != self.table.turn:
            self.view.plan = BattlePlan(self.view.front)
        if self.table.diplomacy.counted or before.turn != self.table.turn:
            self.view.typed_issues = None
        self.changed.emit()
        return True

    def later(self, action: Callable[..., Table], *leading: object) -> Callable[..., bool]:
        """`act` for a control to call, which adds the remaining arguments."""
        return lambda *rest: self.act(action, *leading, *rest)

    def start_over(self, action: Callable[..., Table], *arguments: object) -> bool:
        question = _("This replaces the game on the table and its log. Undo brings them back.")
        in_play = (
            len(self.table.log) > 1
            and (self.table.strength(*Army) or self.table.diplomacy.round > 1)
            and not self.table.ending
        )
        if in_play and not confirm(self._screen, question, _("Replace the game")):
            return False
        self.view.drawer, self.view.typed_issues, self.view.plan = None, None, BattlePlan(self.view.front)
        self.rewound.emit()
        return self.act(action, *arguments)

    def pull(self, drawer: Drawer | None) -> None:
        """Opens that drawer, or closes it again."""
        self.view.drawer = None if drawer is self.view.drawer else drawer
        self.changed.emit()

    def reinforce(self, army: Army) -> None:
        self.view.drawer, self.view.reinforced = Drawer.REINFORCEMENTS, army
        self.changed.emit()

    def rewind(self, step: Callable[[], None]) -> None:
        """For undo, redo and opening a copy, which put another table in place."""
        step()
        self.view.jottings.picks.clear()
        self.rewound.emit()
        self.changed.emit()

    def turn_to(self, tab: Tab) -> None:
        self.view.tab = tab
        self.changed.emit()

    def choose_front(self, front: Front) -> None:
        if front is not self.view.front:
            self.view.front, self.view.reinforced = front, front.armies(Side.FRANCE)[0]
            self.changed.emit()


class CongressPage(QWidget):
    def __init__(self, sitting: PageState) -> None:
        super().__init__()
        self.sitting = sitting

    def refresh(self) -> None:
        """Show the table as it is now. Called only while this is the page in view."""

    def asks_in_place(self) -> bool:
        """Whether the page shows the open question itself."""
        return False
