"""A battle from the initial DRM to the dice."""

import random
from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import paris
from depesche.congress.board import NO_ALLIED_WITHDRAWAL, Army, Front, Space
from depesche.congress.events import LogEvent, TableAnswer
from depesche.congress.modifiers import Modifier, line_up
from depesche.congress.odds import WITHDRAWAL, Odds, odds
from depesche.congress.pieces import Part, Side
from depesche.congress.state import Battle, BattlePlan, BattleStep, ModifierLine, Table
from depesche.congress.table_rules import Rule
from depesche.congress.words import plain, signed

MOST_FROM_CARDS = 99
# The module lets France withdraw from these, though the summary bars start spaces.
_WITHDRAWS_ON = {
    Space.NAPLES: (TableAnswer.YES, TableAnswer.ONLY_NAPLES),
    Space.PYRENEES: (TableAnswer.YES, TableAnswer.ONLY_PYRENEES),
}


def at_step(table: Table, *steps: BattleStep) -> Battle:
    table.require_play()
    if not table.battle:
        raise DepescheError(_("No battle is under way."))
    if table.battle.step not in steps:
        raise DepescheError(_("The battle is at another step: {step}.", step=table.battle.step))
    return table.battle


def begin(table: Table, plan: BattlePlan) -> Table:
    table.require_play()
    table.require_no_battle()
    battle = line_up(table, plan)
    if bar := battle_bar(table, battle):
        raise DepescheError(bar)
    for value in plan.situation.values():
        check_card_value(value)
    table = replace(table, battle=battle)
    if len(plan.attackers) == 1:
        table = table.noting(LogEvent.BATTLE, front=plan.front, space=battle.spaces[0], side=plan.attackers[0])
    else:
        table = table.noting(LogEvent.MUTUAL_BATTLE, front=plan.front, spaces=battle.spaces)
    for side in Side:
        lines = tuple(Part.VALUED.say(thing=line.reason, value=signed(line.value)) for line in battle.lines[side])
        table = table.noting(LogEvent.INITIAL_DRM, side=side, drm=plain(battle.drm(side)), lines=lines)
    return table


def battle_bar(table: Table, battle: Battle) -> str | None:
    """Why this battle cannot begin, if it cannot."""
    front, attackers = battle.plan.front, battle.plan.attackers
    if not attackers:
        return _("A battle opens only with a Military Operation. Tick who has one.")
    attacking = [army for side in attackers for army in battle.armies[side]]
    if not table.strength(*attacking):
        return _("There are no units to attack with in: {army}.", army=listed(attacking))
    overrun = len(front.spaces) > 1 and len(set(table.positions[front].values())) == 1
    if overrun and not all(table.strength(*armies) for armies in battle.armies.values()):
        return _("The enemy has neither units nor a space left on this front.")
    return None


def call_off(table: Table) -> Table:
    at_step(table, BattleStep.WITHDRAWAL, BattleStep.CARDS, BattleStep.DICE, BattleStep.LOSSES)
    return replace(table, battle=None).noting(LogEvent.CALLED_OFF)


def clear_away(table: Table) -> Table:
    """Make room for the next battle; the last one stays in the log."""
    table.require_no_battle()
    return replace(table, battle=None)


def withdrawal_bar(table: Table, battle: Battle, side: Side) -> str | None:
    """The rule that forbids this side to withdraw, if there is one."""
    front, army = battle.plan.front, battle.armies[side][0]
    space = table.space_of(army)
    if front is Front.WAR_OF_1812:
        return _("There is no withdrawal in the War of 1812.")
    if front is Front.E and side is Side.ALLIES:
        return _("The allies cannot withdraw on front E.")
    if side is Side.FRANCE and space in _WITHDRAWS_ON:
        allowed = table.rules.get(Rule.LAST_SPACE_WITHDRAWAL) in (None, TableAnswer.ASK, *_WITHDRAWS_ON[space])
        return None if allowed else _("By your table rule France cannot withdraw from this space.")
    if army is Army.GRANDE_ARMEE and paris.entrenched(table):
        return _("The Grande Armée cannot withdraw from Paris.")
    if not front.behind(side, space):
        return _("An army cannot withdraw from its front's start space.")
    if side is Side.ALLIES and space in NO_ALLIED_WITHDRAWAL:
        return _("The allies cannot withdraw from Alsace, Belgium, Toulouse, Lyon or Paris.")
    return None


def chances(table: Table, battle: Battle, withdrawing: Side | None = None) -> Odds:
    """Before the dice. A withdrawal that is already decided counts without being named."""
    counted = WITHDRAWAL if battle.withdrawn else 0
    drm = {side: battle.drm(side) - counted - battle.rolls.get(side, 0) for side in Side}
    strength = {side: table.strength(*battle.armies[side]) for side in Side}
    return odds(drm, table.loss_table, battle.withdrawn or withdrawing, strength)


def decide_withdrawal(table: Table, side: Side, withdraw: bool) -> Table:
    battle = at_step(table, BattleStep.WITHDRAWAL)
    if side is not battle.deciding:
        raise DepescheError(_("France decides first whether to withdraw, then the allies."))
    if not withdraw:
        battle = replace(
            battle, deciding=Side.ALLIES, step=BattleStep.WITHDRAWAL if side is Side.FRANCE else BattleStep.CARDS
        )
        return replace(table, battle=battle).noting(LogEvent.STANDS, side=side)
    if bar := withdrawal_bar(table, battle, side):
        raise DepescheError(bar)
    if side is Side.FRANCE and table.space_of(battle.armies[side][0]) in _WITHDRAWS_ON:
        return table.asking(Rule.LAST_SPACE_WITHDRAWAL)
    return _withdraw(table, battle, side)


def both_stand(table: Table) -> Table:
    return decide_withdrawal(decide_withdrawal(table, Side.FRANCE, False), Side.ALLIES, False)


def rule_on_withdrawal(table: Table, answer: TableAnswer) -> Table:
    assert table.battle, "the question comes up only in a battle"
    allowed = answer in _WITHDRAWS_ON[table.space_of(table.battle.armies[Side.FRANCE][0])]
    return _withdraw(table, table.battle, Side.FRANCE) if allowed else table


def _withdraw(table: Table, battle: Battle, side: Side) -> Table:
    for each in Side:
        battle = _adding(battle, each, Modifier.WITHDRAWAL.line(WITHDRAWAL))
    return replace(table, battle=replace(battle, withdrawn=side, step=BattleStep.CARDS)).noting(
        LogEvent.WITHDRAWS, side=side
    )


def check_card_value(value: int) -> None:
    if abs(value) > MOST_FROM_CARDS:
        raise DepescheError(_("Cards are worth between −{most} and +{most}.", most=MOST_FROM_CARDS))


def with_cards(battle: Battle, leaders: dict[Side, int], cards: dict[Side, int]) -> Battle:
    for side in Side:
        for modifier, value in ((Modifier.LEADERS, leaders[side]), (Modifier.CARDS, cards[side])):
            check_card_value(value)
            if value:
                battle = _adding(battle, side, modifier.line(value))
    return battle


def reveal_cards(table: Table, leaders: dict[Side, int], cards: dict[Side, int]) -> Table:
    battle = with_cards(at_step(table, BattleStep.CARDS), leaders, cards)
    for side in Side:
        table = table.noting(LogEvent.CARDS, side=side, leaders=signed(leaders[side]), cards=signed(cards[side]))
    return replace(table, battle=replace(battle, step=BattleStep.DICE))


def enter_roll(table: Table, side: Side, roll: int) -> Table:
    battle = _rolled(table, side, roll)
    return replace(table, battle=battle).noting(
        LogEvent.TYPED_ROLL, side=side, roll=roll, total=plain(battle.drm(side))
    )


def two_dice(dice: random.Random | None = None) -> tuple[int, int]:
    dice = dice or random.SystemRandom()
    return dice.randint(1, 6), dice.randint(1, 6)


def check_roll(roll: int) -> None:
    if not 2 <= roll <= 12:
        raise DepescheError(_("Two dice show 2 to 12, so {roll} is impossible.", roll=roll))


def roll_both(table: Table) -> Table:
    return roll_dice(roll_dice(table, Side.FRANCE), Side.ALLIES)


def roll_dice(table: Table, side: Side, dice: random.Random | None = None) -> Table:
    first, second = two_dice(dice)
    battle = _rolled(table, side, first + second)
    total = plain(battle.drm(side))
    return replace(table, battle=battle).noting(LogEvent.ROLLED, side=side, first=first, second=second, total=total)


def _rolled(table: Table, side: Side, roll: int) -> Battle:
    battle = at_step(table, BattleStep.DICE)
    check_roll(roll)
    if side in battle.rolls:
        raise DepescheError(_("This side has rolled already."))
    rolls = battle.rolls | {side: roll}
    step = BattleStep.LOSSES if len(rolls) == len(Side) else BattleStep.DICE
    return replace(_adding(battle, side, Modifier.DICE.line(roll)), rolls=rolls, step=step)


def _adding(battle: Battle, side: Side, line: ModifierLine) -> Battle:
    return replace(battle, lines=battle.lines | {side: (*battle.lines[side], line)})
