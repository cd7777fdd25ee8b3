"""Choosing between a mail's plain text and its HTML."""

import re
from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.board.board import Board
from depesche.mail.attachments import not_read
from depesche.mail.decoding import damage_remarks, without_armour
from depesche.mail.letter import Letter
from depesche.mail.markup import Rendering, render
from depesche.reading.own_text.boundaries import RUN_ON_HEADER, with_headers_unfolded
from depesche.reading.recognising import holds_orders

_QUOTE_OR_SIGNATURE = re.compile(r"^(?:>|-- ?$)", re.M)


def with_best_text(board: Board, letter: Letter) -> Letter:
    """The plain text, unless it is a mere stand-in for the HTML or hides what is struck out, quoted or signed."""
    text, remarks, enclosed = letter.text, [*letter.remarks], []
    if letter.html and _is_better(board, page := render(letter.html), text):
        text, remarks = _with_signature_marked(board, page), [*page.remarks, *remarks]
    for each in letter.enclosed:
        try:
            enclosed.append(with_best_text(board, each))
        except DepescheError as error:
            remarks.append(not_read(each.subject, error))
    remarks += damage_remarks(letter.subject, text)
    text = with_headers_unfolded(without_armour(text))
    return replace(letter, text=text, enclosed=tuple(enclosed), remarks=tuple(remarks))


def shows_more(page: Rendering) -> bool:
    return bool(page.struck or page.has_symbols or page.has_quotes or page.signatures)


def _is_better(board: Board, page: Rendering, plain: str) -> bool:
    if page.struck or page.has_symbols or not plain.strip():
        return True
    if page.text.strip() and (
        RUN_ON_HEADER.search(plain) or (shows_more(page) and not _QUOTE_OR_SIGNATURE.search(plain))
    ):
        return True
    return not holds_orders(board, plain.split("\n")) and holds_orders(board, page.lines)


def _with_signature_marked(board: Board, page: Rendering) -> str:
    """People also type their mail into the signature's box, so this is only the weak separator."""
    lines = [*page.lines]
    for box in sorted(page.signatures, key=lambda box: -box.start):
        written = [line.strip() for line in lines[box.start : box.stop] if line.strip()]
        above = [line.strip() for line in lines[max(box.start - 2, 0) : box.start]]
        if written and above and "--" not in (written[0], *above) and not holds_orders(board, written):
            lines.insert(box.start, "--")
    return replace(page, lines=lines).text
