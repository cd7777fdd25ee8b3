"""The players' answers to open points, and the questions that any change can raise."""

from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.congress import advance, paris, trades
from depesche.congress.board import Army
from depesche.congress.events import Answer, LogEvent, Topic
from depesche.congress.pieces import Nation, Side
from depesche.congress.state import BattleStep, GameEnding, Question, Table
from depesche.congress.words import signed


def answer(table: Table, choice: Answer, vp: dict[Nation, int] | None = None) -> Table:
    """Answer the first open question. `vp` are the changes that go with a yes to a question about VP."""
    if not table.questions:
        raise DepescheError(_("There is no open question."))
    question = table.questions[0]
    if choice not in question.answers:
        raise DepescheError(_("The possible answers are: {answers}.", answers=listed(question.answers)))
    changes = {power: change for power, change in (vp or {}).items() if change}
    if changes and not (question.takes_vp and choice is Answer.YES):
        raise DepescheError(_("VP are entered, but this answer gives none. Answer yes or set them to 0."))
    table = replace(table, questions=table.questions[1:]).noting(
        LogEvent.RULING, question=question.phrase, answer=choice
    )
    for power, change in changes.items():
        table = replace(table, vp=table.vp | {power: table.vp[power] + change})
        table = table.noting(LogEvent.VP_CHANGED, power=power, change=signed(change), vp=table.vp[power])
    match question.phrase.word, question.phrase.values:
        case Topic.DECLINED_OFFER, {"power": Nation() as power}:
            return trades.rule_on_declined(table, power, choice)
        case Topic.LATE_ARRIVAL, {"army": Army() as army}:
            return paris.rule_on_late_arrival(table, army, choice)
        case Topic.WEAK_IN_PARIS, _values:
            return paris.surrender(table) if choice is Answer.YES else table
        case Topic.FINAL_SCORING, _values:
            return table
    return advance.rule(table, question.phrase.word, choice)


def follow_up(before: Table, after: Table) -> Table:
    """What a change sets off, whichever action made it."""
    if after.paris_taken and not paris.control_is_open(after):
        after = replace(after, paris_taken=False)
    if paris.doomed(after) and not paris.doomed(before) and not after.ending:
        after = after.asking(Topic.WEAK_IN_PARIS)
    if after.ending and not before.ending:
        if after.ending is GameEnding.VICTORY_POINTS:
            leader = max(Nation, key=after.vp.__getitem__)
            after = after.noting(LogEvent.ENOUGH_VP, power=leader, vp=after.vp[leader])
        after = after.asking(Topic.FINAL_SCORING)
    questions = tuple(question for question in after.questions if _still_open(after, question))
    return _with_outcome(before, replace(after, questions=questions))


def _still_open(table: Table, question: Question) -> bool:
    """A correction in the set-up can take away a question's cause."""
    match question.phrase.word:
        case Topic.WEAK_IN_PARIS:
            return paris.doomed(table)
        case Topic.FINAL_SCORING:
            return table.ending is not None
        case Topic.LATE_ARRIVAL:
            return question.phrase.values["army"] in paris.armies_in_paris(table, Side.FRANCE)
    return True


def _with_outcome(before: Table, after: Table) -> Table:
    """The battle keeps what was logged from its losses on, to show it as its outcome."""
    if not (before.fighting and after.battle and after.battle.step in (BattleStep.ADVANCE, BattleStep.OVER)):
        return after
    told = tuple(entry.phrase for entry in after.log[len(before.log) :])
    return replace(after, battle=replace(after.battle, outcome=after.battle.outcome + told))
