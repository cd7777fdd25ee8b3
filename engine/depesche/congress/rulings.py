"""The players' answers to open points, their table rules, and what any change sets off."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import advance, battle, losses, paris, trades
from depesche.congress.board import Army
from depesche.congress.events import LogEvent, TableAnswer, TableTopic
from depesche.congress.pieces import Nation, Side
from depesche.congress.state import BattleStep, Question, Table, TableEnding
from depesche.congress.table_rules import MajorBattle, Rule


def set_rule(table: Table, rule: Rule, choice: TableAnswer | None) -> Table:
    """`None` opens the point again. An open question that the rule settles is answered by it."""
    if choice not in (None, TableAnswer.ASK, *rule.answers):
        raise DepescheError(_("The possible answers are: {answers}.", answers=listed(rule.answers)))
    rules = {other: answer for other, answer in table.rules.items() if other is not rule}
    after = replace(table, rules=rules | {rule: choice} if choice else rules)
    if rule is Rule.MAJOR_THRESHOLD:
        after = replace(after, major_battle=None)
    if after == table:
        return table
    if rule is Rule.SHARED_LOSSES and after.battle and after.battle.step is BattleStep.LOSSES:
        after = losses.ask_how_to_share(after)
    return after.noting(LogEvent.RULE_SET, rule=rule, answer=choice or TableAnswer.NOT_SET)


def set_major_battle(table: Table, terms: MajorBattle) -> Table:
    if terms == table.major_battle:
        return table
    rules = dict(table.rules)
    rules.pop(Rule.MAJOR_THRESHOLD, None)
    table = replace(table, rules=rules, major_battle=terms)
    return table.noting(LogEvent.RULE_SET, rule=Rule.MAJOR_THRESHOLD, answer=terms.phrase)


def answer(table: Table, choice: TableAnswer, vp: dict[Nation, int] | None = None, keep: bool = True) -> Table:
    """Answer the first open question; `keep` makes it the table rule. `vp` go with a yes to a question about VP."""
    if not table.questions:
        raise DepescheError(_("There is no open question."))
    question = table.questions[0]
    if choice not in question.answers:
        raise DepescheError(_("The possible answers are: {answers}.", answers=listed(question.answers)))
    changes = {power: change for power, change in (vp or {}).items() if change}
    if changes and not (question.takes_vp and choice is TableAnswer.YES):
        raise DepescheError(_("VP are entered, but this answer gives none. Answer yes or set them to 0."))
    if (rule := question.rule) and choice in rule.answers and (keep or choice is TableAnswer.ASK):
        return set_rule(table, rule, choice)
    table = table.noting(LogEvent.RULING, question=question.phrase, answer=choice)
    for power, change in changes.items():
        table = table.scoring(power, change)
    return _go_on(table, choice)


def _go_on(table: Table, choice: TableAnswer) -> Table:
    phrase = table.questions[0].phrase
    table = replace(table, questions=table.questions[1:])
    match phrase.word, phrase.values:
        case TableTopic.DECLINED_OFFER, {"power": Nation() as power}:
            return trades.rule_on_declined(table, power, choice)
        case Rule.FORCED_TRADE, _values:
            return trades.rule_on_gift(table, choice)
        case Rule.LAST_SPACE_WITHDRAWAL, _values:
            return battle.rule_on_withdrawal(table, choice)
        case TableTopic.SHARED_LOSSES, _values:
            return losses.rule_on_sharing(table, choice)
        case TableTopic.LATE_ARRIVAL, {"army": Army() as army}:
            return paris.rule_on_late_arrival(table, army, choice)
        case TableTopic.WEAK_IN_PARIS, _values:
            return paris.surrender(table) if choice is TableAnswer.YES else table
        case TableTopic.FINAL_SCORING, _values:
            return table
    return advance.rule(table, phrase.word, choice)


def follow_up(before: Table, after: Table) -> Table:
    """What a change sets off, whichever action made it."""
    table = _consequences(before, after)
    while ruled := _by_table_rule(table):
        table = _consequences(table, ruled)
    return _with_outcome(before, table)


def _by_table_rule(table: Table) -> Table | None:
    if not table.questions or not (rule := table.questions[0].rule):
        return None
    choice = table.rules.get(rule)
    if rule is Rule.MAJOR_THRESHOLD:
        return _go_on(table, TableAnswer.YES) if choice or table.major_battle else None
    if not choice or choice is TableAnswer.ASK:
        return None
    return _go_on(table.noting(LogEvent.RULE_APPLIED, question=table.questions[0].phrase, answer=choice), choice)


def _consequences(before: Table, after: Table) -> Table:
    if paris.entrenched(after) and paris.units_waiting(after) > paris.units_waiting(before):
        after = paris.take_in_all(after)
    if after.paris_taken and not paris.control_is_open(after):
        after = replace(after, paris_taken=False)
    if paris.doomed(after) and not paris.doomed(before) and not after.ending:
        after = after.asking(TableTopic.WEAK_IN_PARIS)
    if _step(before) is BattleStep.DICE and _step(after) is BattleStep.LOSSES:
        after = losses.ask_how_to_share(after)
    if after.ending and not before.ending:
        if after.ending is TableEnding.VICTORY_POINTS:
            leader = max(Nation, key=after.vp.__getitem__)
            after = after.noting(LogEvent.ENOUGH_VP, power=leader, vp=after.vp[leader])
        after = after.asking(TableTopic.FINAL_SCORING)
    return replace(after, questions=tuple(question for question in after.questions if _still_open(after, question)))


def _step(table: Table) -> BattleStep | None:
    return table.battle.step if table.battle else None


def _still_open(table: Table, question: Question) -> bool:
    """A correction in the set-up can take away a question's cause."""
    match question.phrase.word:
        case TableTopic.WEAK_IN_PARIS:
            return paris.doomed(table)
        case TableTopic.FINAL_SCORING:
            return table.ending is not None
        case TableTopic.LATE_ARRIVAL:
            return question.phrase.values["army"] in paris.armies_in_paris(table, Side.FRANCE)
    return True


def _with_outcome(before: Table, after: Table) -> Table:
    """The battle keeps what was logged from its losses on, to show it as its outcome."""
    if not (before.fighting and after.battle and after.battle.step in (BattleStep.ADVANCE, BattleStep.OVER)):
        return after
    told = tuple(entry.phrase for entry in after.log[len(before.log) :])
    return replace(after, battle=replace(after.battle, outcome=after.battle.outcome + told))
