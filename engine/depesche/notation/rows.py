"""The lines of one text, taken one after the other, with a look ahead for what a mail program has wrapped."""

from collections.abc import Iterator
from itertools import pairwise

from depesche.notation import markers
from depesche.notation.grammar import Section
from depesche.notation.tokens import clean
from depesche.reading.result import ReadLine, Role

LONGEST_LINE = 2000
WRAPPED_FROM = 55  # mail programs wrap no shorter line
_MOST_WRAPS = 6


def readable(text: str) -> str:
    """Without its comment."""
    return clean(text[:LONGEST_LINE]).split("//")[0]


class Rows:
    def __init__(self, lines: list[ReadLine]) -> None:
        self._rows = _without_double_spacing(lines)
        self._next = 0

    def __iter__(self) -> Iterator[ReadLine]:
        while self._next < len(self._rows):
            self._next += 1
            yield self._rows[self._next - 1]

    def ahead(self, count: int = _MOST_WRAPS) -> list[ReadLine]:
        return self._rows[self._next : self._next + count]

    def follows_long_prose(self) -> bool:
        above = self._rows[self._next - 2] if self._next > 1 else None
        return bool(above and above.role in (Role.SMALL_TALK, Role.PRESS) and len(above.text) >= WRAPPED_FROM)

    def follows_greeting(self) -> bool:
        above = [row for row in self._rows[max(self._next - 3, 0) : self._next - 1] if row.text.strip()]
        return bool(above) and above[-1].role is Role.SMALL_TALK and not above[-1].text.rstrip().endswith(":")

    def continuations(self) -> Iterator[str]:
        """The next rows, as far as they could be the rest of this one."""
        for row in self.ahead():
            text = readable(row.text)
            heading = markers.read_heading(text)
            is_list = heading and heading.is_singular and heading.section is Section.RETREATS and text[heading.rest :]
            marked = markers.split_password(text) or markers.is_vote_line(text) or (heading and not is_list)
            if not text.strip() or marked or markers.may_be_wrapped_heading(text):
                return
            yield text

    def swallow(self, count: int, role: Role = Role.CONTINUED, secret: bool = True) -> list[ReadLine]:
        """Take the next rows as a part of this one."""
        taken = self.ahead(count)
        for row in taken:
            row.role, row.is_secret = role, secret or "//" in row.text
        self._next += len(taken)
        return taken

    def with_wrapped_remark(self, text: str) -> tuple[str, int]:
        """A heading with its whole remark in brackets, and how many more rows that takes."""
        if not markers.may_be_wrapped_heading(text):
            return text, 0
        joined = text
        for count, row in enumerate(self.ahead(), 1):
            joined += " " + readable(row.text)
            if joined.count("(") <= joined.count(")"):
                heading = markers.read_heading(joined)
                if heading and not joined[heading.rest :].strip() and not markers.split_password(joined):
                    return joined, count
                break
        return text + ")", 0


def _without_double_spacing(lines: list[ReadLine]) -> list[ReadLine]:
    """Where an empty line follows every line, drop those; a longer gap is an empty line that was typed."""
    texts = [line.original.rstrip() for line in lines]
    for upper, lower in pairwise(texts):
        wrapped = len(upper) >= WRAPPED_FROM and not upper.endswith(":")
        if upper and lower and not wrapped:
            return lines
    if sum(map(bool, texts)) < 3:
        return lines
    in_press = False
    kept = []
    for number, line in enumerate(lines):
        heading = markers.read_heading(texts[number]) if texts[number] else None
        in_press = heading.section.is_press if heading else in_press
        # Press stays word for word, its paragraphs too.
        if texts[number] or in_press or (number >= 2 and texts[number - 2] and not texts[number - 1]):
            kept.append(line)
    return kept
