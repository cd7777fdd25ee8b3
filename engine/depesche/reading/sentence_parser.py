"""One sentence as clauses. What the grammar cannot read is left as prose; nothing is dropped."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import province_names
from depesche.notation.condition_meaning import read_condition
from depesche.notation.conditions import Condition, IsDislodged
from depesche.notation.headings import Section, section_at
from depesche.notation.remarks import NotUnderstoodError
from depesche.notation.set_phrases import ends_standard_sentence, is_standard_sentence, read_revision, read_vote
from depesche.notation.statements import Statement, is_attempt, read_statements, without_that_unit
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import Token, texts
from depesche.notation.vocabulary import vocabulary, word_means
from depesche.reading.announcements import Heading, read_heading
from depesche.reading.clauses import Clause, Opening, Prose, SetPhrase
from depesche.reading.context import Context
from depesche.reading.small_talk import is_courtesy
from depesche.reading.word_kinds import Occasion, is_grammar_word, kinds_of_words

_MOST_CONDITION_ENDS = 8
_LONGEST_ORDER = 12  # tokens that show whether an order starts
_CONDITION_ENDS = (",", ";", ")", "-", "dann", "then", "it")
_PAUSES = (",", ";", ":", ")", ".", "?")


class SentenceParser:
    def __init__(self, namer: Namer, occasion: Occasion, text: str, tokens: Sequence[Token]) -> None:
        self._namer, self._occasion, self._text, self._tokens = namer, occasion, text, tokens
        self._words = texts(tokens)
        self._strangers = [at for at, word in enumerate(self._words) if not is_grammar_word(occasion.board, word)]
        self._clauses: list[Clause] = []

    def parse(self, context: Context, numbering: int) -> list[Clause]:
        tokens, clauses, index, start = self._tokens, self._clauses, numbering, 0
        while index < len(tokens):
            found = self._instruction(index, context) or [(Prose(), self._pause_after(index))]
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
        is_dislodged = [test for one in meaning.meanings for test in one.tests if isinstance(test, IsDislodged)]
        return replace(new, section=Section.RETREATS) if is_own and is_dislodged and not new.section.is_winter else new

    def _instruction(
        self, index: int, context: Context
    ) -> Sequence[tuple[Heading | Opening | Statement | SetPhrase | Prose, int]]:
        if not any(token.is_word for token in self._tokens[index:]):
            return []
        if both := self._heading_with_condition(index):
            return both
        heading, opening = self._heading(index, context), self._opening(index, context)
        is_counted = (
            any(word.isdigit() or word in vocabulary("numbers").words for word in self._words[index : heading[1]])
            if heading
            else True
        )
        tested = opening if opening and opening[0].meanings else self._bare_condition(index) if is_counted else None
        found = (tested if is_counted or opening else None) or heading or self._set_phrase(index) or opening
        return [found] if found else self._statements(index, context)

    def _is_at_start(self) -> bool:
        """Of the sentence or behind a colon; amid prose, only what is wholly understood is taken for an order."""
        last = self._clauses[-1] if self._clauses else None
        return last is None or last.ends_with_colon or not isinstance(last.meaning, Prose)

    def _pauses(self, index: int) -> list[int]:
        """Where a clause may start: behind punctuation, at a bracket, around a dash, or behind a PS."""
        words = self._words
        return [
            at
            for at in range(index + 1, len(words))
            if words[at - 1] in _PAUSES
            or words[at] == "("
            or ("-" in words[at - 1 : at + 1] and self._is_spaced(at))
            or (words[at - 1] == "ps" and words[at] != ":")
        ]

    def _pause_after(self, index: int) -> int:
        return next(iter(self._pauses(index)), len(self._words))

    def _heading(self, index: int, context: Context) -> tuple[Heading, int] | None:
        found = read_heading(self._occasion, self._text, self._tokens, index)
        if found is None or (not found[0].has_colon and self._clauses and found[0].section is not Section.MOVES):
            return None
        heading, end = found
        if heading.section is Section.MOVES and not heading.language:  # "hier mein Zug" in a turn that waits
            heading = replace(heading, section=Section.of(self._namer.position.phase.step))
        if context.section.is_winter and heading.section is Section.RETREATS and "if" in self._opener(index)[0]:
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
        end += self._word(end) == ","
        if self._clauses or not (section.is_winter or section is Section.RETREATS) or self._opener(end)[0] != {"if"}:
            return []
        found = self._opening(end, Context(section))
        if not found or not found[0].meanings or self._word(found[1] - 1) != ":":
            return []
        return [(Heading(section, language, True, is_inline=found[1] < len(self._words)), end), found]

    def _set_phrase(self, index: int) -> tuple[SetPhrase, int] | None:
        rest = self._tokens[index:]
        kinds, end = vocabulary("in_any_case").longest(self._tokens, index + (self._word(index) in ("und", "and")))
        if kinds and not self._clauses and (self._word(end) == ":" or self._starts_order(end)):
            return SetPhrase.IN_ANY_CASE, end + (self._word(end) == ":")
        if self._reach(index) == index and not vocabulary("votes").knows(self._words[index]):
            return None
        if is_standard_sentence(rest) or ends_standard_sentence(rest):
            return SetPhrase.STANDARD_SENTENCE if is_standard_sentence(rest) else SetPhrase.ITS_TAIL, len(self._words)
        for end in (len(self._words), *self._pauses(index)[:3]):
            if (vote := read_vote(self._tokens[index:end])) is not None:
                return SetPhrase.VOTE_YES if vote else SetPhrase.VOTE_NO, end
            if revision := read_revision(self._tokens[index:end]):
                return SetPhrase(revision), end
        return None

    def _opener(self, index: int, up_to_else: bool = False) -> tuple[set[str], int]:
        """The kinds of "if" and "else" that start here, with "and", "but" or "only" before them."""
        said: set[str] = set()
        while self._words[index : index + 1] in (["("], ["-"]):
            index += 1
        while index < len(self._words) and not (up_to_else and "else" in said):
            kinds, end = vocabulary("openers").longest(self._tokens, index, commas=True)
            is_order = vocabulary("orders").longest(self._tokens, index, commas=True)[1] > end  # "falls frei"
            if "if_not" in kinds and self._words[end : end + 1] not in ([], [":"], [","]):
                kinds, end = ["if"], end - 1
            if (
                not kinds
                or is_order
                or ("then" in kinds and "joiner" not in kinds)
                or said & {"if", "unless", "with", "without", "at"}
            ):
                break
            said |= {"if_not": {"else"}, "else_if": {"else", "if"}}.get(kinds[0], {kinds[0]})
            said |= {"proviso"} if kinds[0] == "joiner" and self._words[index] not in ("und", "and") else set()
            said |= {"but"} if word_means(self._words[index], "grammar", "contrasts") else set()
            index = end + (self._words[end : end + 1] == [","])
        return (said if said - {"joiner", "proviso", "but"} else set()), index

    def _opening(self, index: int, context: Context) -> tuple[Opening, int] | None:
        said, start = self._opener(index)
        is_conceded = index > 0 and word_means(self._words[index - 1], "grammar", "concedes")  # "auch wenn"
        if not said or is_conceded or ("else" in said and not self._is_at_start()):
            return None
        implied = (
            "takes"
            if said & {"with", "without"} and context.section is not Section.RETREATS
            else "?"
            if said & {"at", "with"}
            else ""
        )
        if said & {"if", "unless", "with", "without", "at"} and (found := self._condition(start, implied)):
            opening, end = found
            meanings = tuple(one.opposite if said & {"unless", "without"} else one for one in opening.meanings)
            if "without" in said and len(meanings) == 1 and len(meanings[0].alternatives) > 1:
                meanings += (Condition.all_of(*meanings[0].tests),)  # "Ohne BEL und HOL" may mean neither
            said |= {"but"} if {"dagegen", "hingegen", "doch", "however"} & {*self._words[start:end]} else set()
            return Opening(
                "else" in said, meanings, opening.leads, bool(said & {"unless", "but"}), "proviso" in said
            ), end
        if "else" not in said or ("if" in said and start == index + 1):  # Elif is also a name
            return None
        start = self._opener(index, up_to_else=True)[1]
        end = start + (self._words[start : start + 1] == [":"])
        is_open = end > start or end == len(self._words) or said != {"else"} or ":" in self._words[end:]
        is_open = is_open or any(isinstance(clause.meaning, Opening) for clause in self._clauses)
        is_open = is_open or (context.section.is_winter and not self._clauses and self._reach(end) == len(self._words))
        if not (is_open or self._starts_order(end) or (self._clauses and context.unit)):
            return None  # "Sonst nichts Neues", or a list that goes on: "sonst PAR"
        return Opening(True, leads=True), max(end, index + 1)

    def _bare_condition(self, index: int) -> tuple[Opening, int] | None:
        """ "Zwei Aufbauten:", "Nimmt Deutschland BEL ein:", "Fällt MAR, …"."""
        words, first = self._words[index:], vocabulary("conditions").longest(self._tokens, index)[0]
        verb_first = (
            "," in words and len(words[0]) > 3 and not {"me", "my", "builds", "removals", "army", "fleet"} & {*first}
        )
        if not self._is_at_start() or word_means(words[0], "grammar", "concedes"):
            return None
        if self._opener(index)[0] or not (":" in words or (first and verb_first)):
            return None
        found = self._condition(index, "")
        return found if found and (found[0].leads or (verb_first and found[1] < len(self._words))) else None

    def _condition(self, start: int, implied: str) -> tuple[Opening, int] | None:
        """The longest that can be read, and the index behind its colon or its "then"."""
        for end in islice(self._condition_ends(start), _MOST_CONDITION_ENDS):
            try:
                meanings = read_condition(self._namer, self._tokens[start:end], implied)
            except NotUnderstoodError:
                continue
            behind = end + (self._word(end) == ",")
            goes_on = {"and", "or", "but"} & {*vocabulary("conditions").longest(self._tokens, behind)[0]}
            if meanings and (not goes_on or (behind > end and self._opener(behind)[0])):
                kinds, after = vocabulary("openers").longest(self._tokens, behind)
                behind = after if "then" in kinds else behind
                leads = "then" in kinds or self._word(behind) in (":", "-")
                is_sign = self._word(behind) == ":" or (self._word(behind) == "-" and self._is_spaced(behind + 1))
                return Opening(False, tuple(meanings), leads), behind + is_sign
        return None

    def _condition_ends(self, start: int) -> Iterator[int]:
        """From the back: a colon, the end, a comma, a "then", or the start of an order."""
        words, reach = self._words, self._reach(start)
        last = next((at for at in range(start, len(words)) if words[at] == ":"), len(words))
        for at in range(min(last, reach), start, -1):
            may_run_on = last == len(words) and words[at - 1] in vocabulary("conditions").words
            if at < last and words[at] == "-" and "," in words[start:at]:
                continue  # "Falls …, F NTH – YOR": the dash is the order's
            if at == last or words[at] in _CONDITION_ENDS or (may_run_on and at < reach and self._starts_order(at)):
                yield at

    def _word(self, index: int) -> str:
        return self._words[index] if index < len(self._words) else ""

    def _is_spaced(self, index: int) -> bool:
        """Whether a blank stands before this token."""
        return index >= len(self._tokens) or self._tokens[index - 1].end < self._tokens[index].start

    def _reach(self, index: int) -> int:
        """Where the next word stands that is none of the grammar's."""
        return next((at for at in self._strangers if at >= index), len(self._words))

    def _starts_order(self, index: int) -> bool:
        board = self._occasion.board
        if not any(
            word == "-" or province_names(board).knows(word) or vocabulary("orders").knows(word)
            for word in self._words[index : index + 2]
        ):
            return False
        ends = {self._pause_after(index), min(index + _LONGEST_ORDER, len(self._words))}
        return any(is_attempt(board, read_symbols(board, self._tokens[index:end])) for end in ends)

    def _statements(self, index: int, context: Context) -> list[tuple[Statement, int]]:
        is_garbled = self._reach(index) < self._pause_after(index)
        if is_garbled and not (self._is_at_start() and self._starts_order(index)):
            return []
        end = self._end_of_statements(index)
        found = self._read(index, end, context)
        if not all(statement.is_understood for statement, _end in found):
            aside = next((at for at in self._pauses(index) if at < end and self._is_aside(at, end, context)), None)
            found = self._read(index, aside, context) if aside else found
        leading = found[0][0] if found else None
        if leading is None or ((leading.is_bare or leading.fault) and not self._is_at_start()):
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
            is_pause = self._words[at - 1] in _PAUSES or self._words[at] == "("
            said, behind = (
                self._opener(at)
                if self._words[at] in vocabulary("openers").words or self._words[at] == "("
                else (set(), at)
            )
            if said & {"if", "unless"} or (
                said & {"with", "without", "at"} and is_pause and self._condition(behind, "takes")
            ):
                return at
            # "A BUR – GAS, sonst PAR" by itself is a list of retreats.
            if "else" in said and (
                has_branch or self._words[behind : behind + 1] in ([], [":"]) or self._starts_order(behind)
            ):
                return at
        return len(self._words)
