"""The fourth stage begins: which prose is unread, and which instructions hang on it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import accumulate

from depesche.base import cancelling
from depesche.notation.ambiguous_names import Namer
from depesche.notation.answers import AnswerKind
from depesche.notation.headings import Section, sections_named
from depesche.notation.statements import Statement
from depesche.notation.vocabulary import meanings_in
from depesche.reading.announcements import Heading
from depesche.reading.clauses import Clause, Prose
from depesche.reading.mail_text import MailText
from depesche.reading.sentences import LONGEST_LINE, Gap
from depesche.reading.small_talk import Seat, Surroundings, closes_section, is_small_talk
from depesche.reading.word_kinds import Occasion, Word, all_kinds, kinds_of_words
from depesche.rules.orders import Build, Disband, Remove
from depesche.rules.phase import Step

AFTERTHOUGHT = frozenset({"alters", "points", "hedge", "game", "orders"})  # kinds of word that may take an order back
NO_MOVES = frozenset({"retreat", "disband", "build", "remove"})  # order words


class Trouble(Enum):
    UNREAD = "unread"
    LEAD_IN = "lead-in"
    TOO_LONG = "too long"
    REMARK_ON_HEADING = "remark on a heading"
    SECOND_HEADING = "second heading"
    TWO_MEANINGS = "two meanings"
    UP_OR_DOWN = "up or down"  # a condition between two orders
    NO_ORDER = "no order"
    STRAY_ELSE = "stray else"
    CONDITIONAL_MOVE = "conditional move"
    COUNTED_RETREAT = "counted retreat"
    LAYOUT = "layout"
    NUMBERING = "numbering"
    SET_OFF = "set off"  # in brackets or quotation marks
    SECOND_ORDER = "second order"
    LIST_OR_ORDER = "list or order"
    MISPLACED_MOVE = "misplaced move"
    MOVE_OR_RETREAT = "move or retreat"
    SECOND_BUILD = "second build"
    ADDS_TO_BRANCH = "adds to a branch"
    ADDS_TO_MAIL = "adds to a mail"
    HOLD_OR_UNCHANGED = "hold or unchanged"
    REST = "rest"
    WHO_IS_I = "who is I"
    WHOSE_WAIVER = "whose waiver"
    WHOSE_LIST = "whose list"


@dataclass(eq=False)
class Doubt:
    trouble: Trouble
    clause: Clause
    governs: list[Clause] = field(default_factory=list)
    words: Sequence[Word] = ()


def unread_prose(mail: MailText, namer: Namer, occasion: Occasion, clauses: Sequence[Clause]) -> Iterator[Doubt]:
    """What a lead-in governs is left to `blocks`. Unread sentences that follow each other on a line are one doubt."""
    prose = {one: kinds_of_words(occasion, mail.text, one.tokens) for one in clauses if isinstance(one.meaning, Prose)}
    paragraphs = list(accumulate(clause.starts_paragraph or clause not in prose for clause in clauses))
    lively = {
        number for number, one in zip(paragraphs, clauses, strict=True) if "life" in all_kinds(prose.get(one, ()))
    }
    follows = _what_follows(clauses)
    given = {step for one in clauses if isinstance(one.meaning, Statement) and (step := _later_step(one, one.meaning))}
    earlier: list[Clause] = []  # the statements so far
    has_signed, pending = False, None
    for index, clause in enumerate(clauses):
        cancelling.beat()
        if clause not in prose:
            earlier += [clause] if isinstance(clause.meaning, Statement) else []
            has_signed, pending = False, None
            continue
        words, leads = prose[clause], _leads(clauses, index, follows[index])
        around = _surroundings(occasion, clauses, index, earlier, leads)
        may_sign = around.seat is not Seat.AT_AN_ORDER and "postscript" not in all_kinds(words)
        is_last = may_sign and index == len(clauses) - 1 > 0
        around = replace(
            around,
            has_life=paragraphs[index] in lively,
            has_signed=has_signed and may_sign,
            is_last=is_last,
            is_salutation=_is_salutation(clauses, index, words),
            names_given_section=bool(given and given & _steps_named(clause)),
        )
        has_signed = may_sign and (has_signed or (bool(earlier) and closes_section(words)))
        if not words and clause.end - clause.start > LONGEST_LINE:
            yield Doubt(Trouble.TOO_LONG, clause)
        elif mail.answer_at(clause.start) is AnswerKind.SMALL_TALK or _passes(clause, words, mail.text, around):
            pending = None
        elif leads:
            yield Doubt(Trouble.LEAD_IN, clause, words=words)
        elif pending and not clause.starts_line:
            pending.clause = replace(pending.clause, tokens=[*pending.clause.tokens, *clause.tokens])
            pending.governs += _hangs_on(namer, clauses, index, earlier, words)
            pending.words = [*pending.words, *words]
        else:
            yield (pending := Doubt(Trouble.UNREAD, clause, _hangs_on(namer, clauses, index, earlier, words), words))


def _later_step(clause: Clause, statement: Statement) -> Step | None:
    if isinstance(statement.order, Build | Remove):
        return Step.ADJUSTMENTS
    return Step.RETREATS if statement.choices or (statement.order and clause.section is Section.RETREATS) else None


def _steps_named(clause: Clause) -> set[Step]:
    return {section.step for section, _language in sections_named(clause.tokens) if not section.is_press}


def _is_salutation(clauses: Sequence[Clause], index: int, words: Sequence[Word]) -> bool:
    is_a_line = index == 0 and len(clauses) > 1 and clauses[1].starts_line
    return is_a_line and len(words) <= 2 and clauses[0].tokens[-1].text == ","


def _passes(clause: Clause, words: Sequence[Word], text: str, around: Surroundings) -> bool:
    """At an order, even a bare question mark is a doubt."""
    is_close = around.seat is Seat.AT_AN_ORDER or (not words and around.seat is Seat.NEXT_LINE)
    return not (is_close and clause.tokens[-1].text == "?") and is_small_talk(words, text, around)


def _what_follows(clauses: Sequence[Clause]) -> list[Clause | None]:
    """For each clause, the next one that is no prose."""
    found: list[Clause | None] = [None] * len(clauses)
    for index in range(len(clauses) - 2, -1, -1):
        following = clauses[index + 1]
        is_prose = isinstance(following.meaning, Prose)
        found[index] = None if following.gap is Gap.FRESH_START else found[index + 1] if is_prose else following
    return found


def _leads(clauses: Sequence[Clause], index: int, target: Clause | None) -> bool:
    clause, following = clauses[index], clauses[index + 1] if index + 1 < len(clauses) else None
    if following is None or target is None:
        return False
    if isinstance(target.meaning, Heading):
        return clause.ends_with_colon and following is target
    if following is not target:
        return clause.ends_with_colon or (
            following.gap is Gap.SPACE and following.ends_with_colon and clause.tokens[-1].text == "?"
        )
    is_aside = (
        clause.gap is None
        and index > 0
        and clauses[index - 1].is_instruction
        and isinstance(clauses[index - 1].meaning, Statement)
    )
    is_question = clause.tokens[-1].text == "?" and following.gap is Gap.SPACE
    return (
        clause.ends_with_colon
        or is_question
        or (not is_aside and not clause.has_ended and not following.starts_paragraph)
    )


def _surroundings(
    occasion: Occasion, clauses: Sequence[Clause], index: int, earlier: Sequence[Clause], leads: bool
) -> Surroundings:
    clause = clauses[index]
    above, below = clauses[index - 1] if index else None, clauses[index + 1] if index + 1 < len(clauses) else None
    is_first = not earlier and not occasion.is_revision and clause.section is Section.MOVES
    touches = [
        (other, later) for other, later in ((above, clause), (below, below)) if other and later and other.is_instruction
    ]
    fills_a_section = above and isinstance(above.meaning, Heading) and clause.section is not Section.MOVES
    if (leads and not (below and isinstance(below.meaning, Heading) and is_first)) or any(
        not later.starts_line and (other is above or later.gap is None) for other, later in touches
    ):
        seat = Seat.AT_AN_ORDER
    elif is_first and not any(other is above for other, _later in touches):
        seat = Seat.ABOVE_ALL
    else:
        is_close = fills_a_section or any(not later.starts_paragraph for _other, later in touches)
        seat = Seat.NEXT_LINE if is_close else Seat.APART
    after_announcement = above and isinstance(above.meaning, Heading) and clause.gap is None
    is_move = (
        below and isinstance(below.meaning, Statement) and below.section is Section.MOVES and _is_move(below.meaning)
    )
    may_correct = leads and bool(
        is_move or all(_is_move(one.meaning) for one in earlier[-50:] if isinstance(one.meaning, Statement))
    )
    return Surroundings(
        seat,
        clause.section,
        is_first and leads and not after_announcement,
        may_correct or (not earlier and seat is not Seat.AT_AN_ORDER),
        is_revision=occasion.is_revision,
        has_press=occasion.has_press,
        is_label=clause.section is Section.MOVES and clause.starts_line and clause.ends_with_colon,
        is_under_heading=bool(fills_a_section) and not (below and below.is_instruction and not below.starts_paragraph),
    )


def _is_move(statement: Statement) -> bool:
    return bool(statement.order) and not statement.choices and not isinstance(statement.order, Build | Remove | Disband)


def _hangs_on(
    namer: Namer, clauses: Sequence[Clause], index: int, earlier: Sequence[Clause], words: Sequence[Word]
) -> list[Clause]:
    """The order on its line. For an afterthought, those of the units that it names, or else the one above."""
    clause, above = clauses[index], clauses[index - 1] if index else None
    if above and above.is_instruction and not clause.starts_line:
        return [above]
    if not all_kinds(words) & AFTERTHOUGHT and words:
        return []
    named = {place for word in words for place in word.places if namer.owns_unit_at(place)}
    own = [
        one
        for one in earlier[-200:]
        if isinstance(one.meaning, Statement) and one.meaning.unit and one.meaning.unit.province in named
    ]
    is_about_its_section = clause.section is not Section.MOVES and meanings_in(clause.tokens, "orders") & NO_MOVES
    own = [one for one in own if one.section is clause.section] or ([] if is_about_its_section else own)
    is_below = earlier and above is earlier[-1] and not clause.starts_paragraph
    return own or ([earlier[-1]] if is_below else [])
