"""A mail's lines as one text, so that a sentence can reach over several, and each word's fate can be noted."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from depesche.base.i18n import Text
from depesche.notation.answers import Answer, AnswerKind, Answers
from depesche.notation.remarks import Level, Remark, Span
from depesche.notation.tokens import Token, clean
from depesche.reading.envelope import AttachedText
from depesche.reading.result import Fate, ReadLine, Role

_HIDDEN = re.compile(r"[^\W_]|~~|//")
_WORD = re.compile(r"[^\W_]+")


class MailText:
    def __init__(self, body: str, attached: Sequence[AttachedText], answers: Answers, mail: int) -> None:
        self._answers, self._mail = answers, mail
        self.lines: list[ReadLine] = []
        self.parts = [self._part(body)]  # the body, and each attached text, which begins afresh
        for attachment in attached:
            name = ReadLine(len(self.lines), attachment.name, attachment.name, Role.HEADING)
            name.fates.append((Span(name.number, 0, len(name.text), mail), Fate.READ))
            self.lines.append(name)
            self.parts.append(self._part(attachment.text))
        self.text = "\n".join(line.text for line in self.lines)
        self._starts = [0, *accumulate(len(line.text) + 1 for line in self.lines)]

    def _part(self, text: str) -> list[ReadLine]:
        own, replaced = [], 0
        for original in text.split("\n"):
            answer = self._answers.get(len(self.lines))
            typed = answer.text.replace("\n", " ") if answer else ""
            if replaced:
                line, replaced = ReadLine(len(self.lines), original, "", Role.CONTINUED), replaced - 1
            else:
                line = ReadLine(len(self.lines), original, clean(typed or original))
                replaced = answer.lines - 1 if answer and typed else 0
                own.append(line)
            self.lines.append(line)
        return own

    def start_of(self, line: ReadLine) -> int:
        return self._starts[line.number]

    def line_at(self, offset: int) -> ReadLine:
        return self.lines[bisect_right(self._starts, offset) - 1]

    def pieces(self, start: int, end: int) -> Iterator[tuple[ReadLine, Span]]:
        for line in self.lines[self.line_at(start).number : self.line_at(max(start, end - 1)).number + 1]:
            offset = self.start_of(line)
            yield line, Span(line.number, max(start - offset, 0), min(end - offset, len(line.text)), self._mail)

    def span(self, start: int, end: int) -> Span:
        """As far as its first line holds it."""
        return next(self.pieces(start, end))[1]

    def quote(self, start: int, end: int) -> str:
        return " ".join(self.text[start:end].split())

    def settle(self, start: int, end: int, fate: Fate) -> None:
        for line, span in self.pieces(start, end):
            if line.text[span.start : span.end].strip():
                line.fates.append((span, fate))

    def settle_tokens(self, tokens: Sequence[Token], fate: Fate) -> None:
        """Not what is struck out between them."""
        start = tokens[0].start
        for last, following in pairwise(tokens):
            if following.start - last.end > 1 and _HIDDEN.search(self.text, last.end, following.start):
                self.settle(start, last.end, fate)
                start = following.start
        self.settle(start, tokens[-1].end, fate)

    def settle_line(self, line: ReadLine, fate: Fate, role: Role, column: int = 0) -> None:
        if line.text[column:].strip():
            self.settle(self.start_of(line) + column, self.start_of(line) + len(line.text), fate)
            line.role = role

    def require_every_word_settled(self) -> None:
        for line in self.lines:
            line.fates.sort(key=lambda pair: pair[0])
            edges = [edge for span, _fate in line.fates for edge in (span.start, span.end)]
            loose = any(bisect_right(edges, word.start()) % 2 == 0 for word in _WORD.finditer(line.text))
            assert edges == sorted(edges) and not loose, f"line {line.number} is not accounted for"

    def answer_at(self, offset: int) -> AnswerKind | None:
        answer = self._answers.get(self.line_at(offset).number)
        return answer.kind if answer else None

    def answer(self, offset: int, kind: AnswerKind, label: Text | str = "") -> Answer:
        """One for that line, which keeps what the GM has typed there."""
        given = self._answers.get(self.line_at(offset).number, Answer(kind))
        return replace(given, kind=kind, label=label)

    def retyped(
        self, first: int, last: int, change: tuple[int, int, str] | None = None, label: Text | str = ""
    ) -> Answer:
        """The lines that hold these two offsets, as one, and with a stretch of them replaced."""
        top, bottom = self.line_at(first), self.line_at(last)
        start, end = self.start_of(top), self.start_of(bottom) + len(bottom.text)
        cut, resume, new = change or (end, end, "")
        given = self._answers.get(bottom.number)
        count = bottom.number - top.number + (given.lines if given and given.text else 1)
        text = re.sub(r"\s*\n\s*", " ", self.text[start:cut] + new + self.text[resume:end]).rstrip()
        return Answer(AnswerKind.TYPED, text, count, label)

    def question(
        self, start: int, end: int, problem: Text, answers: Sequence[Answer], may_retype: bool = True
    ) -> Remark:
        """Once the GM has left it void, it is only a notice."""
        if self.answer_at(start) is AnswerKind.VOID:
            return Remark(Level.NOTICE, problem, self.span(start, end))
        wording = self.retyped(start, end - 1) if may_retype else None
        return Remark(Level.QUESTION, problem, self.span(start, end), tuple(dict.fromkeys(answers)), wording)
