"""Entries that arise anywhere in play. They open above the page in view."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _
from depesche.congress import scenarios, setup
from depesche.congress.board import ROSTERS, Army
from depesche.congress.events import Scenario
from depesche.congress.pieces import Nation, Troop
from depesche_app.congress.controls import ChoiceBox, Stepper, dyed, grid
from depesche_app.congress.page_state import Drawer, PageState, Tab
from depesche_app.kit.widgets import Item, button, card, column, label, row


def drawer_items(sitting: PageState) -> Iterator[Item]:
    if drawer := sitting.view.drawer:
        yield {Drawer.VP: _vp, Drawer.REINFORCEMENTS: _reinforcements, Drawer.SCENARIOS: _scenarios}[drawer](sitting)


def _close(sitting: PageState, text: str) -> QWidget:
    return button(text, partial(sitting.pull, None), name="close-drawer")


def _vp(sitting: PageState) -> QWidget:
    def field(power: Nation) -> Item:
        write = sitting.later(setup.score, power)
        return row(dyed(power, power), Stepper(f"score-{power.name}", power, lambda: sitting.table.vp[power], write))

    line = row(
        label(_("Victory points"), "heading"), None, *map(field, Nation), None, _close(sitting, _("Done")), spacing=22
    )
    return card(line, margin=8)


def _reinforcements(sitting: PageState) -> QWidget:
    army, title = sitting.view.reinforced, _("Reinforcements")

    def field(troop: Troop) -> Item:
        write = sitting.later(setup.set_units, army, troop)
        count = Stepper(f"reinforce-{troop.name}", f"{army}: {troop}", lambda: sitting.table.units[army][troop], write)
        return column(label(str(troop)), count, spacing=0)

    armies = {each: f"{roster.front}: {each}" for each, roster in ROSTERS.items()}
    choice = ChoiceBox("reinforced", title, armies, lambda: army, sitting.reinforce)
    limit = label(_("up to {limit} units", limit=ROSTERS[army].limit), "muted")
    troops = list(sitting.table.units[army])
    fields = grid((map(field, troops[start : start + 4]) for start in range(0, len(troops), 4)), stretching=4)
    head = column(label(title, "heading"), limit, spacing=0)
    return card(row(head, choice, fields, None, _close(sitting, _("Done")), spacing=12), margin=8)


def _scenarios(sitting: PageState) -> QWidget:
    def begin(scenario: Scenario) -> None:
        if sitting.start_over(scenarios.begin, scenario):
            sitting.view.reinforced = Army.GRANDE_ARMEE
            sitting.turn_to(Tab.DIPLOMACY)

    def offer(scenario: Scenario) -> Item:
        start = scenarios.starts()[scenario]
        vp = ", ".join(f"{power}\N{NO-BREAK SPACE}{start.vp[power]}" for power in Nation)
        text = label(_("From turn {turn}. VP: {vp}", turn=start.turn, vp=vp), "muted", wrap=True)
        return column(
            button(str(scenario), partial(begin, scenario), name=f"scenario-{scenario.name}"), text, None, spacing=2
        )

    offers = row(*map(offer, Scenario))
    for index in range(len(Scenario)):
        offers.setStretch(index, 1)
    head = row(label(_("Which scenario do you play?"), "heading"), None, _close(sitting, _("Cancel")))
    return card(head, offers, label(str(scenarios.SOURCE), "muted", wrap=True), spacing=6)
