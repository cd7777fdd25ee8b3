"""The position that a report lists, and where it differs from the one that its orders lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from depesche.base.i18n import _
from depesche.board.places import Province
from depesche.foreign.reports.entries import Claim, Topic, UnitText
from depesche.foreign.reports.listed_units import placed, unit_of
from depesche.foreign.reports.transcript import UnitListing
from depesche.foreign.saved_game import barring_all_but
from depesche.rules.next_phase import after_retreats
from depesche.rules.phase import Step
from depesche.rules.position import Position


def listed_position(blank: Position, listing: UnitListing, fates: Sequence[UnitText], unread: list[str]) -> Position:
    """Without owners."""
    beaten = {}
    for fate in fates:
        named = (unit for unit in listing.units if unit.province in fate.place.places and unit.kind is fate.kind)
        if unit := unit_of(fate.power, fate) if fate.power else next(named, None):
            beaten[unit] = fate
        else:
            unread.append(fate.text)
    units, crowded_out = placed(listing.units, beaten)
    unread += map(str, crowded_out)
    waiting = {unit.province: unit for unit, fate in beaten.items() if Claim.DESTROYED not in fate.notes.claims}
    phase = replace(blank.phase, step=Step.RETREATS) if waiting else blank.phase
    options = {unit.province: fate.notes.options for unit, fate in beaten.items() if unit.province in waiting}
    allowed = {place: {at for one in named for at in one.places} for place, named in options.items() if named}
    return barring_all_but(replace(blank, phase=phase, units=units, dislodged=waiting), allowed)


def overlaid(played: Position, listing: UnitListing, fates: Sequence[UnitText], unread: list[str]) -> Position:
    """The played position with whatever the report lists in its place."""
    position = played
    if listing.units:
        named = {unit for fate in fates if fate.power and (unit := unit_of(fate.power, fate))}
        provinces = [unit.province for unit in listing.units]
        beaten = {unit for unit in {*named, *played.dislodged.values()} if provinces.count(unit.province) > 1}
        units, crowded_out = placed(listing.units, beaten)
        unread += map(str, crowded_out)
        waiting = {at: unit for at, unit in played.dislodged.items() if at in units and units[at].power != unit.power}
        position = replace(played, units=units, dislodged=waiting)
        if played.dislodged and not waiting:
            position = after_retreats(position, units)
    listed = {*listing.owners.values()}
    kept = {at: power for at, power in position.owners.items() if power not in listed and at not in listing.unowned}
    return replace(position, owners=kept | listing.owners)


def wrong_counts(listing: UnitListing, stages: Sequence[Position], knows_the_centres: bool) -> Iterator[str]:
    """Programs count the units at different moments of the turn, so any of its `stages` will do for them."""
    for (power, topic), stated in listing.counts.items():
        if topic is Topic.CENTRES:
            counts = [len(stages[-1].centres_of(power))] if knows_the_centres else [stated]
            text = _("{power} has {stated} centres in the report, but {found} here")
        else:
            counts = [len(one.units_of(power)) + extra for one in stages for extra in (0, len(one.dislodged_of(power)))]
            text = _("{power} has {stated} units in the report, but {found} here")
        if stated not in counts:
            yield text.format(power=power, stated=stated, found=counts[-1])


def differences(expected: Position, given: Position) -> list[str]:
    """Votes are secret, so a draw is taken on trust."""
    found = []
    for ours, theirs in ((expected.units, given.units), (expected.dislodged, given.dislodged)):
        for place in sorted({*ours, *theirs}):
            if ours.get(place) != theirs.get(place):
                one, other = (
                    f"{unit} ({unit.power})" if unit else _("no unit") for unit in (ours.get(place), theirs.get(place))
                )
                found.append(_("{place}: {given} instead of {expected}", place=place, given=other, expected=one))
    for place in sorted({*expected.owners, *given.owners}):
        if expected.owners.get(place) is not given.owners.get(place):
            one, other = (str(side.owners.get(place) or _("nobody")) for side in (expected, given))
            found.append(_("{place} belongs to {given} instead of {expected}", place=place, given=other, expected=one))
    if not found and (expected.phase, expected.winner) != (given.phase, given.winner):
        found.append(_("the game should stand at {phase}", phase=expected.phase))
    return found


def differing_places(one: Position, other: Position) -> set[Province]:
    pairs = ((one.units, other.units), (one.dislodged, other.dislodged), (one.owners, other.owners))
    return {place for ours, theirs in pairs for place in {*ours, *theirs} if ours.get(place) != theirs.get(place)}
