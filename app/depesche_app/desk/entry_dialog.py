from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.board.places import Power
from depesche.desk.turn_state import SEAL_FIRST
from depesche.house.seating import side_name
from depesche.notation.sheet import OrderSheet, all_lines
from depesche.rules.phase import Step
from depesche_app.desk.dialog_frame import dialog_buttons
from depesche_app.desk.model import DeskModel, Focus
from depesche_app.drafting.editor import OrderEditor
from depesche_app.kit.dialogs import tell
from depesche_app.kit.widgets import column, label

_SIZE = QSize(1280, 710)


class EntryDialog(QDialog):
    """Orders on the map: the GM's own, those of a player who phoned, or an open decision."""

    def __init__(self, parent: QWidget, model: DeskModel, power: Power) -> None:
        is_own, position = power in model.settings.gm_powers, model.position
        waits = position.phase.step is not Step.MOVES and bool(position.units or position.dislodged)
        side = (power,) if waits else model.settings.seating.in_play(power, position) or (power,)
        if model.inbox.awaits_seal and not is_own:
            raise DepescheError(str(SEAL_FIRST))
        super().__init__(parent)
        self.setWindowTitle(_("Orders for {power}", power=side_name(side)))
        self.resize(_SIZE.boundedTo(parent.window().size()))
        sheets = {one: model.desk.own_orders(one) if is_own and not waits else OrderSheet() for one in side}
        first = power if power in side else side[0]
        self.editor = OrderEditor(position, first, sheets[first], waits, model.settings.id, sheets)
        if is_own and model.inbox.is_sealed:
            advice = _("The report will say that you changed your sealed orders.")
        elif is_own:
            advice = _("For press, type a line “Press:” below your orders, and then your text.")
        else:
            advice = _("This counts like a further mail. The report will say that you entered it.")

        def save() -> None:
            entered = self.editor.sheets
            given = {one: sheet for one, sheet in entered.items() if sheet != OrderSheet()}
            model.act(partial(model.desk.enter_side_orders, given or entered), Focus())
            left = _left_over(map(model.desk.own_orders, side), entered.values())
            if is_own and not waits and left:
                text = _(
                    "This stays in force from your earlier orders until you order something else: {lines}.",
                    lines=listed(left),
                )
                tell(self, text)

        layout = column(
            self.editor, dialog_buttons(self, _("Enter these orders"), save, label(advice, "muted")), margin=8
        )
        layout.setStretch(0, 1)
        self.setLayout(layout)


def _left_over(counting: Iterable[OrderSheet], entered: Iterable[OrderSheet]) -> list[str]:
    """Entered orders count like a further mail, so erasing one in the editor does not withdraw it."""
    meant = {line for sheet in entered for line in _lines(sheet)}
    return [line for sheet in counting for line in _lines(sheet) if line not in meant]


def _lines(sheet: OrderSheet) -> list[str]:
    lines = [str(line) for line in all_lines((*sheet.moves, *sheet.retreats, *sheet.adjustments))]
    return [*lines, _("the standard sentence")] if sheet.standard_retreat else lines
