"""Several mails of one power as one order sheet."""

from collections.abc import Sequence
from dataclasses import replace

from depesche.house.house_rules import Revisions
from depesche.notation.sheet import Entry, OrderSheet, RetreatList, Unreadable, all_lines, only_lines, unit_of


def combine(sheets: Sequence[OrderSheet], revisions: Revisions) -> OrderSheet:
    """The orders and the vote that count after these mails, the oldest first."""
    combined = OrderSheet()
    for sheet in (sheet.certain for sheet in sheets):
        vote = combined.draw_vote if sheet.draw_vote is None else sheet.draw_vote
        replaces = sheet.replaces_orders
        if replaces is None:  # what is void cancels nothing
            lines = all_lines((*sheet.moves, *sheet.retreats, *sheet.adjustments))
            is_read = sheet.standard_retreat or not all(isinstance(line, Unreadable) for line in lines)
            replaces = revisions is Revisions.REPLACE and is_read
        # Unread text may be about anything, so no later mail settles it.
        unread = (*combined.unread, *sheet.unread)
        combined = replace(_amended(OrderSheet() if replaces else combined, sheet), draw_vote=vote, unread=unread)
    return combined


def last_orders(sheet: OrderSheet) -> list[Entry]:
    return list({entry.order.unit.province: entry for entry in sheet.moves if isinstance(entry, Entry)}.values())


def _amended(old: OrderSheet, new: OrderSheet) -> OrderSheet:
    # A new readable order also settles an old question about its unit.
    ordered = {entry.order.unit.province for entry in last_orders(new)}
    named = {unit for line in all_lines(new.retreats) if isinstance(line, RetreatList) and (unit := unit_of(line))}
    has_adjustments = not all(isinstance(line, Unreadable) for line in all_lines(new.adjustments))
    return OrderSheet(
        (*(entry for entry in old.moves if unit_of(entry) not in ordered), *new.moves),
        (*only_lines(old.retreats, lambda line: unit_of(line) not in named), *new.retreats),
        old.standard_retreat or new.standard_retreat,
        (*new.adjustments, *(() if has_adjustments else old.adjustments)),
    )
