"""The map beside one panel of pages. It passes clicks and keys to the page in front and shows what that page wants."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QSplitter, QStackedWidget, QTabBar, QWidget

from depesche.base.i18n import _
from depesche.board.places import Location
from depesche.rules.phase import Season, Step
from depesche.rules.results import TurnResult
from depesche_app.drafting.adjustments_page import AdjustmentsPage
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.moves_page import MovesPage
from depesche_app.drafting.order_text import OrderTextEdit
from depesche_app.drafting.page import DraftingPage
from depesche_app.drafting.retreats_page import RetreatsPage
from depesche_app.kit.actions import Action, Entry, fill_menu
from depesche_app.kit.widgets import column, holder, literal, row
from depesche_app.map.panel import MapPanel
from depesche_app.map.scene import Scene

PANEL_WIDTH = 510


def drafting_pages(drafter: Drafter) -> list[DraftingPage]:
    """Those that the phase has a use for."""
    phase = drafter.position.phase
    pages: list[DraftingPage] = [MovesPage(drafter)] if phase.step is Step.MOVES else []
    if phase.step is not Step.ADJUSTMENTS:
        pages.append(RetreatsPage(drafter))
    if phase.turn.season is Season.AUTUMN:
        pages.append(AdjustmentsPage(drafter))
    return pages


class Workspace(QWidget):
    status = Signal(str)
    turned = Signal()  # another page is in front

    def __init__(
        self, drafter: Drafter, pages: Sequence[DraftingPage], history: Callable[[], Sequence[TurnResult]] = tuple
    ) -> None:
        super().__init__()
        self.drafter, self.pages = drafter, list(pages)
        self._aside: DraftingPage | None = None
        self.map = MapPanel(Scene.blank(drafter.work.position.board), history)
        self.view = self.map.view
        self.view.own_powers = frozenset(drafter.work.powers)
        self.text = OrderTextEdit(drafter)
        self.tabs = QTabBar(expanding=False, drawBase=False, usesScrollButtons=False)
        self.tabs.setAccessibleName(_("Steps"))
        self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self._stack, self._stage = QStackedWidget(), QStackedWidget()
        self._stage.addWidget(self.map)
        for page in pages:
            self.tabs.addTab(literal(page.title))
            self._add(page)
        halves = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=7)
        halves.addWidget(self._stack)
        halves.addWidget(self.text)
        # A long list of units goes before the text.
        more = min(max(len(drafter.work.units) - 10, 0) * 25, 70)
        halves.setSizes([385 + more, 145 - more])
        self.side = column(self.tabs, spacing=6)
        self.side.addWidget(halves, 1)
        self.side.setContentsMargins(4, 4, 12, 4)
        panel = holder(self.side)
        panel.setFixedWidth(max(PANEL_WIDTH, self.tabs.sizeHint().width() + 16))
        self.setLayout(row(self._stage, panel, spacing=6))
        self.setFocusProxy(self.view)
        QWidget.setTabOrder(self.view, self.text)
        self._listen()
        self._turn()

    @property
    def page(self) -> DraftingPage:
        return self._aside or self.pages[self.tabs.currentIndex()]

    def show_aside(self, page: DraftingPage) -> None:
        """A page without a tab, until it is closed or a tab is chosen."""
        if self._stack.indexOf(page) < 0:
            self._add(page)
        self._aside = page
        self._turn()

    def close_aside(self) -> None:
        self._aside = None
        self._turn()

    def turn_to(self, name: str) -> None:
        names = [page.objectName() for page in self.pages]
        if name in names:
            self.tabs.setCurrentIndex(names.index(name))

    def start_typing(self) -> None:
        if self.page.section is None and (page := next((one for one in self.pages if one.section is not None), None)):
            self.turn_to(page.objectName())
        self.text.setFocus()

    def undo(self) -> None:
        self.page.history.undo()
        self.drafter.announce()

    def redo(self) -> None:
        self.page.history.redo()
        self.drafter.announce()

    def edit_entries(self) -> list[Entry]:
        """For the Edit menu."""
        keys = QKeySequence.StandardKey
        return [
            Action(_("Undo"), self.undo, keys.Undo, lambda: self.page.history.can_undo, name="undo"),
            Action(_("Redo"), self.redo, keys.Redo, lambda: self.page.history.can_redo, name="redo"),
        ]

    def say_next_click(self) -> None:
        location = self.view.pointed_location
        self.status.emit((self.page.preview(location) if location else "") or self.page.prompt)

    def _add(self, page: DraftingPage) -> None:
        self._stack.addWidget(page)
        page.redrawn.connect(self._redraw)
        page.aimed.connect(self._aim)
        page.refused.connect(self._refuse)
        page.asked.connect(self._ask)
        page.pointed.connect(self.view.highlight_order)

    def _listen(self) -> None:
        view = self.view
        view.clicked.connect(lambda location: self.page.click(location))
        view.missed.connect(lambda: self.page.cancel())
        view.drag_started.connect(lambda location: self.page.pick_up(location))
        view.dragged.connect(lambda _origin, target: self.page.click(target))
        view.context_requested.connect(self._show_context)
        view.hovered.connect(self.say_next_click)
        self.text.pointed.connect(view.highlight_order)
        self.tabs.currentChanged.connect(self.close_aside)
        self.tabs.tabBarClicked.connect(lambda: self.close_aside() if self._aside else None)
        self.drafter.reviewed.connect(self._refresh)
        self.drafter.changed.connect(self._refresh)
        self.map.recoloured.connect(self._refresh)

    def _turn(self) -> None:
        self._stack.setCurrentWidget(self.page)
        self.text.setVisible(self.page.section is not None)
        self.text.scroll_to(self.page.section)
        self._refresh()
        self.turned.emit()

    def _refresh(self) -> None:
        self.page.refresh()
        self._redraw()

    def _redraw(self) -> None:
        stage = self.page.stage or self.map
        if self._stage.indexOf(stage) < 0:
            self._stage.addWidget(stage)
        self._stage.setCurrentWidget(stage)
        self.view.set_scene(self.page.scene())
        self.view.highlight_order(None)
        self.view.set_warnings(self.page.badges)
        self.view.set_draggable(self.page.draggable)
        self._show_selection()

    def _aim(self) -> None:
        self._show_selection()
        self.view.setFocus()

    def _show_selection(self) -> None:
        self.view.set_selected(self.page.selected)
        self.view.set_targets(self.page.targets)
        self.status.emit(self.page.prompt)

    def _refuse(self, why: str) -> None:
        self.status.emit(why or self.page.prompt)

    def _show_context(self, location: Location | None, at: QPoint) -> None:
        self._ask(self.page.context_entries(location) if location else (), at)

    def _ask(self, entries: Sequence[Entry], at: Location | QPoint) -> None:
        if entries:
            menu = fill_menu(QMenu(self), entries, self)
            menu.setObjectName("choice")
            menu.aboutToHide.connect(menu.deleteLater)
            menu.popup(at if isinstance(at, QPoint) else self.view.mapToGlobal(self.view.point_of(at) + QPoint(8, 8)))
            menu.setActiveAction(next((action for action in menu.actions() if action.isEnabled()), menu.actions()[0]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        plain = not event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier)
        if event.matches(QKeySequence.StandardKey.Undo):
            self.undo()
        elif event.matches(QKeySequence.StandardKey.Redo):
            self.redo()
        elif event.key() == Qt.Key.Key_Escape:
            self.page.cancel()  # and never close a dialog that holds half an hour's work
        elif not (plain and self.page.press(event.key())):
            event.ignore()
