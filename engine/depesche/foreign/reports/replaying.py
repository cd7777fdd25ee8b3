"""Playing a reported turn by the rules, and holding each of its claims against the outcome."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from depesche.base.i18n import _, listed
from depesche.board.places import Power, Province
from depesche.foreign.reports.as_reported import after_adjustments, after_moves, after_reported_retreats
from depesche.foreign.reports.entries import DEFEATS, Claim, Notes
from depesche.foreign.reports.reported_orders import ReportedOrder, read_reported
from depesche.foreign.reports.transcript import TurnText
from depesche.rules.adjudication import adjudicate
from depesche.rules.legality import retreat_options
from depesche.rules.orders import Build, Disband, Hold, Move, Order, Remove
from depesche.rules.phase import Phase, Step
from depesche.rules.position import Position
from depesche.rules.reasons import Why
from depesche.rules.results import Outcome, PhaseResult


@dataclass
class Findings:
    unread: list[str] = field(default_factory=list)
    differences: list[str] = field(default_factory=list)  # between the report and the rules
    disputed: list[Order] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # what the report is silent about
    has_compared: bool = False


class Replay:
    """With `follows_the_gm`, a phase whose results are disputed ends as the report says."""

    def __init__(
        self,
        start: Position,
        text: TurnText,
        marks_failures: bool,
        until: Phase | None = None,
        knows_the_centres: bool = True,
        follows_the_gm: bool = False,
    ) -> None:
        self.position, self.phases, self.findings = start, list[PhaseResult](), Findings()
        self.grave_gaps: list[str] = []  # those that are likely to leave the position wrong
        self._text, self._follows_the_gm, self._is_a_programs = text, follows_the_gm, marks_failures
        self._given = given = read_reported(text.orders, start)
        self.findings.unread += given.unread
        self._left = list(given.orders)
        # Where successes are marked too, a move without a mark says nothing.
        fails = any(one.is_failed and isinstance(one.order, Move) for one in given.orders)
        succeeds = any(Claim.SUCCEEDED in one.notes.claims for one in given.orders)
        self._silence_is_success = marks_failures or (fails and not succeeds)
        self._fates = self._fates_by_place(start)
        for step in Step:
            is_due = self.position.phase == Phase(start.phase.turn, step) and not self.position.is_over
            goes_on = until is not None and until > self.position.phase
            if step is Step.ADJUSTMENTS and not knows_the_centres:
                self._adjust_unchecked()
            elif is_due and ((orders := self._take(step)) or goes_on or self._is_passed(step)):
                self._play(orders)
        self.findings.unread += [one.text for one in self._left if not self._is_destroyed(one)]

    def _fates_by_place(self, start: Position) -> dict[Province, Notes]:
        fates = {one.place: one.notes for one in self._given.of(Step.MOVES) if one.notes.claims & DEFEATS}
        for fate in self._text.fates:
            places = [place for place in fate.place.places if place in start.units or place in start.dislodged]
            if len(places) == 1:
                fates[places[0]] = fates.get(places[0], Notes()) | fate.notes
            else:
                self.findings.unread.append(fate.text)
        return fates

    def _claims(self, place: Province) -> frozenset[Claim]:
        return self._fates.get(place, Notes()).claims

    def _take(self, step: Step) -> list[ReportedOrder]:
        """A unit's second move can be its retreat, and a disband its removal."""
        taken: dict[tuple[Power, Province], ReportedOrder] = {}
        extra = []
        for one in self._left[:]:
            beaten = self.position.dislodged.get(one.place)
            is_retreat = isinstance(one.order, Move | Disband) and beaten is not None and beaten.power is one.power
            is_removal = isinstance(one.order, Disband) and not self._is_destroyed(one)
            if not (one.step is step if step is Step.MOVES else is_retreat if step is Step.RETREATS else True):
                continue
            if step is Step.ADJUSTMENTS and not (one.step is step or is_removal):
                continue
            own = replace(one, order=Remove(one.order.unit)) if step is Step.ADJUSTMENTS and is_removal else one
            first = taken.setdefault((one.power, one.place), own)
            if first.order == own.order:
                self._left.remove(one)
            elif Claim.ILLEGAL in own.notes.claims | first.notes.claims:
                extra.append(own)
                self._left.remove(one)
        orders = [*taken.values(), *extra]
        may_still = (place for place in self.position.dislodged if Claim.MAY_RETREAT in self._claims(place))
        if step is Step.RETREATS and not {*may_still} <= {one.place for one in orders}:
            self._left += orders
            return []
        return orders

    def _is_destroyed(self, one: ReportedOrder) -> bool:
        destroyed = (out.order.unit.province for phase in self.phases for out in phase.outcomes if out.destroyed)
        return isinstance(one.order, Disband) and one.place in destroyed

    def _is_passed(self, step: Step) -> bool:
        """Whether the report shows that this phase is over, although it has no order for it."""
        if step is Step.ADJUSTMENTS:
            return bool(self._text.waived or self._given.waiving)
        gone = all(Claim.DESTROYED in self._claims(place) for place in self.position.dislodged)
        return gone or any(one.step > step for one in self._left)

    def _play(self, reported: list[ReportedOrder]) -> None:
        before, orders = self.position, dict[Power, list[Order]]()
        for one in reported:
            orders.setdefault(one.power, []).extend([one.order] if one.was_given else [])
        result = adjudicate(before, orders)
        self.phases.append(result)
        self.findings.gaps += self._gaps(result, reported)
        known = len(self.findings.differences)
        succeeded = {one: self._compare(one, result) for one in reported}
        if before.phase.step is Step.MOVES:
            self.findings.differences += self._wrong_fates(result)
        self.position = result.after
        if self._follows_the_gm and len(self.findings.differences) > known:
            done = [one for one, worked in succeeded.items() if worked]
            if before.phase.step is Step.MOVES:
                gone = {place for place in self._fates if Claim.DESTROYED in self._claims(place)}
                self.position = after_moves(result, done, gone) or result.after
            else:
                ending = after_reported_retreats if before.phase.step is Step.RETREATS else after_adjustments
                self.position = ending(before, done)

    def _compare(self, one: ReportedOrder, result: PhaseResult) -> bool:
        """Returns whether it succeeded according to the report."""
        outcome = _outcome_of(one, result)
        self.findings.has_compared |= isinstance(one.order, Disband) and self._silence_is_success
        if outcome is None or not one.was_given:
            return False
        claimed = self._claimed(one, outcome)
        if claimed is None and isinstance(one.order, Move) and outcome.reason.illegal:
            text = _("{order}: not marked as failed in the report; by the rules, {reason}")
            self.findings.differences.append(text.format(order=outcome.order, reason=outcome.reason))
        elif claimed is None and isinstance(one.order, Move | Build | Remove):
            self.findings.gaps.append(_("The text does not say of every order whether it succeeded."))
        self.findings.has_compared |= claimed is not None
        if claimed not in (None, outcome.succeeded):
            names = {"order": outcome.order, "reason": outcome.reason}
            self.findings.disputed.append(outcome.order)
            self.findings.differences.append(
                _("{order}: succeeds in the report; by the rules, {reason}", **names)
                if claimed
                else _("{order}: fails in the report; by the rules, {reason}", **names)
            )
        return outcome.succeeded if claimed is None else claimed

    def _claimed(self, one: ReportedOrder, outcome: Outcome) -> bool | None:
        """GMs differ on how they mark supports and convoys, so of those only a cut is compared."""
        claims = one.notes.claims
        if isinstance(one.order, Move | Build | Remove):
            is_beaten = isinstance(one.order, Move) and claims & DEFEATS
            if one.is_failed or is_beaten:
                return False
            is_result = one.step is not Step.MOVES and not outcome.succeeded and outcome.reason.illegal
            return True if Claim.SUCCEEDED in claims or self._silence_is_success or is_result else None
        if Claim.CUT in claims or (isinstance(one.order, Hold) and Claim.FAILED in claims):
            return False
        is_beaten_or_cut = outcome.reason.why in (Why.SUPPORT_CUT, Why.DISLODGED)
        return True if Claim.SUCCEEDED in claims and is_beaten_or_cut else None

    def _wrong_fates(self, result: PhaseResult) -> Iterator[str]:
        beaten = {one.order.unit.province for one in result.outcomes if one.dislodged}
        for place, notes in self._fates.items():
            unit, after = result.before.units.get(place), result.after
            options = {one.province for one in retreat_options(after, unit)} if unit and after.dislodged else set()
            named = {at for symbol in notes.options for at in symbol.places}
            agrees = options <= named and all(options & {*symbol.places} for symbol in notes.options)
            if unit and place not in beaten:
                yield _("{unit} is dislodged in the report, but not by the rules", unit=unit)
            elif unit and notes.options and not agrees:
                places = listed([one.code for one in sorted(options)]) or "–"
                yield _("{unit} has other retreats in the report; by the rules: {places}", unit=unit, places=places)

    def _gaps(self, result: PhaseResult, reported: list[ReportedOrder]) -> Iterator[str]:
        before, step = result.before, result.before.phase.step
        if step is Step.ADJUSTMENTS:
            for power in before.survivors:
                told = sum(one.power is power and not one.is_failed for one in reported)
                due = before.adjustments_due(power)
                waived = (due if power in self._given.waiving else self._text.waived.get(power, 0)) if due > 0 else 0
                if told + waived < abs(due):
                    gap = _("The text lacks a build or removal of {power}.", power=power)
                    if due < 0 or (power in self._text.tallied and not told + waived):
                        self.grave_gaps.append(gap)
                    yield gap
            return
        for one in reported if step is Step.MOVES else ():
            unit = before.units.get(one.place)
            if unit and one.order.unit.kind not in (None, unit.kind) and not one.is_failed:
                self.grave_gaps.append(_("“{line}”, but the unit there is {unit}.", line=one.text, unit=unit))
                yield self.grave_gaps[-1]
        told_of = {(one.power, one.place) for one in reported}
        units = (before.units if step is Step.MOVES else before.dislodged).values()
        silent = [unit for unit in units if (unit.power, unit.province) not in told_of]
        if silent := [
            unit for unit in silent if step is Step.MOVES or Claim.DESTROYED not in self._claims(unit.province)
        ]:
            gap = _("The text has no order for {units}.", units=listed(silent))
            # Programs name every unit, so a line was lost. An excerpt is plain to see.
            self.grave_gaps += [gap] if self._is_a_programs and len(silent) < len(told_of) else []
            yield gap

    def _adjust_unchecked(self) -> None:
        """Builds and removals cannot be judged by centres that are a guess."""
        if not self.position.dislodged and (orders := self._take(Step.ADJUSTMENTS)) and self.phases:
            winter = replace(self.position, phase=Phase(self.phases[0].before.phase.turn, Step.ADJUSTMENTS))
            self.position = after_adjustments(winter, [one for one in orders if not one.is_failed])


def _outcome_of(one: ReportedOrder, result: PhaseResult) -> Outcome | None:
    own = [out for out in result.outcomes if (out.power, out.order.unit.province) == (one.power, one.place)]
    ordered = [out for out in own if out.ordered and type(out.order) is type(one.order)]
    return next((out for out in ordered if out.order == one.order), next(iter(ordered), None))
