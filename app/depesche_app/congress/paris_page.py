from collections.abc import Iterator
from functools import partial

from depesche.base.i18n import _, listed
from depesche.congress import paris, setup
from depesche.congress.board import Army, Front, Space
from depesche.congress.events import LogEvent, Setting
from depesche.congress.pieces import Nation, Side
from depesche.congress.state import TableEnding
from depesche_app.congress.controls import ChoiceBox, Holder, Stepper, dyed, segments, show_values
from depesche_app.congress.page_state import CongressPage, PageState
from depesche_app.congress.paris_drawing import City
from depesche_app.kit.widgets import Item, banner, button, card, column, label, row, scrolled


class ParisPage(CongressPage):
    def __init__(self, sitting: PageState) -> None:
        super().__init__(sitting)
        self._other: Army | None = None
        self._count = 1
        self._city = City(sitting.table)
        self._entry, self._control, self._surrender = Holder(), Holder(), Holder()
        self._entering = button(
            _("The Grande Armée enters Paris"),
            sitting.later(setup.place_army, Front.A, Side.FRANCE, Space.PARIS),
            "primary",
            name="enter-paris",
        )
        garrison = Stepper(
            "garrison", Setting.GARRISON, lambda: sitting.table.garrison, sitting.later(setup.set_garrison)
        )
        right = column(
            card(
                label(str(Army.GRANDE_ARMEE), "heading"),
                self._entry,
                row(label(str(Setting.GARRISON)), garrison, None, self._entering),
                spacing=6,
            ),
            card(*self._redeployment(), spacing=6),
            card(self._control),
            card(label(_("Napoleon's surrender"), "heading"), self._surrender, None, spacing=6),
        )
        right.setStretch(3, 1)
        both = row(card(self._city), scrolled(right), spacing=12)
        both.setStretch(0, 2)
        both.setStretch(1, 3)
        self.setLayout(both)

    def refresh(self) -> None:
        table = self.sitting.table
        self._city.show_table(table)
        self._entering.setVisible(not paris.entrenched(table))
        if paris.entrenched(table):
            text = _(
                "It is in Paris and never leaves. It also fights for fronts B, C and F once their French army is gone."
            )
        else:
            text = _(
                "Once in Paris it never leaves. On entering it takes in the French units there (now {count}) "
                "up to 16; the rest go to the force pool.",
                count=paris.units_waiting(table),
            )
        self._entry.put(label(text, "muted", wrap=True))
        self._control.put(*self._control_items())
        self._surrender.put(*self._surrender_items())
        show_values(self)

    def _redeployment(self) -> Iterator[Item]:
        act, grande = self.sitting.act, Army.GRANDE_ARMEE
        places: dict[Army | None, object] = {None: Setting.POOL}
        places |= {army: army for army in paris.FRENCH_ARMIES if army is not grande}
        count = Stepper("redeploy-count", _("Units"), lambda: self._count, partial(setattr, self, "_count"), live=True)
        other = ChoiceBox(
            "redeploy-place", _("Redeployment"), places, lambda: self._other, partial(setattr, self, "_other")
        )
        away = button(_("Send there"), lambda: act(paris.redeploy, grande, self._other, self._count), name="send")
        here = button(
            _("Fetch from there"), lambda: act(paris.redeploy, self._other, grande, self._count), name="fetch"
        )
        yield row(
            label(_("Redeployment"), "heading"),
            None,
            label(_("In Paris the Grande Armée keeps at least four units."), "muted"),
        )
        yield row(label(_("Units")), count, other, away, here, None)

    def _control_items(self) -> Iterator[Item]:
        table = self.sitting.table
        holder, allies = paris.controller(table), paris.armies_in_paris(table, Side.ALLIES)
        title = label(str(Setting.PARIS_CONTROL), "heading")
        if paris.control_is_open(table):
            choose = self.sitting.later(setup.set_paris_control)
            yield row(title, None, segments("control", Setting.PARIS_CONTROL, Side, holder, choose))
            text = _("Allies stand in Paris without the Grande Armée. The rules at hand leave control to you.")
        else:
            yield row(title, None, dyed(holder, holder, "heading"))
            there = paris.entrenched(table)
            text = (
                _("Paris stays French while the Grande Armée is there.")
                if there
                else _("No allied army stands in Paris.")
            )
        if allies:
            text += " " + _("Allies in the city: {armies}.", armies=listed(allies))
        yield label(text, "muted", wrap=True)

    def _surrender_items(self) -> Iterator[Item]:
        table = self.sitting.table
        if table.ending is TableEnding.SURRENDER:
            yield banner(str(LogEvent.SURRENDER), "bad")
            return
        rule = _(
            "Napoleon surrenders if the Grande Armée falls below four units in Paris while France does not lead in VP."
        )
        yield label(rule, "muted", wrap=True)
        rival = paris.best_rival(table)
        score = {"france": table.vp[Nation.FRANCE], "rival": rival, "vp": table.vp[rival]}
        if paris.france_leads(table):
            yield banner(
                _("France leads with {france} VP against {rival} with {vp}, so Napoleon fights on.", **score), "good"
            )
        else:
            text = _("France does not lead: {france} VP against {rival} with {vp}.", **score)
            yield banner(text, "bad" if paris.entrenched(table) else "warn")
        lose = button(_("Lose a unit outside a battle"), self.sitting.later(paris.lose_unit), name="lose-unit")
        lose.setEnabled(not table.ending)
        yield row(lose, None)
