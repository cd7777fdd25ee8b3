"""The first pass over a mail: what each line is, and which section it stands in."""

import re
from collections.abc import Iterator
from itertools import pairwise

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.notation import markers, vocabulary
from depesche.notation.announcements import read_announcement
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.clauses import Opening, is_understood
from depesche.notation.grammar import Section
from depesche.notation.markers import Heading
from depesche.notation.naming import Namer
from depesche.notation.passages import Break, Gap, Passage, PassageReader
from depesche.notation.remarks import Level, Remark, Span
from depesche.notation.remarks import Retyped as Answers
from depesche.notation.rows import LONGEST_LINE, Rows, readable
from depesche.notation.symbols import prose_shape, shape
from depesche.notation.tokens import DASHES, clean, words_of
from depesche.reading.result import ReadLine, Role
from depesche.rules.phase import Step

NEW_PART = "\f"  # starts a line that names an attached text, which begins afresh
MOST_LINES = 5000
MOST_CHARACTERS = 500_000  # in those lines
GREY_IN_OWN_MAIL = Text(
    "Grey press belongs in a mail from the shared address. Shall this go into the Berner Tagesblatt?"
)
_FIRST_SECTION = {Step.MOVES: Section.MOVES, Step.RETREATS: Section.RETREATS, Step.ADJUSTMENTS: Section.ADJUSTMENTS}
_LISTS = (Section.BUILDS, Section.REMOVALS)
_LOOKS_LIKE_ORDER = re.compile(rf"\W{{0,9}}(?:[BRD] )?[AF] \w{{3}}\b ?(?:[{DASHES}(/]|[HSCR]\b|$)", re.IGNORECASE)
_MAY_TELL_SECRETS = re.compile("[PBRDEMW]")


class Scanner:
    def __init__(self, namer: Namer, text: str, answers: Answers, mail: int) -> None:
        self._namer, self._answers, self._mail = namer, answers, mail
        self.lines = [ReadLine(n, line, answers.get(n) or line) for n, line in enumerate(text.split("\n"))]
        self.events: list[Passage | Break | Gap] = []
        self.remarks: list[Remark] = []
        self.headings: list[Heading] = []  # only those of the house rules
        self.press: dict[Section, list[str]] = {Section.PRESS: [], Section.GREY_PRESS: []}
        self.standard_retreat = False
        self.password: str | None = None
        self.draw_vote: bool | None = None
        self._grey_admitted = self._has_moves = self._warned_of_press = False
        self._scanned_lines = self._scanned_characters = 0
        for part in _parts(self.lines):
            self._rows = Rows(part)
            self._passages = PassageReader(namer, self._rows)
            self._section, self._under_heading = _FIRST_SECTION[namer.position.phase.step], False
            self._break()
            for line in self._rows:
                self._scan(line)

    def _break(self) -> None:
        self.events.append(Break())
        self._awaiting: Opening | None = None  # a condition whose orders have not come yet
        self._after_condition = self._after_retreat_talk = False

    def _scan(self, line: ReadLine) -> None:
        whole = self._without_password(line)
        if whole is None:
            return
        text = readable(whole)
        heading, joined, wraps = self._heading_in(text)
        if self._section.is_press and not (heading and self._ends_press(line, heading, joined)):
            self._add_press(line, whole)
            return
        line.is_secret |= "//" in whole
        if not text.strip():
            if not line.text.strip():
                self.events.append(Gap())
            elif line.role is Role.BLANK:
                line.role = Role.COMMENT
            return
        self._count(text)
        if markers.is_vote_line(text):
            self._vote(line, text)
        elif heading and not self._opens_a_list(heading, joined):
            self._rows.swallow(wraps, secret="P" in prose_shape(self._passages.symbols(joined), joined))
            self._open_section(line, heading, joined, whole)
        else:
            self._instructions(line, text)

    def _count(self, text: str) -> None:
        self._scanned_lines += 1
        self._scanned_characters += len(text)
        if self._scanned_lines > MOST_LINES:
            raise DepescheError(_("The mail has more than {most} lines of orders.", most=MOST_LINES))
        if self._scanned_characters > MOST_CHARACTERS:
            raise DepescheError(_("The mail has more than {most} characters of orders.", most=MOST_CHARACTERS))

    def _remark(self, level: Level, text: Text, line: ReadLine, *proposals: str) -> None:
        if level is Level.QUESTION and self._answers.get(line.number, "") is None:
            level = Level.NOTICE
        self.remarks.append(
            Remark(
                level,
                text,
                Span(line.number, 0, len(line.text), self._mail),
                tuple(Answer(AnswerKind.TYPED, one) for one in proposals),
            )
        )

    def _without_password(self, line: ReadLine) -> str | None:
        split = markers.split_password(line.text)
        if split is None:
            return line.text
        before, password = split
        is_own_line = not any(map(str.isalpha, before))
        line.role, line.is_secret = Role.PASSWORD, True
        following = [row.text for row in self._rows.ahead(1)]
        if not password and following and len(following[0].split()) == 1 and ":" not in following[0]:
            password = self._rows.swallow(1, Role.PASSWORD)[0].text.strip()
        behind = self._orders_behind(password) if is_own_line and not self._section.is_press else ""
        password = password.removesuffix(behind).rstrip(" ;,") if behind else password
        if self.password is None or (is_own_line and ":" in line.text):
            self.password = password
        if self._section.is_press and not is_own_line:
            self._remark(Level.NOTICE, Text("The rest of this line looks like a password, and is not published."), line)
        if behind:
            return " " * line.text.find(behind) + behind  # in its own columns, for spans and proposals
        return None if is_own_line else before

    def _orders_behind(self, password: str) -> str:
        """As in "Kennwort: Adler; A PAR - BUR"."""
        rest = re.split(r"[;,]\s", password[:LONGEST_LINE], maxsplit=1)[1:]
        return rest[0] if rest and self._passages.mentions_order(rest[0]) else ""

    def _vote(self, line: ReadLine, text: str) -> None:
        line.role, line.is_secret = Role.VOTE, True
        vote = markers.read_vote(text)
        if vote is None:
            self._remark(Level.QUESTION, Text("A vote on a draw is yes or no."), line, _("Draw: yes"), _("Draw: no"))
        else:
            self.draw_vote = vote
            line.read_as.append(Text("Draw: yes") if vote else Text("Draw: no"))

    def _heading_in(self, text: str) -> tuple[Heading | None, str, int]:
        """With it, its text over all its rows, and how many more rows those are."""
        joined, wraps = self._rows.with_wrapped_remark(text)
        heading = markers.read_heading(joined)
        if heading is None:
            heading = read_announcement(self._namer.position.board, text) if text.strip() else None
            # Below the moves, "Hier die Befehle für den Notfall:" does not lead back to them.
            too_late = self._has_moves or self._namer.position.phase.step is not Step.MOVES
            if heading and heading.section is Section.MOVES and self._section is not Section.MOVES and too_late:
                return None, text, 0
            return heading, text, 0
        ends_sentence = not heading.has_colon and text.rstrip().endswith(".") and self._rows.follows_long_prose()
        return None if ends_sentence else heading, joined, wraps

    def _ends_press(self, line: ReadLine, heading: Heading, text: str) -> bool:
        """A word like "Rückzug" may head a paragraph of the press too; then no instructions follow it."""
        rest, section = text[heading.rest :], heading.section
        if section is self._section:
            return bool(heading.language) and not rest.strip()
        if section.is_press:
            return heading.has_colon or not self._rows.follows_long_prose()
        if section is Section.MOVES and self._has_moves:
            if heading.language and not rest.strip() and self._passages.orders_follow(section):
                problem = Text("A second heading for moves inside the press is read as press.")
                self._remark(Level.QUESTION, problem, line)
            return False
        if rest.strip():
            return not self._passages.is_prose(rest, section) or bool(markers.standard_sentence(rest))
        is_unmistakable = heading.language and heading.has_colon and not heading.is_singular
        return bool(is_unmistakable) or self._passages.orders_follow(section, within=6)

    def _add_press(self, line: ReadLine, text: str) -> None:
        grey = self._section is Section.GREY_PRESS
        if text.strip():
            line.role = Role.GREY_PRESS if grey else Role.PRESS
        if not grey or self._grey_admitted:
            self.press[self._section].append(text.rstrip())
        if markers.is_vote_line(text):
            self._remark(Level.NOTICE, Text("This stands in the press: it is published, and is no vote."), line)
        elif not self._warned_of_press and _LOOKS_LIKE_ORDER.match(text):
            self._warned_of_press = True
            self._remark(Level.NOTICE, Text("This stands in the press: it is published, and is no order."), line)

    def _opens_a_list(self, heading: Heading, text: str) -> bool:
        """ "Aufbau: F Bre" is an order, not a section, so that it can stand in a branch or among the moves."""
        if self._section.is_press or not text[heading.rest :].strip() or not heading.language:
            return False
        if not vocabulary.IF.isdisjoint(words_of(text)):
            return False
        if heading.section is Section.RETREATS and heading.is_singular and self._section is Section.MOVES:
            self._after_retreat_talk = True
            return True
        return heading.section in _LISTS and (heading.is_singular or self._section.is_winter)

    def _open_section(self, line: ReadLine, heading: Heading, text: str, whole: str) -> None:
        line.role = Role.HEADING
        if not (self._awaiting and heading.section in _LISTS and self._section.is_winter):
            self._break()
        self._section = heading.section
        if heading.language:
            self.headings.append(heading)
            self._under_heading = heading.section is Section.MOVES
        title, rest = text[: heading.rest], text[heading.rest :]
        if not heading.section.is_press:
            if "(" in title and "P" in prose_shape(self._passages.symbols(title), title):
                line.is_secret = True
                remark = title[title.index("(") :].rstrip(" :")
                self._remark(Level.NOTICE, Text("The remark {remark} is passed over.", remark=remark), line)
            if rest.strip():
                self._instructions(line, " " * heading.rest + rest)
            return
        if heading.section is Section.GREY_PRESS:
            self._grey_admitted = self._answers.get(line.number) is not None
            if not self._grey_admitted:
                self._remark(Level.QUESTION, GREY_IN_OWN_MAIL, line, line.text)
        elif self.press[Section.PRESS]:
            self.press[Section.PRESS].append("")
        if rest.strip():
            self._add_press(line, clean(whole)[heading.rest :].strip())

    def _instructions(self, line: ReadLine, text: str) -> None:
        sentence = self._passages.standard_sentence(text, self._section)
        openings = [self._awaiting, *self._passages.clauses(text, self._section)[:1]]
        # The sentence holds always or never, so under a condition it is an unreadable order.
        if not sentence or any(isinstance(one, Opening) and one.condition and is_understood([one]) for one in openings):
            self._orders(line, text)
            return
        start, wraps, is_known = sentence
        self._rows.swallow(wraps)
        if start:
            passage = self._passage(line, text[:start])
            passage.clauses = self._passages.clauses(passage.text, self._section)
            self._add(line, passage)
        line.role, line.is_secret = Role.ORDERS, True
        if is_known:
            self.standard_retreat = True
            line.read_as.append(Text("standard sentence: foreign centres, own centres, other provinces"))
            self._break()
        else:
            passage = Passage(text, Section.RETREATS, self._mail, [line.number])
            passage.refuse(Text("Only the ranking “foreign before own centres” is known."))
            self.events.append(passage)

    def _passage(self, line: ReadLine, text: str) -> Passage:
        return Passage(text, self._section, self._mail, [line.number], self._under_heading, self._after_retreat_talk)

    def _orders(self, line: ReadLine, text: str) -> None:
        passage = self._passage(line, text)
        self._passages.read(passage, self._awaiting is not None, self._after_condition)
        if not passage.clauses:
            self._chat(line, text)
            return
        if any(len(self.lines[number].text.split("//")[0]) > LONGEST_LINE for number in passage.numbers):
            passage.refuse(Text("The line is longer than {most} characters.", most=LONGEST_LINE))
        self._add(line, passage)

    def _add(self, line: ReadLine, passage: Passage) -> None:
        line.role = Role.ORDERS
        self.events.append(passage)
        last = passage.clauses[-1]
        self._has_moves |= self._section is Section.MOVES
        self._awaiting = last if isinstance(last, Opening) else None
        self._after_condition |= any(isinstance(clause, Opening) for clause in passage.clauses)

    def _chat(self, line: ReadLine, text: str) -> None:
        if line.role is Role.BLANK:
            line.role = Role.SMALL_TALK
        symbols = self._passages.symbols(text)
        tells = _MAY_TELL_SECRETS.search(prose_shape(symbols, text)) or self._section is not Section.MOVES
        line.is_secret |= bool(tells) or markers.speaks_of_password(text)
        self._after_retreat_talk |= "E" in shape(symbols)
        if markers.speaks_of_draw(text):
            line.is_secret = True
            self._remark(Level.NOTICE, Text("This is no vote: that is a line “Draw: yes” or “Draw: no”."), line)
        if self._passages.mentions_order(text) or self._passages.resembles_order(text):
            line.is_secret = True
            self._remark(Level.NOTICE, Text("This line mentions an order, but is passed over as chat."), line)


def _parts(lines: list[ReadLine]) -> Iterator[list[ReadLine]]:
    """The mail's own text and each attached one."""
    names = [line for line in lines if line.original.startswith(NEW_PART)]
    for line in names:
        line.role = Role.HEADING
    cuts = [-1, *(line.number for line in names), len(lines)]
    return (lines[start + 1 : end] for start, end in pairwise(cuts))
