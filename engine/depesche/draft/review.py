from collections.abc import Iterable
from dataclasses import dataclass

from depesche.board.places import Province
from depesche.draft.open_decisions import open_decisions
from depesche.draft.order_warnings import OrderWarning, mismatches, remarks_on_text, unordered_units
from depesche.draft.threats import Threats, threats_to
from depesche.draft.worksheet import Worksheet


@dataclass(frozen=True)
class Review:
    """Everything that a player should know about his draft before he sends it."""

    threats: Threats
    unordered: tuple[OrderWarning, ...]
    faults: tuple[OrderWarning, ...]
    open_decisions: tuple[OrderWarning, ...]

    @classmethod
    def of(cls, work: Worksheet) -> "Review":
        threats = threats_to(work.position, work.power, work.legal_orders)
        faults = (*remarks_on_text(work), *mismatches(work))
        return cls(threats, tuple(unordered_units(work)), faults, tuple(open_decisions(work, threats)))

    @property
    def warnings(self) -> tuple[OrderWarning, ...]:
        return tuple(sorted((*self.unordered, *self.faults, *self.open_decisions), key=lambda warning: warning.is_hint))


def warning_count(warnings: Iterable[OrderWarning]) -> int:
    return sum(not warning.is_hint for warning in warnings)


def by_place(warnings: tuple[OrderWarning, ...]) -> dict[Province, str]:
    texts: dict[Province, list[str]] = {}
    for warning in warnings:
        for place in () if warning.is_hint else warning.places:
            texts.setdefault(place, []).append(warning.text)
    return {place: "\n".join(lines) for place, lines in texts.items()}
