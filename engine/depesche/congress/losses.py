"""Both sides pick their losses, which go to the force pools."""

from dataclasses import replace
from itertools import permutations
from typing import TypeAlias

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import advance, paris
from depesche.congress.battle import at_step
from depesche.congress.board import Army
from depesche.congress.events import LogEvent, TableAnswer, TableTopic
from depesche.congress.pieces import Part, Side, Troop
from depesche.congress.state import Battle, BattleStep, BattleTally, Table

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


def ask_how_to_share(table: Table) -> Table:
    asked = any(question.phrase.word is TableTopic.SHARED_LOSSES for question in table.questions)
    needed = table.battle and shared(table, table.battle, Side.ALLIES)
    return table.asking(TableTopic.SHARED_LOSSES) if needed and not asked else table


def rule_on_sharing(table: Table, answer: TableAnswer) -> Table:
    return replace(table, battle=table.battle and replace(table.battle, sharing=answer))


def shares(sharing: TableAnswer, held: Picks, due: int) -> list[Picks]:
    """Every split of the losses that the rule allows: several where contingents are level."""
    found: list[Picks] = []
    total = sum(held.values())
    for order in permutations(held):
        taken = dict.fromkeys(held, 0)
        for _loss in range(due):
            claims = {
                key: {
                    TableAnswer.FROM_LARGEST: (held[key] - taken[key],),
                    TableAnswer.IN_TURN: (-taken[key], held[key]),
                    TableAnswer.IN_PROPORTION: (held[key] * due - taken[key] * total,),
                }[sharing]
                for key in order
                if taken[key] < held[key]
            }
            taken[max(claims, key=claims.__getitem__)] += 1
        if taken not in found:
            found.append(taken)
    return found


def _ruled_shares(table: Table, battle: Battle, fleets_lost: int) -> list[Picks]:
    """Empty if the allies choose freely. The rule is about nations, so it leaves fleets aside."""
    if battle.sharing is TableAnswer.FREELY or not shared(table, battle, Side.ALLIES):
        return []
    land = {key: count for key, count in contingents(table, battle, Side.ALLIES).items() if key[1] is not Troop.FLEET}
    return shares(battle.sharing, land, min(owed(table, battle, Side.ALLIES) - fleets_lost, sum(land.values())))


def proposed_picks(table: Table, battle: Battle, side: Side) -> Picks:
    """The losses of a side that has no choice or a table rule; none at all for a side that must choose."""
    held, due = contingents(table, battle, side), owed(table, battle, side)
    if side is Side.ALLIES and (ruled := _ruled_shares(table, battle, 0)):
        return {key: ruled[0].get(key, due - sum(ruled[0].values())) for key in held}
    no_choice = len(held) == 1 or due == sum(held.values())
    return {key: min(count, due) if no_choice else 0 for key, count in held.items()}


def has_choice(table: Table, battle: Battle, side: Side) -> bool:
    held, due = contingents(table, battle, side), owed(table, battle, side)
    if len(held) < 2 or not 0 < due < sum(held.values()):
        return False
    return any(troop is Troop.FLEET for _army, troop in held) or len(_ruled_shares(table, battle, 0)) != 1


def take_losses(table: Table, picks: Picks) -> Table:
    """One call for both sides, because they choose at the same time."""
    battle = at_step(table, BattleStep.LOSSES)
    picks = {key: count for key, count in picks.items() if count}
    _check(table, battle, picks)
    result = inflicted(table, battle)
    after = table.noting(LogEvent.INFLICTED, france=result[Side.FRANCE], allies=result[Side.ALLIES])
    allied = contingents(table, battle, Side.ALLIES)
    tally = BattleTally(
        units={side: table.strength(*battle.armies[side]) for side in Side},
        lost={side: owed(table, battle, side) for side in Side},
        allies={troop: count for (_army, troop), count in allied.items()},
    )
    for army in Army:
        after = advance.remove_units(after, army, {key[1]: count for key, count in picks.items() if key[0] is army})
    if (Army.GRANDE_ARMEE, Troop.FRENCH) in picks:
        after = paris.after_loss(after)
    if not after.ended:
        after = advance.find_victor(
            replace(after, battle=replace(battle, step=BattleStep.ADVANCE, tally=tally)), result
        )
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
    ruled = _ruled_shares(table, battle, sum(count for key, count in picks.items() if key[1] is Troop.FLEET))
    if ruled and {key: picks.get(key, 0) for key in ruled[0]} not in ruled:
        split = listed(Part.COUNTED.say(count=count, thing=key[1]) for key, count in ruled[0].items() if count)
        raise DepescheError(
            _("Your table rule is “{rule}”. That gives, for instance, {split}.", rule=battle.sharing, split=split)
        )
