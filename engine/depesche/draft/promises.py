"""What a player keeps to himself about a turn's negotiations. No mail is made from any of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from depesche.board.places import Power
from depesche.draft.what_if import Guess
from depesche.house.facts import is_meant
from depesche.rules.orders import Order
from depesche.rules.results import TurnResult


@dataclass(frozen=True)
class Dealings:
    promises: tuple[Guess, ...] = ()  # moves; one a unit at most
    notes: str = ""

    def promised_by(self, power: Power) -> list[Order]:
        return [promise.order for promise in self.promises if promise.power is power]

    def with_promises(self, promises: Iterable[Guess]) -> "Dealings":
        """Of several for one unit, the last counts."""
        return replace(self, promises=tuple({one.order.unit.province: one for one in promises}.values()))


@dataclass(frozen=True)
class PromiseCheck:
    promise: Guess
    given: Order | None  # None if the unit got no order
    is_kept: bool  # by giving the order, whatever came of it


def check_promises(dealings: Dealings, result: TurnResult) -> list[PromiseCheck]:
    checks = []
    for promise in dealings.promises:
        outcomes = (one for one in result.outcomes(promise.step) if one.unit and one.power is promise.power)
        if outcome := next((one for one in outcomes if one.order.unit.province is promise.order.unit.province), None):
            # A miswritten order looks like the promised one, and is the oldest way to break a promise.
            is_kept = is_meant(promise.order, outcome.order) and not outcome.reason.illegal
            checks.append(PromiseCheck(promise, outcome.order if outcome.ordered else None, is_kept))
    return checks
