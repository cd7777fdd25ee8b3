"""Putting a condition together from lists."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLayout, QWidget

from depesche.base.i18n import _
from depesche.draft.condition_form import Blanks, ConditionKind, filled_in, taken_apart
from depesche.notation.conditions import Condition, Test
from depesche.rules.options import move_targets, order_options
from depesche.rules.orders import Move
from depesche.rules.position import Position
from depesche_app.drafting.buttons import small_button
from depesche_app.drafting.condition_defaults import ConditionDefaults
from depesche_app.kit.widgets import button, card, column, label, row

_WIDTH = 640
_MOST_DUE = 6


class _Choice(QComboBox):
    """Keeps its values in Python, where they stay the objects that they are."""

    def __init__(self, name: str, meaning: str, items: Iterable[tuple[str, Any]] = ()) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(meaning)
        self.setMaxVisibleItems(16)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.offer(items)

    def offer(self, items: Iterable[tuple[str, Any]]) -> None:
        pairs = list(items)
        self._values = [value for _text, value in pairs]
        self.blockSignals(True)
        self.clear()
        self.addItems([text for text, _value in pairs])
        self.blockSignals(False)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))


class _TestRow(QWidget):
    changed = Signal()
    dropped = Signal()

    def __init__(self, position: Position, winter: bool, defaults: ConditionDefaults) -> None:
        super().__init__()
        self._position, board = position, position.board
        self._typed: Test | None = None
        self._orders, self._first_unit = defaults.orders, defaults.unit
        self.joiner = _Choice("joiner", _("and / or"), [(_("and"), False), (_("or"), True)])
        kinds = [(str(kind.wording), kind) for kind in ConditionKind if winter or not kind.is_for_winter]
        self._kind = _Choice("kind", _("Kind of test"), kinds)
        places = [(f"{place.code} – {place.name}", place) for place in board.provinces.values()]
        units = [(f"{unit} ({unit.power})", place) for place, unit in sorted(position.units.items())]
        self._blanks = {
            "power": _Choice("power", _("Power"), [(power.name, power) for power in board.powers.values()]),
            "place": _Choice("place", _("Province"), places),
            "unit": _Choice("unit", _("Unit"), units),
            "target": _Choice("target", _("Target")),
            "order": _Choice("order", _("Order")),
            "count": _Choice("count", _("Number"), [(str(count), count) for count in range(1, _MOST_DUE + 1)]),
        }
        self._negated = QCheckBox(_("not"))
        self._negated.setObjectName("negated")
        self.drop = small_button("×", _("Remove this test"), self.dropped.emit, "drop-test")
        top = row(self.joiner, self._kind, None, self.drop)
        self.setLayout(column(card(top, row(*self._blanks.values(), self._negated, None), margin=9)))
        self._blanks["power"].choose(defaults.power)
        self._blanks["place"].choose(defaults.place)
        self._blanks["unit"].choose(defaults.unit)
        self._follow_unit()
        self._touch()
        self._blanks["unit"].currentIndexChanged.connect(self._follow_unit)
        self._kind.currentIndexChanged.connect(self._prefer_a_mover)
        for choice in (self._kind, *self._blanks.values()):
            choice.currentIndexChanged.connect(self._touch)
        self._negated.toggled.connect(self._touch)
        self.joiner.currentIndexChanged.connect(self.changed)

    @property
    def test(self) -> Test:
        values = {name: choice.value for name, choice in self._blanks.items()}
        values["unit"] = self._position.units[values["unit"]]
        return self._typed or filled_in(self._kind.value, Blanks(**values), self._negated.isChecked())

    def show_test(self, test: Test) -> None:
        """A typed test may say more than the lists can, so it stays as it is until a list is touched."""
        kind, blanks = taken_apart(test)
        self._kind.choose(kind)
        for name, value in blanks.items():
            self._blanks[name].choose(value)
        self._negated.setChecked(test.negated)
        self._typed = test

    def _follow_unit(self) -> None:
        unit = self._position.units[self._blanks["unit"].value]
        targets = move_targets(self._position, unit)
        self._blanks["target"].offer((f"→ {target} – {target.province.name}", target) for target in targets)
        self._blanks["order"].offer((str(order), order) for order in order_options(self._position, unit))
        given = self._orders.get(unit.province)
        self._blanks["order"].choose(given)
        self._blanks["target"].choose(given.target if isinstance(given, Move) else None)

    def _prefer_a_mover(self) -> None:
        """A test of a move begins with one that the player has ordered."""
        movers = [place for place, order in self._orders.items() if isinstance(order, Move)]
        is_untouched = self._blanks["unit"].value is self._first_unit
        if "target" in self._kind.value.blanks and movers and is_untouched and self._first_unit not in movers:
            self._blanks["unit"].choose(movers[0])

    def _touch(self) -> None:
        self._typed = None
        for name, choice in self._blanks.items():
            choice.setVisible(name in self._kind.value.blanks)
        self._negated.setVisible(self._kind.value.can_be_negated)
        self.changed.emit()


class ConditionDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        position: Position,
        winter: bool,
        defaults: ConditionDefaults,
        start: Condition | None = None,
        objection: Callable[[Condition], str] = lambda _condition: "",
    ) -> None:
        """`objection` says why a condition can never hold."""
        super().__init__(parent)
        self._position, self._winter, self._defaults = position, winter, defaults
        self._rows: list[_TestRow] = []
        self._list = column(spacing=6)
        self._sentence = label("", "heading", wrap=True)
        self._sentence.setObjectName("sentence")
        self._sentence.setFixedWidth(_WIDTH)
        self._objection, self._never = objection, label("", "warn", wrap=True)
        self._never.setFixedWidth(_WIDTH)
        self.setWindowTitle(_("Condition"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        when = (
            _("This is tested after the retreats, when the centres have changed hands.")
            if winter
            else _("This is tested after the moves, before anybody retreats.")
        )
        more = button(_("+ and / or …"), self._add, "quiet", name="add-test")
        accept = button(_("Use this condition"), self.accept, "primary", name="accept")
        accept.setDefault(True)
        buttons = row(more, None, button(_("Cancel"), self.reject), accept)
        layout = column(self._sentence, label(when, "muted"), self._list, self._never, buttons, spacing=10, margin=16)
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)
        for tests in start.alternatives if start else ():
            for number, test in enumerate(tests):
                self._add().show_test(test)
                self._rows[-1].joiner.choose(number == 0)
        if not self._rows:
            self._add()
        self._show()

    @property
    def condition(self) -> Condition:
        alternatives: list[list[Test]] = []
        for one in self._rows:
            if not alternatives or one.joiner.value:
                alternatives.append([])
            alternatives[-1].append(one.test)
        return Condition.any_of(*(Condition.all_of(*tests) for tests in alternatives))

    def _add(self) -> _TestRow:
        new = _TestRow(self._position, self._winter, self._defaults)
        new.changed.connect(self._show)
        new.dropped.connect(lambda: self._drop(new))
        self._rows.append(new)
        self._list.addWidget(new)
        self._show()
        return new

    def _drop(self, old: _TestRow) -> None:
        self._rows.remove(old)
        old.hide()
        old.deleteLater()
        self._show()

    def _show(self) -> None:
        for one in self._rows:
            one.joiner.setVisible(one is not self._rows[0])
            one.drop.setVisible(len(self._rows) > 1)
        self._sentence.setText(_("If {condition}:", condition=self.condition))
        why = self._objection(self.condition)
        self._never.setText(_("This can never hold: {why}.", why=why))
        self._never.setVisible(bool(why))
