from dataclasses import dataclass

from depesche.board.places import Province
from depesche.draft.open_decisions import gaps
from depesche.draft.order_warnings import Caution, mismatches, remarks_on_text, unordered_units
from depesche.draft.threats import Foresight, foresee
from depesche.draft.worksheet import Worksheet


@dataclass(frozen=True)
class Review:
    """Everything that a player should know about his draft before he sends it."""

    foresight: Foresight
    unordered: tuple[Caution, ...]
    faults: tuple[Caution, ...]
    gaps: tuple[Caution, ...]

    @classmethod
    def of(cls, work: Worksheet) -> "Review":
        foresight = foresee(work.position, work.power, work.legal_orders)
        faults = (*remarks_on_text(work), *mismatches(work))
        return cls(foresight, tuple(unordered_units(work)), faults, tuple(gaps(work, foresight)))

    @property
    def cautions(self) -> tuple[Caution, ...]:
        return tuple(sorted((*self.unordered, *self.faults, *self.gaps), key=lambda caution: caution.is_hint))


def by_place(cautions: tuple[Caution, ...]) -> dict[Province, str]:
    texts: dict[Province, list[str]] = {}
    for caution in cautions:
        for place in () if caution.is_hint else caution.places:
            texts.setdefault(place, []).append(caution.text)
    return {place: "\n".join(lines) for place, lines in texts.items()}
