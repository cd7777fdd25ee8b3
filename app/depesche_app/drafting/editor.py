from PySide6.QtWidgets import QWidget

from depesche.board.places import Power
from depesche.draft.worksheet import Worksheet
from depesche.notation.sheet import OrderSheet
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.workspace import Workspace, drafting_pages
from depesche_app.kit.widgets import column

_NOTHING = OrderSheet()


class OrderEditor(QWidget):
    """One power's orders by map, list and text, with no storage and no mail.

    A `follow_up` settles only the phase that the position waits for, and offers nothing beyond it.
    """

    def __init__(
        self, position: Position, power: Power, sheet: OrderSheet = _NOTHING, follow_up: bool = False, game_id: str = ""
    ) -> None:
        super().__init__()
        self.drafter = Drafter(Worksheet.of(position, power, sheet), game_id)
        pages = drafting_pages(self.drafter)
        self.workspace = Workspace(
            self.drafter, pages[:1] if follow_up and position.phase.step is not Step.MOVES else pages
        )
        status = ElidedLabel("", "muted")
        self.workspace.status.connect(status.setText)
        self.workspace.say_next_click()
        layout = column(self.workspace, status, spacing=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.workspace)

    @property
    def sheet(self) -> OrderSheet:
        return self.drafter.work.sheet
