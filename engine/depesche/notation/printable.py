"""What a report may print of an order as its writer put it: never what could be a retreat, a condition or a comment."""

import re
from collections.abc import Sequence

from depesche.board.board import Board
from depesche.notation import grammar
from depesche.notation.board_names import similar_provinces
from depesche.notation.grammar import match_start
from depesche.notation.symbols import Symbol

_TELLTALE = re.compile(
    r"#|kennw|passw|remis|\bdraw|r(?:ü|ue|u)c?kz|retr|vertr|dislod|\b(?:falls|wenn|if|notfalls|unless|sofern)\b",
    re.IGNORECASE,
)
_MISSPELT_COAST = re.compile(r"\s*[(/][^\W\d_]{1,2}\b")
_LONGEST = 160


def as_written(text: str, symbols: Sequence[Symbol]) -> str:
    return _closed(text[symbols[0].start : symbols[-1].end])


def printable_part(board: Board, text: str, symbols: Sequence[Symbol]) -> str:
    """Of an order that cannot be read. An ellipsis shows that the fault lies in what is left out."""
    found = match_start(symbols, grammar.PRINTABLE)
    kept = found.matched if found else symbols[:1]
    start, last = kept[0].start, kept[-1]
    end = last.end
    if last.is_unknown and not similar_provinces(board, text[last.start : end]):
        end = last.start + len(re.findall(r"^\w*", text[last.start : end])[0])
    coast = _MISSPELT_COAST.match(text, end) if any(place.coasts for place in last.places) else None
    end = min(coast.end() if coast else end, start + _LONGEST)
    if telltale := _TELLTALE.search(text, start, end):
        end = telltale.start()
    part = _closed(text[start:end].rstrip(" (["))
    hides_fault = end < symbols[-1].end and not coast and not any(symbol.is_unknown for symbol in kept)
    return f"{part} …" if part and hides_fault else part


def _closed(text: str) -> str:
    text = text.replace("\n", " ")
    return text + ")" * (text.count("(") > text.count(")"))
