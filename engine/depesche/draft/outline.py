"""Retreats or adjustments as lists to edit. Unlike a mail, an outline can hold a branch that is still empty."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, TypeVar

from depesche.notation.conditions import Condition
from depesche.notation.sheet import Branch, Choice, Conditional, Ending, Entry, Instruction, Line, RetreatList, Waiver
from depesche.rules.orders import Build
from depesche.rules.units import Unit

Item = TypeVar("Item")
Block = tuple[Branch, ...]  # a chain that ends in "else", or one branch without a condition for plain lines
_EMPTY = Branch(None, ())


class Slot(NamedTuple):
    block: int
    branch: int = 0


def is_plain(block: Block) -> bool:
    return len(block) == 1


def moved(items: Sequence[Item], origin: int, target: int) -> tuple[Item, ...]:
    rest = list(items)
    rest.insert(target, rest.pop(origin))
    return tuple(rest)


def without(items: Sequence[Item], index: int) -> tuple[Item, ...]:
    return (*items[:index], *items[index + 1 :])


def _swapped(items: Sequence[Item], index: int, new: Item) -> tuple[Item, ...]:
    return (*items[:index], new, *items[index + 1 :])


@dataclass(frozen=True)
class Outline:
    blocks: tuple[Block, ...]

    @classmethod
    def of(cls, instructions: Sequence[Instruction]) -> "Outline":
        blocks: list[Block] = []
        for _conditional, group in groupby(instructions, lambda one: isinstance(one, Conditional)):
            run = list(group)
            blocks += [_closed(one.branches) for one in run if isinstance(one, Conditional)]
            if lines := tuple(one for one in run if not isinstance(one, Conditional)):
                blocks.append((Branch(None, lines),))
        return cls(tuple(blocks) if any(map(is_plain, blocks)) else (*blocks, (_EMPTY,)))

    @property
    def instructions(self) -> tuple[Instruction, ...]:
        return tuple(instruction for block in self.blocks for instruction in _instructions(block))

    @property
    def plain_slot(self) -> Slot:
        return Slot(max(number for number, block in enumerate(self.blocks) if is_plain(block)))

    def has(self, slot: Slot) -> bool:
        return slot.block < len(self.blocks) and slot.branch < len(self.blocks[slot.block])

    def body(self, slot: Slot) -> tuple[Line, ...]:
        return self.blocks[slot.block][slot.branch].body

    def with_body(self, slot: Slot, body: Sequence[Line]) -> "Outline":
        block = self.blocks[slot.block]
        return self._with(slot.block, _swapped(block, slot.branch, replace(block[slot.branch], body=tuple(body))))

    def with_new_chain(self, condition: Condition) -> "Outline":
        return Outline((*self.blocks, (Branch(condition, ()), _EMPTY)))

    def with_condition(self, slot: Slot, condition: Condition) -> "Outline":
        """Changes the branch's condition. At the closing "else" it adds an "else if" above it."""
        block = self.blocks[slot.block]
        if block[slot.branch].condition is None:
            return self._with(slot.block, (*block[:-1], Branch(condition, ()), block[-1]))
        return self._with(slot.block, _swapped(block, slot.branch, replace(block[slot.branch], condition=condition)))

    def without_branch(self, slot: Slot) -> "Outline":
        """The last condition takes its "else" along."""
        block = without(self.blocks[slot.block], slot.branch)
        return Outline(without(self.blocks, slot.block)) if is_plain(block) else self._with(slot.block, block)

    def with_block_moved(self, origin: int, target: int) -> "Outline":
        return Outline(moved(self.blocks, origin, target))

    def with_line(self, slot: Slot, line: Line) -> "Outline":
        """Adds a build, removal or waiver, or takes it out if it is there. A waiver stays last."""
        body = self.body(slot)
        if line in body:
            return self.with_body(slot, [other for other in body if other != line])
        return self.with_body(slot, sorted((*body, line), key=lambda one: isinstance(one, Waiver)))

    def choices_of(self, slot: Slot, unit: Unit) -> tuple[Choice, ...]:
        lists = (line for line in self.body(slot) if isinstance(line, RetreatList))
        return tuple(choice for line in lists if line.unit.province is unit.province for choice in line.choices)

    def with_choices(self, slot: Slot, unit: Unit, choices: Sequence[Choice]) -> "Outline":
        """The unit's one list in this branch. Disbanding ends a list, so it stays last."""
        body = self.body(slot)
        own = [n for n, one in enumerate(body) if isinstance(one, RetreatList) and one.unit.province is unit.province]
        rest: list[Line] = [line for number, line in enumerate(body) if number not in own]
        if choices:
            ranked = tuple(sorted(choices, key=lambda choice: choice is Ending.DISBAND))
            rest.insert(own[0] if own else len(rest), RetreatList(unit.name, ranked))
        return self.with_body(slot, rest)

    def with_choice(self, slot: Slot, unit: Unit, choice: Choice) -> "Outline":
        """Adds it to the unit's list, or takes it out if it is there."""
        choices = self.choices_of(slot, unit)
        toggled = [other for other in choices if other != choice] if choice in choices else [*choices, choice]
        return self.with_choices(slot, unit, toggled)

    def tried_before(self, chain: int) -> int | None:
        """The first block of plain lines above the chain that is about the same thing, and so may leave it unused."""
        topics = {_topic(line) for branch in self.blocks[chain] for line in branch.body}
        above = () if is_plain(self.blocks[chain]) else enumerate(self.blocks[:chain])
        return next((n for n, block in above if is_plain(block) and topics & set(map(_topic, block[0].body))), None)

    def _with(self, number: int, block: Block) -> "Outline":
        return Outline(_swapped(self.blocks, number, block))


def _topic(line: Line) -> object:
    if isinstance(line, RetreatList):
        return line.unit.province
    return type(line.order) if isinstance(line, Entry) else Build if isinstance(line, Waiver) else line


def _closed(branches: Block) -> Block:
    return branches if branches[-1].condition is None else (*branches, _EMPTY)


def _instructions(block: Block) -> Iterator[Instruction]:
    if is_plain(block):
        yield from block[0].body
    elif filled := [number for number, branch in enumerate(block) if branch.body]:
        yield Conditional(block[: filled[-1] + 1])
