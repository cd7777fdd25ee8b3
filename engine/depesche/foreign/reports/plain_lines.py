"""From the clipboard to whole lines: without markup, quotation signs, and the breaks that mail programs put in."""

import re
from collections.abc import Iterator
from html import unescape

from depesche.board.board import Board
from depesche.foreign.reports.entries import Claim, LineEntry, Notes, OrderText, PlaceList, StrangeText, UnitText
from depesche.foreign.reports.items import has_claim
from depesche.foreign.reports.lines import read_line
from depesche.notation.board_names import coast_names, province_names
from depesche.notation.tokens import clean, tokenize
from depesche.report.text import FAILED_MARK

MOST_LINES = 6000
LONGEST_LINE = 1000
_MOST_BREAKS = 4
_OPEN_END = re.compile(r"(?:\b(?:or|oder|to|path taken:|Benutzter Convoy:)|[-–>→])$")
_UNDERLINED = re.compile(r"<(?:u|ins)\b[^>]*>|<(?!a\b)\w+\b[^>]{0,2000}text-decoration[^;>]{0,40}underline[^>]*>", re.I)
_STRUCK = re.compile(r"<(?:s|del|strike)(?: [^<>]*)?>|<\w+\b[^<>]{0,2000}line-through[^<>]*>", re.I)
# By name, since zines put orders and provinces in angle brackets too.
_ATTRIBUTES = r"(?:\s+[\w-]+=[^<>]{0,2000})?\s*/?>"
_BREAK = re.compile(rf"<(?:br|/p|/div|/li|/tr|/h\d){_ATTRIBUTES}(?: *\r?\n)?", re.I)
_TAG = re.compile(
    r"</?(?:[abipsu]|em|strong|span|font|div|pre|code|ins|del|strike|[ou]l|li|h[r\d]|t[dhr]|table|tbody|body|html)"
    + _ATTRIBUTES,
    re.I,
)


def text_of(text: str, html: str) -> str:
    """Only the HTML shows what is underlined or struck out, so it is preferred where anything is."""
    if html and (not text.strip() or _UNDERLINED.search(html) or _STRUCK.search(html)):
        from depesche.mail.markup import render

        return render(_with_marks(html)).text
    return text


def _with_marks(html: str) -> str:
    """What is struck out gets a sign that no order can be read with."""
    return _STRUCK.sub(r"~ \g<0>", _UNDERLINED.sub(rf"\g<0>{FAILED_MARK} ", html))


def _without_markup(text: str) -> str:
    """For what is left of a page in plain text."""
    text = _BREAK.sub("\n", _with_marks(text))
    text = _TAG.sub("", re.sub(r"</t[dh]>", "\t", text, flags=re.I))
    return re.sub(r"&#?\w{1,8};", lambda entity: unescape(entity[0]), text)


def unquoted_lines(board: Board, text: str) -> list[str]:
    """In English, F1901 is the fall."""
    text = clean(_without_markup(text)).replace("\xa0", " ")
    english = {name for power in board.powers.values() for name in power.names["en"] if name not in power.names["de"]}
    if any(re.search(rf"\b{re.escape(name)}\b", text, re.I) for name in english):
        text = re.sub(r"\bF ?(\d{4})\b", r"Fall \1", text)
    text = re.sub(r"\b[A-Z][a-z][A-Z]\b", lambda name: _with_its_coast(board, name[0]), text)
    if re.search(r"\b[AF] [a-z]{3}-[A-Z]{3}\b", text):  # capitals show where a unit ends up
        text = re.sub(r"(?m)((?:^|[:,;]) *)([AF] [A-Z]{3}-[a-z]{3}\b)", rf"\1{FAILED_MARK} \2", text)
    lines = [_with_typed_marks(re.sub(r"^(?: *> ?)+", "", line).rstrip()) for line in text.splitlines()]
    is_double_spaced = not any(lines[1::2])
    return lines[::2] if is_double_spaced else lines


def _with_typed_marks(line: str) -> str:
    """Plain text cannot underline a failed order, so GMs write _A Par-Bur_, [A Par-Bur] or A Par-Bur*."""
    line = re.sub(r"(?<![^\s:,;])(?:_+([AF] [^_,;]+)_+|\[([AF] [^][,;]+)\])", rf"{FAILED_MARK} \1\2", line)
    if re.search(r"\*\w", line):  # emphasis, or the judge's marks
        return line
    return re.sub(r"\b([AF] [^*,;:]{3,80}[\w)])\*(?=[,;]|$)", rf"{FAILED_MARK} \1", line)


def _with_its_coast(board: Board, name: str) -> str:
    """Only the capitals tell "SpN", the north coast, from "Spn", which is all of Spain."""
    coast = coast_names(board).get(name.lower())
    is_hidden = coast and coast.province in province_names(board).meanings.get((name.lower(),), ())
    return f"{coast.province.code}/{coast.coast}" if coast and is_hidden else name


def unwrapped(board: Board, lines: list[str]) -> Iterator[str]:
    """Lines are joined only if they cannot be read apart, and can be together."""
    index = 0
    while index < len(lines):
        line, index = lines[index], index + 1
        while found := _continued(board, line, lines[index : index + _MOST_BREAKS]):
            line, index = found[0], index + found[1]
        yield line


def _continued(board: Board, line: str, below: list[str]) -> tuple[str, int] | None:
    entries = read_line(board, line)
    if not entries or not below or not below[0]:
        return None
    following = read_line(board, below[0])
    is_open = line.count("(") > line.count(")") or _OPEN_END.search(line)
    is_broken = _is_strange(entries) or is_open
    if not (is_broken or any(map(_is_a_fragment, following[:1])) or _is_strange(following)):
        return None
    if not is_open and _ends_in_a_reason(entries[-1]) and (line[-1] in ".)]" or not below[0].endswith(".")):
        return None  # which would swallow anything
    for count, more in enumerate(below, 1):
        if _ends_in_a_strange_mark(board, line):
            return None
        line = f"{line}{'' if re.search('[a-z]-$', line) else ' '}{more.strip()}"
        if not more or len(line) > LONGEST_LINE:
            return None
        joined = read_line(board, line)
        if joined and isinstance(joined[-1], OrderText | UnitText | PlaceList | Notes) and not _is_strange(joined):
            return None if _swallows(entries, joined[-1]) else (line, count)
        if following and not isinstance(following[0], StrangeText | PlaceList | UnitText):
            return None
    return None


def _ends_in_a_strange_mark(board: Board, line: str) -> bool:
    is_closed = line.endswith((")", "]")) and line.count("(") == line.count(")")
    return is_closed and has_claim(tokenize(line)) and _is_strange(read_line(board, line))


def _is_a_fragment(entry: LineEntry) -> bool:
    return isinstance(entry, PlaceList) or (isinstance(entry, UnitText) and entry.kind is None)


def _is_strange(entries: tuple[LineEntry, ...]) -> bool:
    return any(isinstance(entry, StrangeText) for entry in entries)


def _ends_in_a_reason(entry: LineEntry) -> bool:
    notes = entry if isinstance(entry, Notes) else entry.notes if isinstance(entry, OrderText | UnitText) else Notes()
    return bool(notes.claims) and Claim.MAY_RETREAT not in notes.claims


def _swallows(entries: tuple[LineEntry, ...], last: LineEntry) -> bool:
    """Anything passes for an order that is marked as invalid, so the prose above one must not be joined to it."""
    is_invalid = isinstance(last, OrderText) and last.notes.claims & {Claim.ILLEGAL, Claim.NO_SUCH_UNIT}
    return bool(is_invalid) and all(isinstance(entry, StrangeText) for entry in entries)
