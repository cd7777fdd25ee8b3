"""Where an order goes that cannot be read, and what the report may print of it."""

from dataclasses import dataclass

from depesche.notation import grammar
from depesche.notation.ambiguous_names import Namer
from depesche.notation.grammar import match, match_start
from depesche.notation.headings import Section
from depesche.notation.statements import Statement, named_unit
from depesche.rules.orders import Build, Remove
from depesche.rules.phase import Step


@dataclass(frozen=True)
class Filing:
    step: Step
    kind: type[Build | Remove] | None = None
    is_secret: bool = True  # it may be a retreat, a build or a removal


def file_fault(namer: Namer, statement: Statement, section: Section, has_order: bool, has_heading: bool) -> Filing:
    """`has_order`: its unit has one already. `has_heading`: one for moves stands above it."""
    symbols = statement.symbols
    is_its_list = has_order and match_start(symbols, grammar.HAS_CHOICES) is not None
    is_removal = match_start(symbols, grammar.STARTS_REMOVAL) is not None
    if match_start(symbols, grammar.STARTS_BUILD):
        return Filing(Step.ADJUSTMENTS, Build)
    if section is Section.RETREATS or (is_its_list and not has_heading):
        return Filing(Step.RETREATS)
    if not section.is_winter and match_start(symbols, grammar.STARTS_RETREAT):
        return Filing(Step.RETREATS)
    if section.is_winter or is_removal:
        return Filing(Step.ADJUSTMENTS, Remove if is_removal else None)
    unit = named_unit(namer, symbols)
    may_be_build = match(symbols, grammar.BARE_UNIT) is not None and not (unit and namer.owns_unit_at(unit))
    return Filing(Step.MOVES, is_secret=is_its_list or may_be_build)


def could_be_a_move(statement: Statement, section: Section) -> bool:
    return section is Section.MOVES or (
        section.is_winter and bool(match_start(statement.symbols, grammar.STARTS_MOVEMENT))
    )
