"""The second pass: which statements stand under which condition."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from depesche.base.i18n import Text
from depesche.notation.clauses import Opening, Piece
from depesche.notation.grammar import Section
from depesche.notation.passages import Break, Gap, Passage
from depesche.notation.remarks import NotUnderstoodError

Placed = tuple[Passage, Piece]


@dataclass
class Arm:
    passage: Passage
    opening: Opening
    body: list[Placed] = field(default_factory=list)


def group_branches(events: Sequence[Passage | Break | Gap]) -> list[Placed | list[Arm]]:
    """Unconditional statements, and chains of "if … else if … else"."""
    grouped: list[Placed | list[Arm]] = []
    chain: list[Arm] = []
    beyond_gap: list[Placed] | None = None  # still in the branch only if an "else" follows

    def close() -> None:
        nonlocal chain, beyond_gap
        grouped.extend(beyond_gap or ())
        chain, beyond_gap = [], None

    for index, event in enumerate(events):
        after_gap = index > 0 and isinstance(events[index - 1], Gap)
        if isinstance(event, Break):
            close()
        elif isinstance(event, Gap):
            if chain and chain[-1].body and beyond_gap is None:
                beyond_gap = []
        else:
            for clause in event.clauses:
                if isinstance(clause, Piece):
                    if chain:
                        (chain[-1].body if beyond_gap is None else beyond_gap).append((event, clause))
                    else:
                        grouped.append((event, clause))
                elif chain and not (chain[-1].body or chain[-1].opening.condition or after_gap or clause.is_else):
                    chain[-1] = Arm(event, replace(clause, is_else=True))  # "else:" and right below it "if …:"
                elif clause.is_else and chain and chain[-1].opening.condition:
                    chain[-1].body += beyond_gap or ()
                    chain.append(Arm(event, clause))
                    beyond_gap = None
                else:
                    opening = _as_first(
                        clause, event, nested=bool(chain and not chain[-1].body and chain[-1].opening.condition)
                    )
                    close()
                    if opening.condition:
                        chain = [Arm(event, opening)]
                        grouped.append(chain)
    close()
    return grouped


def _as_first(opening: Opening, passage: Passage, nested: bool) -> Opening:
    if nested:
        problem = Text("Conditions cannot be nested; join them with “and”.")
    elif opening.is_else and passage.section is not Section.RETREATS:
        problem = Text("No “if” stands before this “else”.")
    else:
        return opening  # retreats are tried from the top anyway, so a stray "else" says nothing new
    return replace(opening, condition=NotUnderstoodError(problem))
