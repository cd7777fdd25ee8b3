"""Giving moves on the map, for the own draft and for guesses alike."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from depesche.base.i18n import _, pgettext
from depesche.board.places import Location, Province
from depesche.draft.click_orders import Aim, OrderPicker
from depesche.rules.orders import Hold, Order
from depesche.rules.units import Unit
from depesche_app.drafting.banners import Prompt
from depesche_app.drafting.drafter import Drafter
from depesche_app.drafting.page import DraftingPage
from depesche_app.kit.actions import Action, Entry
from depesche_app.kit.widgets import button, row

_KEYS: dict[int, str] = {
    Qt.Key.Key_H: "hold",
    Qt.Key.Key_S: "support",
    Qt.Key.Key_C: "convoy",
    Qt.Key.Key_V: "sail",
    Qt.Key.Key_Delete: "erase",
    Qt.Key.Key_Backspace: "erase",
}


class PickingPage(DraftingPage):
    def __init__(self, drafter: Drafter, title: str, name: str, picker: OrderPicker) -> None:
        super().__init__(drafter, title, name)
        self.picker = picker
        self._buttons: dict[str, QPushButton] = {
            key: button(text, partial(self._command, key), tip=tip, name=f"{name}-{key}")
            for key, text, tip in (
                ("hold", _("Hold (H)"), _("The unit stays where it is.")),
                ("support", _("Support (S)"), _("The unit lends its strength to another one.")),
                ("convoy", _("Convoy (C)"), _("A fleet at sea carries an army from shore to shore.")),
                ("erase", pgettext("order", "Erase"), _("Take the unit's order back (Del).")),
            )
        }
        for widget in self._buttons.values():
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the keys and the next click belong to the map
        self.prompt_box = Prompt(row(*self._buttons.values(), None, spacing=5))

    @property
    def given(self) -> Mapping[Province, Order]:
        raise NotImplementedError

    def give(self, orders: Sequence[Order]) -> None:
        raise NotImplementedError

    def has_order(self, place: Province) -> bool:
        raise NotImplementedError

    def erase(self, place: Province) -> None:
        raise NotImplementedError

    @property
    def prompt(self) -> str:
        return self.picker.prompt

    @property
    def selected(self) -> Province | None:
        return self.picker.unit.province if self.picker.unit else None

    @property
    def targets(self) -> Collection[Location]:
        return self.picker.targets

    @property
    def draggable(self) -> Collection[Province]:
        return [place for place in self.picker.position.units if self.picker.commands(place)]

    def show_selection(self) -> None:
        self.prompt_box.words.setText(self.prompt)
        commands = self._commands(self.picker.unit)
        for key, widget in self._buttons.items():
            widget.setEnabled(key in commands and commands[key].enabled())

    def aim(self, picker: OrderPicker) -> None:
        self.picker = picker
        self.show_selection()
        self.aimed.emit()

    def preview(self, location: Location) -> str:
        return self.picker.click(location, self.given).says

    def click(self, location: Location) -> None:
        click = self.picker.click(location, self.given)
        self.aim(click.picker)
        if click.refused:
            self.refused.emit(click.says)
        elif len(click.offers) == 1:
            self.give(click.offers[0].orders)
        elif click.offers:
            self.choose([Action(offer.text, partial(self.give, offer.orders)) for offer in click.offers], location)

    def pick_up(self, location: Location) -> None:
        self.aim(self.picker.selecting(self.picker.commands(location.province)))

    def cancel(self) -> None:
        self.aim(self.picker.selecting(None))

    def press(self, key: int) -> bool:
        return key in _KEYS and self._command(_KEYS[key])

    def context_entries(self, location: Location) -> Sequence[Entry]:
        self.pick_up(location)
        return list(self._commands(self.picker.unit).values())

    def _command(self, key: str) -> bool:
        action = self._commands(self.picker.unit).get(key)
        if action and action.enabled():
            action.run()
        return action is not None

    def _commands(self, unit: Unit | None) -> dict[str, Action]:
        if unit is None:
            return {}
        chosen = self.picker.selecting(unit)

        def aiming(text: str, aim: Aim) -> Action:
            return Action(text, partial(self.aim, chosen.selecting(unit, aim)), enabled=partial(chosen.can, aim))

        def hold() -> None:
            self.cancel()
            self.give([Hold(unit.name)])

        def erase() -> None:
            self.cancel()
            self.erase(unit.province)

        return {
            "hold": Action(_("Hold (H)"), hold),
            "move": aiming(pgettext("order", "Move"), Aim.MOVE),
            "sail": aiming(_("Go by convoy (V)"), Aim.SAIL),
            "support": aiming(_("Support (S)"), Aim.SUPPORT),
            "convoy": aiming(_("Convoy (C)"), Aim.CONVOY),
            "erase": Action(pgettext("order", "Erase"), erase, enabled=partial(self.has_order, unit.province)),
        }
