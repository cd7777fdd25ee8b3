"""Single changes to a position that is set up by hand. Making the same change twice takes it back."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Location, Power, Province
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, standing_places


def toggle_unit(position: Position, power: Power, kind: UnitKind, where: Location, dislodged: bool) -> Position:
    """Where no coast is named, a fleet goes through the coasts one by one and then leaves the board."""
    place, spots = where.province, standing_places(kind, where.province)
    if not spots:
        raise DepescheError(_("{unit} cannot stand there.", unit=Unit(power, kind, where)))
    units = dict(position.dislodged if dislodged else position.units)
    candidates = [Unit(power, kind, spot) for spot in ((where,) if where in spots else spots)]
    old = units.pop(place, None)
    for unit in candidates[candidates.index(old) + 1 :][:1] if old in candidates else candidates[:1]:
        units[place] = unit
    return replace(position, dislodged=units) if dislodged else replace(position, units=units)


def toggle_owner(position: Position, power: Power, place: Province) -> Position:
    if not place.is_centre:
        raise DepescheError(_("{place} is no supply centre.", place=place))
    owners = dict(position.owners)
    if owners.pop(place, None) is not power:
        owners[place] = power
    return replace(position, owners=owners)


def without_units(position: Position, place: Province) -> Position:
    return replace(
        position,
        units={other: unit for other, unit in position.units.items() if other is not place},
        dislodged={other: unit for other, unit in position.dislodged.items() if other is not place},
    )
