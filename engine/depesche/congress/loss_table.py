"""How many losses a total on the DRM track inflicts."""

import json
from bisect import bisect_right
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.base.resources import resource

UNCONFIRMED = Text("The loss table is unconfirmed: it was derived, not read from a printed board.")
HIGHEST_THRESHOLD = 99


@dataclass(frozen=True)
class LossTable:
    thresholds: tuple[int, ...]
    """The lowest total that inflicts one loss, two losses, and so on."""

    def __post_init__(self) -> None:
        if not self.thresholds:
            raise DepescheError(_("The loss table needs at least one column with a loss."))
        for low, high in pairwise(self.thresholds):
            if low >= high:
                raise DepescheError(_("The loss table must rise: {high} cannot follow {low}.", low=low, high=high))
        if self.thresholds[0] < 1 or self.thresholds[-1] > HIGHEST_THRESHOLD:
            raise DepescheError(_("The loss table takes totals from 1 to {most}.", most=HIGHEST_THRESHOLD))

    def __str__(self) -> str:
        return "  ".join(f"[{span}: {losses}]" for losses, span in enumerate(self.spans()))

    def losses(self, total: int) -> int:
        return bisect_right(self.thresholds, total)

    def spans(self) -> list[str]:
        """The totals of each column, as people write them."""
        middle = [f"{low}–{high - 1}" if high - low > 1 else str(low) for low, high in pairwise(self.thresholds)]
        return [f"≤ {self.thresholds[0] - 1}", *middle, f"≥ {self.thresholds[-1]}"]


@cache
def shipped_loss_table() -> LossTable:
    return LossTable(tuple(json.loads(resource("congress", "losses.json").read_bytes())["thresholds"]))
