"""What is readable in a mail, but probably not what its writer wants."""

from collections.abc import Iterator

from depesche.base.i18n import Text
from depesche.board.places import Location, Province
from depesche.notation.ambiguous_names import Namer
from depesche.notation.remarks import Level, Remark, Span
from depesche.notation.sheet import Entry, OrderSheet, RetreatList, all_lines
from depesche.rules.legality import check_build, check_movement, step_to
from depesche.rules.orders import Build, Convoy, Order, Support
from depesche.rules.phase import Season, Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import UnitName

Found = Iterator[tuple[Text, Span]]


def notices_on(sheet: OrderSheet, namer: Namer) -> list[Remark]:
    found = (*_on_moves(sheet, namer), *_on_retreats(sheet, namer), *_on_adjustments(sheet, namer))
    return [Remark(Level.NOTICE, text, span) for text, span in found]


def _on_moves(sheet: OrderSheet, namer: Namer) -> Found:
    latest: dict[Province, Entry] = {}
    for entry in sheet.moves:
        if not isinstance(entry, Entry):
            continue
        if earlier := latest.get(entry.order.unit.province):
            yield Text("A later order for {unit} takes the place of this one.", unit=earlier.order.unit), earlier.span
        latest[entry.order.unit.province] = entry
        checked = check_movement(namer.position, namer.power, entry.order)
        if isinstance(checked, Reason):
            yield _impossible(checked), entry.span
        else:
            for name in _names_in(entry.order):
                yield from _on_name(namer, name, entry.span)


def _names_in(order: Order) -> list[UnitName]:
    others = [order.supported] if isinstance(order, Support) else [order.army] if isinstance(order, Convoy) else []
    return [order.unit, *others]


def _on_name(namer: Namer, name: UnitName, span: Span) -> Found:
    unit = namer.unit_at(name.province)
    if unit and (name.kind not in (None, unit.kind) or name.location not in (unit.location, unit.province.whole)):
        yield Text("{written} is read as {unit}, the unit that stands there.", written=name, unit=unit), span


def _impossible(reason: Reason) -> Text:
    return Text("Impossible: {reason}.", reason=reason)


def _on_retreats(sheet: OrderSheet, namer: Namer) -> Found:
    for line in all_lines(sheet.retreats):
        if not isinstance(line, RetreatList):
            continue
        unit = namer.unit_at(line.unit.province)
        if unit is None or unit.power is not namer.power:
            yield Text("{power} has no unit in {place}.", power=namer.power, place=line.unit.province), line.span
            continue
        yield from _on_name(namer, line.unit, line.span)
        for choice in line.choices:
            if isinstance(choice, Location) and isinstance(reason := step_to(unit, choice), Reason):
                yield _impossible(reason), line.span


def _on_adjustments(sheet: OrderSheet, namer: Namer) -> Found:
    position = namer.position
    # Which centres will be owned and free is not known before the moves.
    at_best = Position(position.board, position.phase, {}, dict.fromkeys(position.board.centres, namer.power))
    for line in all_lines(sheet.adjustments):
        if not isinstance(line, Entry):
            continue
        if position.phase.turn.season is Season.SPRING:
            yield Text("Builds and removals in a spring mail are ignored."), line.span
        elif isinstance(line.order, Build):
            known = position if position.phase.step is Step.ADJUSTMENTS else at_best
            if isinstance(reason := check_build(known, namer.power, line.order), Reason):
                yield _impossible(reason), line.span
        elif namer.owns_unit_at(line.order.unit.province):
            yield from _on_name(namer, line.order.unit, line.span)
        else:
            text = Text(
                "No unit of {power} stands in {place} now; this removes the one that gets there, if any.",
                power=namer.power,
                place=line.order.unit.province,
            )
            yield text, line.span
