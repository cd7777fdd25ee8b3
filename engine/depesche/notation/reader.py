"""Reads the text of an order mail. It never guesses: what it cannot read becomes a question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from depesche.base.i18n import Text, pgettext
from depesche.board.places import Power, Province
from depesche.notation.branching import Arm, group_branches
from depesche.notation.clauses import Piece
from depesche.notation.conditions import Condition, Due
from depesche.notation.grammar import Section
from depesche.notation.naming import Namer
from depesche.notation.notices import notices_on
from depesche.notation.passages import Passage
from depesche.notation.printable import as_written, printable_part
from depesche.notation.questions import Questions
from depesche.notation.remarks import Level, NotUnderstoodError, Remark, Span
from depesche.notation.remarks import Retyped as Answers
from depesche.notation.scanner import Scanner
from depesche.notation.sheet import (
    Branch,
    Conditional,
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
    has_list,
    list_behind,
    order_part,
    read_choices,
    without_lead_in,
)
from depesche.notation.symbols import shape
from depesche.notation.vocabulary import NOTHING
from depesche.reading.result import Reading
from depesche.rules.orders import Build, Disband, Hold, Move, Remove
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.units import UnitName

_RETREAT_OF_A_UNIT = re.compile("[NK]*[P?]T?[RED]")
_CONDITIONAL_MOVE = Text("A move cannot depend on a condition.")


def read_orders(text: str, position: Position, power: Power, answers: Answers | None = None, mail: int = 0) -> Reading:
    """`position` is the one that the text answers; `mail` goes into every span."""
    return _Reader(Namer(position, power), text, answers or {}, mail).reading()


@dataclass
class _Shelves:
    """Where the instructions of one branch, or of one unconditional statement, are put."""

    conditional: bool = False
    of_removals: bool = False  # under "Bei 2 Abbauten:"
    retreats: list[Line] = field(default_factory=list)
    adjustments: list[Line] = field(default_factory=list)


class _Reader:
    def __init__(self, namer: Namer, text: str, answers: Answers, mail: int) -> None:
        self._namer = namer
        self._scan = Scanner(namer, text, answers, mail)
        self._ask = Questions(namer, self._scan.lines, answers)
        self._notices: list[Remark] = []
        self._moves: list[Entry | Unreadable] = []
        self._ordered: set[Province] = set()
        self._retreats: list[Instruction] = []
        self._adjustments: list[Instruction] = []
        self._latest_list: RetreatList | None = None

    def reading(self) -> Reading:
        scan = self._scan
        for item in group_branches(scan.events):
            if isinstance(item, list):
                self._latest_list = None
                self._add_chain(item)
                self._latest_list = None
            else:
                shelves = _Shelves()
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
        remarks = [*scan.remarks, *self._ask.remarks, *self._notices, *notices_on(sheet, self._namer)]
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
            counts = _counts_in(condition)
            shelves = _Shelves(conditional=True, of_removals=bool(counts) and all(due.count < 0 for due in counts))
            for passage, piece in arm.body:
                self._add(passage, piece, shelves)
            if isinstance(condition, Unreadable) and not arm.body:
                # Its orders may hide in the part that was taken for the condition.
                self._shelf_for(arm.passage.section, shelves).append(condition)
            retreats.append(Branch(condition, tuple(shelves.retreats), span))
            adjustments.append(Branch(condition, tuple(shelves.adjustments), span))
        if any(branch.body for branch in retreats):
            self._retreats.append(Conditional(tuple(map(self._fit_for_retreats, retreats, chain))))
        if any(branch.body for branch in adjustments):
            self._adjustments.append(Conditional(tuple(adjustments)))
        if not any(arm.body for arm in chain) and not isinstance(retreats[0].condition, Unreadable):
            self._notices.append(Remark(Level.NOTICE, Text("No order follows this condition."), retreats[0].span))

    def _shelf_for(self, section: Section, shelves: _Shelves) -> list[Line] | list[Entry | Unreadable]:
        return (
            self._moves if section is Section.MOVES else shelves.adjustments if section.is_winter else shelves.retreats
        )

    def _condition(self, arm: Arm, span: Span) -> Condition | Unreadable | None:
        condition, line = arm.opening.condition, self._scan.lines[span.line]
        self._keep_secret(arm.passage)
        if isinstance(condition, NotUnderstoodError):
            return self._ask.about(arm.passage, condition, arm.opening.start, arm.opening.end)
        if condition is None:
            line.read_as.append(Text("else:"))
        else:
            opener = Text("else if {condition}:", condition=condition)
            line.read_as.append(opener if arm.opening.is_else else Text("If {condition}:", condition=condition))
        return condition

    def _fit_for_retreats(self, branch: Branch, arm: Arm) -> Branch:
        if _counts_in(branch.condition):
            error = NotUnderstoodError(Text("A retreat cannot depend on the number of builds or removals."))
            return replace(branch, condition=self._ask.about(arm.passage, error, arm.opening.start, arm.opening.end))
        return branch

    def _keep_secret(self, passage: Passage) -> None:
        for number in passage.numbers:
            self._scan.lines[number].is_secret = True

    def _add(self, passage: Passage, piece: Piece, shelves: _Shelves) -> None:
        span = passage.span(piece.core[0].start, piece.core[-1].end)
        statement = piece.read
        if isinstance(statement, NotUnderstoodError) and (unit := self._unit_above(span, shelves)):
            bare = piece.core[len(shape(piece.core)) - len(shape(piece.core).lstrip("RE:T")) :]
            statement = read_choices(self._namer, bare, unit) or statement
        self._latest_list = None
        before = len(self._moves), len(shelves.retreats), len(shelves.adjustments)
        if isinstance(statement, NotUnderstoodError):
            self._add_unreadable(passage, piece, statement, span, shelves)
        else:
            self._add_statement(passage, piece, statement, span, shelves)
        moves, secrets = self._moves[before[0] :], [*shelves.retreats[before[1] :], *shelves.adjustments[before[2] :]]
        self._scan.lines[span.line].read_as += [item for item in (*moves, *secrets) if not isinstance(item, Unreadable)]
        if secrets or shelves.conditional or piece.is_secret or piece.remark or passage.section is not Section.MOVES:
            self._keep_secret(passage)
        if piece.remark:
            text = Text("The remark {remark} is passed over.", remark=piece.remark)
            self._notices.append(Remark(Level.NOTICE, text, span))

    def _unit_above(self, span: Span, shelves: _Shelves) -> UnitName | None:
        """For "sonst PAR", which goes on with the list before it."""
        latest = self._latest_list
        goes_on = latest and (shelves.conditional or span.line - latest.span.line <= 2)
        return latest.unit if latest and goes_on else None

    def _add_unreadable(
        self, passage: Passage, piece: Piece, error: NotUnderstoodError, span: Span, shelves: _Shelves
    ) -> None:
        letters, section = shape(piece.core), passage.section
        if shelves.conditional and letters == "?" and piece.core[0].word in NOTHING:
            return
        unreadable = self._ask.about_piece(passage, piece, error)
        lead = letters[0]
        would_override = unreadable.unit in self._ordered and (has_list(piece.core) or passage.after_retreat_talk)
        if lead in "B+" and "M" not in letters:
            shelves.adjustments.append(replace(unreadable, kind=Build))
        elif (
            section is Section.RETREATS or (lead in "DE" and not section.is_winter) or _RETREAT_OF_A_UNIT.match(letters)
        ):
            shelves.retreats.append(unreadable)
        elif section.is_winter or lead in "BRM":
            shelves.adjustments.append(replace(unreadable, kind=Remove if lead in "BRMD" else None))
        elif would_override and has_list(piece.core) and not passage.under_heading:
            shelves.retreats.append(unreadable)
        elif would_override or shelves.conditional or piece.is_secret or self._may_be_build(letters, unreadable):
            self._moves.append(unreadable)
            self._keep_secret(passage)
        else:
            printable = printable_part(self._namer.position.board, passage.text, piece.core)
            self._moves.append(replace(unreadable, printable=printable))
            if printable != as_written(passage.text, piece.core):
                self._keep_secret(passage)
            # Even if the order stays void, the unit may be dislodged.
            self._add_list(passage, list_behind(self._namer, piece.core) or Statement(), span, shelves)

    def _may_be_build(self, letters: str, unreadable: Unreadable) -> bool:
        """A bare "Flotte Brest" that lacks its heading."""
        return letters == "KP" and not (unreadable.unit and self._namer.owns_unit_at(unreadable.unit))

    def _add_statement(
        self, passage: Passage, piece: Piece, statement: Statement, span: Span, shelves: _Shelves
    ) -> None:
        order, section = statement.order, passage.section
        if statement.waives:
            shelves.adjustments.append(Waiver(span))
        elif statement.all_hold and section is Section.MOVES:
            self._add_holds(passage, piece, span, shelves)
        elif isinstance(order, Build | Remove):
            is_bare = not {"B", "+"} & {*shape(piece.core)}
            shelves.adjustments.append(Entry(Remove(order.unit) if shelves.of_removals and is_bare else order, span))
        elif order is None or isinstance(order, Disband):
            self._add_list(passage, statement, span, shelves)
        elif section is Section.MOVES:
            self._add_among_moves(passage, piece, statement, span, shelves)
        elif statement.choices or (section is Section.RETREATS and isinstance(order, Move)):
            self._add_list(passage, statement, span, shelves)
        else:
            problem = Text("This is a move, but it does not stand among the moves.")
            # If the unit has no other order, the moves must not be played without an answer.
            urgent = order.unit.province not in self._ordered and self._namer.position.phase.step is Step.MOVES
            shelf = self._shelf_for(Section.MOVES if urgent else section, shelves)
            shelf.append(self._ask.about_piece(passage, piece, problem))

    def _add_holds(self, passage: Passage, piece: Piece, span: Span, shelves: _Shelves) -> None:
        if shelves.conditional:
            self._moves.append(self._ask.about_piece(passage, piece, _CONDITIONAL_MOVE))
            return
        for unit in self._namer.position.units_of(self._namer.power):
            if unit.province not in self._ordered:
                self._add_move(Entry(Hold(unit.name), span, str(unit)))

    def _add_among_moves(
        self, passage: Passage, piece: Piece, statement: Statement, span: Span, shelves: _Shelves
    ) -> None:
        order = statement.order
        assert order
        symbols = order_part(without_lead_in(piece.symbols))
        written = as_written(passage.text, symbols) if symbols else str(order)
        has_order = order.unit.province in self._ordered
        if has_order and statement.choices and not passage.under_heading:
            self._add_list(passage, statement, span, shelves)
        elif shelves.conditional:
            self._moves.append(self._ask.about_piece(passage, piece, _CONDITIONAL_MOVE))
        elif has_order and (statement.choices or (passage.after_retreat_talk and isinstance(order, Move))):
            self._moves.append(
                self._ask.about_piece(passage, piece, _list_or_order(passage, piece, statement, written))
            )
            self._keep_secret(passage)
        else:
            self._add_move(Entry(order, span, written))
            self._add_list(passage, replace(statement, order=None), span, shelves)

    def _add_move(self, entry: Entry) -> None:
        self._moves.append(entry)
        self._ordered.add(entry.order.unit.province)

    def _add_list(self, passage: Passage, statement: Statement, span: Span, shelves: _Shelves) -> None:
        unit = statement.order.unit if statement.order else statement.unit
        if unit and (wishes := as_retreats(statement)):
            self._latest_list = RetreatList(unit, self._ask.choices(passage, wishes), span)
            shelves.retreats.append(self._latest_list)


def _counts_in(condition: Condition | Unreadable | None) -> list[Due]:
    return [test for test in condition.tests if isinstance(test, Due)] if isinstance(condition, Condition) else []


def _list_or_order(passage: Passage, piece: Piece, statement: Statement, written: str) -> NotUnderstoodError:
    def as_list(wishes: Sequence[object]) -> str:
        names = (
            passage.text[one.start : one.end] if isinstance(one, NotUnderstoodError) else str(one) for one in wishes
        )
        return f"{statement.unit} R: {', '.join(names)}"

    readings = [as_list(as_retreats(statement))]
    if statement.choices:
        readings.append(f"{written}; {as_list(statement.choices)}")
    else:
        readings.append(f"{pgettext('heading', 'Orders')}: {written}")
    problem = Text("The unit already has an order. Is this its list of retreats, or a new order with one?")
    return NotUnderstoodError(problem, piece.symbols[0].start, piece.symbols[-1].end, tuple(readings))
