"""Both sides pick their losses, which go to the force pools."""

from dataclasses import replace
from typing import TypeAlias

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress import advance, paris
from depesche.congress.battle import at_step
from depesche.congress.board import Army
from depesche.congress.events import LogEvent, Topic
from depesche.congress.pieces import Part, Side, Troop
from depesche.congress.state import Battle, BattleStep, Table

Picks: TypeAlias = dict[tuple[Army, Troop], int]


def inflicted(table: Table, battle: Battle) -> dict[Side, int]:
    return {side: table.loss_table.losses(battle.drm(side)) for side in Side}


def contingents(table: Table, battle: Battle, side: Side) -> Picks:
    return {(army, troop): count for army in battle.armies[side] for troop, count in table.units[army].items() if count}


def owed(table: Table, battle: Battle, side: Side) -> int:
    return min(inflicted(table, battle)[side.other], table.strength(*battle.armies[side]))


def shared(table: Table, battle: Battle, side: Side) -> bool:
    """Whether several nations have to agree on who takes the losses."""
    held = contingents(table, battle, side)
    peoples = {troop for _army, troop in held} - {Troop.FLEET}
    return len(peoples) > 1 and 0 < owed(table, battle, side) < sum(held.values())


def obvious_picks(table: Table, battle: Battle, side: Side) -> Picks:
    """The losses of a side that has no choice; none at all for a side that has one."""
    held, due = contingents(table, battle, side), owed(table, battle, side)
    no_choice = len(held) == 1 or due == sum(held.values())
    return {key: min(count, due) if no_choice else 0 for key, count in held.items()}


def take_losses(table: Table, picks: Picks) -> Table:
    """One call for both sides, because they choose at the same time."""
    battle = at_step(table, BattleStep.LOSSES)
    picks = {key: count for key, count in picks.items() if count}
    _check(table, battle, picks)
    result = inflicted(table, battle)
    after = table.noting(LogEvent.INFLICTED, france=result[Side.FRANCE], allies=result[Side.ALLIES])
    allied = contingents(table, battle, Side.ALLIES)
    if shared(table, battle, Side.ALLIES):
        shares = tuple(Part.COUNTED.say(count=picks[key], thing=key[1]) for key in allied if key in picks)
        after = after.noting(LogEvent.RULING, question=Topic.SHARED_LOSSES, answer=shares)
    for army in Army:
        after = advance.remove_units(after, army, {key[1]: count for key, count in picks.items() if key[0] is army})
    if (Army.GRANDE_ARMEE, Troop.FRENCH) in picks:
        after = paris.after_loss(after)
    if not after.ended:
        after = advance.find_victor(replace(after, battle=replace(battle, step=BattleStep.ADVANCE)), result)
    return after


def _check(table: Table, battle: Battle, picks: Picks) -> None:
    held = contingents(table, battle, Side.FRANCE) | contingents(table, battle, Side.ALLIES)
    for (army, troop), count in picks.items():
        if not 0 <= count <= (most := held.get((army, troop), 0)):
            raise DepescheError(
                _("The {army} has only {most} × {troop} in this battle.", army=army, most=most, troop=troop)
            )
    for side in Side:
        picked = sum(count for (army, _troop), count in picks.items() if army in battle.armies[side])
        if picked != (due := owed(table, battle, side)):
            raise DepescheError(_("{side}: losses to take {due}, picked {picked}.", side=side, due=due, picked=picked))
