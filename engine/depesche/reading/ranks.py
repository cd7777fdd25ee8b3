"""Words such as "first" and "last" in a list of retreats or builds, which counts from the top whatever they say."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from depesche.notation.grammar import part
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.notation.vocabulary import vocabulary
from depesche.reading.clauses import Clause
from depesche.reading.doubts import Doubt, Trouble
from depesche.rules.orders import Build, Remove

_LAST = "last"
_PARTINGS = (",", ";", "/", "dann", "then")


def misranked_lists(clauses: Sequence[Clause]) -> Iterator[Doubt]:
    for listed, run in groupby(clauses, _what_is_listed):
        own = list(run)
        if listed and (odd := next(_out_of_place(own), None)):
            yield Doubt(Trouble.NUMBERING, odd, own)


def _what_is_listed(clause: Clause) -> object:
    statement = clause.meaning
    if not isinstance(statement, Statement) or statement.fault:
        return None
    if isinstance(statement.order, Build | Remove):
        return type(statement.order)
    is_retreat = statement.choices or clause.section is Section.RETREATS
    return statement.unit.province if statement.unit and is_retreat else None


def _out_of_place(clauses: Sequence[Clause]) -> Iterator[Clause]:
    starts = [start for clause in clauses for start in _starts_of_items(clause)]
    for clause in clauses:
        tokens = clause.tokens
        for at, token in enumerate(tokens):
            ranks, _end = vocabulary("ranks").longest(tokens, at)
            if not ranks:
                continue
            parting = next((one.start for one in tokens[at + 1 :] if one.text in _PARTINGS), clause.end)
            is_in_front = any(token.start < start < parting for start in starts)
            place = sum(start < token.start for start in starts) + is_in_front
            if place != (len(starts) if ranks[0] == _LAST else int(ranks[0])):
                yield clause
        numbers = [int(one.text) for one, sign in pairwise(tokens) if one.text.isdecimal() and sign.text in ".)"]
        if numbers != sorted(numbers):
            yield clause


def _starts_of_items(clause: Clause) -> list[int]:
    statement = clause.meaning
    assert isinstance(statement, Statement)
    places, rest = part(statement.symbols, "place")
    if isinstance(statement.order, Build | Remove):
        return [places[0].start]
    wishes = statement.as_retreats if clause.section is Section.RETREATS else statement.choices
    starts = sorted(symbol.start for symbol in (*places, *part(rest, "disband")[0]))
    return starts[len(starts) - len(wishes) :]
