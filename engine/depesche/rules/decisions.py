"""Solves yes-or-no decisions that depend on each other, with partial information (DATC, section 5.E).

Each open decision is judged once optimistically and once pessimistically, and is settled when both agree.
"""

from collections.abc import Callable, Sequence


class Decision:
    __slots__ = ("consulted", "value")

    value: bool | None
    consulted: bool

    def holds(self, optimistic: bool) -> bool:
        """Its value or, while it is open, the assumption asked for."""
        if self.value is None:
            self.consulted = True
            return optimistic
        return self.value

    def judge(self, optimistic: bool) -> bool:
        raise NotImplementedError


def solve(decisions: Sequence[Decision], break_cycle: Callable[[set[Decision]], None]) -> None:
    """Settle them all. `break_cycle` must settle some of a group that waits for nothing but itself."""
    while pending := [decision for decision in decisions if decision.value is None]:
        stuck = True
        for decision in pending:
            best = decision.judge(True)
            if not best or decision.judge(False):
                decision.value = best
                stuck = False
        if stuck:
            break_cycle(_closed_cycle(pending))
        decisions = pending


def _closed_cycle(pending: list[Decision]) -> set[Decision]:
    waits_for = {}
    for decision in pending:
        for other in pending:
            other.consulted = False
        decision.judge(True)
        decision.judge(False)
        waits_for[decision] = [other for other in pending if other.consulted]

    def reach(start: Decision) -> set[Decision]:
        found = [start]
        for decision in found:
            found += [other for other in waits_for[decision] if other not in found]
        return set(found)

    # The smallest reach contains no smaller one, so all its members wait for each other.
    return min(map(reach, pending), key=len)
