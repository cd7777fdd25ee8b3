"""What a mail leaves open: retreats, builds and removals that could fall due and are not named."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from depesche.base.i18n import _, listed, ngettext
from depesche.board.places import Location, Province
from depesche.draft.order_warnings import OrderWarning
from depesche.draft.threats import Threats
from depesche.draft.worksheet import Worksheet
from depesche.notation.conditions import Condition, Due, IsDislodged, Test, due_in_words
from depesche.notation.sheet import Conditional, Ending, Entry, Instruction, Line, RetreatList, Waiver, all_lines
from depesche.rules.legality import check_build, retreat_options, step_to
from depesche.rules.orders import Build, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.units import Unit

Named = frozenset[Province]
Knowledge = Callable[[Test], bool | None]  # whether a test holds, apart from its negation; None if it depends


def open_decisions(work: Worksheet, threats: Threats) -> list[OrderWarning]:
    winter = (_open_builds(work, threats), _open_removals(work, threats))
    retreats = () if work.sheet.standard_retreat else _open_retreats(work, threats.endangered)
    # While retreats are awaited, the player's first mail may well have settled the winter.
    is_early = work.position.phase.step is Step.RETREATS
    return [*retreats, *(replace(one, is_hint=one.is_hint or is_early) for one in winter if one)]


def retreat_places(position: Position, unit: Unit) -> list[Location]:
    """Where the unit could be told to retreat: before the moves, any neighbour may turn out to be free."""
    return retreat_options(position, unit) if position.phase.step is Step.RETREATS else unit.steps()


def _open_retreats(work: Worksheet, endangered: Sequence[Unit]) -> Iterator[OrderWarning]:
    waiting = work.position.phase.step is Step.RETREATS
    bare, partly = [], []
    for unit in endangered:
        possible = frozenset(place.province for place in retreat_places(work.position, unit))
        ways = _retreat_ways(work, unit, possible)
        unnamed = {place for way in ways for place in possible - way}
        if not unnamed or (waiting and all(ways)):
            continue
        if all(ways):
            text = _(
                "{unit} may be left with only {places}, which you have not named.", unit=unit, places=_either(unnamed)
            )
        elif any(ways):
            text = _("You have named a retreat for {unit} only under some conditions.", unit=unit)
        else:
            bare.append(unit)
            continue
        partly.append(OrderWarning(text, (unit.province,), Step.RETREATS, is_hint=all(ways)))
    if bare:
        yield OrderWarning(_without_retreat(bare, waiting), tuple(unit.province for unit in bare), Step.RETREATS)
    yield from partly


def _without_retreat(units: Sequence[Unit], waiting: bool) -> str:
    count, names = len(units), listed(units)
    if waiting:
        return ngettext(
            "{units} is dislodged; say where it shall retreat.",
            "{units} are dislodged; say where they shall retreat.",
            count,
            units=names,
        )
    return ngettext(
        "{units} can be dislodged; you have not said where it shall retreat.",
        "{units} can be dislodged; you have not said where they shall retreat.",
        count,
        units=names,
    )


def _retreat_ways(work: Worksheet, unit: Unit, possible: Named) -> list[Named]:
    def named_in(line: Line) -> Iterable[Province]:
        if not isinstance(line, RetreatList) or line.unit.province is not unit.province:
            return ()
        if Ending.DISBAND in line.choices:
            return possible
        steps = (step_to(unit, choice) for choice in line.choices if isinstance(choice, Location))
        return possible & {step.province for step in steps if isinstance(step, Location)}

    def knows(test: Test) -> bool | None:
        return True if isinstance(test, IsDislodged) and test.unit.province is unit.province else None

    return _ways(work.sheet.retreats, named_in, knows)


def _open_builds(work: Worksheet, threats: Threats) -> OrderWarning | None:
    position = work.position
    at_best = Position(position.board, position.phase, {}, dict.fromkeys(threats.sites, work.power))

    def named_in(line: Line) -> Iterable[Province]:
        if isinstance(line, Entry) and isinstance(line.order, Build):
            return [line.order.unit.province] if isinstance(check_build(at_best, work.power, line.order), Build) else []
        return threats.sites if isinstance(line, Waiver) else ()

    cases = _cases(work, named_in, range(1, threats.most_builds + 1))
    if short := [(due, len(way)) for due, way in cases if len(way) < due]:
        due, named = max(short, key=lambda case: (case[0], -case[1]))
        return _shortfall(work, due, named)
    for due, way in cases:
        if len(way & threats.sure_sites) < due and threats.sites - way:
            places = {"named": _either(way - threats.sure_sites), "spare": _either(threats.sites - way)}
            text = _("{named} may not be free to build in. Name {spare} too, or waive further builds.", **places)
            return OrderWarning(text, step=Step.ADJUSTMENTS, is_hint=True)
    return None


def _open_removals(work: Worksheet, threats: Threats) -> OrderWarning | None:
    position = work.position
    own = {unit.province for unit in (*position.units_of(work.power), *position.dislodged_of(work.power))}

    def named_in(line: Line) -> Iterable[Province]:
        return own & {line.order.unit.province} if isinstance(line, Entry) and isinstance(line.order, Remove) else ()

    cases = _cases(work, named_in, range(-threats.most_removals, 0))
    if short := [(due, len(way)) for due, way in cases if len(way) < min(-due, len(own))]:
        return _shortfall(work, *min(short))
    return None


def _shortfall(work: Worksheet, due: int, named: int) -> OrderWarning:
    """`named` is what the list covers in the worst case. Once the turn waits for adjustments, their number is known."""
    kind = Build if due > 0 else Remove
    lines = sum(isinstance(line, Entry) and isinstance(line.order, kind) for line in all_lines(work.sheet.adjustments))
    if work.position.phase.step is Step.ADJUSTMENTS:
        return OrderWarning(_("{due} due, {named} named.", due=due_in_words(due), named=named), step=Step.ADJUSTMENTS)
    if lines <= named:
        cover = _("{named} named", named=named)
    elif named:
        cover = _("but your list covers only {named} in every case", named=named)
    else:
        cover = _("but it may be that nothing on your list applies")
    text = ngettext("Up to {due}, {cover}.", "Up to {due}, {cover}.", abs(due), due=due_in_words(due), cover=cover)
    return OrderWarning(text, step=Step.ADJUSTMENTS)


def _cases(work: Worksheet, named_in: Callable[[Line], Iterable[Province]], counts: range) -> list[tuple[int, Named]]:
    def knowing(due: int) -> Knowledge:
        return lambda test: test.fits(due) if isinstance(test, Due) else None

    if work.position.phase.step is Step.ADJUSTMENTS:
        counts = counts[-1:] if counts and counts[0] > 0 else counts[:1]
    return [(due, way) for due in counts for way in _ways(work.sheet.adjustments, named_in, knowing(due))]


def _ways(
    instructions: Sequence[Instruction], named_in: Callable[[Line], Iterable[Province]], knows: Knowledge
) -> list[Named]:
    """What is named on each way through the conditions."""
    ways: set[Named] = {frozenset()}
    for instruction in instructions:
        bodies = _bodies(instruction, knows) if isinstance(instruction, Conditional) else [(instruction,)]
        ways = {way.union(*map(named_in, body)) for body in bodies for way in ways}
    return sorted(ways, key=sorted)


def _bodies(chain: Conditional, knows: Knowledge) -> Iterator[tuple[Line, ...]]:
    for branch in chain.branches:
        if branch.condition is not None and not isinstance(branch.condition, Condition):
            break  # unreadable, which voids it
        holds = True if branch.condition is None else branch.condition.verdict(knows)
        if holds is not False:
            yield branch.body
        if holds:
            return
    yield ()


def _either(places: Iterable[Province]) -> str:
    *first, last = (place.code for place in sorted(places))
    return f"{', '.join(first)} {_('or')} {last}" if first else last
