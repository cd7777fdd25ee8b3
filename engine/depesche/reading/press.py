"""The first stage: the press is taken out of a mail, and what of it looks meant for the GM is held back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from depesche.base import cancelling
from depesche.base.i18n import Text
from depesche.notation.answers import AnswerKind
from depesche.notation.headings import Section
from depesche.notation.remarks import Level, Remark
from depesche.notation.set_phrases import split_password
from depesche.notation.tokens import tokenize
from depesche.reading.announcements import Heading, heading_of_line
from depesche.reading.mail_text import MailText
from depesche.reading.press_doubts import doubt_about, is_sign_off, says_none, turns_away
from depesche.reading.recognising import is_instruction
from depesche.reading.result import Fate, ReadLine, Role
from depesche.reading.word_kinds import Occasion

GREY_IN_OWN_MAIL = Text("Grey press belongs in a mail from the shared address. Shall this be published as grey press?")
_LINES_AHEAD, _LINES_BEHIND = 6, 20
_WRAPPED_FROM = 55
_LETS_THROUGH = (AnswerKind.PUBLISH, AnswerKind.TYPED)  # in older games, the GM let a grey block through by typing
_Paragraph = list[tuple[ReadLine, int]]  # each line with the column where its press starts


@dataclass(frozen=True)
class Row:
    """A line outside the press, or the heading on a line that is press from `end` on."""

    line: ReadLine
    end: int
    starts_afresh: bool = False  # in the section that a mail starts with


@dataclass
class Press:
    rows: list[Row] = field(default_factory=list)
    white: list[ReadLine] = field(default_factory=list)
    texts: dict[Section, list[str]] = field(default_factory=lambda: {Section.PRESS: [], Section.GREY_PRESS: []})
    remarks: list[Remark] = field(default_factory=list)
    password: str | None = None  # one that was written into it
    replaces: bool = False
    is_there: bool = False  # even if none of it is published

    def text(self, section: Section) -> str:
        return "\n".join(self.texts[section]).strip("\n")


def take_out_press(
    mail: MailText, occasion: Occasion, password: str, is_grey: bool = False, is_anonymous: bool = False
) -> Press:
    """`is_grey`: it comes from the shared address. `is_anonymous`: a player's own, whose subject asks for that."""
    return _Cutter(mail, occasion, password, is_grey, is_anonymous).cut()


class _Cutter:
    def __init__(self, mail: MailText, occasion: Occasion, password: str, is_grey: bool, is_anonymous: bool) -> None:
        self._is_anonymous = is_anonymous
        self._mail, self._occasion, self._password, self._is_grey = mail, occasion, password, is_grey
        self._press = Press()

    def cut(self) -> Press:
        for part in self._mail.parts:
            headings = [self._heading(line, above) for above, line in zip([None, *part], part, strict=False)]
            index, afresh = 0, True
            if self._is_grey and not any(found and found[0].section.is_press for found in headings):
                index = self._block(part, Heading(Section.GREY_PRESS), 0)
            while index < len(part):
                line, found = part[index], headings[index]
                if found and found[0].section.is_press:
                    self._press.rows.append(Row(line, found[1], afresh))
                    ends = (at for at in range(index + 1, len(part)) if self._ends(found[0], headings[at], part, at))
                    index, afresh = index + self._block(part[index : next(ends, len(part))], *found), True
                else:
                    self._press.rows.append(Row(line, len(line.text), afresh))
                    index, afresh = index + 1, False
        return self._press

    def _heading(self, line: ReadLine, above: ReadLine | None) -> tuple[Heading, int] | None:
        cancelling.beat()
        found = heading_of_line(self._occasion, line.text)
        is_wrapped = above and len(above.text) >= _WRAPPED_FROM and above.text.rstrip()[-1:] not in ".!?:"
        is_sentence = (
            found and not found[0].has_colon and (line.text.rstrip().endswith(("!", ".")) or not found[0].language)
        )
        return None if is_sentence and (is_wrapped or line.text.rstrip().endswith(("!", "."))) else found

    def _ends(self, own: Heading, found: tuple[Heading, int] | None, part: Sequence[ReadLine], at: int) -> bool:
        """A word like "Rückzug" may head a paragraph of the press too; then no instructions follow it."""
        if found is None:
            return False
        (heading, column), board = found, self._occasion.board
        rest = part[at].text[column:].strip()
        if heading.section.is_press:
            return heading.section is not own.section or (bool(heading.language) and not rest) or heading.replaces_press
        if heading.section is Section.MOVES and any(is_instruction(board, row.line.text) for row in self._press.rows):
            return False  # it is in doubt
        if rest:
            return is_instruction(board, rest) or says_none(self._occasion, rest)
        is_unmistakable = heading.language and heading.has_colon and not heading.is_singular
        return bool(is_unmistakable) or any(
            is_instruction(board, line.text) for line in part[at + 1 : at + 1 + _LINES_AHEAD]
        )

    def _block(self, lines: Sequence[ReadLine], heading: Heading, column: int) -> int:
        """Returns how many of the lines it takes. The first is its heading up to `column`."""
        top, paragraphs = lines[0], list(self._paragraphs(lines, column))
        answer = self._answer_to(top)
        self._press.replaces |= answer is AnswerKind.REPLACES or (
            heading.replaces_press and answer is not AnswerKind.ADDS
        )
        if column and paragraphs and says_none(self._occasion, " ".join(_texts(paragraphs[0]))):
            for line, start in paragraphs[0]:
                self._mail.settle_line(line, Fate.READ, Role.HEADING, start)
            return lines.index(paragraphs[0][-1][0]) + 1
        end = next((at for at in range(len(paragraphs)) if self._is_no_press(paragraphs, at, top)), None)
        section = Section.GREY_PRESS if self._is_grey or self._is_anonymous else heading.section
        is_stray = section is Section.GREY_PRESS and not self._is_grey and answer not in _LETS_THROUGH
        if is_stray:
            self._ask(top, GREY_IN_OWN_MAIL, AnswerKind.PUBLISH, AnswerKind.VOID)
        self._print(list(self._sift(paragraphs[:end], top, section, is_stray)), section)
        return len(lines) if end is None else lines.index(paragraphs[end][0][0])

    def _answer_to(self, line: ReadLine) -> AnswerKind | None:
        return self._mail.answer_at(self._mail.start_of(line))

    def _is_no_press(self, paragraphs: Sequence[_Paragraph], at: int, top: ReadLine) -> bool:
        first = paragraphs[at][0][0]
        if self._answer_to(first) is AnswerKind.END_PRESS and first is not top and not self._is_grey:
            return True
        tail = [text for paragraph in paragraphs[at : at + 2] for text in _texts(paragraph)]  # the name may stand apart
        is_last = at > 0 and (at == len(paragraphs) - 1 or (at == len(paragraphs) - 2 and len(tail[-1].split()) <= 2))
        return is_last and is_sign_off(self._occasion, tail, self._password)

    def _sift(
        self, paragraphs: Sequence[_Paragraph], top: ReadLine, section: Section, is_stray: bool
    ) -> Iterator[tuple[ReadLine, int]]:
        """The lines that are published. From the first doubt on, all are held back."""
        is_held, above = is_stray, list[str]()
        for paragraph in paragraphs:
            (first, column), texts = paragraph[0], _texts(paragraph)
            password, answer = split_password(first.text), self._answer_to(first)
            if password and not column and not any(map(str.isalpha, password[0])):  # on a line of its own, it is read
                self._press.rows += [Row(line, len(line.text)) for line, _start in paragraph]
                continue
            is_decided = is_held or answer in (AnswerKind.PUBLISH, AnswerKind.CUT)
            if not is_decided and (doubt := doubt_about(self._occasion, texts, self._password, above)):
                is_held, ending = True, () if self._is_grey or first is top else (AnswerKind.END_PRESS,)
                self._ask(first, doubt, AnswerKind.VOID, AnswerKind.CUT, AnswerKind.PUBLISH, *ending)
            above = [*above[-_LINES_BEHIND:], *texts]
            first.starts_paragraph = self._press.is_there = True
            is_cut = answer is AnswerKind.CUT
            role = Role.GREY_PRESS if section is Section.GREY_PRESS else Role.PRESS
            role = Role.HELD_PRESS if is_cut or (is_held and not is_stray) else role
            for line, start in paragraph:
                self._mail.settle_line(line, Fate.UNREAD if is_held and not is_cut else Fate.PRESS, role, start)
                line.is_secret |= role is Role.HELD_PRESS and section is Section.PRESS
                self._press.password = self._press.password or (split_password(line.text[start:]) or ("", None))[1]
            yield from () if is_held or is_cut else paragraph

    def _paragraphs(self, lines: Sequence[ReadLine], column: int) -> Iterator[_Paragraph]:
        """A PS, say, starts a paragraph even without a gap."""
        paragraph: _Paragraph = []
        after_password = False
        for line in lines:
            start = column if line is lines[0] else 0
            text, password = line.text[start:], split_password(line.text[start:])
            if paragraph and (not text.strip() or password or after_password or turns_away(self._occasion, text)):
                is_value = (
                    after_password and len(text.split()) == 1 and not (split_password(paragraph[-1][0].text) or "xx")[1]
                )
                if not is_value:
                    yield paragraph
                    paragraph = []
            paragraph += [(line, start)] if text.strip() else []
            after_password = bool(password) or (after_password and len(paragraph) == 2)
        if paragraph:
            yield paragraph

    def _print(self, printed: Sequence[tuple[ReadLine, int]], section: Section) -> None:
        texts, above = self._press.texts[section], None
        for line, start in printed:
            between: list[ReadLine] = self._mail.lines[above.number + 1 : line.number] if above else []
            is_whole = above is not None and not any(one.text.strip() for one in between)
            texts += [""] * (len(between) if is_whole else bool(texts))
            text = line.text[start:].strip() if start else line.original if line.text == line.original else line.text
            texts.append(((split_password(text) or [text])[0]).rstrip())
            if (
                tokenize(text)[:1]
                and re.match(r"\W{0,9}(?:[BRD] )?[AF] ", text)
                and is_instruction(self._occasion.board, text)
            ):
                notice = Text("This stands in the press: it is published, and is no order.")
                offset = self._mail.start_of(line)
                self._press.remarks.append(
                    Remark(Level.NOTICE, notice, self._mail.span(offset, offset + len(line.text)))
                )
            self._press.white += [line] if section is Section.PRESS else []
            above = line

    def _ask(self, line: ReadLine, problem: Text, *kinds: AnswerKind) -> None:
        start, cut = self._mail.start_of(line), Text("Cut the press from here on")
        answers = [self._mail.answer(start, kind, cut if kind is AnswerKind.VOID else "") for kind in kinds]
        self._press.remarks.append(
            self._mail.question(start, start + len(line.text), problem, answers, may_retype=False)
        )


def _texts(paragraph: _Paragraph) -> list[str]:
    return [line.text[start:] for line, start in paragraph]
