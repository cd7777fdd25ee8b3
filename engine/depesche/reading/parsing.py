"""The third stage: each sentence is parsed, together with the next ones where a mail program has wrapped it."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from depesche.base import cancelling
from depesche.board.places import Power
from depesche.notation.ambiguous_names import Namer
from depesche.notation.board_names import power_names
from depesche.notation.headings import Section
from depesche.notation.statements import Statement
from depesche.notation.vocabulary import meanings_in
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Opening, Prose
from depesche.reading.context import Context
from depesche.reading.sentence_parser import SentenceParser
from depesche.reading.sentences import Gap, Sentence
from depesche.reading.small_talk import closes_section
from depesche.reading.word_kinds import Occasion, is_grammar_word, kinds_of_words

_MOST_WRAPS = 6


def parse_sentences(
    namer: Namer, occasion: Occasion, text: str, sentences: Sequence[Sentence], first_section: Section
) -> list[Clause]:
    parser, clauses = _Parser(namer, occasion, text, sentences), list[Clause]()
    context, index, has_ended, has_begun = Context(first_section), 0, False, False
    dislodged = [unit for power in namer.powers for unit in namer.position.dislodged_of(power)]
    while index < len(sentences):
        cancelling.beat()
        sentence = sentences[index]
        if sentence.gap is Gap.FRESH_START:
            context, has_ended = Context(first_section), False
        elif sentence.gap is Gap.EMPTY_LINE:
            context = replace(context, unit=None)
        if has_begun and closes_section(kinds_of_words(occasion, text, sentence.tokens[:8])):
            context, has_ended = (
                Context(Section.of(namer.position.phase.step)),
                has_ended or context.section is not Section.MOVES,
            )
        if not has_begun and len(dislodged) == 1:  # in a turn that waits for it, "nach Paris" is enough
            context = replace(context, unit=dislodged[0].name)
        if power := _power_named(namer, sentence):
            section = context.section if _lies_within_a_section(clauses) else first_section
            found, count = [Clause(Heading(section, power=power), sentence.tokens, section)], 1
        else:
            found, count = parser.longest(index, context)
        section = context.section
        for number, clause in enumerate(found):
            gap, is_last = None if number else sentence.gap, number == len(found) - 1
            clause = replace(
                clause,
                gap=gap,
                indent=sentence.indent,
                has_ended=is_last and sentences[index + count - 1].has_ended,
                is_after_the_end=has_ended,
            )
            is_prose = clauses and isinstance(clause.meaning, Prose) and isinstance(clauses[-1].meaning, Prose)
            if is_prose and not number and _is_wrapped(sentences[index - 1], sentence):
                clauses[-1] = replace(
                    clauses[-1], tokens=[*clauses[-1].tokens, *clause.tokens], has_ended=clause.has_ended
                )
            else:
                clauses.append(clause)
            context, has_begun = context.after(clause), has_begun or clause.is_instruction
            if isinstance(clause.meaning, Heading) and not clause.meaning.is_inline:
                section, has_ended = clause.meaning.section, False
        context, index = replace(context, section=section), index + count
    return clauses


def _power_named(namer: Namer, sentence: Sentence) -> Power | None:
    """The one of the writer's several powers whose name is all that the sentence says."""
    tokens = sentence.tokens
    for start in [at for at, token in enumerate(tokens) if token.text.isalpha()][: bool(namer.side)]:
        powers, end = power_names(namer.position.board).longest(tokens, start)
        if powers and powers[0] in namer.side and not any(one.is_word or one.text == "?" for one in tokens[end:]):
            return powers[0]
    return None


def _lies_within_a_section(above: Sequence[Clause]) -> bool:
    """Whether a power's name there parts a section, or begins that power's own sections."""
    said = [clause.meaning for clause in above if not isinstance(clause.meaning, Prose)]
    kinds = [("power" if one.power else "section") if isinstance(one, Heading) else "" for one in said]
    pairs = [pair for pair in pairwise([*kinds, "power"]) if {*pair} == {"power", "section"}]
    return pairs[-1:] == [("section", "power")]


def _is_wrapped(upper: Sentence, lower: Sentence) -> bool:
    return upper.is_wrapped and lower.gap <= Gap.DOUBLE_SPACING and upper.tokens[-1].text != ":"


class _Parser:
    def __init__(self, namer: Namer, occasion: Occasion, text: str, sentences: Sequence[Sentence]) -> None:
        self._namer, self._occasion, self._text, self._sentences = namer, occasion, text, sentences
        self._parsed: dict[tuple[int, int, Context], list[Clause]] = {}

    def longest(self, index: int, context: Context) -> tuple[list[Clause], int]:
        """The clauses that start with this sentence, and how many sentences they take."""
        alone, sentence = self._parse(index, 1, context), self._sentences[index]
        is_complete = isinstance(alone[-1].meaning, Heading) and not _open_brackets(sentence)
        for count in () if is_complete else range(self._joinable(index), 1, -1):
            last = alone[-1].meaning
            following = self._parse(index + 1, 1, replace(context.after(alone[-1]), section=context.section))
            goes_on = (
                sentence.tokens[-1].text == ","
                and isinstance(last, Statement)
                and getattr(following[0].meaning, "is_bare", False)
            )
            if (
                _is_whole(following)
                and not (goes_on or _open_brackets(sentence))
                and (
                    _is_whole(alone)
                    or not (
                        sentence.is_wrapped
                        or (isinstance(last, Prose | Opening) and not _starts_instruction(following))
                    )
                )
            ):
                break
            joined = self._parse(index, count, context)
            bounds = {one.tokens[0].start for one in self._sentences[index + 1 : index + count]}
            if _is_whole(joined) and (
                goes_on or not any(clause.start in bounds and clause.start == max(bounds) for clause in joined)
            ):
                return joined, count
        return alone, 1

    def _parse(self, index: int, count: int, context: Context) -> list[Clause]:
        if (index, count, context) not in self._parsed:
            tokens = [token for sentence in self._sentences[index : index + count] for token in sentence.tokens]
            parser = SentenceParser(self._namer, self._occasion, self._text, tokens)
            self._parsed[index, count, context] = parser.parse(context, self._sentences[index].numbering)
        return self._parsed[index, count, context]

    def _joinable(self, index: int) -> int:
        """How many sentences from here could be one: within a bracket, or as long as the grammar knows their words."""
        count, depth = 0, 0
        for sentence in self._sentences[index : index + _MOST_WRAPS]:
            words = [token.text for token in sentence.tokens]
            is_known = depth or "(" in words or all(is_grammar_word(self._occasion.board, word) for word in words)
            if not is_known or (count and not (depth or _may_go_on(self._sentences[index + count - 1], sentence))):
                break
            count, depth = count + 1, max(depth + _open_brackets(sentence), 0)
            if not depth and (
                (words[-1] == ":" and not sentence.is_wrapped) or (sentence.has_ended and len(words[-2:][0]) != 3)
            ):
                break
        return count


def _open_brackets(sentence: Sentence) -> int:
    return sum((token.text == "(") - (token.text == ")") for token in sentence.tokens)


def _may_go_on(upper: Sentence, lower: Sentence) -> bool:
    """A short line was not wrapped, so it goes on only where a sign or a word such as "und" shows it."""
    if lower.gap > Gap.DOUBLE_SPACING or lower.numbering:
        return False
    edge = (upper.tokens[-1], lower.tokens[0])
    links = {"and", "or", "via", "to", "support", "convoy"} & meanings_in(edge, "orders")
    return upper.is_wrapped or lower.gap is Gap.SPACE or bool(links) or any(token.text in "-,;(" for token in edge)


def _is_whole(clauses: Sequence[Clause]) -> bool:
    return all(clause.is_understood for clause in clauses)


def _starts_instruction(clauses: Sequence[Clause]) -> bool:
    return isinstance(clauses[0].meaning, Statement | Heading)
