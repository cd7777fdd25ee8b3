"""Choosing between a mail's plain text and its HTML."""

import re
from dataclasses import replace

from depesche.board.board import Board
from depesche.mail.decoding import damage_remarks
from depesche.mail.letter import Letter
from depesche.mail.markup import Rendering, render
from depesche.reading.own_text.signatures import LONGEST_SIGNATURE
from depesche.reading.recognising import holds_orders

_QUOTE_OR_SIGNATURE = re.compile(r"^(?:>|-- ?$)", re.M)


def with_best_text(board: Board, letter: Letter) -> Letter:
    """The plain text, unless it is a mere stand-in for the HTML or hides what is struck out, quoted or signed."""
    text, remarks = letter.text, letter.remarks
    if letter.html and _is_better(board, page := render(letter.html), text):
        text, remarks = _with_signature_marked(board, page), (*page.remarks, *remarks)
    enclosed = tuple(with_best_text(board, each) for each in letter.enclosed)
    return replace(letter, text=text, enclosed=enclosed, remarks=(*remarks, *damage_remarks(letter.subject, text)))


def _is_better(board: Board, page: Rendering, plain: str) -> bool:
    if page.beats_plain_text or not plain.strip():
        return True
    if page.marks_quotes and page.text.strip() and not _QUOTE_OR_SIGNATURE.search(plain):
        return True
    return not holds_orders(board, plain.split("\n")) and holds_orders(board, page.text.split("\n"))


def _with_signature_marked(board: Board, page: Rendering) -> str:
    """People also type their mail into the signature's box, so this is only the weak separator."""
    lines = page.text.split("\n")
    for box in sorted(page.signatures, key=lambda box: -box.start):
        written = [line.strip() for line in lines[box.start : box.stop] if line.strip()]
        above = [line.strip() for line in lines[max(box.start - 2, 0) : box.start]]
        is_signature = 0 < len(written) <= LONGEST_SIGNATURE and not holds_orders(board, written)
        if is_signature and above and "--" not in (written[0], *above):
            lines.insert(box.start, "--")
    return "\n".join(lines)
