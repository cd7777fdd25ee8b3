"""A battle from typed numbers and ticked modifiers. It needs no position and changes none."""

import random
from dataclasses import dataclass, field

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress.battle import check_card_value, check_roll, two_dice
from depesche.congress.events import LogEvent, TableAnswer
from depesche.congress.modifiers import VALUES, Modifier
from depesche.congress.odds import WITHDRAWAL, Odds, odds
from depesche.congress.pieces import Side
from depesche.congress.state import Table
from depesche.congress.table_rules import Rule, victor_on_equal_losses
from depesche.congress.words import TablePhrase, plain

MOST_UNITS = 26
MOST_SUPPORT = 2
TICKS = {
    Modifier.HOMELAND: tuple(Side),
    Modifier.GUERRILLAS: (Side.ALLIES,),
    Modifier.MOUNTAINS: tuple(Side),
    Modifier.LANDING: (Side.ALLIES,),
    Modifier.TSAR: (Side.ALLIES,),
    Modifier.GENERALISSIMO: (Side.ALLIES,),
    Modifier.NO_GENERALISSIMO: (Side.ALLIES,),
}
_EITHER_OR = ({Modifier.HOMELAND, Modifier.GUERRILLAS}, {Modifier.GENERALISSIMO, Modifier.NO_GENERALISSIMO})


@dataclass
class QuickForce:
    units: int = 0
    support: int = 0
    situation: int = 0
    cards: int = 0
    ticked: set[Modifier] = field(default_factory=set)
    attacks: bool = False
    roll: int | None = None

    def tick(self, modifier: Modifier, on: bool) -> None:
        if on:
            self.ticked.difference_update(*(pair for pair in _EITHER_OR if modifier in pair))
            self.ticked.add(modifier)
        else:
            self.ticked.discard(modifier)

    @property
    def drm(self) -> int:
        """Without withdrawal and dice."""
        ticked = sum(VALUES[modifier] for modifier in self.ticked)
        return self.units + VALUES[Modifier.SUPPORT] * self.support + ticked + self.situation + self.cards


@dataclass
class QuickBattle:
    forces: dict[Side, QuickForce] = field(default_factory=lambda: {side: QuickForce() for side in Side})
    withdrawing: Side | None = None

    def check(self) -> None:
        for force in self.forces.values():
            if not 0 <= force.units <= MOST_UNITS:
                raise DepescheError(_("A side has 0 to {most} units and fleets.", most=MOST_UNITS))
            if not 0 <= force.support <= MOST_SUPPORT:
                raise DepescheError(_("A side has at most one Military Support marker in a battle, on front A two."))
            check_card_value(force.situation)
            check_card_value(force.cards)
            if force.roll is not None:
                check_roll(force.roll)

    def roll(self, dice: random.Random | None = None) -> None:
        for force in self.forces.values():
            force.roll = sum(two_dice(dice))

    @property
    def totals(self) -> dict[Side, int]:
        """With the rolls, as far as there are any."""
        shift = WITHDRAWAL if self.withdrawing else 0
        return {side: force.drm + shift + (force.roll or 0) for side, force in self.forces.items()}

    @property
    def rolled(self) -> tuple[Side, ...]:
        return tuple(side for side, force in self.forces.items() if force.roll is not None)

    @property
    def attackers(self) -> tuple[Side, ...]:
        return tuple(side for side, force in self.forces.items() if force.attacks or Modifier.MOUNTAINS in force.ticked)

    @property
    def units(self) -> dict[Side, int]:
        return {side: force.units for side, force in self.forces.items()}


@dataclass(frozen=True)
class QuickOutcome:
    lost: dict[Side, int]
    victor: Side | None
    undecided: str | None
    """What is missing to name the victor."""
    rules: tuple[Rule, ...]
    """The open points that this battle touches."""
    major: bool | None
    """None without a victor or a table rule."""


def chances(table: Table, battle: QuickBattle) -> Odds:
    drm = {side: force.drm for side, force in battle.forces.items()}
    return odds(drm, table.loss_table, battle.withdrawing, battle.units)


def outcome(table: Table, battle: QuickBattle) -> QuickOutcome:
    battle.check()
    if len(battle.rolled) < len(Side):
        raise DepescheError(_("Type the sum of both dice first."))
    inflicted = {side: table.loss_table.losses(total) for side, total in battle.totals.items()}
    lost = {side: min(inflicted[side.other], battle.units[side]) for side in Side}
    rules, undecided, victor = [], None, None
    if inflicted[Side.FRANCE] == inflicted[Side.ALLIES]:
        rules.append(Rule.EQUAL_LOSSES)
        answer = table.rules.get(Rule.EQUAL_LOSSES, TableAnswer.ASK)
        if answer is TableAnswer.ASK:
            undecided = _("The rules at hand leave this open. Decide by your rulebook.")
        elif answer in (TableAnswer.ATTACKER, TableAnswer.DEFENDER) and not battle.attackers:
            undecided = _("Tick who had a Military Operation: your table rule depends on it.")
        else:
            victor = victor_on_equal_losses(answer, battle.attackers, battle.totals, battle.withdrawing)
    elif (stronger := max(Side, key=inflicted.__getitem__)) is not battle.withdrawing:
        victor = stronger
    if victor and not battle.withdrawing and Modifier.MOUNTAINS in battle.forces[victor].ticked:
        rules.append(Rule.MOUNTAIN_RETREAT)
    if victor and len(battle.attackers) == len(Side):
        rules.append(Rule.BOTH_OPERATIONS)
    if battle.withdrawing and not victor and not undecided:
        rules.append(Rule.EMPTY_SPACE)
    if 0 < lost[Side.ALLIES] < battle.units[Side.ALLIES] and Rule.SHARED_LOSSES in table.rules:
        rules.append(Rule.SHARED_LOSSES)
    major = table.major_battle.is_met(battle.units, lost, victor) if table.major_battle and victor else None
    return QuickOutcome(lost, victor, undecided, tuple(rules), major)


def note(table: Table, battle: QuickBattle) -> Table:
    """Writes it into the log, with the table rules that decided it."""
    result, totals = outcome(table, battle), battle.totals
    table = table.noting(
        LogEvent.QUICK_BATTLE,
        france=plain(totals[Side.FRANCE]),
        allies=plain(totals[Side.ALLIES]),
        french_losses=result.lost[Side.FRANCE],
        allied_losses=result.lost[Side.ALLIES],
    )
    if battle.withdrawing:
        table = table.noting(LogEvent.WITHDRAWS, side=battle.withdrawing)
    for rule in result.rules:
        if (answer := table.rules.get(rule, TableAnswer.ASK)) is not TableAnswer.ASK:
            table = table.noting(LogEvent.RULE_APPLIED, question=TablePhrase(rule), answer=answer)
    if result.victor:
        table = table.noting(LogEvent.VICTOR, side=result.victor)
    elif not result.undecided:
        table = table.noting(LogEvent.NO_VICTOR)
    return table.noting(LogEvent.MAJOR_BATTLE) if result.major else table
