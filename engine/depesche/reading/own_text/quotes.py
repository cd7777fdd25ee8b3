"""Dividing a text into what the sender wrote now, what he only quotes or signs, and a mail that he forwards.

What may be either stays in his text, below its own header or a line that says what it is. The reader asks about those.
"""

import re
from dataclasses import dataclass
from itertools import groupby

from depesche.base import cancelling
from depesche.base.i18n import Text, _
from depesche.board.board import Board
from depesche.mail.fields import is_forward, is_reply
from depesche.mail.letter import Letter
from depesche.notation.headings import Section
from depesche.reading.own_text.boundaries import attribution, header_block, is_marker, names_a_game, next_written
from depesche.reading.own_text.signatures import find_signature
from depesche.reading.recognising import holds_orders, in_press, section_of

_QUOTE_MARK = re.compile(r" ?> ?")
_RULE = re.compile(r"\s*(?:[-_]{10,}|-{2,12}[^-]{3,50}-{2,12})\s*")  # also a marker in another language
_POINTS_DOWN = re.compile(
    r"\b(?:unten|untenstehend\w*|s\. ?u\.|im (?:text|zitat)|in (?:rot|blau|red|blue)|rot markiert|below|inline)(?!\w)",
    re.I,
)
_TAGGED_ANSWER = re.compile(r"\s*\[[^\W\d][\w .,-]{0,30}\]:? +\w")  # Outlook puts the writer's name before it
_ASKS_FOR_A_RETREAT = re.compile(r"(?:rückz[uü]g|zurückzieh|retreat)[^?]{0,200}\?", re.I)
_SHORT_QUOTE = 6  # lines
_WRAP_WIDTH = 65  # from this length on, a quoted line may have been broken in transit


@dataclass(frozen=True)
class Division:
    own: str
    omitted: str
    forwarded: list[str] | None
    """The lines of a forwarded mail, from its header on."""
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
        self._lead_ins: dict[int, str] = {}  # each goes above the line with that number
        self._remarks: list[Text] = []
        self._in_press = False
        self._has_orders = False  # or any heading
        self._points_down = False
        self._last_own = ""

    def divide(self) -> Division:
        number = 0
        while number < len(self._lines):
            cancelling.beat()
            number = self._other_mail(number) or self._attributed(number) or self._marked(number) or self._own(number)
        self._cut_signatures()
        own: list[str] = []
        for number, line in enumerate(self._lines):
            if number not in self._cut:
                own += [self._lead_ins[number], line] if number in self._lead_ins else [line]
        omitted = [self._lines[number] for number in sorted(self._cut) if number not in self._moved]
        return Division(_trimmed(own), _trimmed(omitted), self._forwarded, tuple(dict.fromkeys(self._remarks)))

    # Each of the next four takes the lines from `start` on that are its kind, and says where it stopped.

    def _other_mail(self, start: int) -> int | None:
        """A marker or a header block, followed by a forwarded or a quoted mail."""
        lines = self._lines
        marked, announced = is_marker(lines[start]), is_marker(lines[start], only_forward=True)
        first = next_written(lines, start + 1) if marked or _RULE.fullmatch(lines[start]) else start
        if marked and first < len(lines) and _QUOTE_MARK.match(lines[first]):
            end = self._quote_end(first, indented=True)
            return self._take(start, end, _unquoted(lines[first:end]), announced)
        block = header_block(self._board, lines, first)
        expected = self._is_reply or is_forward(self._subject) or first > start
        if block and block.by_shape and not (expected or names_a_game(block.subject)):
            return None
        # Without dashes around them or a header below, a marker's words may be a headline in the press.
        ruled = marked and not lines[start].lstrip()[0].isalpha()
        if not (ruled or (block and (marked or block.is_from_a_program))):
            return None
        below = next_written(lines, block.end if block else first)
        if below < len(lines) and lines[below].startswith(">"):
            end = self._quote_end(below)
            if not "".join(lines[end:]).strip() or (is_reply(self._subject) and not self._has_orders):
                return self._take(start, end, [*lines[first:below], *_unquoted(lines[below:end])], announced)
        return self._take_the_rest(start, first, below, self._is_forward(announced))

    def _attributed(self, start: int) -> int | None:
        found = attribution(self._board, self._lines, start)
        if not found:
            return None
        first = next_written(self._lines, found.end)
        if first < len(self._lines) and _QUOTE_MARK.match(self._lines[first]):
            if not found.is_from_a_program and self._is_press(first, self._quote_end(first)):
                return None
            self._is_reply = True
            return self._cut_quote(start, self._quote_end(first, indented=True))
        if not found.is_from_a_program:
            return None
        # This is how Outlook for Mac forwards.
        return self._take_the_rest(
            start, start, first, is_forward(self._subject) and not (self._cut or self._has_orders)
        )

    def _marked(self, start: int) -> int | None:
        """Lines that start with ">" and that nothing introduces."""
        line = self._lines[start]
        if not line.startswith(">") or line.startswith(">From ") or "<<" in line:
            return None
        end = self._quote_end(start)
        if end == start + 1 and line.rstrip().endswith("<"):  # > EXTRA <
            return None
        inner = _unquoted(self._lines[start:end])
        top = next_written(inner, 0)
        opening = "".join(inner[top : top + 1])
        if is_marker(opening):
            return self._take(start, end, inner[top + 1 :], is_marker(opening, only_forward=True))
        introduction = attribution(self._board, inner, top)
        if introduction and introduction.is_from_a_program:
            self._is_reply = True
            return self._cut_quote(start, end)
        first = next_written(inner, top + 1) if opening.endswith((":", "：")) else top  # a marker in another language
        if (block := header_block(self._board, inner, first)) and block.is_from_a_program:
            return self._take(start, end, inner[first:], announced=False)
        if self._is_press(start, end):
            return end
        has_heading = any(section_of(self._board, each) for each in inner)
        if not (self._is_reply or self._in_press or has_heading):
            if section_of(self._board, self._last_own):
                self._lines[start:end], self._last_own = inner, inner[-1]
                self._remarks.append(
                    Text("Lines that start with “>” below a heading were read as orders, not as a quote.")
                )
                return end
            if self._has_orders or holds_orders(self._board, inner):
                self._lead_ins[start] = _("Marked as a quote:")
                return end
        if not self._is_reply or (holds_orders(self._board, inner) and not has_heading):
            remark = Text("Lines that start with “>” were left out as a quote, from “{line}” on.", line=opening[:60])
            self._remarks.append(remark)
        return self._cut_quote(start, end)

    def _own(self, start: int) -> int:
        line = self._lines[start]
        if line.strip():
            self._in_press = in_press(self._board, [line], self._in_press)
            self._has_orders = self._has_orders or holds_orders(self._board, [line])
            self._points_down |= not self._in_press and bool(_POINTS_DOWN.search(line))
            self._last_own = line
        return start + 1

    def _is_forward(self, announced: bool) -> bool:
        """Outlook and GMX introduce a forward just as they do a quote; then only the subject tells."""
        alone = not self._subject and not self._last_own
        answers = is_reply(self._subject) and self._has_orders
        return not self._cut and (is_forward(self._subject) or alone or (announced and not answers))

    def _take(self, start: int, end: int, inner: list[str], announced: bool) -> int:
        if not self._is_forward(announced):
            return self._cut_quote(start, end)
        self._forwarded, self._moved = inner, range(start, end)
        self._cut.update(self._moved)
        return end

    def _take_the_rest(self, start: int, header: int, text: int, forwards: bool) -> int:
        """A mail without marks reaches to the end. As a quote it stays if the sender may have written into it."""
        written = [line for line in self._lines[text:] if line.strip()]
        breaks_indent = any(line.startswith("    ") for line in written[:1]) and any(line[0] != " " for line in written)
        has_answer = self._points_down or breaks_indent or any(map(_TAGGED_ANSWER.match, written))
        if forwards:
            self._forwarded, self._moved = self._lines[header:], range(start, len(self._lines))
        elif has_answer or (not self._has_orders and holds_orders(self._board, written)):
            self._remarks.append(Text("The answer may stand inside the quoted mail, so the quote was left in."))
            return len(self._lines)
        self._cut.update(range(start, len(self._lines)))
        return len(self._lines)

    def _cut_quote(self, start: int, end: int) -> int:
        """An answer right below it is told what it answers, if it may mean something else without that."""
        board, lines = self._board, self._lines
        quote = [line.lstrip("> ") for line in lines[start:end] if line.strip("> ") and ">" in line[:2]]
        first = next_written(lines, end)
        answer = "".join(lines[first : first + 1])
        if self._points_down and not self._cut and answer.strip() in ("", "--"):  # he has typed inside the marks
            self._lead_ins[start] = _("Marked as a quote:")
            return end
        self._cut.update(range(start, end))
        self._note_question(quote)
        if not quote or not answer.strip() or self._in_press or section_of(board, answer):
            return end
        goes_on = any(line.startswith(">") for line in lines[first : first + 200])
        if first > end and len(quote) > 3 and not goes_on:  # a whole mail, and a new one below it
            return end
        heading = next((line for line in reversed(quote) if section_of(board, line)), "")
        is_condition = quote[-1] != heading and quote[-1].endswith(":") and holds_orders(board, quote[-1:])
        # A mail without any order may be grey press, and is asked about if it is not.
        gives_orders = self._has_orders or holds_orders(
            board, (each for each in lines[end : end + 200] if each[:1] != ">")
        )
        if heading and section_of(board, heading) is not Section.MOVES:
            self._lead_ins[first] = _("In answer to “{line}”:", line=heading[:100])
        elif gives_orders and (is_condition or not holds_orders(board, [answer])):
            self._lead_ins[first] = _("In answer to “{line}”:", line=quote[-1][:100])
        return end

    def _note_question(self, quote: list[str]) -> None:
        """The answer to "Wohin soll sich BUR zurückziehen?" looks like a move."""
        if len(quote) > _SHORT_QUOTE or not _ASKS_FOR_A_RETREAT.search(" ".join(quote)):
            return
        own = (at for at, line in enumerate(self._lines[:200]) if at not in self._cut and not line.startswith(">"))
        first = next((at for at in own if holds_orders(self._board, [self._lines[at]])), None)
        if first is not None and not section_of(self._board, self._lines[first]):
            self._lead_ins[first] = _("In answer to “{line}”:", line=quote[-1][:100])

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
        """The tail of a long quoted line, which wrapping has left without its mark. Only the press would print it."""
        above, line, *below = self._lines[number - 1 : number + 2]
        between = above.startswith(">") and len(above) >= _WRAP_WIDTH and bool(below) and below[0].startswith(">")
        return self._in_press and between and 0 < len(line) < 25 and not holds_orders(self._board, [line])

    def _is_press(self, start: int, end: int) -> bool:
        """A newspaper may quote someone, in the midst of its own text."""
        if not self._in_press or self._is_reply or holds_orders(self._board, self._lines[start:end]):
            return False
        ahead = next_written(self._lines, end)
        goes_on = ahead < len(self._lines) and self._lines[ahead].strip() != "--"
        return goes_on or bool(self._lines[start - 1].strip()) or section_of(self._board, self._last_own) is not None

    def _cut_signatures(self) -> None:
        press = orders = False
        stretches = groupby(range(len(self._lines)), key=self._cut.__contains__)
        for numbers in [list(group) for is_cut, group in stretches if not is_cut]:
            lines = [self._lines[number] for number in numbers]
            signature = find_signature(self._board, lines, press, orders)
            self._cut.update(numbers[offset] for offset in signature.lines)
            self._remarks += signature.remarks
            if signature.doubt is not None:
                self._lead_ins[numbers[signature.doubt]] = _("PS, or a signature:")
            press, orders = in_press(self._board, lines, press), orders or holds_orders(self._board, lines)


def _unquoted(lines: list[str]) -> list[str]:
    return [line[mark.end() :] if (mark := _QUOTE_MARK.match(line)) else line for line in lines]


def _trimmed(lines: list[str]) -> str:
    written = [number for number, line in enumerate(lines) if line.strip()]
    return "\n".join(lines[written[0] : written[-1] + 1]) + "\n" if written else ""
