"""The last stage: blocks become the order sheet, and whatever is in doubt becomes its questions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TypeVar

from depesche.base import cancelling
from depesche.board.places import Province
from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.answers import AnswerKind
from depesche.notation.conditions import Condition, Due
from depesche.notation.headings import Section
from depesche.notation.printable import as_written, printable_part
from depesche.notation.remarks import Level, NotUnderstoodError, Span
from depesche.notation.sheet import (
    Branch,
    Choice,
    Conditional,
    Entry,
    Instruction,
    Line,
    OrderSheet,
    RetreatList,
    Unread,
    Unreadable,
    Waiver,
    all_lines,
)
from depesche.notation.statements import Statement, Wish, list_behind, named_unit
from depesche.reading.blocks import Arm, Blocks, Chain
from depesche.reading.clauses import Clause, SetPhrase
from depesche.reading.doubts import Doubt, Trouble
from depesche.reading.faulty_orders import could_be_a_move, file_fault
from depesche.reading.given_moves import GivenMoves
from depesche.reading.mail_text import MailText
from depesche.reading.questions import Questions
from depesche.reading.statement_kinds import adjustments_in, is_about_a_retreat
from depesche.rules.orders import Build, Hold, Order, Remove
from depesche.rules.phase import Step
from depesche.rules.units import UnitName

_Shelved = TypeVar("_Shelved", bound=Line)
Guard = Condition | Doubt | None  # all that a statement depends on


@dataclass
class _Shelves:
    """Where the lines of one branch are put."""

    guard: Guard = None
    arm: Arm | None = None
    retreats: list[Line] = field(default_factory=list)
    adjustments: list[Line] = field(default_factory=list)


@dataclass
class Built:
    sheet: OrderSheet
    doubts: list[Doubt]  # those that are open or void
    read_as: dict[Clause, list[Line]]
    branches: set[Clause]  # whose text stands in the sheet as an unreadable condition


def build_sheet(mail: MailText, namer: Namer, blocks: Blocks, ask: Questions) -> Built:
    return _Builder(mail, namer, blocks, ask).build()


class _Builder:
    def __init__(self, mail: MailText, namer: Namer, blocks: Blocks, ask: Questions) -> None:
        self._mail, self._namer, self._blocks, self._ask = mail, namer, blocks, ask
        self._doubts = [doubt for doubt in blocks.doubts if not ask.is_settled(doubt)]
        self._cancelling = {
            one.clause.start: one for one in blocks.doubts if mail.answer_at(one.clause.start) is AnswerKind.CANCEL
        }
        self._governed = {clause: one for one in (*self._doubts, *self._cancelling.values()) for clause in one.governs}
        self._sheet = OrderSheet()
        self._moves: list[Entry | Unreadable] = []
        self._retreats: list[Instruction] = []
        self._adjustments: list[Instruction] = []
        self._unread: list[Unread] = []
        self._given = GivenMoves(mail, namer)
        self._read_as: dict[Clause, list[Line]] = {}
        self._branches: set[Clause] = set()
        self._of_arm: dict[tuple[Arm, Trouble], Doubt] = {}

    def build(self) -> Built:
        self._add_nodes(self._blocks.nodes, None, None)
        # What voids a line must not be let off in a later phase than that line's.
        steps = {_span_of(line): Step.RETREATS for line in all_lines(self._retreats)}
        steps |= {_span_of(line): Step.MOVES for line in self._moves}
        for doubt in self._doubts:
            if (question := self._ask.about(doubt)).level is Level.QUESTION:
                spans = frozenset(_span_of(line) for clause in doubt.governs for line in self._read_as.get(clause, ()))
                voids_standard = any(clause.meaning is SetPhrase.STANDARD_SENTENCE for clause in doubt.governs)
                step = min([self._ask.matters_in(doubt), *(steps[span] for span in spans if span in steps)])
                self._unread.append(Unread(question, step, spans, voids_standard))
        sheet = replace(
            self._sheet,
            moves=tuple(self._moves),
            retreats=tuple(self._retreats),
            adjustments=tuple(self._adjustments),
            unread=tuple(self._unread),
        )
        return Built(sheet, self._doubts, self._read_as, self._branches)

    def _add_nodes(self, nodes: Sequence[Clause | Chain], guard: Guard, arm: Arm | None) -> None:
        """A branch within a branch becomes one of its own, under both conditions. Lines count from the top anyway."""
        for is_chain, run in groupby(nodes, lambda node: isinstance(node, Chain)):
            shelves = _Shelves(guard, arm)
            for node in run:
                self._add_chain(node, guard) if isinstance(node, Chain) else self._add(node, shelves)
            if not is_chain and arm:
                self._shelve([(guard, shelves)])
            elif not is_chain:
                self._retreats += shelves.retreats
                self._adjustments += shelves.adjustments

    def _add_chain(self, chain: Chain, outer: Guard) -> None:
        self._given.note_other_text()
        is_flat = outer is None and not any(isinstance(node, Chain) for arm in chain.arms for node in arm.body)
        branches = []
        for arm in chain.arms:
            guard = _both(outer, arm.condition)
            outer = _both(outer, arm.condition.opposite if isinstance(arm.condition, Condition) else arm.condition)
            is_empty = not any(isinstance(node, Chain) or node.is_instruction for node in arm.body)
            is_exception = arm is not chain.arms[-1] and arm.clause.ends_with_colon  # it only keeps the "else" away
            if isinstance(arm.condition, Condition) and arm.condition.parts and is_empty and not is_exception:
                self._doubt(Doubt(Trouble.NO_ORDER, arm.clause))
            if is_flat:
                branches.append((arm.condition, shelves := _Shelves(guard, arm)))
                for clause in arm.body:
                    assert isinstance(clause, Clause)
                    self._add(clause, shelves)
            else:
                self._add_nodes(arm.body, guard, arm)
        self._shelve(branches)
        self._given.note_other_text()

    def _shelve(self, branches: Sequence[tuple[Guard, _Shelves]]) -> None:
        if any(shelves.retreats for _guard, shelves in branches):
            self._retreats.append(
                Conditional(tuple(self._branch(guard, one, one.retreats, True) for guard, one in branches))
            )
        if any(shelves.adjustments for _guard, shelves in branches):
            self._adjustments.append(
                Conditional(tuple(self._branch(guard, one, one.adjustments) for guard, one in branches))
            )

    def _branch(self, guard: Guard, shelves: _Shelves, lines: Sequence[Line], of_retreats: bool = False) -> Branch:
        assert shelves.arm
        clause = shelves.arm.clause
        if of_retreats and isinstance(guard, Condition) and any(isinstance(test, Due) for test in guard.tests):
            guard = self._verdict_on(shelves.arm, Trouble.COUNTED_RETREAT)
        span = self._mail.span(clause.start, clause.end)
        if not isinstance(guard, Doubt):
            return Branch(guard, tuple(lines), span)
        question, written = self._ask.about(guard), self._mail.quote(guard.clause.start, guard.clause.end).rstrip(":,")
        self._branches.add(guard.clause)
        return Branch(Unreadable(written, question, voided=question.level is not Level.QUESTION), tuple(lines), span)

    def _verdict_on(self, arm: Arm, trouble: Trouble) -> Condition | Doubt:
        """Of a condition that is readable, but not allowed there."""
        answer = self._mail.answer_at(arm.clause.start)
        if answer in (AnswerKind.HOLDS, AnswerKind.FAILS):
            return Condition((), answer is AnswerKind.HOLDS)
        if (arm, trouble) not in self._of_arm:
            self._of_arm[arm, trouble] = Doubt(trouble, arm.clause)
            self._doubts.append(self._of_arm[arm, trouble])
        return self._of_arm[arm, trouble]

    def _doubt(self, doubt: Doubt) -> bool:
        """Whether it is open or void."""
        if self._ask.is_settled(doubt):
            return False
        self._doubts.append(doubt)
        self._governed |= dict.fromkeys(doubt.governs, doubt)
        return True

    def _verdict_over(self, clause: Clause) -> AnswerKind | None:
        """The GM's answer about the text that governs it."""
        doubt = self._governed.get(clause)
        return self._mail.answer_at(doubt.clause.start) if doubt else None

    def _counts(self, clause: Clause) -> bool:
        """What an open question governs stays in the sheet, for the house rules to void."""
        return self._verdict_over(clause) not in (AnswerKind.VOID, AnswerKind.CANCEL)

    def _add(self, clause: Clause, shelves: _Shelves) -> None:
        cancelling.beat()
        meaning, self._read_as[clause] = clause.meaning, []
        if isinstance(shelves.guard, Doubt) and clause.is_instruction:
            shelves.guard.governs.append(clause)
            self._governed[clause] = shelves.guard
        if cancelled := self._cancelling.get(clause.start):
            self._cancel(clause, self._ask.units_of(cancelled))
        if isinstance(meaning, Statement):
            self._add_fault(clause, meaning, shelves) if meaning.fault else self._add_statement(
                clause, meaning, shelves
            )
        elif isinstance(meaning, SetPhrase) and self._counts(clause):
            self._sheet = _with_phrase(self._sheet, meaning, is_certain=clause not in self._governed)
        else:
            self._given.note_other_text(meaning)

    def _cancel(self, clause: Clause, places: Sequence[Province]) -> None:
        """A hold also takes the place of an order in an earlier mail."""
        for unit in filter(None, map(self._namer.unit_at, places)):
            self._moves.append(Entry(Hold(unit.name), self._mail.span(clause.start, clause.end), f"{unit} H"))
            self._read_as[clause].append(self._moves[-1])

    def _put(self, clause: Clause, shelf: list[_Shelved], line: _Shelved) -> None:
        if self._counts(clause):
            shelf.append(line)
            self._read_as[clause].append(line)

    def _add_statement(self, clause: Clause, statement: Statement, shelves: _Shelves) -> None:
        order, section, span = statement.order, clause.section, self._span(statement)
        tests = shelves.guard.tests if isinstance(shelves.guard, Condition) else []
        for adjustment in adjustments_in(self._namer, statement, section, tests):
            self._put(clause, shelves.adjustments, Entry(adjustment, span))
        if statement.waives:
            self._put(clause, shelves.adjustments, Waiver(span))
        elif statement.all_hold:
            if section is Section.MOVES or not self._doubt(Doubt(Trouble.MISPLACED_MOVE, clause, [clause])):
                for unit in [one for one in self._namer.own_units(clause.speaker) if not self._given.has(one.province)]:
                    self._add_move(clause, Entry(Hold(unit.name), span, f"{unit} H"), shelves)
        elif order is None or is_about_a_retreat(statement, section, tests):
            self._add_list(clause, statement, statement.as_retreats, shelves)
        elif not isinstance(order, Build | Remove):
            self._add_among_moves(clause, statement, order, shelves)

    def _add_among_moves(self, clause: Clause, statement: Statement, order: Order, shelves: _Shelves) -> None:
        if shelves.guard is None and statement.choices and self._given.is_its_list(order):
            self._add_list(clause, statement, statement.as_retreats, shelves)
            return
        trouble = self._given.trouble_with(clause, statement, order)
        if (trouble and clause not in self._governed and shelves.guard is None) or trouble is Trouble.MISPLACED_MOVE:
            self._doubt(Doubt(trouble, clause, [clause]))
        head = grammar.match_start(statement.symbols, grammar.ORDER_BEFORE_CHOICES)
        written = as_written(self._mail.text, head["head"]) if head and head["head"] else str(order)
        self._add_move(clause, Entry(order, self._span(statement), written), shelves)
        self._add_list(clause, statement, statement.choices, shelves)

    def _add_move(self, clause: Clause, entry: Entry, shelves: _Shelves) -> None:
        guard = shelves.guard
        if isinstance(guard, Condition) and shelves.arm and guard.verdict(lambda _test: None) is None:
            guard = self._verdict_on(shelves.arm, Trouble.CONDITIONAL_MOVE)
            if isinstance(guard, Doubt):
                guard.governs.append(clause)
                self._governed[clause] = guard
        if self._verdict_over(clause) is AnswerKind.CANCEL:
            self._cancel(clause, [entry.order.unit.province])
        elif not isinstance(guard, Condition) or guard.verdict(lambda _test: None):
            self._put(clause, self._moves, entry)
            if clause not in self._governed:
                self._given.add(entry.order)

    def _add_list(self, clause: Clause, statement: Statement, wishes: Sequence[Wish], shelves: _Shelves) -> None:
        def choice(wish: Wish) -> Choice:
            return self._unreadable(clause, statement, wish) if isinstance(wish, NotUnderstoodError) else wish

        unit: UnitName | None = statement.unit
        if unit and wishes:
            self._put(clause, shelves.retreats, RetreatList(unit, tuple(map(choice, wishes)), self._span(statement)))

    def _span(self, statement: Statement) -> Span:
        return self._mail.span(statement.symbols[0].start, statement.symbols[-1].end)

    def _unreadable(self, clause: Clause, statement: Statement, error: NotUnderstoodError) -> Unreadable:
        question = self._ask.about_fault(clause, statement, error)
        written = (
            as_written(self._mail.text, statement.symbols)
            if error is statement.fault
            else self._mail.quote(error.start, error.end)
        )
        return Unreadable(written, question, voided=question.level is not Level.QUESTION)

    def _add_fault(self, clause: Clause, statement: Statement, shelves: _Shelves) -> None:
        assert statement.fault
        symbols, answer = statement.symbols, self._mail.answer_at(clause.start)
        unit = named_unit(self._namer, symbols)
        if answer in (AnswerKind.SMALL_TALK, AnswerKind.CANCEL):
            self._cancel(clause, [unit] if unit and answer is AnswerKind.CANCEL else [])
            return
        filing = file_fault(self._namer, statement, clause.section, self._given.has(unit), self._given.has_heading)
        line = replace(self._unreadable(clause, statement, statement.fault), unit=unit, kind=filing.kind)
        if filing.step is not Step.MOVES:
            self._put(clause, shelves.retreats if filing.step is Step.RETREATS else shelves.adjustments, line)
            if not (statement.fault.is_slip or line.voided):  # it might change the other lines
                step = Step.MOVES if could_be_a_move(statement, clause.section) else filing.step
                self._unread.append(Unread(line.question, step))
        elif filing.is_secret or shelves.guard:
            self._put(clause, self._moves, line)
        else:
            printable = printable_part(self._namer.position.board, self._mail.text, symbols)
            self._put(clause, self._moves, replace(line, printable=printable))
            if behind := list_behind(self._namer, symbols):  # the unit may be dislodged all the same
                self._add_list(clause, replace(behind, symbols=symbols), behind.choices, shelves)


def _both(one: Guard, other: Guard) -> Guard:
    if isinstance(one, Condition) and isinstance(other, Condition):
        return Condition.all_of(one, other)
    return other if one is None or (isinstance(other, Doubt) and not isinstance(one, Doubt)) else one


def _span_of(line: Line) -> Span:
    return (line.question.span or Span()) if isinstance(line, Unreadable) else line.span


def _with_phrase(sheet: OrderSheet, phrase: SetPhrase, is_certain: bool) -> OrderSheet:
    if phrase is SetPhrase.STANDARD_SENTENCE:
        return replace(sheet, standard_retreat=True)
    if not is_certain or phrase in (SetPhrase.ITS_TAIL, SetPhrase.IN_ANY_CASE):
        return sheet
    if phrase in (SetPhrase.VOTE_YES, SetPhrase.VOTE_NO):
        return replace(sheet, draw_vote=phrase is SetPhrase.VOTE_YES)
    return replace(sheet, replaces_orders=phrase is SetPhrase.REPLACES)
