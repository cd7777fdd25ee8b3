"""Whether a condition belongs to the order above it or to those below."""

from enum import Enum

from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.notation.vocabulary import meanings_in
from depesche.reading.clauses import Clause, Opening
from depesche.reading.sentences import Gap


class Reach(Enum):
    UP = "up"
    DOWN = "down"
    UNCLEAR = "unclear"


def reach_of(clause: Clause, opening: Opening, above: Clause | None, below: Clause | None, text: str) -> Reach:
    """`above` is the order right above it in its paragraph, and `below` the instruction that follows."""
    looks_back = opening.is_proviso or clause.has_ended or text[clause.start].islower()
    is_apart = below is None or below.starts_paragraph
    if opening.leads:
        return Reach.DOWN
    if above is None:
        return Reach.UNCLEAR if below and is_apart and looks_back else Reach.DOWN
    if below is None or clause.tokens[0].text == "(" or (opening.is_proviso and clause.section is Section.MOVES):
        return Reach.UP
    if clause.gap is None:
        return _within_a_sentence(clause, above, below)
    if is_apart:
        if clause.starts_line and not looks_back:
            return Reach.DOWN
        return Reach.UNCLEAR if clause.gap is below.gap is Gap.DOUBLE_SPACING else Reach.UP
    if below.gap is None or below.indent > clause.indent:
        return Reach.DOWN
    if clause.indent > above.indent or clause.gap is Gap.SPACE:
        return Reach.UP
    return Reach.UNCLEAR if looks_back else Reach.DOWN


def _within_a_sentence(clause: Clause, above: Clause, below: Clause) -> Reach:
    if below.gap is not None or clause.tokens[-1].text == ";":
        return Reach.UP
    return Reach.DOWN if above.tokens[-1].text == ";" or clause.tokens[0].text in ("und", "and") else Reach.UNCLEAR


def may_reach_further(clause: Clause, above: Clause, before: Clause | None) -> bool:
    """Of a condition behind its order: whether it could as well be for the order `before` that."""
    is_list = isinstance(above.meaning, Statement) and len(above.meaning.as_retreats) > 1
    if is_list and clause.gap is None and "or" in meanings_in(above.tokens, "orders"):
        return True  # or for the last choice alone
    if before is None or not isinstance(before.meaning, Statement) or above.starts_paragraph:
        return False
    if clause.starts_line:
        return clause.indent <= above.indent
    return above.gap is None and before.tokens[-1].text != ";" and clause.tokens[0].text != "("
