"""The VP of a major battle, by the players' table rule."""

from collections import Counter

from depesche.congress.board import Front
from depesche.congress.events import LogEvent, TableAnswer, TableTopic
from depesche.congress.pieces import Nation, Side, Troop
from depesche.congress.state import Battle, Table
from depesche.congress.table_rules import Rule

# The form in which the players set the rule tells them of this grouping.
_POWER_OF = {
    Troop.BRITISH: Nation.BRITAIN,
    Troop.SPANISH: Nation.BRITAIN,
    Troop.PORTUGUESE: Nation.BRITAIN,
    Troop.AUSTRIAN: Nation.AUSTRIA,
    Troop.RUSSIAN: Nation.RUSSIA,
    Troop.PRUSSIAN: Nation.RUSSIA,
    Troop.SWEDISH: Nation.RUSSIA,
}


def score(table: Table, battle: Battle, victor: Side) -> Table:
    """Gives the VP, or asks where the rule is missing or does not tell who gets them."""
    rule, tally = table.major_battle, battle.tally
    if not rule and Rule.MAJOR_THRESHOLD not in table.rules:
        return table.asking(Rule.MAJOR_THRESHOLD)
    if not rule or not tally:
        return table.asking(TableTopic.MAJOR_BATTLE)
    if not rule.is_met(tally.units, tally.lost, victor):
        return table.noting(LogEvent.NO_MAJOR_BATTLE)
    table = table.noting(LogEvent.MAJOR_BATTLE)
    powers = {Side.FRANCE: [Nation.FRANCE], Side.ALLIES: _allied_powers(rule.allies, tally.allies)}
    changes = {victor: rule.victor_vp, victor.other: -rule.loser_vp}
    if battle.plan.front is Front.WAR_OF_1812 or (changes[Side.ALLIES] and not powers[Side.ALLIES]):
        return table.asking(TableTopic.MAJOR_VP)
    for side, change in changes.items():
        for power in powers[side]:
            table = table.scoring(power, max(change, -table.vp[power]))
    return table


def _allied_powers(share: TableAnswer, troops: dict[Troop, int]) -> list[Nation]:
    """Empty if the rule names nobody."""
    if share is TableAnswer.ALL_ALLIES:
        return [power for power in Nation if power is not Nation.FRANCE]
    units = Counter[Nation]()
    for troop in troops.keys() & _POWER_OF.keys():
        units[_POWER_OF[troop]] += troops[troop]
    present = [power for power in Nation if units[power]]
    if share is TableAnswer.EACH_PRESENT:
        return present
    largest = [power for power in present if units[power] == max(units.values())]
    return largest if len(largest) == 1 else []
