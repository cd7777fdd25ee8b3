"""One sentence as clauses. What the grammar cannot read is left as prose; nothing is dropped."""

from collections.abc import Sequence
from dataclasses import replace

from depesche.notation.ambiguous_names import Namer
from depesche.notation.conditions import IsDislodged
from depesche.notation.headings import Section, section_at
from depesche.notation.set_phrases import ends_standard_sentence, is_standard_sentence, read_revision, read_vote
from depesche.notation.statements import Statement, is_attempt, read_statements, without_that_unit
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import Token
from depesche.notation.vocabulary import vocabulary
from depesche.reading.announcements import Heading, read_heading
from depesche.reading.clauses import Clause, Opening, Prose, SetPhrase
from depesche.reading.context import Context
from depesche.reading.openings import Openings
from depesche.reading.sentence_words import PAUSES, SentenceWords
from depesche.reading.small_talk import is_courtesy
from depesche.reading.word_kinds import Occasion, kinds_of_words


class SentenceParser:
    def __init__(self, namer: Namer, occasion: Occasion, text: str, tokens: Sequence[Token]) -> None:
        self._namer, self._occasion, self._text, self._tokens = namer, occasion, text, tokens
        self._sentence = SentenceWords(occasion.board, tokens)
        self._words, self._clauses = self._sentence.words, self._sentence.clauses
        self._openings = Openings(namer, self._sentence)

    def parse(self, context: Context, numbering: int) -> list[Clause]:
        tokens, clauses, index, start = self._tokens, self._clauses, numbering, 0
        while index < len(tokens):
            found = self._instruction(index, context) or [(Prose(), self._sentence.pause_after(index))]
            for meaning, index in found:
                while index < len(tokens) and self._words[index] in (",", ";", ".", ")"):
                    index += 1
                if isinstance(meaning, Prose) and clauses and isinstance(clauses[-1].meaning, Prose):
                    clauses[-1] = replace(clauses[-1], tokens=[*clauses[-1].tokens, *tokens[start:index]])
                else:
                    clauses.append(Clause(meaning, tokens[start:index], context.section))
                context, start = self._after(context), index
        return clauses

    def _after(self, context: Context) -> Context:
        *before, clause = self._clauses[-2:]
        meaning, new = clause.meaning, context.after(clause)
        if not isinstance(meaning, Opening) or not meaning.meanings:
            return new
        if before and isinstance(before[0].meaning, Statement) and not meaning.leads:
            return context  # it stands behind its order
        is_own = new.unit and self._namer.owns_unit_at(new.unit.province)
        is_dislodged = any(isinstance(test, IsDislodged) for test in meaning.tests)
        return replace(new, section=Section.RETREATS) if is_own and is_dislodged and not new.section.is_winter else new

    def _instruction(
        self, index: int, context: Context
    ) -> Sequence[tuple[Heading | Opening | Statement | SetPhrase | Prose, int]]:
        if not any(token.is_word for token in self._tokens[index:]):
            return []
        if both := self._heading_with_condition(index):
            return both
        heading, opening = self._heading(index, context), self._openings.opening(index, context)
        is_counted = (
            any(word.isdigit() or word in vocabulary("numbers").words for word in self._words[index : heading[1]])
            if heading
            else True
        )
        tested = (
            opening if opening and opening[0].meanings else self._openings.bare_condition(index) if is_counted else None
        )
        found = (tested if is_counted or opening else None) or heading or self._set_phrase(index) or opening
        return [found] if found else self._statements(index, context)

    def _heading(self, index: int, context: Context) -> tuple[Heading, int] | None:
        found = read_heading(self._occasion, self._text, self._tokens, index)
        if found is None or (not found[0].has_colon and self._clauses and found[0].section is not Section.MOVES):
            return None
        heading, end = found
        if heading.section is Section.MOVES and not heading.language:  # "hier mein Zug" in a turn that waits
            heading = replace(heading, section=Section.of(self._namer.position.phase.step))
        if (
            context.section.is_winter
            and heading.section is Section.RETREATS
            and "if" in self._openings.opener(index)[0]
        ):
            return None  # a build may depend on a retreat
        is_list = heading.section.is_winter and context.section.is_winter
        is_list = is_list or (
            heading.section is Section.RETREATS and self._words[index] in ("falls", "wenn", "if", "bei")
        )
        is_within = any(clause.is_instruction for clause in self._clauses)
        if (
            end < len(self._words)
            and heading.section is not Section.MOVES
            and (heading.is_singular or is_list or is_within)
        ):
            return replace(heading, is_inline=True), end
        return None if is_within else (heading, end)

    def _heading_with_condition(self, index: int) -> list[tuple[Heading | Opening, int]]:
        """ "Abbau, falls MAR fällt: F BRE"."""
        section, language, end = section_at(self._tokens, index) or (Section.MOVES, "", index)
        end += self._sentence.word(end) == ","
        if (
            self._clauses
            or not (section.is_winter or section is Section.RETREATS)
            or self._openings.opener(end)[0] != {"if"}
        ):
            return []
        found = self._openings.opening(end, Context(section))
        if not found or not found[0].meanings or self._sentence.word(found[1] - 1) != ":":
            return []
        return [(Heading(section, language, True, is_inline=found[1] < len(self._words)), end), found]

    def _set_phrase(self, index: int) -> tuple[SetPhrase, int] | None:
        rest = self._tokens[index:]
        kinds, end = vocabulary("in_any_case").longest(
            self._tokens, index + (self._sentence.word(index) in ("und", "and"))
        )
        if kinds and not self._clauses and (self._sentence.word(end) == ":" or self._sentence.starts_order(end)):
            return SetPhrase.IN_ANY_CASE, end + (self._sentence.word(end) == ":")
        if self._sentence.reach(index) == index and not vocabulary("votes").knows(self._words[index]):
            return None
        if is_standard_sentence(rest) or ends_standard_sentence(rest):
            return SetPhrase.STANDARD_SENTENCE if is_standard_sentence(rest) else SetPhrase.ITS_TAIL, len(self._words)
        for end in (len(self._words), *self._sentence.pauses(index)[:3]):
            if (vote := read_vote(self._tokens[index:end])) is not None:
                return SetPhrase.VOTE_YES if vote else SetPhrase.VOTE_NO, end
            if revision := read_revision(self._tokens[index:end]):
                return SetPhrase(revision), end
        return None

    def _statements(self, index: int, context: Context) -> list[tuple[Statement, int]]:
        is_garbled = self._sentence.reach(index) < self._sentence.pause_after(index)
        if is_garbled and not (self._sentence.is_at_start() and self._sentence.starts_order(index)):
            return []
        end = self._end_of_statements(index)
        found = self._read(index, end, context)
        if not all(statement.is_understood for statement, _end in found):
            aside = next(
                (at for at in self._sentence.pauses(index) if at < end and self._is_aside(at, end, context)), None
            )
            found = self._read(index, aside, context) if aside else found
        leading = found[0][0] if found else None
        if leading is None or ((leading.is_bare or leading.fault) and not self._sentence.is_at_start()):
            return []
        return found if not leading.fault or is_attempt(self._occasion.board, leading.symbols) else []

    def _read(self, start: int, end: int, context: Context) -> list[tuple[Statement, int]]:
        tokens = self._tokens[start:end]
        symbols: Sequence[Symbol] = read_symbols(self._occasion.board, tokens)
        if context.unit and self._clauses and isinstance(self._clauses[-1].meaning, Opening):
            symbols = without_that_unit(self._namer, symbols, context.unit)
        found = list(read_statements(self._namer, symbols, context.bare_units)) if context.bare_units else []
        if not found or not all(one.is_bare for one in found):
            found = list(read_statements(self._namer, symbols, context.section, context.unit))
        ends = [start + sum(token.start < one.symbols[-1].end for token in tokens) for one in found[:-1]]
        return list(zip(found, [*ends, end], strict=False))

    def _is_aside(self, at: int, end: int, context: Context) -> bool:
        """Whether something starts here that is no part of the order before it, and cannot change it."""
        close = self._words.index(")", at) if self._words[at] == "(" and ")" in self._words[at:] else end
        words = kinds_of_words(self._occasion, self._text, self._tokens[at:close])
        is_heading = read_heading(self._occasion, self._text, self._tokens, at) and ":" in self._words[at:]
        return bool(
            is_heading
            or self._set_phrase(at)
            or ("?" not in self._words[at:close] and is_courtesy(words, context.section))
        )

    def _end_of_statements(self, start: int) -> int:
        has_branch = any(isinstance(clause.meaning, Opening) for clause in self._clauses)
        for at in range(start + 1, len(self._words)):
            is_pause = self._words[at - 1] in PAUSES or self._words[at] == "("
            said, behind = (
                self._openings.opener(at)
                if self._words[at] in vocabulary("openers").words or self._words[at] == "("
                else (set(), at)
            )
            if said & {"if", "unless"} or (
                said & {"with", "without", "at"} and is_pause and self._openings.condition(behind, "takes")
            ):
                return at
            # "A BUR – GAS, sonst PAR" by itself is a list of retreats.
            if "else" in said and (
                has_branch or self._words[behind : behind + 1] in ([], [":"]) or self._sentence.starts_order(behind)
            ):
                return at
        return len(self._words)
