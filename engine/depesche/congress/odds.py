"""The exact chances of a battle, counted in the 1,296 rolls of four dice."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from depesche.base.i18n import _, language, ngettext
from depesche.congress.loss_table import LossTable
from depesche.congress.pieces import Side

ROLLS = 1296
WITHDRAWAL = -6
_WAYS_TO_ROLL = {total: 6 - abs(total - 7) for total in range(2, 13)}


@dataclass(frozen=True)
class Odds:
    ahead: dict[Side, int]
    """Rolls in which that side inflicts more."""
    equal: int
    suffered: dict[Side, dict[int, int]]
    """Rolls by the number of losses that the side takes."""
    withdrawing: Side | None

    def victories(self, side: Side) -> int:
        return 0 if side is self.withdrawing else self.ahead[side]

    @property
    def without_victor(self) -> int:
        return self.ahead[self.withdrawing] if self.withdrawing else 0


def odds(
    drm: dict[Side, int], table: LossTable, withdrawing: Side | None = None, strength: dict[Side, int] | None = None
) -> Odds:
    """`drm` is without the withdrawal's modifier. Given its `strength`, no side loses more than it has."""
    shift = WITHDRAWAL if withdrawing else 0
    ahead = dict.fromkeys(Side, 0)
    suffered = {side: Counter[int]() for side in Side}
    for french, allied in product(_WAYS_TO_ROLL, repeat=2):
        ways = _WAYS_TO_ROLL[french] * _WAYS_TO_ROLL[allied]
        rolls = {Side.FRANCE: french, Side.ALLIES: allied}
        inflicted = {side: table.losses(drm[side] + shift + rolls[side]) for side in Side}
        for side in Side:
            losses = inflicted[side.other]
            suffered[side][min(losses, strength[side]) if strength else losses] += ways
            if inflicted[side] > losses:
                ahead[side] += ways
    by_losses = {side: dict(sorted(counts.items())) for side, counts in suffered.items()}
    return Odds(ahead, ROLLS - sum(ahead.values()), by_losses, withdrawing)


def percent(rolls: int) -> str:
    figure = f"{100 * rolls / ROLLS:.1f}"
    return f"{figure.replace('.', ',')}\N{NO-BREAK SPACE}%" if language() == "de" else f"{figure}%"


@dataclass(frozen=True)
class OddsRow:
    """One line of a table that compares several cases."""

    title: str
    rolls: list[int]
    favours: Side | None = None


def case_title(case: Odds) -> str:
    if not case.withdrawing:
        return _("Both stand")
    return _("France withdraws") if case.withdrawing is Side.FRANCE else _("Allies withdraw")


def outcome_rows(cases: list[Odds]) -> list[OddsRow]:
    rows = [
        OddsRow(_("French victory"), [case.victories(Side.FRANCE) for case in cases], Side.FRANCE),
        OddsRow(_("Allied victory"), [case.victories(Side.ALLIES) for case in cases], Side.ALLIES),
        OddsRow(_("Equal losses"), [case.equal for case in cases]),
    ]
    if any(case.withdrawing for case in cases):
        rows.append(OddsRow(_("No victor"), [case.without_victor for case in cases]))
    return rows


def loss_rows(cases: list[Odds]) -> list[OddsRow]:
    return [
        OddsRow(_loss_title(side, losses), [case.suffered[side].get(losses, 0) for case in cases], side.other)
        for side in Side
        for losses in sorted({losses for case in cases for losses in case.suffered[side]})
    ]


def _loss_title(side: Side, losses: int) -> str:
    if side is Side.FRANCE:
        return ngettext("France takes {n} loss", "France takes {n} losses", losses)
    return ngettext("Allies take {n} loss", "Allies take {n} losses", losses)
