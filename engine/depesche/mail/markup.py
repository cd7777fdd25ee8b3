"""HTML mail to the plain text that its mail program would have sent. Nothing in it is loaded or run."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from depesche.base import cancelling
from depesche.base.i18n import Text
from depesche.mail import limits
from depesche.mail.decoding import clean

if TYPE_CHECKING:
    from depesche.mail.styles import Look

_LISTS = ("ul", "ol")
_WINGDINGS = str.maketrans({"à": "→", "è": "→", "ß": "←", "J": "☺", "L": "☹", "§": "•", "Ø": "•"})


@dataclass
class Rendering:
    lines: list[str] = field(default_factory=list)
    struck: list[str] = field(default_factory=list)
    signatures: list[range] = field(default_factory=list)  # the lines that stand in a signature's box
    has_symbols: bool = False
    has_quotes: bool = False

    @property
    def text(self) -> str:
        return clean("\n".join(self.lines))

    @property
    def remarks(self) -> tuple[Text, ...]:
        struck = " ".join(clean(" ".join(self.struck)).split())
        return (Text("Struck-through text was left out: “{text}”", text=struck[:200]),) if struck else ()


def render(page: str) -> Rendering:
    from depesche.mail.styles import walk

    limits.check_page(page)
    writer = _Writer()
    for look, event in walk(page):
        cancelling.beat()
        if isinstance(event, str):
            writer.write(look, event)
        else:
            (writer.open if event else writer.close)(look)
    return writer.rendering


class _Writer:
    def __init__(self) -> None:
        self.rendering = Rendering()
        self._pieces: list[str] = []
        self._quote_depth = 0
        self._list_depth = 0
        self._gap_due = False
        self._line_is_struck = False
        self._cell_start = 0  # how many pieces of this line stand before the current table cell
        self._signature_starts: list[int] = []

    def open(self, look: "Look") -> None:
        if look.tag == "br":
            self._break_line()
        elif look.tag in ("td", "th"):
            self.write(look, " ")
            self._cell_start = len(self._pieces)
        elif look.is_block and not (look.is_cell_paragraph and len(self._pieces) <= self._cell_start):
            self._end_line()
        if look.tag == "hr":
            self._pieces.append("_" * 32)
        self._quote_depth += look.is_quote
        self._list_depth += look.tag in _LISTS
        self.rendering.has_quotes |= look.is_quote
        if look.is_signature and not self._quote_depth:
            self._signature_starts.append(len(self.rendering.lines))

    def close(self, look: "Look") -> None:
        if look.is_block and not look.is_cell_paragraph:
            self._end_line()
            self._gap_due |= look.is_spaced
        if look.is_signature and not self._quote_depth:
            self.rendering.signatures.append(range(self._signature_starts.pop(), len(self.rendering.lines)))
        self._quote_depth -= look.is_quote
        self._list_depth -= look.tag in _LISTS

    def write(self, look: "Look", text: str) -> None:
        if look.wingdings:
            self.rendering.has_symbols = True
            text = text.translate(_WINGDINGS)
        for number, piece in enumerate(text.split("\n") if look.preformatted else [re.sub(r"[ \t\n]+", " ", text)]):
            if number:
                self._break_line()
            if not look.preformatted and (not self._pieces or self._pieces[-1].endswith(" ")):
                piece = piece.lstrip(" ")
            if look.struck and piece.strip():
                self.rendering.struck += [] if self._quote_depth else [piece]
                self._line_is_struck = True
            elif piece:
                self._pieces.append(piece)

    def _end_line(self) -> None:
        if self._pieces or self._line_is_struck:
            self._break_line()

    def _break_line(self) -> None:
        line = "".join(self._pieces).replace("\xa0", " ")
        line = line if line == "-- " else line.rstrip()
        line = line and "  " * min(self._list_depth - 1, limits.NESTING) + line  # it shows what a condition governs
        if line or not self._line_is_struck:  # a line that is struck out whole leaves no empty one
            marks = ">" * min(self._quote_depth, limits.NESTING + 1)
            self.rendering.lines += [marks] * self._gap_due + [f"{marks} {line}".rstrip() if marks else line]
            self._gap_due = False
            limits.check_lines(len(self.rendering.lines), limits.TEXT_LINES)
        self._pieces, self._cell_start, self._line_is_struck = [], 0, False
