"""Several mails of one power as one order sheet."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from depesche.board.places import Province
from depesche.house.house_rules import Revisions
from depesche.notation.sheet import Conditional, Entry, Instruction, OrderSheet, all_lines, unit_of


def combine(sheets: Sequence[OrderSheet], revisions: Revisions) -> OrderSheet:
    """The orders and the vote that count after these mails, the oldest first."""
    combined = OrderSheet()
    for sheet in sheets:
        vote = combined.draw_vote if sheet.draw_vote is None else sheet.draw_vote
        if sheet.has_orders:
            combined = _amended(combined if revisions is Revisions.AMEND else OrderSheet(), sheet)
        combined = replace(combined, draw_vote=vote)
    return combined


def last_orders(sheet: OrderSheet) -> list[Entry]:
    return list({entry.order.unit.province: entry for entry in sheet.moves if isinstance(entry, Entry)}.values())


def _amended(old: OrderSheet, new: OrderSheet) -> OrderSheet:
    # A new readable order also settles an old question about its unit.
    ordered = {entry.order.unit.province for entry in last_orders(new)}
    named = {unit for line in all_lines(new.retreats) if (unit := unit_of(line))}
    return OrderSheet(
        (*(entry for entry in old.moves if unit_of(entry) not in ordered), *new.moves),
        (*_without(old.retreats, named), *new.retreats),
        old.standard_retreat or new.standard_retreat,
        new.adjustments or old.adjustments,
    )


def _without(instructions: Sequence[Instruction], units: Container[Province]) -> Iterator[Instruction]:
    for instruction in instructions:
        if isinstance(instruction, Conditional):
            branches = tuple(
                replace(branch, body=tuple(line for line in branch.body if unit_of(line) not in units))
                for branch in instruction.branches
            )
            if any(branch.body for branch in branches):
                yield Conditional(branches)
        elif unit_of(instruction) not in units:
            yield instruction
