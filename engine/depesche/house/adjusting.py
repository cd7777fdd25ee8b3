"""A power's builds or removals from its lines."""

from collections.abc import Sequence

from depesche.base.i18n import Text
from depesche.board.places import Province
from depesche.house.deliberation import Deliberation, Finding, Layer
from depesche.house.facts import Facts
from depesche.house.house_rules import HouseRules, MissingInstructions
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import Entry, Line, Unreadable, Waiver
from depesche.rules.legality import check_order
from depesche.rules.orders import Build, Remove
from depesche.rules.phase import Step
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit


def choose_adjustments(facts: Facts, layers: Sequence[Layer], rules: HouseRules, force: bool) -> Deliberation:
    chooser = _AdjustmentChooser(facts, force)
    for layer in layers:
        chooser.follow(layer)
    return chooser.finish(waits=not force and rules.missing_instructions is MissingInstructions.WAIT)


class _AdjustmentChooser:
    def __init__(self, facts: Facts, force: bool) -> None:
        self._facts, self._force = facts, force
        self._position, self._power = facts.position, facts.power
        due = self._position.adjustments_due(self._power)
        self._kind = Build if due > 0 else Remove
        # A power without centres has no choice: all its units go.
        self._open = abs(due) if self._position.centres_of(self._power) else 0
        self._question: Remark | None = None
        self._result = Deliberation()

    def follow(self, layer: Layer) -> None:
        for line, hidden_by in self._result.lines_that_apply(layer.sheet.adjustments, self._facts, self._matters):
            if doubt := hidden_by or (line if isinstance(line, Unreadable) else None):
                if not self._force and not doubt.voided:
                    self._question = self._question or doubt.question
                    return
            elif isinstance(line, Waiver):
                self._open = 0
            elif isinstance(line, Entry):
                self._take(line, layer.step)

    def finish(self, waits: bool) -> Deliberation:
        count = self._open if self._kind is Build else -self._open
        if self._open and self._question:
            self._result.obstacles.append(Finding(self._power, self._question, count=count))
        elif self._open and waits:
            if self._kind is Build:
                text = Text("Builds neither used nor waived: {count}.", count=self._open)
            else:
                text = Text("Removals still to be named: {count}.", count=self._open)
            self._result.obstacles.append(Finding(self._power, Remark(Level.OPEN_DECISION, text), count=count))
        return self._result

    def _matters(self, line: Line) -> bool:
        if isinstance(line, Entry):
            return self._open > 0 and isinstance(line.order, self._kind)
        kind = line.kind if isinstance(line, Unreadable) else Build
        return self._open > 0 and kind in (None, self._kind)

    def _take(self, entry: Entry, named_at: Step) -> None:
        order = entry.order
        if isinstance(order, Remove):
            unit = self._unit_named(entry, named_at)
            if unit is None:
                return
            order = Remove(unit.name)
        checked = check_order(self._position, self._power, order)
        taken = {order.unit.province for order in self._result.orders}
        if not isinstance(checked, Reason) and checked.unit.province not in taken:
            self._result.orders.append(checked)
            self._open -= 1

    def _unit_named(self, entry: Entry, named_at: Step) -> Unit | None:
        """The unit that stood there when the line was written, wherever it is now."""
        place: Province | None = entry.order.unit.province
        since = [phase for phase in self._facts.played if phase.before.phase.step >= named_at]
        then = since[0].before if since else self._position
        own_then = {unit.province for unit in (*then.units_of(self._power), *then.dislodged_of(self._power))}
        if place not in own_then:
            unit = self._own_unit_at(place)
            if unit:
                text = Text(
                    "No own unit began the turn there, so {unit}, which stands there now, is removed.", unit=unit
                )
                self._result.notices.append(Finding(self._power, Remark(Level.NOTICE, text, entry.span)))
            return unit
        for phase in since:
            own = (
                one for one in phase.outcomes if one.power is self._power and one.unit and one.unit.province is place
            )
            if outcome := next(own, None):
                if outcome.arrival:
                    place = outcome.arrival.province
                elif outcome.destroyed or phase.before.phase.step is Step.RETREATS:
                    return None
        return self._own_unit_at(place)

    def _own_unit_at(self, place: Province | None) -> Unit | None:
        unit = self._position.units.get(place) if place else None
        return unit if unit and unit.power is self._power else None
