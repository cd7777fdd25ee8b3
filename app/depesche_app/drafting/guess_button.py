"""Fills a plan with what the other powers may well order."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.rules.orders import Order
from depesche.tactics.player import likely_orders
from depesche_app.drafting.what_if_page import WhatIfPage
from depesche_app.kit.thinking import Thinker
from depesche_app.kit.widgets import button, row


class GuessButton(QWidget):
    def __init__(self, page: WhatIfPage) -> None:
        super().__init__()
        self._page = page
        self.thinker = Thinker(self)
        tip = _("Depesche gives likely orders to all foreign units that have none in this plan.")
        self._button = button("", self._press, tip=tip, name="guess-others")
        self.setLayout(row(self._button))
        self.thinker.busy_changed.connect(self._show_state)
        page.drafter.changed.connect(self.thinker.cancel)  # it would answer another plan
        self._show_state(False)

    def _show_state(self, is_busy: bool) -> None:
        self._button.setText(_("Stop thinking") if is_busy else _("Guess the others"))

    def _press(self) -> None:
        if self.thinker.is_busy:
            self.thinker.cancel()
            return
        position = self._page.position_for_moves()
        known: dict[Power, list[Order]] = {}
        for place, order in self._page.given.items():
            known.setdefault(position.units[place].power, []).append(order)
        self.thinker.start(partial(likely_orders, position, self._page.drafter.power, known), self._fill)

    def _fill(self, found: Mapping[Power, list[Order]]) -> None:
        foreign = (
            one for power, orders in found.items() if power not in self._page.drafter.work.powers for one in orders
        )
        if new := [one for one in foreign if one.unit.province not in self._page.given]:
            self._page.give(new)
