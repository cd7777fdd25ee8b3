"""Bringing the referee in line with the real board."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from depesche.base.i18n import _, ngettext
from depesche.congress import setup
from depesche.congress.board import ROSTERS, Army, Front
from depesche.congress.events import Setting
from depesche.congress.loss_table import UNCONFIRMED, shipped_loss_table
from depesche.congress.pieces import Nation, Side, Troop
from depesche_app.congress.controls import ChoiceBox, Holder, Stepper, Switch, dyed, grid, show_values
from depesche_app.congress.fronts import FrontsView
from depesche_app.congress.page_state import CongressPage, Drawer, PageState
from depesche_app.kit.widgets import Item, button, card, column, label, pill, row, scrolled


def austria_switches(sitting: PageState) -> Iterator[Item]:
    at_war, generalissimo = sitting.later(setup.set_austria_at_war), sitting.later(setup.set_generalissimo)
    yield Switch("at-war", Setting.AUSTRIA_AT_WAR, lambda: sitting.table.austria_at_war, at_war)
    yield Switch("generalissimo", Setting.GENERALISSIMO, lambda: sitting.table.generalissimo, generalissimo)


class SetupPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self.fronts = FrontsView(sitting.table, movable=True)
        self.fronts.chosen.connect(sitting.choose_front)
        self.fronts.army_dropped.connect(sitting.later(setup.place_army))
        self._armies, self._losses = Holder(spacing=6), Holder(spacing=4)
        left = column(card(self.fronts, margin=8), card(self._losses, margin=10), spacing=10)
        left.setStretch(0, 1)
        right = column(card(self._armies, None), row(self._game(), self._pools(), spacing=10), spacing=10)
        right.setStretch(0, 1)
        both = row(left, right, spacing=12)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        self.setLayout(column(scrolled(both)))

    def refresh(self) -> None:
        table, front = self.sitting.table, self.sitting.view.front
        self.fronts.show_table(table, front)
        self._armies.put_for(
            (front, table.austria_at_war, [list(units) for units in table.units.values()]), partial(self._front, front)
        )
        self._losses.put_for(len(table.loss_table.thresholds), self._loss_table)
        show_values(self)

    def _front(self, front: Front) -> Iterator[Item]:
        yield row(
            label(str(front), "heading"), None, label(_("Click a front to edit it; drag an army to move it."), "muted")
        )
        both = row(*(self._side(front, side) for side in Side), spacing=24)
        both.setStretch(0, 1)
        both.setStretch(1, 1)
        yield both

    def _side(self, front: Front, side: Side) -> Item:
        sitting = self.sitting
        title = _("French side") if side is Side.FRANCE else str(side)
        place = ChoiceBox(
            f"place-{side.name}",
            title,
            {space: space for space in front.spaces},
            lambda: sitting.table.positions[front][side],
            sitting.later(setup.place_army, front, side),
        )
        place.setEnabled(len(front.spaces) > 1)
        return column(row(dyed(title, side), None, place), *map(self._army, front.armies(side)), None, spacing=6)

    def _army(self, army: Army) -> Item:
        sitting, roster = self.sitting, ROSTERS[army]

        def line(troop: Troop) -> list[Item]:
            write = sitting.later(setup.set_units, army, troop)
            name = f"units-{army.name}-{troop.name}"
            title = _("Fleets (up to {limit})", limit=roster.fleets) if troop is Troop.FLEET else str(troop)
            return [label(title), Stepper(name, f"{army}: {troop}", lambda: sitting.table.units[army][troop], write)]

        head = row(label(str(army), "strong"), None, label(_("up to {limit} units", limit=roster.limit), "muted"))
        lines = column(head, grid(map(line, sitting.table.units[army]), spacing=0), spacing=2)
        if army is Army.BOHEMIA and not sitting.table.austria_at_war:
            lines.addWidget(label(_("In Vienna until Austria is at war."), "muted"))
        return lines

    def _game(self) -> QWidget:
        sitting = self.sitting

        def vp(power: Nation) -> list[Item]:
            title = f"{Setting.VP} {power}"
            write = self.sitting.later(setup.set_vp, power)
            return [dyed(title, power, ""), Stepper(f"vp-{power.name}", title, lambda: sitting.table.vp[power], write)]

        turn = Stepper("turn", Setting.TURN, lambda: sitting.table.turn, self.sitting.later(setup.set_turn))
        scenario = button(_("Scenario…"), partial(sitting.pull, Drawer.SCENARIOS), "quiet")
        return card(
            row(label(_("State of play"), "heading"), None, scenario),
            grid([[label(str(Setting.TURN)), turn], *map(vp, Nation)], spacing=1),
            *austria_switches(sitting),
            spacing=4,
        )

    def _pools(self) -> QWidget:
        def line(troop: Troop) -> list[Item]:
            write = self.sitting.later(setup.set_pool, troop)
            pool = Stepper(
                f"pool-{troop.name}", f"{Setting.POOL}: {troop}", lambda: self.sitting.table.pools[troop], write
            )
            return [label(str(troop)), pool]

        unknown = _("Their starting sizes are not at hand, so an empty pool forbids no reinforcement.")
        troops = list(Troop)
        half = len(troops) // 2
        rows = (line(left) + line(right) for left, right in zip(troops[:half], troops[half:], strict=True))
        return card(
            label(_("Force pools"), "heading"),
            grid(rows, spacing=1),
            label(unknown, "muted", wrap=True),
            None,
            spacing=4,
        )

    def _loss_table(self) -> Iterator[Item]:
        sitting = self.sitting

        def threshold(index: int) -> Item:
            def write(total: int) -> None:
                old = sitting.table.loss_table.thresholds
                sitting.act(setup.set_loss_table, (*old[:index], total, *old[index + 1 :]))

            title = ngettext("{n} loss from", "{n} losses from", index + 1)
            field = Stepper(f"threshold-{index + 1}", title, lambda: sitting.table.loss_table.thresholds[index], write)
            return column(label(title), field, spacing=2)

        reset = button(
            _("Restore the derived figures"),
            sitting.later(setup.set_loss_table, shipped_loss_table().thresholds),
            "quiet",
            name="restore-table",
        )
        yield row(label(str(Setting.LOSS_TABLE), "heading"), pill(_("unconfirmed"), "warn"), None, reset)
        yield label(f"{UNCONFIRMED} " + _("Compare it with your DRM track."), "muted", wrap=True)
        yield row(*map(threshold, range(len(sitting.table.loss_table.thresholds))), None, spacing=18)
