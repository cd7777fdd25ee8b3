from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from depesche.board.places import Power
from depesche.draft.worksheet import Worksheet
from depesche.notation.sheet import OrderSheet
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.power_tabs import power_tabs
from depesche_app.drafting.workspace import Workspace, drafting_pages
from depesche_app.kit.widgets import clear, column, fill

_NOTHING = OrderSheet()


class OrderEditor(QWidget):
    """One player's orders by map, list and text, with no storage and no mail.

    A `follow_up` settles only the phase that the position waits for, and offers nothing beyond it.
    """

    def __init__(
        self,
        position: Position,
        power: Power,
        sheet: OrderSheet = _NOTHING,
        follow_up: bool = False,
        game_id: str = "",
        side: Mapping[Power, OrderSheet] | None = None,
    ) -> None:
        """`side` has the sheets of all powers of a player who has several."""
        super().__init__()
        self._game_id, self._has_one_page = game_id, follow_up and position.phase.step is not Step.MOVES
        self._content = column(spacing=4)
        self.setLayout(self._content)
        self._show(Worksheet.of_side(position, power, {**(side or {}), power: sheet}))

    def _show(self, work: Worksheet, page: str = "") -> None:
        self.drafter = Drafter(work, self._game_id)
        pages = drafting_pages(self.drafter)
        self.workspace = Workspace(self.drafter, pages[:1] if self._has_one_page else pages)
        if work.partners:
            self.workspace.side.insertWidget(0, power_tabs(work.powers, work.power, self._turn_to))
        status = ElidedLabel("", "muted")
        self.workspace.status.connect(status.setText)
        self.workspace.turn_to(page)
        self.workspace.say_next_click()
        clear(self._content)
        fill(self._content, self.workspace, status).setStretch(0, 1)
        self.setFocusProxy(self.workspace)

    def _turn_to(self, power: Power) -> None:
        self._show(self.drafter.work.turned_to(power), self.workspace.page.objectName())

    @property
    def sheets(self) -> dict[Power, OrderSheet]:
        return {work.power: work.sheet for work in self.drafter.work.side}

    @property
    def sheet(self) -> OrderSheet:
        return self.drafter.work.sheet
