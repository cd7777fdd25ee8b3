"""The lines with which mail programs introduce another mail inside a text."""

import re
from dataclasses import dataclass
from datetime import datetime

from depesche.board.board import Board
from depesche.mail.fields import has_address, header_text, moment_in
from depesche.mail.limits import HEADER_LENGTH
from depesche.reading.recognising import holds_orders, holds_password

_LONGEST = 400  # characters of an introducing line
_NAMES = {
    "subject": ("betreff", "subject"),
    "from": ("von", "from", "absender"),
    "date": ("datum", "date", "gesendet", "sent", "gesendet am"),
    "to": ("an", "to", "empfänger"),
    "cc": ("cc", "kopie", "kopie (cc)"),
    "bcc": ("bcc", "blindkopie", "blindkopie (bcc)"),
    "reply-to": ("antwort an", "antworten an", "reply-to", "reply to"),
    "attachments": ("anlagen", "anlage", "anhang", "anhänge", "attachments"),
    "importance": ("wichtigkeit", "priorität", "importance", "priority"),
    "organisation": ("organisation", "organization"),
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names}
_FIELD = re.compile(r"[\s*]{0,12}([^\W\d][\w ()-]{1,16}?)\*{0,2}\s?:(?:\*{1,2}(?=\s|$))?")
_DECORATION = " \t\xa0-_=*–—:"
_FORWARD_MARKERS = frozenset(
    {
        "weitergeleitete nachricht",
        "weitergeleitete e-mail",
        "anfang der weitergeleiteten nachricht",
        "anfang der weitergeleiteten e-mail",
        "beginn der weitergeleiteten nachricht",
        "forwarded message",
        "begin forwarded message",
    }
)
_ORIGINAL_MARKERS = frozenset(
    {
        "ursprüngliche nachricht",
        "ursprüngliche mitteilung",
        "original-nachricht",
        "originalnachricht",
        "original nachricht",
        "original message",
    }
)
_RUN_ON_MARKER = re.compile(r"-{4,10}([^-]{10,40})-{4,10} ?(?=(?:Von|From):)")
_ATTRIBUTION = re.compile(
    r"(?:am|on) .*\b(?:schrieb\b.*|wrote|geschrieben) ?:"
    r"|.*\b(?:schrieb am|wrote on) .*:|.* hat am .* geschrieben ?:"
    r"|.*\b(?:schrieb|wrote|writes) ?:"
    r"|(?:zitat von|quoting) .*:",
    re.I,
)
_RECENT_YEAR = re.compile(r"(?<![\w-])20[1-9]\d\b")
_FIRST_PERSON = re.compile(r"\b(?:schrieb ich|ich schrieb|habe ich|I wrote)\b")
_BARE_NAME = re.compile(
    r"(?!(?:wie|as|ich|wir|i|we)\b)(?:\S+ ){1,4}(?:schrieb|wrote) ?:|(?:zitat von|quoting) .*", re.I
)
_OPENING = re.compile(r"(?:am|on) .*\d|.*\b(?:schrieb|wrote|hat am)\b|.*<", re.I)


@dataclass(frozen=True)
class HeaderBlock:
    """Lines such as "Von:", "Gesendet:" and "Betreff:"."""

    values: dict[str, str]
    end: int

    @property
    def subject(self) -> str:
        return header_text(self.values.get("subject", ""))

    @property
    def date(self) -> datetime | None:
        return moment_in(self.values.get("date", ""), None)

    @property
    def is_from_a_program(self) -> bool:
        """A telegram in the press has neither a mail address nor a date of our century."""
        if "from" not in self.values or len(self.values) < 2:
            return False
        return has_address(self.values["from"]) or _is_dated(self.values.get("date", ""))


@dataclass(frozen=True)
class Attribution:
    """ "Am … schrieb …:" """

    end: int
    is_from_a_program: bool
    is_bare_name: bool  # "Marianne schrieb:", which some programs write, and so do newspapers


def is_forward_marker(line: str) -> bool:
    return _marker(line) in _FORWARD_MARKERS


def is_marker(line: str) -> bool:
    return is_forward_marker(line) or _marker(line) in _ORIGINAL_MARKERS


def after_marker(line: str) -> list[str]:
    """Samsung's app runs its marker, the header and the first words together in one line."""
    run_on = _RUN_ON_MARKER.match(line)
    return [line[run_on.end() :]] if run_on else []


def next_written(lines: list[str], start: int) -> int:
    """The first line from `start` on that is not empty, looking only a few lines ahead."""
    ahead = range(start, min(start + 6, len(lines)))
    return next((number for number in ahead if lines[number].strip()), ahead.stop)


def header_block(board: Board, lines: list[str], start: int) -> HeaderBlock | None:
    """Some programs double-space a header; but two headers, or a header and a telegram, must not run together."""
    values: dict[str, str] = {}
    before_gap = None
    end = position = start
    while (field := _field(lines, position)) and field[0] not in values:
        name, value = field
        if position > end and not before_gap:
            before_gap = HeaderBlock(dict(values), end)
        end = _continued_to(board, lines, position + 1, name, value)
        values[name] = " ".join([value, *(line.strip() for line in lines[position + 1 : end])]).strip()[:HEADER_LENGTH]
        position = next_written(lines, end)
    block = HeaderBlock(values, end) if values else None
    repeats = field is not None and before_gap is not None and field[0] in before_gap.values
    return before_gap if block and before_gap and (repeats or not block.is_from_a_program) else block


def attribution(board: Board, lines: list[str], start: int) -> Attribution | None:
    """It may be wrapped over three lines."""
    for end in range(start + 1, min(start + 3, len(lines)) + 1):
        last = lines[end - 1]
        if not last.strip() or last.startswith(">") or len(last) > _LONGEST:
            return None
        if not last.rstrip().endswith(":"):
            continue
        text = " ".join(" ".join(lines[start:end]).split())
        if not _ATTRIBUTION.fullmatch(text) or holds_orders(board, lines[start:end]):
            return None
        if end > start + 1 and (
            not _OPENING.match(lines[start]) or _is_certain(" ".join(lines[start + 1 : end]), True)
        ):
            return None
        return Attribution(end, _is_certain(text), _BARE_NAME.fullmatch(text) is not None)
    return None


def _is_certain(text: str, needs_date: bool = False) -> bool:
    if _FIRST_PERSON.search(text) or not _ATTRIBUTION.fullmatch(text.strip()):
        return False
    return _is_dated(text) or (has_address(text) and not needs_date)


def _is_dated(text: str) -> bool:
    return _RECENT_YEAR.search(text) is not None or moment_in(text) is not None


def _marker(line: str) -> str:
    if run_on := _RUN_ON_MARKER.match(line):
        line = run_on[1]
    return " ".join(line.strip(_DECORATION).lower().split()) if len(line) < _LONGEST else ""


def _field(lines: list[str], number: int) -> tuple[str, str] | None:
    found = _FIELD.match(lines[number]) if number < len(lines) else None
    name = _FIELDS.get(found[1].lower().strip()) if found else None
    return (name, lines[number][found.end() :].strip()) if found and name else None


def _continued_to(board: Board, lines: list[str], start: int, name: str, value: str) -> int:
    """Where a field ends whose value is wrapped, or stands on the next line."""
    end = start
    while end < min(start + 8, len(lines)) and lines[end].strip() and not _field(lines, end):
        line = lines[end]
        if holds_orders(board, [line]) or holds_password(board, [line]) or is_marker(line) or line.startswith(">"):
            break
        unfinished = end == start and (not value or (name == "subject" and value[-1] in "-–—"))
        folded = line[0] in " \t" and (name != "subject" or len(value) > 50 or value.endswith("?="))
        recipients = name in ("from", "to", "cc") and has_address(line[:_LONGEST])
        following = _field(lines, end + 1)
        wrapped = len(value) > 45 and following is not None and following[0] != name
        if not (unfinished or folded or recipients or wrapped):
            break
        end += 1
    return end
