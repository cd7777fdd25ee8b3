"""After the losses: the victor, falling back, advancing, a major battle.

Each stage either goes on to the next or asks the players; `rule` takes their answer and goes on from there.
"""

from dataclasses import replace

from depesche.congress import major_battle, merging, paris
from depesche.congress.board import MOUNTAINS, Army, Front, Space
from depesche.congress.events import LogEvent, TableAnswer, TableTopic
from depesche.congress.pieces import Part, Side, Troop
from depesche.congress.state import Battle, BattleStep, Table
from depesche.congress.table_rules import Rule, victor_on_equal_losses
from depesche.congress.words import Named


def remove_units(table: Table, army: Army, lost: dict[Troop, int]) -> Table:
    lost = {troop: count for troop, count in lost.items() if count}
    for troop, count in lost.items():
        table = table.losing(army, troop, count)
    units = tuple(Part.COUNTED.say(count=count, thing=troop) for troop, count in lost.items())
    return table.noting(LogEvent.LOSSES, army=army, units=units) if lost else table


def find_victor(table: Table, inflicted: dict[Side, int]) -> Table:
    withdrawn = _battle(table).withdrawn
    if inflicted[Side.FRANCE] == inflicted[Side.ALLIES]:
        return table.asking(TableTopic.EQUAL_LOSSES)
    stronger = max(Side, key=inflicted.__getitem__)
    return _declare(table, None if stronger is withdrawn else stronger)


def rule(table: Table, topic: Named, answer: TableAnswer) -> Table:
    battle = _battle(table)
    match topic:
        case TableTopic.EQUAL_LOSSES:
            totals = {side: battle.drm(side) for side in Side}
            return _declare(table, victor_on_equal_losses(answer, battle.plan.attackers, totals, battle.withdrawn))
        case TableTopic.MOUNTAIN_RETREAT if answer is TableAnswer.LOSER_CHOOSES:
            side, space = _beaten(table)
            return table.asking(TableTopic.HOLD_MOUNTAINS, side=side, space=space)
        case Rule.REACHES_PARIS:
            return _follow(
                merging.run_out(table, battle.armies[Side.FRANCE][0]) if answer is TableAnswer.YES else table
            )
        case Rule.MAJOR_THRESHOLD:
            return _score(table)
        case TableTopic.MOUNTAIN_RETREAT | TableTopic.HOLD_MOUNTAINS:
            return _hold(table) if answer is TableAnswer.YES else _fall_back(table)
        case TableTopic.LEAVE_PARIS:
            return _fall_back(table) if answer is TableAnswer.YES else _hold(table)
        case TableTopic.NO_WAY_BACK:
            return _hold(table) if answer is TableAnswer.STAYS else _dissolve(table)
        case TableTopic.MAJOR_BATTLE | TableTopic.MAJOR_VP:
            return _finish(table)
        case TableTopic.ENTER_PARIS if answer is not TableAnswer.NO:
            return _advance(replace(table, paris_taken=table.paris_taken or answer is TableAnswer.ENTER_AND_CONTROL))
    return _advance(table) if answer is TableAnswer.YES else _score(table)


def _battle(table: Table) -> Battle:
    assert table.battle, "a stage of the advance runs only in a battle"
    return table.battle


def _beaten(table: Table) -> tuple[Side, Space]:
    """The side that withdrew or lost, and where it stood."""
    battle = _battle(table)
    side = battle.withdrawn or (battle.victor.other if battle.victor else None)
    assert side and battle.contested, "armies move only after a withdrawal or a victory"
    return side, battle.contested


def _pinned(table: Table, side: Side) -> bool:
    return Army.GRANDE_ARMEE in _battle(table).armies[side] and paris.entrenched(table)


def _declare(table: Table, victor: Side | None) -> Table:
    battle = replace(_battle(table), victor=victor)
    table = table.noting(LogEvent.VICTOR, side=victor) if victor else table.noting(LogEvent.NO_VICTOR)
    front, side = battle.plan.front, victor.other if victor else battle.withdrawn
    if not side or front is Front.WAR_OF_1812:
        return _score(replace(table, battle=battle))
    space = table.positions[front][side]
    table = replace(table, battle=replace(battle, contested=space))
    if _pinned(table, side):
        return _hold(table.noting(LogEvent.HOLDS_PARIS))
    if battle.withdrawn or not table.strength(*battle.armies[side]):
        return _fall_back(table)
    if side is Side.ALLIES and space is Space.PARIS:
        return table.asking(TableTopic.LEAVE_PARIS)
    if side is Side.ALLIES and not front.behind(side, space):
        return table.asking(TableTopic.NO_WAY_BACK, side=side)
    if space in MOUNTAINS:
        return table.asking(TableTopic.MOUNTAIN_RETREAT, side=side, space=space)
    return _fall_back(table)


def _hold(table: Table) -> Table:
    """No space was given up. Only Paris can hold both sides."""
    return _follow(table) if _beaten(table) == (Side.FRANCE, Space.PARIS) else _score(table)


def _dissolve(table: Table) -> Table:
    for army in _battle(table).armies[_beaten(table)[0]]:
        table = remove_units(table, army, table.units[army])
    return _follow(table)


def _fall_back(table: Table) -> Table:
    side, space = _beaten(table)
    front = _battle(table).plan.front
    if target := front.behind(side, space):
        table = paris.move_side(
            table.noting(LogEvent.FALLS_BACK, side=side, origin=space, target=target), front, side, target
        )
        if target is Space.PARIS and not paris.entrenched(table):
            return table.asking(Rule.REACHES_PARIS)
    elif side is Side.FRANCE:
        table = merging.run_out(table, front.armies(side)[0])
    return _follow(table)


def _follow(table: Table) -> Table:
    battle = _battle(table)
    beaten, space = _beaten(table)
    side = beaten.other
    if not table.strength(*battle.armies[side]) or table.positions[battle.plan.front][side] is space:
        return _score(table)
    if _pinned(table, side):
        return _score(table.noting(LogEvent.HOLDS_PARIS))
    if space is Space.PARIS:
        return table.asking(TableTopic.ENTER_PARIS)
    if not battle.victor:
        return table.asking(TableTopic.EMPTY_SPACE, side=side)
    if len(battle.plan.attackers) != 1:
        return table.asking(
            TableTopic.BOTH_OPERATIONS if battle.plan.operations else TableTopic.NO_OPERATION, side=side
        )
    return _advance(table)


def _advance(table: Table) -> Table:
    beaten, space = _beaten(table)
    front, side = _battle(table).plan.front, beaten.other
    table = table.noting(LogEvent.ADVANCES, side=side, origin=table.positions[front][side], target=space)
    return _score(paris.move_side(table, front, side, space))


def _score(table: Table) -> Table:
    battle = _battle(table)
    scored = major_battle.score(table, battle, battle.victor) if battle.victor else table
    return _finish(scored) if scored.questions == table.questions else scored


def _finish(table: Table) -> Table:
    return replace(table, battle=replace(_battle(table), step=BattleStep.OVER))
