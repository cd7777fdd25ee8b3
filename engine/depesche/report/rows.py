"""A report's orders as rows in the current language, for every form that shows them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from depesche.base.i18n import _, listed, ngettext
from depesche.board.places import Power, Province
from depesche.report.report import Miswritten, Report
from depesche.rules.orders import Order
from depesche.rules.phase import Season, Step
from depesche.rules.reasons import Why
from depesche.rules.results import Outcome, TurnResult


@dataclass(frozen=True)
class OrderRow:
    text: str
    failed: bool  # the club underlines these
    explanation: str
    order: Order | None  # None if it was unreadable
    place: Province | None


@dataclass(frozen=True)
class PowerRows:
    power: Power
    moves: tuple[OrderRow, ...]
    retreats: tuple[OrderRow, ...]
    adjustments: tuple[OrderRow, ...]
    centres: tuple[Province, ...]
    gained: tuple[Province, ...]
    lost: tuple[Province, ...]
    eliminated: bool  # in this turn
    lapsed: str  # about builds that were not made; empty if there are none

    @property
    def gains_and_losses(self) -> list[str]:
        gains = [_("Gains {centres}", centres=listed(self.gained))] if self.gained else []
        return gains + ([_("Loses {centres}", centres=listed(self.lost))] if self.lost else [])


def power_rows(report: Report) -> list[PowerRows]:
    """For each power that was in the game when the turn began."""
    result = report.result
    before, after = (result.before, result.after) if result else (report.position, report.position)
    found = []
    for power in before.survivors:
        moves, retreats, adjustments = (
            [outcome for outcome in result.outcomes(step) if outcome.power is power] if result else [] for step in Step
        )
        miswritten = [item for item in report.bulletin.miswritten if item.power is power]
        had, has = before.centres_of(power), after.centres_of(power)
        found.append(
            PowerRows(
                power,
                tuple(_move_rows(moves, miswritten)),
                tuple(map(_row, retreats)),
                tuple(map(_row, adjustments)),
                tuple(has),
                tuple(centre for centre in has if centre not in had),
                tuple(centre for centre in had if centre not in has),
                power not in after.survivors,
                _lapsed_builds(result, power) if result else "",
            )
        )
    return found


def _lapsed_builds(result: TurnResult, power: Power) -> str:
    after, count = result.after, result.after.surplus(power)
    had_winter = result.turn.season is Season.AUTUMN and after.phase.turn != result.turn
    if count <= 0 or not had_winter or after.is_over:
        return ""
    if after.free_build_sites(power):
        return ngettext("{n} build lapses", "{n} builds lapse", count)
    return ngettext("{n} build lapses for want of room", "{n} builds lapse for want of room", count)


def _move_rows(outcomes: Sequence[Outcome], miswritten: Sequence[Miswritten]) -> Iterator[OrderRow]:
    unreadable = [item for item in miswritten if item.order is None]
    as_written = {item.order: item.text for item in miswritten}
    for outcome in outcomes:
        place = outcome.order.unit.province
        instead = next((item for item in unreadable if item.unit is place), None) if not outcome.ordered else None
        if instead:
            unreadable.remove(instead)
            yield OrderRow(
                instead.text, True, "; ".join([_("unreadable, so the unit holds"), *_fate(outcome)]), None, place
            )
        else:
            yield _row(outcome, as_written.get(outcome.order, ""))
    for item in unreadable:
        yield OrderRow(item.text, True, _("unreadable"), None, item.unit)


def _row(outcome: Outcome, written: str = "") -> OrderRow:
    reason = outcome.reason
    parts = [] if outcome.ordered or reason.why is Why.FORCED_REMOVAL else [_("no order")]
    if reason.illegal:
        parts.append(_("impossible: {reason}", reason=reason))
    elif not reason.goes_without_saying and reason != outcome.dislodged:
        parts.append(str(reason))
    explanation = "; ".join([*parts, *_fate(outcome)])
    return OrderRow(
        written or str(outcome.order), not outcome.succeeded, explanation, outcome.order, outcome.order.unit.province
    )


def _fate(outcome: Outcome) -> list[str]:
    dislodged = [str(outcome.dislodged)] if outcome.dislodged else []
    return [*dislodged, _("disbanded, with nowhere to retreat")] if outcome.destroyed else dislodged
