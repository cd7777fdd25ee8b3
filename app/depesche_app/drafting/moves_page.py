from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, pgettext
from depesche.board.places import Province
from depesche.draft.click_orders import OrderPicker
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.review import by_place
from depesche.notation.sheet import unit_of
from depesche.rules.orders import Convoy, Move, Order, Support
from depesche.rules.phase import Step
from depesche.rules.units import Unit
from depesche_app.drafting.banners import warning_note
from depesche_app.drafting.buttons import LineButton
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.picking_page import PickingPage
from depesche_app.drafting.unit_icons import ICON, unit_icon
from depesche_app.kit.widgets import button, clear, column, literal, row, scrolled, tooltip
from depesche_app.map.scene import Scene

_WORDS_FROM = 215  # where the plain words begin, right of the longest order


class _UnitRow(LineButton):
    def __init__(self, page: "MovesPage", unit: Unit) -> None:
        super().__init__("", partial(page.pick_up, unit.location), f"unit-{unit.province.code}")
        self.unit = unit
        self.words = ElidedLabel("", "muted")
        self.notes, self.details = column(spacing=3), column(spacing=3)
        self.warnings: list[OrderWarning] = []
        self.line = line = row(self.words, spacing=2)
        line.setStretch(0, 1)
        line.setContentsMargins(_WORDS_FROM, 0, 4, 0)
        self.setLayout(line)
        self.setFixedHeight(max(ICON.height(), self.fontMetrics().height()) + 2)
        self.show_icon(unit_icon(unit.kind, unit.power))
        self.hovered.connect(lambda inside: page.pointed.emit(page.given.get(unit.province) if inside else None))

    def show_order(self, order: Order | None, earlier: Order | None) -> None:
        self.setText(literal(f" {order or self.unit}"))
        without = _("sent earlier: {order}", order=earlier) if earlier else _("no order yet")
        self.words.setText(_in_words(order) if order else without)
        self.setToolTip(tooltip(self.words.text()))
        self.setAccessibleDescription(self.words.text())


class MovesPage(PickingPage):
    section = Step.MOVES

    def __init__(self, drafter: Drafter) -> None:
        picker = OrderPicker(drafter.position, drafter.power, allies=drafter.work.powers)
        super().__init__(drafter, pgettext("heading", "Orders"), "moves", picker)
        self.rows = [_UnitRow(self, unit) for unit in drafter.work.units]
        self._notes = column(spacing=3)
        rows = column(
            *(item for one in self.rows for item in (one, one.notes, one.details)), self._notes, None, spacing=0
        )
        self._list = scrolled(rows)
        self.setLayout(column(self.prompt_box, self._list, spacing=6))

    @property
    def given(self) -> Mapping[Province, Order]:
        return self.drafter.work.side_orders

    def give(self, orders: Sequence[Order]) -> None:
        self.drafter.change(self.drafter.work.with_orders(orders))

    def has_order(self, place: Province) -> bool:
        return any(unit_of(entry) is place for work in self.drafter.work.side for entry in work.sheet.moves)

    def erase(self, place: Province) -> None:
        self.drafter.change(self.drafter.work.without_order(place))

    @property
    def warnings(self) -> Sequence[OrderWarning]:
        return (*self.drafter.review.unordered, *self.drafter.review.faults)

    @property
    def badges(self) -> Mapping[Province, str]:
        return by_place(self.drafter.review.faults)

    @property
    def prompt(self) -> str:
        if not self.rows:
            return _("You have no units to order.")
        if self.picker.unit:
            return self.picker.prompt
        if self.drafter.review.unordered:
            return _("Click one of your units and then where it shall go, or drag it there.")
        return _("Every unit has an order. To change one, click the unit.")

    def scene(self) -> Scene:
        work = self.drafter.work
        orders = {one.power: [*one.orders.values()] for one in work.side}
        return Scene.planned(work.position, orders, self.drafter.game_id, expected=work.units)

    def refresh(self) -> None:
        rest = list(self.drafter.review.faults)
        earlier = {order.unit.province: order for order in self.drafter.review.in_force}
        for one in self.rows:
            one.show_order(self.given.get(one.unit.province), earlier.get(one.unit.province))
            own = [warning for warning in rest if warning.places[:1] == (one.unit.province,)]
            rest = [warning for warning in rest if warning not in own]
            if own != one.warnings:
                one.warnings = own
                clear(one.notes)
                for warning in own:
                    one.notes.addWidget(remedied(warning, self.drafter))
        clear(self._notes)
        for warning in rest:
            self._notes.addWidget(remedied(warning, self.drafter))
        self.show_selection()

    def show_selection(self) -> None:
        super().show_selection()
        for one in self.rows:
            one.setChecked(one.unit.province is self.selected)
            if one.isChecked():
                self._list.ensureWidgetVisible(one, 0, 10)


def remedied(warning: OrderWarning, drafter: Drafter) -> QWidget:
    """The warning, with a button for the orders that would settle it."""
    if meant := warning.respelling:
        respell = button(
            f"{meant[1].strip()[:28]}?",
            lambda: drafter.change(drafter.work.with_line(*meant)),
            "quiet",
            meant[1],
            "respell",
        )
        return warning_note(warning, respell)
    if not warning.remedy:
        return warning_note(warning)
    first = warning.remedy[0]
    text = (
        _("Order convoy")
        if isinstance(first, Convoy)
        else _("Order {order}", order=first)
        if isinstance(first, Move)
        else _("Let hold")
    )
    tip = "\n".join(map(str, warning.remedy))
    settle = button(text, lambda: drafter.change(drafter.work.with_orders(warning.remedy)), "quiet", tip, "remedy")
    return warning_note(warning, settle)


def _in_words(order: Order) -> str:
    if isinstance(order, Move):
        return f"{order.unit.province.name} → {order.target.province.name}"
    if isinstance(order, Support):
        way = [order.supported.province.name, *([order.target.province.name] if order.target else [])]
        return _("supports {what}", what=" → ".join(way))
    if isinstance(order, Convoy):
        return _("convoys {what}", what=f"{order.army.province.name} → {order.target.province.name}")
    return _("holds {place}", place=order.unit.province.name)
