"""Whether a statement is a build, a removal or a retreat, where its section or its condition has to tell."""

from collections.abc import Sequence

from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.conditions import Due, Falls, IsDislodged, Test
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.rules.orders import Build, Disband, Move, Remove
from depesche.rules.phase import Season


def adjustments_in(namer: Namer, statement: Statement, section: Section, tests: Sequence[Test]) -> list[Build | Remove]:
    """Where it may be either, it gives both, since only those count that are due."""
    order = statement.order
    is_about_a_loss = any(isinstance(test, Falls) and not test.negated for test in tests)
    if isinstance(order, Disband):  # "disband if needed", "If I lose MAR, disband A BUR"
        is_in_words = any(symbol.word != "d" for symbol in grammar.part(statement.symbols, "disband")[0])
        is_in_case = grammar.part(statement.symbols, "if_possible")[0]
        may_remove = is_in_case or (is_in_words and is_about_a_loss and section is Section.MOVES)
        return [Remove(order.unit)] if may_remove and namer.position.phase.turn.season is Season.AUTUMN else []
    if not isinstance(order, Build | Remove):
        return []
    if not statement.is_bare:
        return [order]
    counts = [test.count for test in tests if isinstance(test, Due) and not test.negated]
    if counts and (max(counts) < 0 or min(counts) > 0):  # under "Bei 2 Abbauten:"
        return [Remove(order.unit) if counts[0] < 0 else Build(order.unit)]
    if isinstance(order, Remove) or not namer.owns_unit_at(order.unit.province):
        return [order]
    if _is_other_removal_count(tests):
        return [Remove(order.unit)]
    return [Remove(order.unit), order] if is_about_a_loss and section is Section.ADJUSTMENTS else [order]


def _is_other_removal_count(tests: Sequence[Test]) -> bool:
    """The "else" of "Bei 2 Abbauten:" is for removals too; that of "Falls ich abbauen muss:" is not."""
    counts = [test for test in tests if isinstance(test, Due)]
    return bool(counts) and all(test.count < 0 and not (test.or_more and test.count == -1) for test in counts)


def is_about_a_retreat(statement: Statement, section: Section, tests: Sequence[Test]) -> bool:
    order = statement.order
    if isinstance(order, Disband) or (statement.choices and section is not Section.MOVES):
        return True
    dislodged = {test.unit.province for test in tests if isinstance(test, IsDislodged) and not test.negated}
    return isinstance(order, Move) and (section is Section.RETREATS or order.unit.province in dislodged)
