"""Doubts that come from how instructions are set out, although each word of them is read."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.reading.announcements import NUMBERING, Heading
from depesche.reading.clauses import Clause, Opening, SetPhrase, starts_with_otherwise
from depesche.reading.doubts import Doubt, Trouble
from depesche.reading.mail_text import MailText
from depesche.reading.sentences import Gap
from depesche.rules.orders import Build, Disband, Remove

_SET_OFF = re.compile(r"\s*(?:[>%\"„“»«].*|\([^()]*(?:\([^()]*\)[^()]*)*\)[\s.]*|\[[^\[\]]*\][\s.]*)")
_ADDED = re.compile(r"\s*\+ +(?:[BR] [AF] |[AF] \w+ ?\S+)")


def odd_layout(mail: MailText, clauses: Sequence[Clause], is_revision: bool) -> Iterator[Doubt]:
    has_moves = has_standard = False
    is_diff = any(_ADDED.match(line.text) for line in mail.lines)  # then a dash is no bullet
    numbers: list[tuple[int, Clause]] = []
    listed: set[object] = set()  # the units with retreats in this paragraph
    speakers: set[object] = {None}
    for index, clause in enumerate(clauses):
        meaning, line = clause.meaning, mail.line_at(clause.start)
        if clause.gap in (Gap.EMPTY_LINE, Gap.FRESH_START) or isinstance(meaning, Heading | Opening):
            numbers, listed = [], set()
        if isinstance(meaning, Heading):
            has_moves &= clause.speaker in speakers  # each of a player's powers may have its own heading
            speakers.add(clause.speaker)
            if meaning.is_doubtful:
                yield Doubt(Trouble.REMARK_ON_HEADING, clause, _section_below(clauses, index))
            elif meaning.section is Section.MOVES and has_moves and (below := _section_below(clauses, index)):
                yield Doubt(Trouble.SECOND_HEADING, clause, below)
        has_standard |= meaning is SetPhrase.STANDARD_SENTENCE
        if meaning is SetPhrase.ITS_TAIL and not has_standard:
            yield Doubt(Trouble.UNREAD, clause)
        if not isinstance(meaning, Statement) or meaning.fault:
            continue
        has_moves |= clause.section is Section.MOVES and bool(meaning.order)
        if (
            clause.starts_line
            and (_SET_OFF.fullmatch(line.text) or (is_diff and line.text.lstrip().startswith("- ")))
            and not (meaning.is_bare or mail.text[clause.start :].lstrip("( ").startswith(("R:", "Rückzug")))
        ):
            yield Doubt(
                Trouble.SET_OFF, clause, [one for one in clauses[index : index + 20] if mail.line_at(one.start) is line]
            )
        elif meaning.unit and not (meaning.order or meaning.choices or _heads_its_list(clauses, index)):
            yield Doubt(Trouble.UNREAD, clause)  # a unit's name, and no list below it
        elif index and clause.starts_line and _is_indented_below_its_unit(clauses[index - 1], clause):
            yield Doubt(Trouble.SECOND_ORDER, clause, [clause])
        elif meaning.may_mean_unchanged and is_revision:
            yield Doubt(Trouble.REST, clause, [clause])
        elif (
            meaning.is_bare
            and meaning.choices
            and clause.starts_line
            and len(listed) > 1
            and starts_with_otherwise(clause)
            and clause.indent <= clauses[index - 1].indent
        ):
            yield Doubt(Trouble.WHOSE_LIST, clause, [clause])
        listed |= {meaning.unit.province} if meaning.unit and clause.section is Section.RETREATS else set()
        numbered = NUMBERING.match(line.text) if clause.starts_line and clause.section is not Section.MOVES else None
        if numbered and numbered["number"]:
            number = int(numbered["number"])
            on_its_line = 1 + len(list(takewhile(lambda one: one.gap is None, clauses[index + 1 : index + 9])))
            may_be_a_count = clause.section.is_winter and on_its_line == number > 1  # "2: F BRE, F MAR"
            if numbers and (may_be_a_count or (number < numbers[-1][0] and not (number == numbers[0][0] == 1))):
                yield Doubt(Trouble.NUMBERING, clause, [*(one for _number, one in numbers), clause])
            numbers.append((number, clause))


def _is_indented_below_its_unit(above: Clause, clause: Clause) -> bool:
    """Then a second order may be its retreat."""
    orders = [one.meaning.order for one in (above, clause) if isinstance(one.meaning, Statement)]
    units = [order.unit.province for order in orders if order and not isinstance(order, Disband | Build | Remove)]
    is_deeper = clause.section is Section.MOVES and clause.indent > above.indent
    return is_deeper and len(units) == 2 and units[0] is units[1]


def _heads_its_list(clauses: Sequence[Clause], index: int) -> bool:
    named, *below = (one.meaning for one in clauses[index : index + 4] if not isinstance(one.meaning, Opening))
    units = [one.unit.province for one in (named, *below[:1]) if isinstance(one, Statement) and one.unit]
    return len(units) == 2 and units[0] is units[1]


def _section_below(clauses: Sequence[Clause], index: int) -> list[Clause]:
    within = takewhile(
        lambda one: not isinstance(one.meaning, Heading) or one.meaning.is_inline, clauses[index + 1 : index + 200]
    )
    return [clause for clause in within if clause.is_instruction]
