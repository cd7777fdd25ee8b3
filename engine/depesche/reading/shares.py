"""One player's sheet, parted among his powers."""

from dataclasses import replace

from depesche.board.places import Power
from depesche.notation.ambiguous_names import Namer
from depesche.notation.sheet import Entry, Line, OrderSheet, Unreadable, only_lines, unit_of
from depesche.reading.clauses import SetPhrase
from depesche.reading.sheet_builder import Built
from depesche.rules.orders import Build


def part_sheet(built: Built, namer: Namer) -> dict[Power, OrderSheet]:
    """A line that may be any power's goes to all, and counts for the one that can carry it out."""
    speakers = {id(line): clause.speaker for clause, lines in built.read_as.items() for line in lines}

    def owner(line: Line) -> Power | None:
        place = unit_of(line)
        is_build = (
            isinstance(line.order, Build)
            if isinstance(line, Entry)
            else isinstance(line, Unreadable) and line.kind is Build
        )
        found = place and (namer.builder_in(place) if is_build else namer.owner_at(place))
        return found or speakers.get(id(line))

    def share(power: Power) -> OrderSheet:
        def is_its(line: Line) -> bool:
            return owner(line) in (None, power)

        return replace(
            built.sheet,
            # A report prints an impossible move once.
            moves=tuple(line for line in built.sheet.moves if (owner(line) or namer.power) is power),
            retreats=tuple(only_lines(built.sheet.retreats, is_its)),
            adjustments=tuple(only_lines(built.sheet.adjustments, is_its)),
            standard_retreat=False,
        )

    shares = {power: share(power) for power in namer.side}
    said_by = {clause.speaker for clause in built.read_as if clause.meaning is SetPhrase.STANDARD_SENTENCE}
    if built.sheet.standard_retreat:
        # The sentence alone must not pass for the orders of a power that the mail leaves out.
        ordered = [power for power, sheet in shares.items() if sheet.has_orders] or namer.side
        meant = {*said_by, *(ordered if None in said_by else ())}
        shares = {power: replace(sheet, standard_retreat=power in meant) for power, sheet in shares.items()}
    return shares
