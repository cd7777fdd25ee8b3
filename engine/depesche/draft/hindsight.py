"""What became of a player's own retreats, builds and removals. No report shows it, so it is worked out again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from depesche.base.i18n import _, listed, ngettext
from depesche.board.places import Power
from depesche.draft.game import Draft, PlayerGame, Received
from depesche.house.adjusting import choose_adjustments
from depesche.house.deliberation import BranchTrace, Layer
from depesche.house.facts import Facts
from depesche.house.retreating import choose_retreats
from depesche.house.revisions import combine
from depesche.notation.sheet import Conditional, Entry, Instruction, Line
from depesche.notation.writer import branch_heading
from depesche.reading.reader import read_orders
from depesche.rules.legality import check_build
from depesche.rules.orders import Build, Disband, Order
from depesche.rules.phase import Step
from depesche.rules.reasons import Reason
from depesche.rules.results import PhaseResult


@dataclass(frozen=True)
class Insight:
    step: Step
    text: str


def verdict_on(trace: BranchTrace) -> str:
    names = {"branch": branch_heading(trace.branch, trace.is_first).rstrip(":")}
    verdict = _("“{branch}” applies", **names) if trace.applied else _("“{branch}” does not apply", **names)
    return ": ".join(filter(None, (verdict, "; ".join(map(str, trace.grounds)))))


def hindsight(game: PlayerGame, received: Received, power: Power) -> list[Insight]:
    phases, rules = received.phases, received.report.game.house
    layers = []
    for phase in phases:
        draft = game.drafts.get((power, phase.before.phase), Draft())
        # A player may have copied his draft by hand, so without an export it is the best that is known.
        sheets = [read_orders(text, phase.before, power).sheet for text in draft.exported or (draft.text,) if text]
        layers += [Layer(phase.before.phase.step, combine(sheets, rules.revisions))] if sheets else []
    found: list[Insight] = []
    for number, phase in enumerate(phases):
        step = phase.before.phase.step
        own = [layer for layer in layers if layer.step <= step]
        if step is Step.MOVES or (step is Step.RETREATS and not phase.before.dislodged_of(power)):
            continue
        choose = choose_retreats if step is Step.RETREATS else choose_adjustments
        chosen = choose(Facts(phases[:number], phase.before, power), own, rules, True)
        texts = [*map(verdict_on, chosen.traces), *_disagreement(phase, power, chosen.orders)]
        if step is Step.ADJUSTMENTS:
            texts += [*_unused_builds(phase, power, own, chosen.traces), *_lapsed(phase, power)]
        found += [Insight(step, text) for text in texts]
    result = received.report.result
    if result and result.is_complete and phases[-1].before.phase.step is not Step.ADJUSTMENTS:
        builds = [order for layer in layers for order in _builds(layer.sheet.adjustments, ())]
        found += [Insight(Step.ADJUSTMENTS, _not_due(builds))] if builds else []
    return found


def _disagreement(phase: PhaseResult, power: Power, meant: Sequence[Order]) -> Iterator[str]:
    given = phase.orders.get(power, [])
    if missing := [order for order in meant if order not in given and not isinstance(order, Disband)]:
        yield _("By your draft it would have been {orders}. The report has otherwise.", orders=listed(missing))


def _builds(instructions: Sequence[Instruction], traces: Sequence[BranchTrace]) -> list[Build]:
    """Those that were on the list: plain ones, and those of the branches that applied."""
    applied = [trace.branch for trace in traces if trace.applied]
    lines: list[Line] = []
    for one in instructions:
        bodies = (branch.body for branch in one.branches if branch in applied) if isinstance(one, Conditional) else ()
        lines += [line for body in bodies for line in body] if isinstance(one, Conditional) else [one]
    return list(dict.fromkeys(one.order for one in lines if isinstance(one, Entry) and isinstance(one.order, Build)))


def _unused_builds(
    phase: PhaseResult, power: Power, layers: Sequence[Layer], traces: Sequence[BranchTrace]
) -> Iterator[str]:
    spare = []
    for build in (order for layer in layers for order in _builds(layer.sheet.adjustments, traces)):
        checked = check_build(phase.before, power, build)
        if isinstance(checked, Reason) and phase.before.adjustments_due(power) > 0:
            yield _("{order} went unused: {reason}.", order=build, reason=checked)
        elif checked not in phase.orders.get(power, []):
            spare.append(build)
    if spare:
        is_full = len(phase.orders.get(power, [])) >= phase.before.adjustments_due(power)
        yield _not_due(spare) if is_full else _("Not built: {orders}.", orders=listed(spare))


def _not_due(builds: Sequence[Build]) -> str:
    return _("Unused, as no further build was due: {orders}.", orders=listed(builds))


def _lapsed(phase: PhaseResult, power: Power) -> Iterator[str]:
    built = sum(one.power is power and one.succeeded and isinstance(one.order, Build) for one in phase.outcomes)
    if (left := phase.before.adjustments_due(power) - built) > 0:
        yield ngettext("{n} build that was due has lapsed.", "{n} builds that were due have lapsed.", left)
