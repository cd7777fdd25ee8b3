"""Reads the text of an order mail. It never guesses: what it cannot read becomes a question."""

import re
from collections.abc import Sequence
from dataclasses import replace

from depesche.base.i18n import Text
from depesche.board.places import Location, Power, Province
from depesche.notation.branching import Arm, group_branches
from depesche.notation.clauses import Piece
from depesche.notation.conditions import Condition, Due
from depesche.notation.grammar import Section
from depesche.notation.naming import Namer
from depesche.notation.notices import notices_on
from depesche.notation.reading import Answers, Reading
from depesche.notation.remarks import Level, NotUnderstoodError, Remark, Span
from depesche.notation.repairs import proposals
from depesche.notation.scanner import Passage, Scanner
from depesche.notation.sheet import (
    Branch,
    Choice,
    Conditional,
    Ending,
    Entry,
    Instruction,
    Line,
    OrderSheet,
    RetreatList,
    Unreadable,
    Waiver,
)
from depesche.notation.statements import (
    Statement,
    as_retreats,
    leading_unit,
    order_part,
    read_choices,
    without_lead_in,
)
from depesche.notation.symbols import shape
from depesche.notation.tokens import words_of
from depesche.rules.orders import Build, Disband, Hold, Move, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position

_MOST_REPAIRS = 50  # beyond that it is no order mail, and proposals would only cost time


def read_orders(text: str, position: Position, power: Power, answers: Answers | None = None, mail: int = 0) -> Reading:
    """`position` is the one that the text answers; `mail` goes into every span."""
    return _Reader(Namer(position, power), text, answers or {}, mail).reading()


class _Shelves:
    """Where the instructions of the whole mail, or of one branch, are put."""

    def __init__(self, conditional: bool) -> None:
        self.conditional = conditional
        self.retreats: list[Line] = []
        self.adjustments: list[Line] = []


class _Reader:
    def __init__(self, namer: Namer, text: str, answers: Answers, mail: int) -> None:
        self._namer, self._answers = namer, answers
        self._scan = Scanner(namer, text, answers, mail)
        self._remarks = list(self._scan.remarks)
        self._moves: list[Entry | Unreadable] = []
        self._ordered: set[Province] = set()
        self._retreats: list[Instruction] = []
        self._adjustments: list[Instruction] = []
        self._latest_list: RetreatList | None = None
        self._repairs = 0

    def reading(self) -> Reading:
        scan = self._scan
        for item in group_branches(scan.events):
            self._latest_list = None
            if isinstance(item, list):
                self._add_chain(item)
            else:
                shelves = _Shelves(conditional=False)
                self._add(*item, shelves)
                self._retreats += shelves.retreats
                self._adjustments += shelves.adjustments
        white, grey = ("\n".join(scan.press[kind]).strip("\n") for kind in (Section.PRESS, Section.GREY_PRESS))
        sheet = OrderSheet(
            tuple(self._moves),
            tuple(self._retreats),
            scan.standard_retreat,
            tuple(self._adjustments),
            white,
            scan.draw_vote,
            scan.password,
        )
        remarks = [*self._remarks, *notices_on(sheet, self._namer)]
        return Reading(
            sheet,
            tuple(scan.lines),
            tuple(sorted(remarks, key=lambda remark: remark.span or Span())),
            tuple(remark for remark in scan.remarks if remark.level is Level.QUESTION),
            any(heading.section is Section.MOVES for heading in scan.headings),
            frozenset(heading.language for heading in scan.headings),
            grey,
        )

    def _add_chain(self, chain: Sequence[Arm]) -> None:
        retreats, adjustments = [], []
        for arm in chain:
            span = arm.passage.span(arm.opening.start, arm.opening.end)
            condition = self._condition(arm, span)
            shelves = _Shelves(conditional=True)
            for passage, piece in arm.body:
                self._add(passage, piece, shelves)
            retreats.append(Branch(condition, tuple(shelves.retreats), span))
            adjustments.append(Branch(condition, tuple(shelves.adjustments), span))
        if any(branch.body for branch in retreats):
            self._retreats.append(Conditional(tuple(map(self._fit_for_retreats, retreats, chain))))
        if any(branch.body for branch in adjustments):
            self._adjustments.append(Conditional(tuple(adjustments)))
        if not any(arm.body for arm in chain):
            self._remarks.append(Remark(Level.NOTICE, Text("No order follows this condition."), retreats[0].span))

    def _condition(self, arm: Arm, span: Span) -> Condition | Unreadable | None:
        condition, line = arm.opening.condition, self._scan.lines[span.line]
        line.is_secret = True
        if isinstance(condition, NotUnderstoodError):
            return self._unreadable(arm.passage, condition, arm.opening.start, arm.opening.end)
        if condition is None:
            line.read_as.append(Text("else:"))
        else:
            opener = Text("else if {condition}:", condition=condition)
            line.read_as.append(opener if arm.opening.is_else else Text("If {condition}:", condition=condition))
        return condition

    def _fit_for_retreats(self, branch: Branch, arm: Arm) -> Branch:
        if isinstance(branch.condition, Condition) and any(isinstance(test, Due) for test in branch.condition.tests):
            error = NotUnderstoodError(Text("A retreat cannot depend on the number of builds or removals."))
            return replace(branch, condition=self._unreadable(arm.passage, error, arm.opening.start, arm.opening.end))
        return branch

    def _unreadable(self, passage: Passage, error: NotUnderstoodError, start: int, end: int) -> Unreadable:
        span = passage.span(start, end)
        problem = error.problem
        if "{word}" in problem.source:
            problem = Text(problem.source, word=passage.text[error.start : error.end][:60])
        voided = self._answers.get(span.line, "") is None
        self._repairs += 1
        mended: tuple[str, ...] = ()
        if not voided and len(passage.numbers) == 1 and self._repairs <= _MOST_REPAIRS:
            # A heading on the same line was blanked out, and has to come back.
            indent = len(passage.text) - len(passage.text.lstrip())
            heading = self._scan.lines[span.line].text[:indent]
            mended = tuple(
                heading + line[indent:].rstrip()
                for line in proposals(self._namer, passage.text, passage.section, error)
            )
        question = Remark(Level.NOTICE if voided else Level.QUESTION, problem, span, mended)
        self._remarks.append(question)
        return Unreadable(passage.text[start:end], question, voided=voided)

    def _ask(self, passage: Passage, piece: Piece, error: NotUnderstoodError | Text) -> Unreadable:
        symbols = without_lead_in(piece.symbols) or piece.symbols
        error = NotUnderstoodError(error) if isinstance(error, Text) else error
        unreadable = self._unreadable(passage, error, symbols[0].start, symbols[-1].end)
        return replace(unreadable, unit=leading_unit(self._namer, symbols))

    def _add(self, passage: Passage, piece: Piece, shelves: _Shelves) -> None:
        symbols = without_lead_in(piece.symbols) or piece.symbols
        span = passage.span(symbols[0].start, symbols[-1].end)
        statement = piece.read
        if isinstance(statement, NotUnderstoodError) and self._latest_list:  # "sonst PAR"
            bare = symbols[1:] if symbols[0].letter in "RE" else symbols
            statement = read_choices(self._namer, bare, self._latest_list.unit) or statement
        before = len(self._moves), len(shelves.retreats), len(shelves.adjustments)
        if isinstance(statement, NotUnderstoodError):
            self._add_unreadable(passage, piece, statement, shelves)
        else:
            self._add_statement(passage, piece, statement, span, shelves)
        secrets = [*shelves.retreats[before[1] :], *shelves.adjustments[before[2] :]]
        moves = self._moves[before[0] :]
        line = self._scan.lines[span.line]
        line.read_as += [item for item in (*moves, *secrets) if not isinstance(item, Unreadable)]
        line.is_secret |= (
            bool(secrets) or shelves.conditional or piece.is_secret or passage.section is not Section.MOVES
        )
        if piece.remark:
            self._remarks.append(
                Remark(Level.NOTICE, Text("The remark {remark} is passed over.", remark=piece.remark), span)
            )

    def _add_unreadable(self, passage: Passage, piece: Piece, error: NotUnderstoodError, shelves: _Shelves) -> None:
        symbols = without_lead_in(piece.symbols) or piece.symbols
        letters, section = shape(symbols), passage.section
        if not re.search("[PKDBRME]", letters) and shelves.conditional and _says_nothing(passage, piece):
            return
        unreadable = self._ask(passage, piece, error)
        lead = letters[0]
        if lead in "B+" and "M" not in letters:
            shelves.adjustments.append(replace(unreadable, kind=Build))
        elif (
            section is Section.RETREATS
            or (lead in "DE" and not section.is_winter)
            or re.match("[NK]*[P?]T?[RED]", letters)
        ):
            shelves.retreats.append(unreadable)
        elif section.is_winter or lead in "BRM":
            shelves.adjustments.append(replace(unreadable, kind=Remove if lead in "BRMD" else None))
        else:
            order = order_part(symbols)
            public = order and not (shelves.conditional or piece.is_secret)
            self._moves.append(
                replace(unreadable, printable=passage.text[order[0].start : order[-1].end] if public else "")
            )
            self._scan.lines[passage.numbers[0]].is_secret |= len(order) < len(symbols)

    def _add_statement(
        self, passage: Passage, piece: Piece, statement: Statement, span: Span, shelves: _Shelves
    ) -> None:
        order, section = statement.order, passage.section
        if statement.waives:
            shelves.adjustments.append(Waiver(span))
        elif statement.all_hold and section is Section.MOVES and not shelves.conditional:
            for unit in self._namer.position.units_of(self._namer.power):
                if unit.province not in self._ordered:
                    self._add_move(Entry(Hold(unit.name), span, str(unit)))
        elif isinstance(order, Build | Remove):
            shelves.adjustments.append(Entry(order, span))
        elif order is None or isinstance(order, Disband):
            self._add_list(passage, statement, span, shelves)
        elif section is Section.MOVES:
            self._add_among_moves(passage, piece, statement, span, shelves)
        elif statement.choices or (section is Section.RETREATS and isinstance(order, Move)):
            self._add_list(passage, statement, span, shelves)
        else:
            misplaced = self._ask(passage, piece, Text("This is a move, but it does not stand among the moves."))
            # If the unit has no other order, the moves must not be played without an answer.
            urgent = order.unit.province not in self._ordered and self._namer.position.phase.step is Step.MOVES
            (self._moves if urgent else shelves.adjustments if section.is_winter else shelves.retreats).append(
                misplaced
            )

    def _add_among_moves(
        self, passage: Passage, piece: Piece, statement: Statement, span: Span, shelves: _Shelves
    ) -> None:
        assert statement.order
        symbols = order_part(without_lead_in(piece.symbols))
        written = passage.text[symbols[0].start : symbols[-1].end] if symbols else str(statement.order)
        would_override = statement.choices and statement.order.unit.province in self._ordered
        if would_override and not passage.under_heading:
            self._add_list(passage, statement, span, shelves)
        elif shelves.conditional:
            self._moves.append(self._ask(passage, piece, Text("A move cannot depend on a condition.")))
        elif would_override:
            problem = Text("The unit already has an order. Is this its list of retreats, or a new order with one?")
            retreats = RetreatList(statement.order.unit, self._choices(passage, as_retreats(statement)))
            as_list = f"{retreats.unit} R: {', '.join(map(str, retreats.choices))}"
            as_both = (
                f"{written}; {retreats.unit} R: {', '.join(map(str, retreats.choices[-len(statement.choices) :]))}"
            )
            error = NotUnderstoodError(problem, piece.symbols[0].start, piece.symbols[-1].end, (as_list, as_both))
            self._moves.append(self._ask(passage, piece, error))
            self._scan.lines[span.line].is_secret = True
        else:
            self._add_move(Entry(statement.order, span, written))
            self._add_list(passage, replace(statement, order=None), span, shelves)

    def _add_move(self, entry: Entry) -> None:
        self._moves.append(entry)
        self._ordered.add(entry.order.unit.province)

    def _add_list(self, passage: Passage, statement: Statement, span: Span, shelves: _Shelves) -> None:
        unit = statement.order.unit if statement.order else statement.unit
        if unit and (wishes := as_retreats(statement)):
            self._latest_list = RetreatList(unit, self._choices(passage, wishes), span)
            shelves.retreats.append(self._latest_list)

    def _choices(
        self, passage: Passage, wishes: Sequence[Location | Ending | NotUnderstoodError]
    ) -> tuple[Choice, ...]:
        return tuple(
            self._unreadable(passage, wish, wish.start, wish.end) if isinstance(wish, NotUnderstoodError) else wish
            for wish in wishes
        )


def _says_nothing(passage: Passage, piece: Piece) -> bool:
    return words_of(passage.text[piece.symbols[0].start : piece.symbols[-1].end]) in (("nichts",), ("nothing",))
