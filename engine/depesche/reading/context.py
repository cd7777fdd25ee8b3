"""What the clauses above mean for the next one."""

from dataclasses import dataclass, replace

from depesche.notation.conditions import Due, IsDislodged
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Opening
from depesche.rules.orders import Build, Remove
from depesche.rules.units import UnitName

_SECTION_OF: dict[type, Section] = {Build: Section.BUILDS, Remove: Section.REMOVALS}


@dataclass(frozen=True)
class Context:
    section: Section
    unit: UnitName | None = None  # the one that a bare list of retreats would be for
    bare_units: Section | None = None  # what they are without a heading: under "Bei 2 Aufbauten:", say
    adjusted: Section | None = None  # whether the last statement built or removed

    def after(self, clause: Clause) -> "Context":
        meaning = clause.meaning
        if isinstance(meaning, Heading):
            return Context(meaning.section, self.unit if meaning.is_inline else None)
        if isinstance(meaning, Statement):
            bare_units = self.bare_units if meaning.is_bare else None
            return Context(self.section, meaning.unit, bare_units, _SECTION_OF.get(type(meaning.order)))
        return self._under(meaning) if isinstance(meaning, Opening) else Context(self.section)

    def _under(self, opening: Opening) -> "Context":
        tests = opening.tests
        is_counted = any(isinstance(test, Due) for test in tests)
        if not self.section.is_winter and (is_counted or (opening.is_else and self.adjusted)):
            bare_units = Section.ADJUSTMENTS if is_counted else self.adjusted
            return replace(self, bare_units=self.bare_units or bare_units)
        named = [test.unit for test in tests if isinstance(test, IsDislodged)]
        return replace(self, unit=named[0]) if len(named) == 1 and not opening.is_else else self
