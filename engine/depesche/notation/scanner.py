"""The first pass over a mail: what each line is, which section it stands in, and which lines belong together."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.notation import markers
from depesche.notation.clauses import Clause, ClauseReader, Opening, Piece, is_understood, line_tokens, mentions_order
from depesche.notation.grammar import Section
from depesche.notation.naming import Namer
from depesche.notation.reading import Answers, ReadLine, Role
from depesche.notation.remarks import Level, NotUnderstoodError, Remark, Span
from depesche.notation.repairs import near_miss
from depesche.notation.symbols import Symbol, prose_shape, read_symbols, shape
from depesche.notation.tokens import clean
from depesche.rules.phase import Step

NEW_PART = "\f"  # starts a line that names an attached text, which begins afresh
MOST_LINES = 5000
LONGEST_LINE = 2000
_WRAPPED_FROM = 55  # mail programs wrap no shorter line
_MOST_WRAPS = 6
_FIRST_SECTION = {Step.MOVES: Section.MOVES, Step.RETREATS: Section.RETREATS, Step.ADJUSTMENTS: Section.ADJUSTMENTS}
_PRESS = (Section.PRESS, Section.GREY_PRESS)


@dataclass
class Passage:
    """A line of orders, joined again where a mail program wrapped it."""

    text: str
    section: Section
    under_heading: bool
    mail: int
    numbers: list[int]
    offsets: list[int] = field(default_factory=lambda: [0])
    clauses: list[Clause] = field(default_factory=list)

    def span(self, start: int, end: int) -> Span:
        part = bisect_right(self.offsets, start) - 1
        limit = self.offsets[part + 1] - 1 if part + 1 < len(self.offsets) else len(self.text)
        return Span(self.numbers[part], start - self.offsets[part], min(end, limit) - self.offsets[part], self.mail)


class Break:
    """A heading or the standard sentence: no branch reaches across it."""


class Gap:
    """An empty line that counts."""


class Scanner:
    def __init__(self, namer: Namer, text: str, answers: Answers, mail: int) -> None:
        self._namer, self._answers, self._mail = namer, answers, mail
        self.lines = [ReadLine(n, line, answers.get(n) or line) for n, line in enumerate(text.split("\n"))]
        self.events: list[Passage | Break | Gap] = []
        self.remarks: list[Remark] = []
        self.headings: list[markers.Heading] = []
        self.press: dict[Section, list[str]] = {Section.PRESS: [], Section.GREY_PRESS: []}
        self.standard_retreat = False
        self.password: str | None = None
        self.draw_vote: bool | None = None
        self._section = _FIRST_SECTION[namer.position.phase.step]
        self._grey_admitted = self._has_moves = False
        self._last: Passage | None = None  # the latest since a break
        self._rows = [row for part in _parts(self.lines) for row in _without_double_spacing(part)]
        self._at = self._scanned = 0
        while self._at < len(self._rows):
            self._at += 1
            self._scan(self._rows[self._at - 1])

    def _scan(self, line: ReadLine) -> None:
        if line.original.startswith(NEW_PART):
            line.role, self._section = Role.HEADING, _FIRST_SECTION[self._namer.position.phase.step]
            self._break()
            return
        text = self._without_password(line)
        if text is None:
            return
        if self._section in _PRESS and not self._ends_press(line, _readable(text)):
            self._add_press(line, text)
            return
        text = _readable(text)
        if not text.strip():
            if line.text.strip():
                line.role = Role.COMMENT if line.role is Role.BLANK else line.role
                line.is_secret |= self._section is not Section.MOVES
            else:
                self.events.append(Gap())
            return
        self._scanned += 1
        if self._scanned > MOST_LINES:
            raise DepescheError(_("The mail has more than {most} lines of orders.", most=MOST_LINES))
        if markers.is_vote_line(text):
            self._vote(line, text)
        elif (rest := self._past_heading(line, text)).strip() and not self._standard_sentence(line, rest):
            self._orders(line, rest)

    def _remark(self, level: Level, text: Text, line: ReadLine, *proposals: str) -> None:
        if level is Level.QUESTION and self._answers.get(line.number, "") is None:
            level = Level.NOTICE
        self.remarks.append(Remark(level, text, Span(line.number, 0, len(line.text), self._mail), proposals))

    def _without_password(self, line: ReadLine) -> str | None:
        split = markers.split_password(line.text)
        if split is None:
            return line.text
        before, password = split
        is_own_line = not any(character.isalpha() for character in before)
        if self._section in _PRESS and not is_own_line:
            return line.text
        line.role, line.is_secret = Role.PASSWORD, True
        following = self._rows[self._at] if self._at < len(self._rows) else None
        if not password and following and len(following.text.split()) == 1 and ":" not in following.text:
            password, following.role, following.is_secret = following.text.strip(), Role.PASSWORD, True
            self._at += 1
        self.password = password
        return None if is_own_line else before

    def _vote(self, line: ReadLine, text: str) -> None:
        line.role, line.is_secret = Role.VOTE, True
        vote = markers.read_vote(text)
        if vote is None:
            self._remark(Level.QUESTION, Text("A vote on a draw is yes or no."), line, _("Draw: yes"), _("Draw: no"))
        else:
            self.draw_vote = vote
            line.read_as.append(Text("Draw: yes") if vote else Text("Draw: no"))

    def _ends_press(self, line: ReadLine, text: str) -> bool:
        heading = markers.read_heading(self._with_wrapped_remark(text)[0])
        if heading is None or (heading.is_singular and not heading.has_colon):
            return False
        if heading.section is Section.MOVES and self._has_moves:
            if not text[heading.rest :].strip():
                self._remark(
                    Level.QUESTION, Text("A second heading for moves inside the press is read as press."), line
                )
            return False
        rest = text[heading.rest :]
        if heading.section in _PRESS:
            return heading.section is not self._section or not rest.strip()
        return not rest.strip() or is_understood(self._clauses(rest, heading.section))

    def _add_press(self, line: ReadLine, text: str) -> None:
        grey = self._section is Section.GREY_PRESS
        if text.strip():
            line.role = Role.GREY_PRESS if grey else Role.PRESS
        if not grey or self._grey_admitted:
            self.press[self._section].append(text.rstrip())
        if markers.is_vote_line(text):
            self._remark(Level.NOTICE, Text("This stands in the press: it is published, and is no vote."), line)

    def _with_wrapped_remark(self, text: str) -> tuple[str, int]:
        """A heading with its whole remark in brackets, and how many more rows that takes."""
        if markers.may_be_wrapped_heading(text):
            joined = text
            for count, row in enumerate(self._rows[self._at : self._at + _MOST_WRAPS], 1):
                joined += " " + _readable(row.text)
                if joined.count("(") <= joined.count(")"):
                    heading = markers.read_heading(joined)
                    if heading and not joined[heading.rest :].strip():
                        return joined, count
                    break
            return text + ")", 0
        return text, 0

    def _past_heading(self, line: ReadLine, text: str) -> str:
        """The line with its heading blanked out."""
        joined, wraps = self._with_wrapped_remark(text)
        heading = markers.read_heading(joined)
        if heading is None:
            return text
        rest = joined[heading.rest :]
        if heading.section not in _PRESS and rest.strip() and self._opens_a_list(heading):
            return text
        self._swallow(wraps, secret=False)
        line.role = Role.HEADING
        awaits_orders = self._last and isinstance(self._last.clauses[-1], Opening)
        if heading.section in _PRESS or not awaits_orders:
            self._break()
        self._section = heading.section
        self.headings.append(heading)
        if heading.section not in _PRESS:
            return " " * heading.rest + rest
        if heading.section is Section.GREY_PRESS:
            self._ask_about_grey_press(line)
        elif self.press[Section.PRESS]:
            self.press[Section.PRESS].append("")
        if rest.strip():
            self._add_press(line, clean(line.text)[heading.rest :].strip())
        return ""

    def _opens_a_list(self, heading: markers.Heading) -> bool:
        """ "Aufbau: F Bre" is an order, not a section, so that it can stand in a branch or among the moves."""
        lists = (Section.BUILDS, Section.REMOVALS)
        return (
            self._section not in _PRESS
            and heading.section in lists
            and (heading.is_singular or self._section.is_winter)
        )

    def _ask_about_grey_press(self, line: ReadLine) -> None:
        self._grey_admitted = self._answers.get(line.number) is not None
        if not self._grey_admitted:
            self._remark(Level.QUESTION, GREY_IN_OWN_MAIL, line, line.text)

    def _break(self) -> None:
        self.events.append(Break())
        self._last = None

    def _swallow(self, count: int, secret: bool) -> None:
        for row in self._rows[self._at : self._at + count]:
            row.role, row.is_secret = Role.CONTINUED, secret
        self._at += count

    def _clauses(self, text: str, section: Section | None = None) -> list[Clause]:
        return ClauseReader(self._namer, text, section or self._section).clauses()

    def _symbols(self, text: str) -> list[Symbol]:
        return read_symbols(self._namer.position.board, line_tokens(text))

    def _following(self) -> Iterator[str]:
        """The next rows, as far as they could be the rest of this line."""
        for row in self._rows[self._at : self._at + _MOST_WRAPS]:
            text = _readable(row.text)
            special = markers.split_password(text) or markers.is_vote_line(text) or markers.read_heading(text)
            if not text.strip() or text.startswith(NEW_PART) or special or markers.may_be_wrapped_heading(text):
                return
            yield text

    def _is_prose(self, text: str) -> bool:
        return not mentions_order(self._symbols(text)) and not is_understood(self._clauses(text))

    def _standard_sentence(self, line: ReadLine, text: str) -> bool:
        parts = [text]
        for following in self._following():
            ended = markers.standard_sentence(" ".join(parts)) is not None and parts[-1].rstrip().endswith(".")
            if ended or not self._is_prose(following) or self._starts_anew(parts, following):
                break
            parts.append(following)
        verdict = markers.standard_sentence(" ".join(parts))
        if verdict is None or not self._is_prose(text):
            return False
        clauses = [*(self._last.clauses[-1:] if self._last else ()), *self._clauses(text)[:1]]
        if any(isinstance(one, Opening) and one.condition and is_understood([one]) for one in clauses):
            return False  # the sentence holds always or never
        self._swallow(len(parts) - 1, secret=True)
        line.role, line.is_secret = Role.ORDERS, True
        if verdict:
            self.standard_retreat = True
            line.read_as.append(Text("standard sentence: foreign centres, own centres, other provinces"))
            self._break()
        else:
            error = NotUnderstoodError(Text("Only the ranking “foreign before own centres” is known."))
            passage = Passage(text, Section.RETREATS, True, self._mail, [line.number])
            passage.clauses = [Piece([Symbol("?", 0, len(text))], error, is_secret=True)]
            self.events.append(passage)
        return True

    def _starts_anew(self, parts: list[str], following: str) -> bool:
        """Once the sentence is whole, only a wrapped line goes on, and never into a condition."""
        whole = markers.standard_sentence(" ".join(parts)) is not None
        return whole and (len(parts[-1]) < _WRAPPED_FROM - 15 or following.rstrip().endswith(":"))

    def _orders(self, line: ReadLine, text: str) -> None:
        passage = Passage(text, self._section, bool(self.headings), self._mail, [line.number])
        passage.clauses = self._clauses(text)
        if passage.clauses:
            self._join_wrapped(passage)
            if self._only_sounds_conditional(passage):
                passage.clauses = []
        if not passage.clauses:
            awaited = bool(self._last and isinstance(self._last.clauses[-1], Opening))
            passage.clauses = near_miss(self._namer, text, self._section, awaited)
        if passage.clauses and len(line.text.split("//")[0]) > LONGEST_LINE:
            error = NotUnderstoodError(Text("The line is longer than {most} characters.", most=LONGEST_LINE))
            passage.clauses = [Piece([Symbol("?", 0, 80)], error, is_secret=True)]
        if passage.clauses:
            line.role = Role.ORDERS
            self._has_moves |= self._section is Section.MOVES
            self.events.append(passage)
            self._last = passage
            return
        line.role = Role.HEADING if line.role is Role.HEADING else Role.CHAT
        mentions = mentions_order(self._symbols(text))
        line.is_secret |= mentions or self._section is not Section.MOVES
        if mentions:
            self._remark(Level.NOTICE, Text("This line mentions an order, but is passed over as chat."), line)

    def _join_wrapped(self, passage: Passage) -> None:
        text, offsets, taken = passage.text, [0], 0
        for count, following in enumerate(self._following(), 1):
            tail, head = shape(self._symbols(text))[-1:], shape(self._symbols(following))
            is_list = re.fullmatch(r",?[RE]:[PD,O?]+", head) and not self._section.is_winter
            broken_off = (
                tail in "TSCKBR:" or text.rstrip().endswith((",", ";")) or len(text) - offsets[-1] >= _WRAPPED_FROM
            )
            open_condition = isinstance(passage.clauses[0], Opening) and ":" not in text
            both_stand = is_understood(self._clauses(text)) and is_understood(self._clauses(following))
            if not is_list and (both_stand or not (broken_off or open_condition)):
                break
            offsets.append(len(text) + 1)
            text += " " + following
            if len(text) <= LONGEST_LINE and (is_understood(clauses := self._clauses(text)) or is_list):
                passage.text, passage.clauses, passage.offsets, taken = text, clauses, offsets[:], count
        passage.numbers += [row.number for row in self._rows[self._at : self._at + taken]]
        self._swallow(taken, secret=True)

    def _only_sounds_conditional(self, passage: Passage) -> bool:
        """ "Wenn du Fragen hast, melde dich" and "Sonst nichts Neues" are chat."""
        opening, *rest = passage.clauses
        if not isinstance(opening, Opening) or (is_understood([opening]) and opening.condition):
            return False
        symbols = self._symbols(passage.text)
        if mentions_order(symbols) or any(is_understood([clause]) for clause in rest):
            return False
        letters = prose_shape(symbols, passage.text)
        if opening.condition is None:
            return len(passage.text.split()) > 2 and not re.search("[PDK]", letters)
        following = next((row for row in self._rows[self._at : self._at + 3] if row.text.strip()), None)
        if not following or not self._clauses(_readable(following.text)):
            return not (rest and re.search("[PK]", letters))
        ending = passage.text.rstrip()[-1]
        directly_above = following is self._rows[self._at] and ending not in ".!?"
        return not (ending in ":," or directly_above or re.search("[PN]", letters))


GREY_IN_OWN_MAIL = Text(
    "Grey press belongs in a mail from the shared address. Shall this go into the Berner Tagesblatt?"
)


def _readable(text: str) -> str:
    return clean(text[:LONGEST_LINE]).split("//")[0]


def _parts(lines: list[ReadLine]) -> Iterator[list[ReadLine]]:
    cuts = [cut for line in lines if line.original.startswith(NEW_PART) for cut in (line.number, line.number + 1)]
    return (lines[start:end] for start, end in pairwise([0, *cuts, len(lines)]))


def _without_double_spacing(lines: list[ReadLine]) -> list[ReadLine]:
    """Where an empty line follows every line, drop those; a longer gap is an empty line that was typed."""
    texts = [line.original.rstrip() for line in lines]
    for upper, lower in pairwise(texts):
        wrapped = len(upper) >= _WRAPPED_FROM and not upper.endswith(":")
        if upper and lower and not wrapped:
            return lines
    if sum(map(bool, texts)) < 3:
        return lines
    in_press = False
    kept = []
    for number, line in enumerate(lines):
        heading = markers.read_heading(texts[number][:200]) if texts[number] else None
        in_press = heading.section in _PRESS if heading else in_press
        # Press stays word for word, its paragraphs too.
        if texts[number] or in_press or (number >= 2 and texts[number - 2] and not texts[number - 1]):
            kept.append(line)
    return kept
