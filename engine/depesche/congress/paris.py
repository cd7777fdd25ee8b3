"""The Grande Armée in Paris, and Napoleon's surrender."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress.board import ROSTERS, Army, Front, Space
from depesche.congress.events import LogEvent, Setting, TableAnswer
from depesche.congress.pieces import Nation, Part, Side, Troop
from depesche.congress.state import BattleStep, Table, TableEnding

FLOOR = 4
LIMIT = ROSTERS[Army.GRANDE_ARMEE].limit
FRENCH_ARMIES = tuple(army for army, roster in ROSTERS.items() if roster.peoples == (Troop.FRENCH,))


def entrenched(table: Table) -> bool:
    return table.space_of(Army.GRANDE_ARMEE) is Space.PARIS


def gone(table: Table, army: Army) -> bool:
    """An empty army that still holds a space of its front is not gone: it can be attacked and reinforced."""
    return table.space_of(army) is Space.PARIS and not table.strength(army)


def armies_in_paris(table: Table, side: Side) -> list[Army]:
    """Apart from the Grande Armée."""
    return [
        army
        for army, roster in ROSTERS.items()
        if roster.side is side and army is not Army.GRANDE_ARMEE
        if table.space_of(army) is Space.PARIS and table.strength(army)
    ]


def units_waiting(table: Table) -> int:
    return table.garrison + table.strength(*armies_in_paris(table, Side.FRANCE))


def control_is_open(table: Table) -> bool:
    return not entrenched(table) and bool(armies_in_paris(table, Side.ALLIES))


def controller(table: Table) -> Side:
    return Side.ALLIES if control_is_open(table) and table.paris_taken else Side.FRANCE


def best_rival(table: Table) -> Nation:
    return max((power for power in Nation if power is not Nation.FRANCE), key=table.vp.__getitem__)


def france_leads(table: Table) -> bool:
    return table.vp[Nation.FRANCE] > table.vp[best_rival(table)]


def below_floor(table: Table) -> bool:
    return entrenched(table) and table.strength(Army.GRANDE_ARMEE) < FLOOR


def doomed(table: Table) -> bool:
    return below_floor(table) and not france_leads(table)


def move_side(table: Table, front: Front, side: Side, space: Space) -> Table:
    """Every move of an army comes through here, so that the rules of Paris hold for all of them."""
    army = front.armies(side)[0]
    if table.space_of(army) is space:
        return table
    if army is Army.GRANDE_ARMEE and entrenched(table):
        raise DepescheError(_("Once the Grande Armée is in Paris, it never leaves."))
    table = table.with_position(front, side, space)
    if space is not Space.PARIS or side is Side.ALLIES:
        return table
    if army is Army.GRANDE_ARMEE:
        table = table.noting(LogEvent.ENTERS_PARIS)
    return take_in_all(table) if entrenched(table) else table


def take_in_all(table: Table) -> Table:
    return _take_in(table, armies_in_paris(table, Side.FRANCE), table.garrison)


def rule_on_late_arrival(table: Table, army: Army, answer: TableAnswer) -> Table:
    return _take_in(table, [army], 0) if answer is TableAnswer.YES else table


def _take_in(table: Table, armies: list[Army], from_garrison: int) -> Table:
    waiting = from_garrison + table.strength(*armies)
    if not waiting:
        return table
    own = table.strength(Army.GRANDE_ARMEE)
    taken = min(waiting, LIMIT - own)
    for army in armies:
        table = table.with_units(army, Troop.FRENCH, 0)
    table = replace(table, garrison=table.garrison - from_garrison)
    table = table.with_units(Army.GRANDE_ARMEE, Troop.FRENCH, own + taken).pooling(Troop.FRENCH, waiting - taken)
    return table.noting(LogEvent.TAKES_IN, taken=taken, rest=waiting - taken)


def require_floor(table: Table, remaining: int) -> None:
    if entrenched(table) and remaining < min(FLOOR, table.strength(Army.GRANDE_ARMEE)):
        raise DepescheError(_("France may not redeploy the Grande Armée in Paris below four units."))


def redeploy(table: Table, origin: Army | None, target: Army | None, count: int) -> Table:
    """Move French units between armies; `None` is the force pool."""
    table.require_play()
    table.require_no_battle()
    if origin is target or count < 1:
        raise DepescheError(_("A redeployment moves at least one unit to another place."))
    held = table.strength(origin) if origin else table.pools[Troop.FRENCH]
    if count > held:
        raise DepescheError(_("Too few units: {place} has {held}.", place=origin or Setting.POOL, held=held))
    if origin is Army.GRANDE_ARMEE:
        require_floor(table, held - count)
    for army, change in ((origin, -count), (target, count)):
        if army:
            table = table.with_units(army, Troop.FRENCH, table.strength(army) + change)
        else:
            table = table.pooling(Troop.FRENCH, change)
    return table.noting(LogEvent.REDEPLOYED, count=count, origin=origin or Setting.POOL, target=target or Setting.POOL)


def lose_unit(table: Table) -> Table:
    """A loss of the Grande Armée that no refereed battle caused."""
    table.require_play()
    table.require_no_battle()
    if not table.strength(Army.GRANDE_ARMEE):
        raise DepescheError(_("Too few units: {place} has {held}.", place=Army.GRANDE_ARMEE, held=0))
    lost = Part.COUNTED.say(count=1, thing=Troop.FRENCH)
    table = table.losing(Army.GRANDE_ARMEE, Troop.FRENCH, 1).noting(LogEvent.LOSSES, army=Army.GRANDE_ARMEE, units=lost)
    return after_loss(table)


def after_loss(table: Table) -> Table:
    """To be called when the Grande Armée has just lost units."""
    if doomed(table):
        return surrender(table)
    return table.noting(LogEvent.SAVED_BY_LEAD) if below_floor(table) else table


def surrender(table: Table) -> Table:
    battle = table.battle and replace(table.battle, step=BattleStep.OVER)
    if table.battle and table.battle.step is not BattleStep.OVER and len(table.battle.rolls) < len(Side):
        battle = None
    return replace(table, ended=TableEnding.SURRENDER, battle=battle, trade=None, questions=()).noting(
        LogEvent.SURRENDER
    )
