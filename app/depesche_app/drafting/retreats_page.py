from collections.abc import Collection, Iterator, Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox

from depesche.base.i18n import _, listed, pgettext
from depesche.board.places import Location, Province
from depesche.draft.dead_ends import against_retreat_to
from depesche.draft.open_decisions import retreat_places
from depesche.draft.outline import Slot, moved, without
from depesche.draft.review import by_place
from depesche.notation.sheet import Choice, Ending, RetreatList, unit_of
from depesche.notation.writer import standard_sentence
from depesche.rules.legality import retreat_target, step_to
from depesche.rules.orders import Disband
from depesche.rules.phase import Step
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit
from depesche_app.drafting.buttons import LineButton
from depesche_app.drafting.chips import ChipStrip
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.elided_label import ElidedLabel
from depesche_app.drafting.outline_page import OutlinePage
from depesche_app.drafting.unit_icons import unit_icon
from depesche_app.kit.actions import Action, Entry
from depesche_app.kit.widgets import Item, button, row, tooltip
from depesche_app.map.scene import Scene


class RetreatsPage(OutlinePage):
    def __init__(self, drafter: Drafter) -> None:
        super().__init__(drafter, pgettext("heading", "Retreats"), "retreats", Step.RETREATS)
        position, power = drafter.position, drafter.power
        self._waiting = position.phase.step is Step.RETREATS
        own = position.dislodged_of(power) if self._waiting else position.units_of(power)
        self._units = {unit.province: unit for unit in own}
        self._unit = own[0] if self._waiting and own else None
        tip = _("The unit leaves the board if nothing above it in its list is possible.")
        self._disband = button(_("Disband (D)"), partial(self._toggle, Ending.DISBAND), tip=tip, name="disband")
        self._done = button(_("Done (Esc)"), self.cancel, name="unit-done")
        for widget in (self._disband, self._done):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._standard = QCheckBox(_("Standard sentence: otherwise foreign centres, own centres, the rest"))
        self._standard.setObjectName("standard-sentence")
        self._standard.setToolTip(tooltip(standard_sentence()))
        self._standard.clicked.connect(lambda on: drafter.change(drafter.work.with_standard_retreat(on)))
        self.lay_out([self._disband, self._done], self._standard)

    @property
    def prompt(self) -> str:
        if self._unit:
            return self.within(_("Click where {unit} shall retreat, your first choice first.", unit=self._unit))
        if not self._units:
            return _("None of your units has to retreat.")
        if self._waiting:
            return _("Click a dislodged unit.")
        return self.within(_("Click a unit to say where it shall retreat if it is dislodged."))

    @property
    def selected(self) -> Province | None:
        return self._unit.province if self._unit else None

    @property
    def targets(self) -> list[Location]:
        return retreat_places(self.drafter.position, self._unit) if self._unit else []

    @property
    def draggable(self) -> Collection[Province]:
        return self._units

    @property
    def badges(self) -> Mapping[Province, str]:
        return by_place(tuple(self.warnings))

    def scene(self) -> Scene:
        lists = {unit: self.outline.choices_of(self.slot, unit) for unit in self._units.values()}
        places = {unit: [one for one in choices if isinstance(one, Location)] for unit, choices in lists.items()}
        ends = [Disband(unit.name) for unit, choices in lists.items() if choices[:1] == (Ending.DISBAND,)]
        orders = {self.drafter.power: ends} if self._waiting else self.own_moves
        return Scene.planned(self.drafter.position, orders, self.drafter.game_id, retreats=places)

    def refresh(self) -> None:
        super().refresh()
        self._standard.setChecked(self.drafter.work.sheet.standard_retreat)
        self._disband.setEnabled(self._unit is not None)
        self._done.setEnabled(self._unit is not None)

    @property
    def all_clear(self) -> str:
        if self._waiting:
            return ""
        if endangered := self.drafter.review.threats.endangered:
            return _("In danger of being dislodged: {units}. Your retreats cover that.", units=listed(endangered))
        return _("With these orders, none of your units can be dislodged.")

    def rows(self, slot: Slot) -> Iterator[Item]:
        body = self.outline.body(slot)
        named = (unit_of(line) for line in body if isinstance(line, RetreatList))
        units = [self._units[place] for place in named if place and place in self._units]
        if slot == self.outline.plain_slot:
            units += self.drafter.review.threats.endangered
        if slot == self.slot and self._unit:
            units.append(self._unit)
        for unit in dict.fromkeys(units):
            yield self._row(slot, unit)
        for line in body:
            if not (isinstance(line, RetreatList) and line.unit.province in self._units):
                yield ElidedLabel(str(line), "bad")
        if not units and not body:
            yield self.placeholder(slot)

    def _row(self, slot: Slot, unit: Unit) -> Item:
        name = f"{slot.block}-{slot.branch}-{unit.province.code}"
        choose = partial(self._select, unit, slot)
        head = LineButton(f" {unit}", choose, f"retreater-{name}")
        head.show_icon(unit_icon(unit.kind, unit.power))
        head.setChecked(unit == self._unit and slot == self.slot)
        head.setMinimumWidth(100)
        choices = self.outline.choices_of(slot, unit)
        rest: Item = ElidedLabel(_("no province named yet"), "muted")
        if choices:
            rest = ChipStrip([_("disband") if one is Ending.DISBAND else str(one) for one in choices], f"list-{name}")
            rest.pressed.connect(choose)
            rest.removed.connect(lambda index: self._rewrite(slot, unit, without(choices, index)))
            rest.reordered.connect(lambda origin, target: self._rewrite(slot, unit, moved(choices, origin, target)))
        line = row(head, rest, spacing=6)
        line.setStretch(1, 1)
        line.setAlignment(head, Qt.AlignmentFlag.AlignTop)
        return line

    def _rewrite(self, slot: Slot, unit: Unit, choices: tuple[Choice, ...]) -> None:
        self.store(self.outline.with_choices(slot, unit, choices), slot)

    def _select(self, unit: Unit | None, slot: Slot | None) -> None:
        self._unit = unit
        self.activate(slot)

    def _toggle(self, choice: Choice) -> None:
        if self._unit:
            self.add(self.outline.with_choice(self.slot, self._unit, choice))

    def _meant(self, location: Location) -> list[Location]:
        there = [target for target in self.targets if target.province is location.province]
        return [location] if location in there else there

    def preview(self, location: Location) -> str:
        unit, other = self._unit, self._units.get(location.province)
        if unit and (meant := self._meant(location)):
            choices = self.outline.choices_of(self.slot, unit)
            if meant[0] in choices:
                return _("Click: take {place} off the list", place=meant[0])
            if objection := against_retreat_to(self.drafter.work, location):
                return objection
            rank = len(choices) + (Ending.DISBAND not in choices)
            return _("Click: {place} becomes choice {rank} of {unit}", place=location, rank=rank, unit=unit)
        if other:
            return _("Click: done with {unit}", unit=unit) if other == unit else _("Click: choose {unit}", unit=other)
        if unit:
            reason = retreat_target(self.drafter.position, unit, location) if self._waiting else step_to(unit, location)
            return _("Impossible: {reason}.", reason=reason) if isinstance(reason, Reason) else ""
        return ""

    def click(self, location: Location) -> None:
        meant, other = self._meant(location), self._units.get(location.province)
        if len(meant) > 1:
            self.choose([Action(str(coast), partial(self._toggle, coast)) for coast in meant], location)
        elif meant:
            self._toggle(meant[0])
        elif other:
            self._select(None if other == self._unit and not self._is_fresh(other) else other, self.slot)
        else:
            self.refused.emit(self.preview(location))

    def _is_fresh(self, unit: Unit) -> bool:
        """A dislodged unit is chosen from the start, and a first click on it must not let go of it."""
        return self._waiting and not self.outline.choices_of(self.slot, unit)

    def pick_up(self, location: Location) -> None:
        self._select(self._units.get(location.province), self.slot)

    def cancel(self) -> None:
        self._select(None, self.slot if self._unit else None)

    def press(self, key: int) -> bool:
        if key == Qt.Key.Key_D:
            self._toggle(Ending.DISBAND)
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace) and self._unit:
            self._rewrite(self.slot, self._unit, self.outline.choices_of(self.slot, self._unit)[:-1])
        else:
            return False
        return True

    def context_entries(self, location: Location) -> list[Entry]:
        unit = self._units.get(location.province)
        if unit is None:
            return []
        self.pick_up(location)
        return [
            Action(_("Disband (D)"), partial(self._toggle, Ending.DISBAND)),
            Action(pgettext("order", "Erase"), partial(self._rewrite, self.slot, unit, ())),
        ]
