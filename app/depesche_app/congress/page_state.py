"""What the pages share: the referee, and what is chosen or typed but not yet played."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text
from depesche.congress.board import Front
from depesche.congress.losses import Picks
from depesche.congress.pieces import Nation, Side
from depesche.congress.referee import Referee
from depesche.congress.state import BattlePlan, Table

Arguments = ParamSpec("Arguments")


class Tab(Enum):
    DIPLOMACY = Text("Diplomacy phase")
    TRADES = Text("Card trades")
    BATTLE = Text("Battle")
    PARIS = Text("Paris")
    SETUP = Text("Set-up")
    LOG = Text("Referee's log")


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

    tab: Tab = Tab.DIPLOMACY
    front: Front = Front.A
    plan: BattlePlan | None = None
    jottings: Jottings = field(default_factory=Jottings)


class PageState(QObject):
    changed = Signal()
    rewound = Signal()
    refused = Signal(str)

    def __init__(self, referee: Referee, view: View, parent: QObject) -> None:
        super().__init__(parent)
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
        if fought or before.austria_at_war != self.table.austria_at_war:
            self.view.plan = None
        self.changed.emit()
        return True

    def later(self, action: Callable[..., Table], *leading: object) -> Callable[..., bool]:
        """`act` for a control to call, which adds the remaining arguments."""
        return lambda *rest: self.act(action, *leading, *rest)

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
            self.view.front = front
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
