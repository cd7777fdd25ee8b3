"""The position that a report's orders were given in, where none is known."""

from collections.abc import Mapping
from dataclasses import replace

from depesche.base.i18n import _, listed
from depesche.board.places import Power, Province
from depesche.foreign.reports.entries import Claim, UnitText
from depesche.foreign.reports.listed_units import unit_of
from depesche.foreign.reports.reported_orders import ReportedOrder, read_reported
from depesche.foreign.reports.transcript import TurnText, UnitListing
from depesche.notation.headings import Section
from depesche.rules.orders import Convoy, Move, Support
from depesche.rules.phase import Phase, Season, Step
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.units import Unit, UnitKind, standing_places


def fits(position: Position, text: TurnText) -> bool:
    """Whether nearly all the moves are those of units that stand there. An opening with builds has no moves."""
    reported = read_reported(text.orders, position)
    moves = reported.of(Step.MOVES)
    if position.phase.step is Step.ADJUSTMENTS:
        return not moves and bool(reported.of(Step.ADJUSTMENTS))
    return 10 * sum(one.place in position.units for one in moves) >= 9 * len(moves) > 0


def units_in_orders(blank: Position, text: TurnText, remarks: list[str]) -> dict[Province, Unit]:
    units: dict[Province, Unit] = {}
    given = read_reported(text.orders, blank)
    for one in sorted(given.of(Step.MOVES), key=lambda one: one.is_failed):
        if one.place not in units and Claim.NO_SUCH_UNIT not in one.notes.claims:
            unit, *others = _possible_units(one)
            units[one.place] = unit
            if others:
                remarks.append(_("The unit in {place} is taken to be {unit}.", place=one.place, unit=unit))
    for line in text.orders:  # only its unit tells what "A Yor - Nor" means
        if line.power and line.text in given.unread and line.section in (None, Section.MOVES):
            letter, place = line.symbols[0], line.symbols[1:2]
            if letter.kind and place and (named := unit_of(line.power, UnitText(line.text, letter.kind, place[0]))):
                units.setdefault(named.province, named)
    return units


def _possible_units(one: ReportedOrder) -> list[Unit]:
    order, name = one.order, one.order.unit
    units = [Unit(one.power, kind, spot) for kind in UnitKind for spot in standing_places(kind, one.place)]
    units = [unit for unit in units if name.kind in (None, unit.kind)] or units
    units = [unit for unit in units if name.location.coast and unit.location is name.location] or units
    if isinstance(order, Move | Support | Convoy):
        goal = order.supported if isinstance(order, Support) and not order.target else order.target
        units = [unit for unit in units if goal and unit.borders(goal.province)] or units
    return units


def owners_in(
    position: Position, listing: UnitListing, earlier: Position | None
) -> tuple[Mapping[Province, Power], set[Province]]:
    """The listed owners, with a guess for the powers that have no list; and the centres that were guessed."""
    opening, phase = opening_position(position.board), position.phase
    unlisted = {unit.power for unit in position.units.values()} - {*listing.owners.values()}
    if listing.owners and not unlisted:
        return listing.owners, set()
    if not listing.owners and opening.phase <= phase < Phase(
        replace(opening.phase.turn, season=Season.AUTUMN), Step.ADJUSTMENTS
    ):
        return opening.owners, set()
    guess = dict((earlier or opening).owners)
    if phase.turn.season is Season.SPRING or phase.step is Step.ADJUSTMENTS:
        guess |= {place: unit.power for place, unit in position.units.items() if place.is_centre}
    if listing.owners:
        guess = {place: power for place, power in guess.items() if power in unlisted}
    centres = {place for place in position.board.provinces.values() if place.is_centre}
    unsure = centres - listing.owners.keys() - listing.unowned
    return {place: power for place, power in guess.items() if place in unsure} | listing.owners, unsure


def about_guessed(centres: set[Province]) -> str:
    return _(
        "The owners of these centres are a guess: {centres}. Add lines such as “Centres: PAR, BRE”.",
        centres=listed([centre.code for centre in sorted(centres)]),
    )
