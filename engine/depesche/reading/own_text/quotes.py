"""Dividing a text into what the sender wrote now, what he only quotes or signs, and a mail that he forwards."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from depesche.base import cancelling
from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.mail.fields import is_forward, is_reply
from depesche.mail.letter import Letter
from depesche.notation.grammar import Section
from depesche.reading.own_text import boundaries
from depesche.reading.own_text.boundaries import attribution, header_block, next_written
from depesche.reading.own_text.signatures import find_signature
from depesche.reading.recognising import holds_orders, in_press, section_of

_QUOTE_MARK = re.compile(r" ?> ?")
_RULE = re.compile(r"\s*[-_]{10,}\s*")
_WRAP_WIDTH = 65  # from this length on, a quoted line may have been broken in transit


@dataclass(frozen=True)
class Division:
    own: str
    omitted: str
    forwarded: list[str] | None
    """The lines of a forwarded mail, from its header block on."""
    remarks: tuple[Text, ...]


def divide(board: Board, letter: Letter) -> Division:
    return _Divider(board, letter).divide()


class _Divider:
    def __init__(self, board: Board, letter: Letter) -> None:
        self._board = board
        self._subject = letter.subject
        self._is_reply = letter.answers or is_reply(letter.subject)
        self._lines = letter.text.split("\n")
        self._cut: set[int] = set()
        self._moved = range(0)
        self._forwarded: list[str] | None = None
        self._remarks: list[Text] = []
        self._in_press = False
        self._has_orders = False  # or any heading
        self._gave_orders = False  # outside the press
        self._last_own = ""
        self._own_sections: set[Section | None] = set()

    def divide(self) -> Division:
        number = 0
        while number < len(self._lines):
            cancelling.beat()
            number = self._other_mail(number) or self._attributed(number) or self._marked(number) or self._own(number)
        self._cut_signatures()
        own = [line for number, line in enumerate(self._lines) if number not in self._cut]
        omitted = [self._lines[number] for number in sorted(self._cut) if number not in self._moved]
        return Division(_trimmed(own), _trimmed(omitted), self._forwarded, tuple(dict.fromkeys(self._remarks)))

    # Each of the next four takes the lines from `start` on that are its kind, and says where it stopped.

    def _other_mail(self, start: int) -> int | None:
        """A marker or a header block, followed by a forwarded or a quoted mail."""
        lines = self._lines
        marked = boundaries.is_marker(lines[start])
        first = next_written(lines, start + 1) if marked or _RULE.fullmatch(lines[start]) else start
        if marked and first < len(lines) and _QUOTE_MARK.match(lines[first]):
            end = self._quote_end(first, indented=True)
            inner = _unquoted(lines[first:end])
        else:
            block = header_block(self._board, lines, first)
            # Without dashes around them or a header below, a marker's words may be a headline in the press.
            ruled = marked and not lines[start].lstrip()[0].isalpha()
            if not (ruled or (block and (marked or block.is_from_a_program))):
                return None
            end, inner = self._mail_below(first, block.end if block else first)
        self._take(
            start, end, boundaries.after_marker(lines[start]) + inner, boundaries.is_forward_marker(lines[start])
        )
        return end

    def _attributed(self, start: int) -> int | None:
        found = attribution(self._board, self._lines, start)
        if not found:
            return None
        first = next_written(self._lines, found.end)
        if first < len(self._lines) and _QUOTE_MARK.match(self._lines[first]):
            if not found.is_from_a_program and self._is_press(first, self._quote_end(first)):
                return None
            end = self._quote_end(first, indented=True)
        elif found.is_from_a_program:
            end = len(self._lines)
        elif found.is_bare_name and self._is_older_mail(first):
            end = len(self._lines)
            self._remarks.append(Text("What follows “{line}” was taken for a quote.", line=self._lines[start][:60]))
        else:
            if found.is_bare_name and self._is_reply and not self._in_press and self._last_signs[1] >= first:
                doubt = Text("What follows “{line}” counts, but it may be a quote.", line=self._lines[start][:60])
                self._remarks.append(doubt)
            return None
        self._is_reply = True
        self._cut.update(range(start, end))
        return end

    def _marked(self, start: int) -> int | None:
        """Lines that start with ">" and that nothing introduces."""
        if not _is_quoted(self._lines[start]):
            return None
        end = self._quote_end(start)
        inner = _unquoted(self._lines[start:end])
        top = next_written(inner, 0)
        opening = inner[top] if top < len(inner) else ""
        block = header_block(self._board, inner, top)
        introduction = attribution(self._board, inner, top)
        if boundaries.is_marker(opening):
            self._take(start, end, inner[top + 1 :], boundaries.is_forward_marker(opening))
        elif block and block.is_from_a_program:
            self._take(start, end, inner, announced=False)
        elif introduction and introduction.is_from_a_program:
            self._is_reply = True
            self._cut.update(range(start, end))
        elif not self._is_press(start, end) and not self._take_as_bullets(start, inner):
            self._cut.update(range(start, end))
            if not self._is_reply or (
                holds_orders(self._board, inner) and not any(section_of(self._board, line) for line in inner)
            ):
                self._remarks.append(
                    Text("Lines that start with “>” were left out as a quote, from “{line}” on.", line=opening[:60])
                )
        return end

    def _own(self, start: int) -> int:
        line = self._lines[start]
        if line.strip():
            self._in_press = in_press(self._board, [line], self._in_press)
            self._has_orders = self._has_orders or holds_orders(self._board, [line])
            self._gave_orders = self._gave_orders or (not self._in_press and holds_orders(self._board, [line]))
            self._last_own = line
            self._own_sections.add(section_of(self._board, line))
        return start + 1

    def _take(self, start: int, end: int, inner: list[str], announced: bool) -> None:
        """Outlook and GMX introduce a forward just as they do a quote; then only the subject tells."""
        alone = not self._subject and not self._last_own
        answers = is_reply(self._subject) and self._has_orders
        if not self._cut and (is_forward(self._subject) or alone or (announced and not answers)):
            self._forwarded, self._moved = inner, range(start, end)
        self._cut.update(range(start, end))

    def _mail_below(self, header: int, header_end: int) -> tuple[int, list[str]]:
        """It reaches to the end of the text, unless its lines are marked with ">"."""
        lines = self._lines
        first = next_written(lines, header_end)
        if first < len(lines) and lines[first].startswith(">"):
            end = self._quote_end(first)
            answer_is_below = is_reply(self._subject) and not self._has_orders
            if answer_is_below or not any(lines[number].strip() for number in range(end, len(lines))):
                return end, [*lines[header:first], *_unquoted(lines[first:end])]
        return len(lines), lines[header:]

    def _quote_end(self, start: int, indented: bool = False) -> int:
        lines = self._lines
        end = start + 1
        while end < len(lines):
            if lines[end].startswith(">") or (indented and lines[end].startswith(" >")) or self._is_overflow(end):
                end += 1
            elif (ahead := next_written(lines, end)) < len(lines) and ahead > end and lines[ahead].startswith(">"):
                end = ahead
            else:
                break
        return end

    def _is_overflow(self, number: int) -> bool:
        """The tail of a long quoted line, which wrapping has left without its mark."""
        above, line, *below = self._lines[number - 1 : number + 2]
        between = above.startswith(">") and len(above) >= _WRAP_WIDTH and bool(below) and below[0].startswith(">")
        return between and 0 < len(line) < 25 and not holds_orders(self._board, [line])

    def _is_press(self, start: int, end: int) -> bool:
        """A newspaper may quote someone, in the midst of its own text."""
        if not self._in_press or self._is_reply or holds_orders(self._board, self._lines[start:end]):
            return False
        ahead = next_written(self._lines, end)
        goes_on = ahead < len(self._lines) and self._lines[ahead].strip() != "--"
        return goes_on or bool(self._lines[start - 1].strip()) or section_of(self._board, self._last_own) is not None

    def _is_older_mail(self, start: int) -> bool:
        """With neither date nor marks, only a second heading for moves tells, or orders below in a reply."""
        last_moves_heading, last_order = self._last_signs
        if Section.MOVES in self._own_sections and last_moves_heading >= start:
            return True
        if not self._is_reply or last_order < start:
            return False
        if self._in_press:
            return self._gave_orders and last_moves_heading >= start
        return self._gave_orders or holds_orders(self._board, [self._lines[start]])

    @cached_property
    def _last_signs(self) -> tuple[int, int]:
        """The last unquoted line with a heading for moves, and the last with any order."""
        lines = [(number, line) for number, line in enumerate(self._lines) if not line.startswith(">")]
        return (
            max((number for number, line in lines if section_of(self._board, line) is Section.MOVES), default=-1),
            max((number for number, line in lines if holds_orders(self._board, [line])), default=-1),
        )

    def _take_as_bullets(self, start: int, inner: list[str]) -> bool:
        """Right below the sender's own heading, in a mail that answers none, ">" is a bullet."""
        if (
            self._is_reply
            or self._in_press
            or not section_of(self._board, self._last_own) is not None
            or any(section_of(self._board, line) for line in inner)
        ):
            return False
        self._lines[start : start + len(inner)] = inner
        self._last_own = inner[-1]
        self._remarks.append(Text("Lines that start with “>” below a heading were read as orders, not as a quote."))
        return True

    def _cut_signatures(self) -> None:
        press = orders = False
        stretches = groupby(range(len(self._lines)), key=self._cut.__contains__)
        for numbers in [list(group) for is_cut, group in stretches if not is_cut]:
            lines = [self._lines[number] for number in numbers]
            signature = find_signature(self._board, lines, press, orders)
            self._cut.update(numbers[offset] for offset in signature.lines)
            self._remarks += signature.remarks
            press, orders = in_press(self._board, lines, press), orders or holds_orders(self._board, lines)


def _is_quoted(line: str) -> bool:
    return line.startswith(">") and not (line.startswith(">From ") or "<<" in line or line.rstrip().endswith("<"))


def _unquoted(lines: list[str]) -> list[str]:
    return [line[mark.end() :] if (mark := _QUOTE_MARK.match(line)) else line for line in lines]


def _trimmed(lines: list[str]) -> str:
    written = [number for number, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[written[0] : written[-1] + 1]) + "\n" if written else ""
