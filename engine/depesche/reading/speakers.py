"""For which of his powers a player speaks at each point of his mail."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from depesche.board.places import Power
from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import nationalities
from depesche.notation.conditions import Attacks, Due, Falls, GainsOnly, Keeps, Test
from depesche.notation.statements import Statement
from depesche.reading.announcements import Heading
from depesche.reading.blocks import Chain, group_blocks
from depesche.reading.clauses import Clause, Opening
from depesche.reading.doubts import Doubt, Trouble
from depesche.reading.mail_text import MailText
from depesche.rules.orders import Build


def with_speakers(mail: MailText, namer: Namer, parse: Callable[[Namer], list[Clause]]) -> list[Clause]:
    """Each clause gets its power where that is known, and "I" in a condition is the power of the lines it governs."""
    clauses = list(_under_headings(namer, parse(namer)))
    chains = list(_chains(group_blocks(mail, clauses, ()).nodes))
    openings = {
        power: {one.start: one.meaning for one in parse(replace(namer, power=power))}
        for power in (namer.side if chains else ())
    }
    changed: dict[Clause, Clause] = {}
    for chain in chains:  # an inner one has the last word
        inside = list(_clauses_in(chain))
        powers = {power for clause in inside for power in (clause.speaker, _owner(namer, clause)) if power}
        speaker = powers.pop() if len(powers) == 1 else None
        changed |= {clause: replace(clause, speaker=speaker) for clause in inside if speaker and clause not in changed}
        for clause in (arm.clause for arm in chain.arms if isinstance(arm.clause.meaning, Opening)):
            each = {power: found.get(clause.start) for power, found in openings.items()}
            changed[clause] = replace(clause, meaning=_meaning(clause, each, speaker))
    return [changed.get(clause, clause) for clause in clauses]


def unowned_waivers(clauses: Sequence[Clause]) -> Iterator[Doubt]:
    """Beside builds, "no builds" may be meant for one power or for all."""
    statements = [(clause, clause.meaning) for clause in clauses if isinstance(clause.meaning, Statement)]
    if any(isinstance(statement.order, Build) for _clause, statement in statements):
        waivers = (clause for clause, statement in statements if statement.waives and not clause.speaker)
        yield from (Doubt(Trouble.WHOSE_WAIVER, clause, [clause]) for clause in waivers)


def _under_headings(namer: Namer, clauses: Sequence[Clause]) -> Iterator[Clause]:
    """A power's name governs up to the next one, and beyond a section's heading if each power has its own."""
    headings = [(at, one.meaning) for at, one in enumerate(clauses) if isinstance(one.meaning, Heading)]
    names = [at for at, heading in headings if heading.power]
    sections = [at for at, heading in headings if not (heading.power or heading.is_inline)]
    holds_sections = bool(names and sections) and names[0] < sections[0] <= names[-1] + 1
    above = in_front = None
    for at, clause in enumerate(clauses):
        meaning, named = clause.meaning, _named_in(namer, clause)
        if isinstance(meaning, Heading) and (named or at in sections):
            above = named or (above if holds_sections or (len(names) == 1 and names[0] < sections[0]) else None)
        in_front = named or (None if clause.starts_line else in_front)
        yield replace(clause, speaker=in_front or above)


def _named_in(namer: Namer, clause: Clause) -> Power | None:
    """In a heading, or before an order."""
    tokens, names = clause.tokens, nationalities(namer.position.board)
    first = next((at for at, token in enumerate(tokens) if token.text.isalpha()), 0)
    starts = (
        range(len(tokens)) if isinstance(clause.meaning, Heading) else [first] * isinstance(clause.meaning, Statement)
    )
    found = {power for at in starts for power in names.longest(tokens, at)[0]}
    own = [power for power in namer.side if power in found]
    return own[0] if len(own) == 1 else None


def _owner(namer: Namer, clause: Clause) -> Power | None:
    statement = clause.meaning
    if not isinstance(statement, Statement):
        return None
    if isinstance(statement.order, Build):
        return namer.builder_in(statement.order.unit.province)
    unit = statement.order.unit if statement.order else statement.unit
    return namer.owner_at(unit.province) if unit else None


def _chains(nodes: Sequence[Clause | Chain]) -> Iterator[Chain]:
    for chain in (node for node in nodes if isinstance(node, Chain)):
        yield chain
        for arm in chain.arms:
            yield from _chains(arm.body)


def _clauses_in(chain: Chain) -> Iterator[Clause]:
    for arm in chain.arms:
        yield arm.clause
        for node in arm.body:
            yield from _clauses_in(node) if isinstance(node, Chain) else (node,)


def _meaning(clause: Clause, each: Mapping[Power, object], speaker: Power | None) -> Opening:
    """`each` has what it would mean if that power said it."""
    opening = clause.meaning
    assert isinstance(opening, Opening)
    if speaker:
        own = each[speaker]
        return own if isinstance(own, Opening) else replace(opening, lacks_speaker=True)
    read = [one for one in each.values() if isinstance(one, Opening)]
    meanings = tuple(dict.fromkeys(meaning for one in read for meaning in one.meanings))
    is_personal = len(read) < len(each) or any(_is_personal(test) for meaning in meanings for test in meaning.tests)
    return replace(opening, meanings=meanings, lacks_speaker=is_personal)


def _is_personal(test: Test) -> bool:
    """Whether it is judged from the writer's side, without naming a power."""
    if isinstance(test, Falls):
        return not (test.place.is_centre or test.loser)
    return isinstance(test, Keeps | GainsOnly | Due) or (isinstance(test, Attacks) and test.power is None)
