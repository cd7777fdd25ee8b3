from collections.abc import Iterator
from functools import partial

from depesche.base.i18n import _, ngettext, pgettext
from depesche.board.places import Location
from depesche.draft.completion import adjustments_to_offer
from depesche.draft.outline import Slot, moved, without
from depesche.notation.sheet import Entry, Waiver
from depesche.rules.orders import Build, Remove
from depesche.rules.phase import Step
from depesche.rules.units import UnitKind
from depesche_app.drafting.chips import ChipStrip
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.outline_page import OutlinePage
from depesche_app.kit.actions import Action
from depesche_app.kit.widgets import Item, button
from depesche_app.map.scene import Scene


class AdjustmentsPage(OutlinePage):
    def __init__(self, drafter: Drafter) -> None:
        super().__init__(drafter, pgettext("tab", "Builds"), "adjustments", Step.ADJUSTMENTS)
        position, power = drafter.position, drafter.power
        self._waiting = position.phase.step is Step.ADJUSTMENTS
        self._builds, self._removals = adjustments_to_offer(position, power)
        self._orders: list[Build | Remove] = [*self._builds, *self._removals]
        tip = _("Give up the builds that your list does not use.")
        waive = button(_("Waive further builds"), lambda: self._toggle(Waiver()), tip=tip, name="waive")
        self.lay_out([waive])
        waive.setVisible(bool(self._builds))

    @property
    def prompt(self) -> str:
        if self._builds and self._removals:
            text = _("Click a home centre to build there, or a unit to remove it. What is due is taken from the top.")
        elif self._builds:
            text = _("Click a lit home centre to build there.")
        else:
            text = _("Click a unit to remove it.") if self._removals else _("You have nothing to build or remove.")
        return self.within(text)

    @property
    def targets(self) -> set[Location]:
        return {order.unit.province.whole for order in self._orders}

    def scene(self) -> Scene:
        orders = [line.order for line in self.outline.body(self.slot) if isinstance(line, Entry)]
        power, moves = self.drafter.power, self.own_moves
        return Scene.planned(
            self.drafter.position, {**moves, power: [*moves.get(power, ()), *orders]}, self.drafter.game_id
        )

    @property
    def all_clear(self) -> str:
        if self._waiting:
            return ""
        threats = self.drafter.review.threats
        builds = ngettext("{n} build", "{n} builds", threats.most_builds)
        removals = ngettext("{n} removal", "{n} removals", threats.most_removals)
        due = [text for text, count in ((builds, threats.most_builds), (removals, threats.most_removals)) if count]
        if due:
            return _("Up to {due} can fall due; your list covers that.", due=f" {_('or')} ".join(due))
        return _("With these orders, no build or removal can fall due.")

    def rows(self, slot: Slot) -> Iterator[Item]:
        body = self.outline.body(slot)
        if not body:
            yield self.placeholder(slot)
            return
        strip = ChipStrip(list(map(str, body)), f"list-{slot.block}-{slot.branch}")
        strip.pressed.connect(partial(self.activate, slot))
        strip.removed.connect(lambda index: self.store(self.outline.with_body(slot, without(body, index)), slot))
        strip.reordered.connect(lambda old, new: self.store(self.outline.with_body(slot, moved(body, old, new)), slot))
        yield strip

    def _toggle(self, line: Entry | Waiver) -> None:
        self.add(self.outline.with_line(self.slot, line))

    def context_entries(self, location: Location) -> list[Action]:
        body = self.outline.body(self.slot)
        return [
            Action(_in_words(order, Entry(order) in body), partial(self._toggle, Entry(order)), name=str(order))
            for order in self._orders
            if order.unit.province is location.province
        ]

    def preview(self, location: Location) -> str:
        actions = self.context_entries(location)
        return _("Click: {order}", order=f" {_('or')} ".join(action.text for action in actions)) if actions else ""

    def click(self, location: Location) -> None:
        actions = self.context_entries(location)
        if len(actions) == 1:
            actions[0].run()
        elif actions:
            self.choose(actions, location)
        else:
            self.refused.emit(_("You can neither build nor remove in {place}.", place=location.province))

    def cancel(self) -> None:
        self.activate(None)


def _in_words(order: Build | Remove, is_listed: bool) -> str:
    if is_listed:
        return _("Take {order} off the list", order=order)
    if isinstance(order, Remove):
        return _("Remove {unit}", unit=order.unit)
    if order.unit.kind is UnitKind.ARMY:
        return _("Build an army in {place}", place=order.unit.location)
    return _("Build a fleet in {place}", place=order.unit.location)
