"""Instructions that are read word for word, but that their neighbours suggest were meant as something else."""

from collections.abc import Iterator, Sequence

from depesche.board.places import Province
from depesche.notation import grammar
from depesche.notation.conditions import Due
from depesche.notation.grammar import match
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.notation.vocabulary import meanings_in
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Opening, Prose
from depesche.reading.doubts import Doubt, Trouble
from depesche.reading.sentences import Gap
from depesche.rules.orders import Build, Hold


def moves_or_retreats(clauses: Sequence[Clause], unread: Sequence[Doubt], is_revision: bool) -> Iterator[Doubt]:
    """Of units that the mail gives no move."""
    lead_ins = {doubt.clause for doubt in unread if doubt.trouble is Trouble.LEAD_IN}
    statements = [(one, one.meaning) for one in clauses if isinstance(one.meaning, Statement)]
    moved = {its.order.unit.province for one, its in statements if its.order and one.section is Section.MOVES}
    is_loose = False  # the heading for retreats may have been for its own line or paragraph only
    is_in_other_words = is_conditional = False
    for above, clause, below in zip((None, *clauses), clauses, (*clauses[1:], None), strict=False):
        meaning = clause.meaning
        if isinstance(meaning, Heading) and not meaning.is_inline:
            is_in_other_words, is_loose = not meaning.language, below is not None and below.gap is None
        elif clause.gap is Gap.EMPTY_LINE and above and above.is_instruction:
            is_loose |= is_in_other_words
        is_conditional &= not clause.starts_paragraph
        is_conditional |= isinstance(meaning, Opening) or clause in lead_ins
        if not isinstance(meaning, Statement) or not meaning.unit or meaning.unit.province in moved or is_conditional:
            continue
        if clause.section is Section.MOVES:
            is_odd = not meaning.order and _only_withdraws(clause)
        else:
            is_move = clause.section is Section.RETREATS and _looks_like_a_move(meaning)
            is_added = above and isinstance(above.meaning, Prose) and (clause.gap is None or above.ends_with_colon)
            is_odd = is_move and not is_revision and bool(is_added or (is_loose and clause.starts_line))
        if is_odd:
            yield Doubt(Trouble.MOVE_OR_RETREAT, clause, [clause])


def _looks_like_a_move(statement: Statement) -> bool:
    return not statement.is_bare and match(statement.symbols, grammar.MOVE) is not None


def _only_withdraws(clause: Clause) -> bool:
    """ "geht zurück nach …" with nothing that speaks of being dislodged."""
    is_in_case = "dislodged" in meanings_in(clause.tokens, "conditions") or "or" in meanings_in(clause.tokens, "orders")
    return "withdraws" in meanings_in(clause.tokens, "grammar") and not is_in_case


def changed_builds(clauses: Sequence[Clause]) -> Iterator[Doubt]:
    """The first build counts, and each branch by itself; the writer may think otherwise."""
    built: set[Province] = set()
    counts = 0  # branches so far that ask for a number of builds
    for above, clause in zip((None, *clauses), clauses, strict=False):
        meaning = clause.meaning
        if isinstance(meaning, Opening):
            counts += any(isinstance(test, Due) for test in meaning.tests)
        elif isinstance(meaning, Statement) and isinstance(meaning.order, Build):
            is_afterthought = clause.is_after_the_end or (above and isinstance(above.meaning, Prose) and not clause.gap)
            is_first = above is not None and isinstance(above.meaning, Opening)
            if meaning.order.unit.province in built and is_afterthought:
                yield Doubt(Trouble.SECOND_BUILD, clause, [clause])
            elif counts > 1 and is_first and "adds" in meanings_in(clause.tokens, "grammar"):
                yield Doubt(Trouble.ADDS_TO_BRANCH, clause, [clause])
            built.add(meaning.order.unit.province)


def unclear_revisions(clauses: Sequence[Clause]) -> Iterator[Doubt]:
    """A later mail replaces a list, and gives a unit a new order; some words suggest that it should not."""
    has_list = False
    for above, clause in zip((None, *clauses), clauses, strict=False):
        meaning = clause.meaning
        if not isinstance(meaning, Statement) or meaning.fault:
            continue
        is_list = isinstance(meaning.order, Build) or clause.section is Section.RETREATS
        tokens = [*(above.tokens if above and clause.gap is None else ()), *clause.tokens]
        if is_list and not has_list and "adds" in meanings_in(tokens, "grammar"):
            yield Doubt(Trouble.ADDS_TO_MAIL, clause, [clause])
        elif isinstance(meaning.order, Hold) and "stays" in meanings_in(
            [one for one in clause.tokens if one.is_word][-1:], "grammar"
        ):
            yield Doubt(Trouble.HOLD_OR_UNCHANGED, clause, [clause])
        has_list |= is_list
