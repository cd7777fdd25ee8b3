"""The fourth stage: which statements stand under which condition or lead-in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, takewhile

from depesche.notation.answers import AnswerKind
from depesche.notation.conditions import Condition, Falls, IsDislodged, Keeps, Occupied
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Opening, SetPhrase, starts_with_otherwise
from depesche.reading.condition_reach import Reach, may_reach_further, reach_of
from depesche.reading.doubts import Doubt, Trouble
from depesche.reading.mail_text import MailText
from depesche.reading.sentences import Gap
from depesche.rules.orders import Build

_BY_ANSWER = {AnswerKind.HOLDS: Condition.all_of(), AnswerKind.FAILS: Condition.any_of()}
_BULLET = re.compile(r"\s*(?:\d\d?[.)]|[-*•])\s")
_NEAR = 9  # clauses
_DEEPEST = 6
_FARTHEST_ELSE = 200  # clauses


@dataclass(eq=False)
class Arm:
    clause: Clause
    condition: Condition | Doubt | None  # None is the closing "else"
    body: list["Clause | Chain"] = field(default_factory=list)


@dataclass(eq=False)
class Chain:
    """If, else if, else."""

    arms: list[Arm]
    indent: int
    is_closed: bool = False  # its condition stood behind its order, so only an "else" can go on with it
    is_trailing: bool = False

    @property
    def takes_else(self) -> bool:
        return self.arms[-1].condition is not None


@dataclass
class Blocks:
    nodes: list[Clause | Chain] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)


def group_blocks(mail: MailText, clauses: Sequence[Clause], unread: Sequence[Doubt]) -> Blocks:
    return _Grouper(mail, clauses, unread).group()


class _Grouper:
    def __init__(self, mail: MailText, clauses: Sequence[Clause], unread: Sequence[Doubt]) -> None:
        self._mail, self._clauses = mail, clauses
        self._blocks = Blocks(doubts=list(unread))
        self._lead_ins = {doubt.clause: doubt for doubt in unread if doubt.trouble is Trouble.LEAD_IN}
        self._open: list[Chain] = []
        self._has_gap = False  # since the last instruction

    @property
    def _body(self) -> list[Clause | Chain]:
        return self._open[-1].arms[-1].body if self._open else self._blocks.nodes

    def group(self) -> Blocks:
        for index, clause in enumerate(self._clauses):
            meaning = clause.meaning
            self._has_gap |= clause.gap is Gap.EMPTY_LINE
            if clause.gap is Gap.FRESH_START or (
                clause.is_after_the_end and not self._clauses[index - 1].is_after_the_end
            ):
                self._open.clear()
            if _gives_orders(clause):
                self._place(index)
            elif isinstance(meaning, Opening) and meaning.is_else and self._lists_on(index):
                self._body.append(clause)
            elif isinstance(meaning, Opening) and meaning.is_else:
                self._go_on(index, self._condition(clause, meaning))
            elif isinstance(meaning, Opening):
                self._open_or_attach(index, meaning)
            elif lead_in := self._lead_ins.get(clause):
                self._begin(clause, self._answered(lead_in))
            elif isinstance(meaning, Heading | SetPhrase):
                self._interrupt(clause)
            else:
                self._blocks.nodes.append(clause)  # prose ends no branch
                continue
            self._has_gap = False
        return self._blocks

    def _lists_on(self, index: int) -> bool:
        """Under "If BUR is dislodged", an "else" for that very unit gives its next choice."""
        opening, below = self._clauses[index].meaning, self._clause_at(index + 1)
        is_plain = isinstance(opening, Opening) and not opening.meanings
        if not (is_plain and self._open and below) or below.section.is_winter:
            return False
        return _asks_if_dislodged(self._open[-1].arms[-1].condition, below)

    def _interrupt(self, clause: Clause) -> None:
        meaning, arm = clause.meaning, self._open[-1].arms[-1] if self._open else None
        is_awaited = arm and not arm.body and arm.condition is not None and not self._open[-1].is_closed
        if is_awaited and isinstance(meaning, SetPhrase) and arm and isinstance(arm.condition, Condition):
            self._blocks.doubts.append(Doubt(Trouble.UNREAD, clause, [clause]))  # it holds always or never
        if is_awaited:
            self._body.append(clause)
        else:
            self._open.clear()
            self._blocks.nodes.append(clause)

    def _answered(self, doubt: Doubt) -> Condition | Doubt:
        answer = self._mail.answer_at(doubt.clause.start)
        if answer in _BY_ANSWER:
            self._blocks.doubts = [other for other in self._blocks.doubts if other is not doubt]
            return _BY_ANSWER[answer]
        if doubt.trouble is not Trouble.LEAD_IN:
            self._blocks.doubts.append(doubt)
        return doubt

    def _condition(self, clause: Clause, opening: Opening) -> Condition | Doubt | None:
        if opening.lacks_speaker:
            return self._answered(Doubt(Trouble.WHO_IS_I, clause))
        if len(opening.meanings) > 1:
            return self._answered(Doubt(Trouble.TWO_MEANINGS, clause))
        return opening.meanings[0] if opening.meanings else None

    def _begin(self, clause: Clause, condition: Condition | Doubt | None) -> None:
        """A new chain lies within the open branch if it is indented, or stands on the branch's own line."""
        top = self._open[-1] if self._open else None
        if (
            top
            and not top.arms[-1].body
            and not top.is_closed
            and not self._has_gap
            and (clause.indent <= top.indent or not clause.starts_line)
        ):
            if not top.takes_else and top.arms[:-1]:  # "else:" and right below it "if …:"
                self._blocks.nodes.append(top.arms[-1].clause)
                top.arms[-1] = Arm(clause, condition)
                return
            if (
                clause.starts_line
                and isinstance(condition, Condition)
                and isinstance(top.arms[-1].condition, Condition)
            ):
                condition = self._answered(Doubt(Trouble.UP_OR_DOWN, clause))  # both, or either?
        else:
            while self._open and (self._open[-1].is_closed or self._open[-1].indent >= clause.indent):
                self._open.pop()
        if len(self._open) >= _DEEPEST:
            self._open.pop()
            condition = condition if isinstance(condition, Doubt) else self._answered(Doubt(Trouble.UP_OR_DOWN, clause))
        chain = Chain([Arm(clause, condition)], clause.indent)
        self._body.append(chain)
        self._open.append(chain)

    def _go_on(self, index: int, condition: Condition | Doubt | None) -> None:
        clause, below = self._clauses[index], self._clause_at(index + 1)
        statement = below.meaning if below and isinstance(below.meaning, Statement) else Statement()
        builds = statement.waives or isinstance(statement.order, Build)
        while self._open and (
            not self._open[-1].takes_else or (self._open[1:] and self._open[-1].indent > clause.indent)
        ):
            self._open.pop()
        if self._open:
            self._open[-1].arms.append(Arm(clause, condition))
            self._open[-1].is_closed = False
        elif clause.section is Section.RETREATS:  # retreats are tried from the top anyway
            self._begin(clause, condition) if condition else self._blocks.nodes.append(clause)
        elif condition is None and builds and not self._has_gap and (blocked := self._if_blocked()):
            self._begin(clause, blocked)
        else:
            self._begin(
                clause, condition if isinstance(condition, Doubt) else self._answered(Doubt(Trouble.STRAY_ELSE, clause))
            )

    def _open_or_attach(self, index: int, opening: Opening) -> None:
        clause, condition = self._clauses[index], self._condition(self._clauses[index], opening)
        before, above, below = (self._clause_at(index + step) for step in (-2, -1, 1))
        if self._has_gap or self._body[-1:] != [above] or not (above and isinstance(above.meaning, Statement)):
            above = None
        if not (below and below.is_instruction) or (isinstance(below.meaning, Opening) and below.meaning.is_else):
            below = None
        reach = reach_of(clause, opening, above, below, self._mail.text)
        if reach is Reach.UP and above:
            is_unclear = clause.section is not Section.MOVES and may_reach_further(clause, above, before)
        else:  # below other orders, "unless …:" may bring the exception to them
            is_unclear = reach is Reach.UNCLEAR or (opening.is_exception and self._has_orders_above(index))
        if is_unclear and not isinstance(condition, Doubt):
            condition = self._answered(Doubt(Trouble.UP_OR_DOWN, clause, [above] if above else []))
        if reach is Reach.UP and above:
            chain = Chain([Arm(clause, condition, [self._body.pop()])], above.indent, is_closed=True, is_trailing=True)
            self._body.append(chain)
            self._open.append(chain)
        else:
            self._begin(clause, condition)

    def _clause_at(self, index: int) -> Clause | None:
        return self._clauses[index] if 0 <= index < len(self._clauses) else None

    def _has_orders_above(self, index: int) -> bool:
        section, near = self._clauses[index].section, self._clauses[max(index - _NEAR, 0) : index]
        return any(isinstance(one.meaning, Statement) and one.section is section for one in near)

    def _place(self, index: int) -> None:
        clause = self._clauses[index]
        while self._open and self._has_left(self._open[-1], index):
            self._open.pop()
        if isinstance(clause.meaning, Statement) and clause.meaning.is_fallback:
            condition = self._if_blocked() or self._answered(Doubt(Trouble.STRAY_ELSE, clause))
            self._body.append(Chain([Arm(clause, condition, [clause])], clause.indent, is_closed=True))
        else:
            self._body.append(clause)

    def _if_blocked(self) -> Condition | None:
        """That the build right above is not possible, nor any that it stands in for. None if there is no such build."""
        blocked = []
        for node in reversed(self._body[-_NEAR:]):
            meaning = (node.arms[0].clause if isinstance(node, Chain) else node).meaning
            if not (isinstance(meaning, Statement) and isinstance(meaning.order, Build)):
                break
            place = meaning.order.unit.province
            blocked.append(Condition.any_of(Occupied(place), Keeps(place, negated=True)))
            if not meaning.is_fallback:
                return Condition.all_of(*blocked)
        return None

    def _has_left(self, chain: Chain, index: int) -> bool:
        clause, arm = self._clauses[index], chain.arms[-1]
        if chain.is_closed:
            return True
        first = next((node for node in arm.body if isinstance(node, Chain) or _gives_orders(node)), None)
        if first and chain.is_trailing and self._clauses[index - 1].tokens[-1].text == ";":
            return True
        if first is None or clause.gap is None:
            return False
        is_inline = isinstance(first, Clause) and not first.starts_line
        was_indented, is_indented = first.indent > chain.indent, clause.indent > chain.indent
        if len(self._open) > 1 and not is_indented and (was_indented or is_inline):
            return True
        if chain.takes_else and self._else_follows(index, chain):
            return False
        if not is_indented and self._is_next_item(chain.arms[0].clause, clause):
            return True
        last, meaning = self._clauses[index - 1], clause.meaning
        if isinstance(meaning, Statement) and meaning.is_bare and meaning.choices and clause.starts_line:
            return not is_indented and starts_with_otherwise(clause)  # the next choice, and the one for all other cases
        if self._has_gap:
            is_odd = was_indented and is_indented
        else:
            changes_unit = isinstance(first, Clause) and _is_about_another_unit(first, clause)
            is_odd = not is_indented and (
                was_indented
                or isinstance(meaning, Heading)
                or (is_inline and last.has_ended)
                or (changes_unit and (is_inline or _asks_if_dislodged(arm.condition, first)))
            )
        answer = self._mail.answer_at(clause.start)
        if (
            is_odd
            and answer not in (AnswerKind.INSIDE, AnswerKind.OUTSIDE)
            and isinstance(arm.condition or chain.arms[0].condition, Condition)
        ):
            self._blocks.doubts.append(
                Doubt(
                    Trouble.LAYOUT,
                    clause,
                    [clause, *takewhile(lambda one: one.gap is None, self._clauses[index + 1 :])],
                )
            )
        return answer is AnswerKind.OUTSIDE or (self._has_gap and answer is not AnswerKind.INSIDE)

    def _is_next_item(self, opening: Clause, clause: Clause) -> bool:
        """Of a list with bullets or numbers, in which the condition is one item."""
        return clause.starts_line and all(
            _BULLET.match(self._mail.line_at(one.start).text) for one in (opening, clause)
        )

    def _else_follows(self, index: int, chain: Chain) -> bool:
        for clause in islice(self._clauses, index, index + _FARTHEST_ELSE):
            meaning = clause.meaning
            if isinstance(meaning, Opening) and clause.indent <= chain.indent:
                return meaning.is_else
            if (
                clause.gap is Gap.FRESH_START
                or isinstance(meaning, SetPhrase)
                or (isinstance(meaning, Heading) and not meaning.is_inline)
            ):
                break
        return False


def _gives_orders(clause: Clause) -> bool:
    return isinstance(clause.meaning, Statement) or (isinstance(clause.meaning, Heading) and clause.meaning.is_inline)


def _asks_if_dislodged(condition: Condition | Doubt | None, node: Clause | Chain) -> bool:
    """Whether the condition says no more than that the unit of this retreat has to leave."""
    unit = node.meaning.unit if isinstance(node, Clause) and isinstance(node.meaning, Statement) else None
    tests = condition.tests if isinstance(condition, Condition) else []
    if not unit or len(tests) != 1 or tests[0].negated:
        return False
    (test,) = tests
    return unit.province is (
        test.unit.province if isinstance(test, IsDislodged) else isinstance(test, Falls) and test.place
    )


def _is_about_another_unit(first: Clause, clause: Clause) -> bool:
    """Of two retreats."""
    units = {
        one.meaning.unit.province for one in (first, clause) if isinstance(one.meaning, Statement) and one.meaning.unit
    }
    return clause.section is Section.RETREATS and len(units) == 2
