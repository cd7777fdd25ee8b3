"""The units of a list as pieces on the board."""

from collections.abc import Collection, Sequence

from depesche.board.places import Power, Province
from depesche.foreign.reports.entries import UnitText
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, standing_places


def unit_of(power: Power, text: UnitText) -> Unit | None:
    """None if it cannot stand there, or if its name or coast leaves a choice."""
    units = [
        Unit(power, kind, spot)
        for kind in ([text.kind] if text.kind else UnitKind)
        for place in text.place.places
        for spot in standing_places(kind, place)
        if spot.coast in ("", text.place.coast)
    ]
    exact = [unit for unit in units if unit.province.code == text.place.word.upper()]
    return (exact or units)[0] if len(exact or units) == 1 else None


def whose(texts: Sequence[UnitText], position: Position, player: Power | None) -> list[Power] | None:
    """The owner of each unit in a list that names no power; None if neither the position nor the player tells."""
    standing = [
        next(
            (unit.power for at in text.place.places if (unit := position.units.get(at)) and unit.kind is text.kind),
            None,
        )
        for text in texts
    ]
    known = [power for power in standing if power]
    if len(known) == len(texts):
        return known
    if player and (player in known or not known):
        return [player] * len(texts)
    return [known[0]] * len(texts) if len({*known}) == 1 else None


def placed(units: list[Unit], beaten: Collection[Unit]) -> tuple[dict[Province, Unit], list[Unit]]:
    """Some lists hold the dislodged units too. Returns those that stand, and those for which there is no room."""
    standing: dict[Province, Unit] = {}
    crowded_out = [unit for unit in units if unit not in beaten and standing.setdefault(unit.province, unit) != unit]
    return standing, crowded_out
