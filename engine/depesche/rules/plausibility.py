"""Whether a position that someone typed or edited can be played."""

from collections import Counter
from collections.abc import Iterator

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.units import standing_places


def require_playable(position: Position) -> None:
    if faults := list(position_faults(position)):
        raise DepescheError(" ".join(faults))


def position_faults(position: Position) -> Iterator[str]:
    """What makes it unplayable."""
    years = position.board.years
    if position.phase.turn.year not in years:
        yield _("The year has to be between {first} and {last}.", first=years[0], last=years[-1])
    if not position.units and not (position.phase.step is Step.ADJUSTMENTS and position.owners):
        yield _("There is no unit on the board.")
    for unit in (*position.units.values(), *position.dislodged.values()):
        if unit.location not in standing_places(unit.kind, unit.province):
            yield _("{unit} cannot stand there.", unit=unit)
    for place in position.owners:
        if not place.is_centre:
            yield _("{place} is no supply centre.", place=place)
    if position.dislodged and position.phase.step is not Step.RETREATS:
        yield _("Units can be dislodged only in a phase of retreats.")
    if not position.dislodged and position.phase.step is Step.RETREATS:
        yield _("A phase of retreats needs a dislodged unit.")


def position_doubts(position: Position) -> Iterator[str]:
    """What could not have come about in a game, although play can go on from it."""
    victor = position.board.victor(Counter(position.owners.values()))
    for power in position.board.powers.values():
        if position.phase.step is not Step.ADJUSTMENTS and position.surplus(power) < len(position.dislodged_of(power)):
            yield _("{power} has more units than centres.", power=power)
        if power is victor and not position.winner:
            yield _("{power} has enough centres to have won.", power=power)
    for place, unit in position.dislodged.items():
        if place not in position.units or position.units[place].power is unit.power:
            yield _("No foreign unit stands where {unit} was dislodged.", unit=unit)
