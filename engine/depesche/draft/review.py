from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from depesche.board.places import Province
from depesche.draft.dead_ends import dead_ends
from depesche.draft.open_decisions import open_decisions
from depesche.draft.order_warnings import OrderWarning, mismatches, remarks_on_text, still_ordered, unordered_units
from depesche.draft.threats import Threats, threats_to
from depesche.draft.worksheet import Worksheet
from depesche.rules.orders import Order
from depesche.tactics.verdicts import Safety, Verdicts


@dataclass(frozen=True)
class Review:
    """Everything that a player should know about his draft before he sends it."""

    threats: Threats
    unordered: tuple[OrderWarning, ...]
    faults: tuple[OrderWarning, ...]
    open_decisions: tuple[OrderWarning, ...]
    in_force: tuple[Order, ...] = ()  # from earlier mails, for units that have no order now

    @classmethod
    def of(cls, work: Worksheet, verdicts: Verdicts | None = None) -> "Review":
        """Without `verdicts`, any unit counts as endangered that a count of strengths cannot clear."""
        threats = threats_to(work.position, work.power, work.legal_orders)
        if verdicts:
            unsafe = (one for one in threats.endangered if verdicts.units[one.province].safety is not Safety.SAFE)
            threats = replace(threats, endangered=tuple(unsafe))
        faults = (*remarks_on_text(work), *mismatches(work))
        undecided = (*open_decisions(work, threats), *dead_ends(work, threats))
        for other in work.partners:
            faults += _of_partner(other, remarks_on_text(other))
            its_threats = threats_to(other.position, other.power, other.legal_orders)
            undecided += _of_partner(other, (*open_decisions(other, its_threats), *dead_ends(other, its_threats)))
        return cls(threats, tuple(unordered_units(work)), faults, undecided)

    def after_sending(self, work: Worksheet, in_force: Sequence[Order]) -> "Review":
        """A unit that an earlier mail has ordered does not hold."""
        if not in_force:
            return self
        unordered = (*unordered_units(work, [order.unit.province for order in in_force]), *map(still_ordered, in_force))
        return replace(self, unordered=unordered, in_force=tuple(in_force))

    @property
    def warnings(self) -> tuple[OrderWarning, ...]:
        return tuple(sorted((*self.unordered, *self.faults, *self.open_decisions), key=lambda warning: warning.is_hint))


def _of_partner(work: Worksheet, warnings: Iterable[OrderWarning]) -> tuple[OrderWarning, ...]:
    return tuple(replace(one, text=f"{work.power}: {one.text}", respelling=None, power=work.power) for one in warnings)


def warning_count(warnings: Iterable[OrderWarning]) -> int:
    return sum(not warning.is_hint for warning in warnings)


def by_place(warnings: tuple[OrderWarning, ...]) -> dict[Province, str]:
    texts: dict[Province, list[str]] = {}
    for warning in warnings:
        for place in () if warning.is_hint else warning.places:
            texts.setdefault(place, []).append(warning.text)
    return {place: "\n".join(lines) for place, lines in texts.items()}
