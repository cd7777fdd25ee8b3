"""What comes of following a power's instructions through one phase."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.house.facts import Facts
from depesche.notation.conditions import Condition
from depesche.notation.remarks import Remark
from depesche.notation.sheet import Branch, Conditional, Instruction, Line, OrderSheet, Unreadable
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche.rules.units import Unit


@dataclass(frozen=True, slots=True)
class Layer:
    """Instructions, with the phase that they answered. A later layer only fills what the earlier ones leave open."""

    step: Step
    sheet: OrderSheet


@dataclass(frozen=True, slots=True)
class Finding:
    """A question, an open decision or a notice about one power."""

    power: Power
    remark: Remark
    unit: Unit | None = None  # for an open retreat
    count: int = 0  # for open builds or, below zero, removals


@dataclass(frozen=True, slots=True)
class BranchTrace:
    """A branch that was tried. This is private: no report shows it."""

    power: Power
    step: Step
    branch: Branch
    is_first: bool
    applied: bool
    grounds: tuple[Text, ...]


@dataclass
class Deliberation:
    orders: list[Order] = field(default_factory=list)
    obstacles: list[Finding] = field(default_factory=list)
    notices: list[Finding] = field(default_factory=list)
    traces: list[BranchTrace] = field(default_factory=list)

    def lines_that_apply(
        self, instructions: Sequence[Instruction], facts: Facts, matters: Callable[[Line], bool]
    ) -> Iterator[tuple[Line, Unreadable | None]]:
        """From the top, each line that still matters; with it, any unreadable condition above it."""
        for instruction in instructions:
            if not isinstance(instruction, Conditional):
                if matters(instruction):
                    yield instruction, None
            elif any(matters(line) for branch in instruction.branches for line in branch.body):
                yield from (pair for pair in self._taken(instruction, facts) if matters(pair[0]))

    def _taken(self, chain: Conditional, facts: Facts) -> list[tuple[Line, Unreadable | None]]:
        for number, branch in enumerate(chain.branches):
            condition = branch.condition
            if isinstance(condition, Unreadable):
                return [(line, condition) for later in chain.branches[number:] for line in later.body]
            applied = condition is None or facts.holds(condition)
            grounds = facts.grounds(condition) if isinstance(condition, Condition) else ()
            self.traces.append(
                BranchTrace(facts.power, facts.position.phase.step, branch, number == 0, applied, grounds)
            )
            if applied:
                return [(line, None) for line in branch.body]
        return []
