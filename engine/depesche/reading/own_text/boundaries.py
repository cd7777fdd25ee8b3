"""The lines with which mail programs introduce another mail inside a text, in whatever language."""

import re
from dataclasses import dataclass
from datetime import datetime

from depesche.board.board import Board
from depesche.mail.fields import header_text
from depesche.mail.limits import HEADER_LENGTH
from depesche.reading.own_text.shown_dates import is_dated, moment_in
from depesche.reading.recognising import holds_orders, holds_password

ADDRESS = re.compile(r"(?<![\w.+'=%&#-])[\w.+'=%&#-]{1,64}@[\w-]+(?:\.[\w-]+)*")
RUN_ON_HEADER = re.compile(r"^ {0,9}(-{4,10}[^-\n]{10,40}-{4,10}) ?((?:Von|From):.{0,2000})", re.M)

_LONGEST = 400  # characters of an introducing line
_NAMES = {
    "subject": "betreff|subject",
    "from": "von|from|absender",
    "date": "datum|date|gesendet|sent|gesendet am",
    "to": "an|to|empfänger",
    "cc": "cc|kopie|kopie (cc)",
    "bcc": "bcc|blindkopie|blindkopie (bcc)",
    "reply-to": "antwort an|antworten an|reply-to|reply to",
    "attachments": "anlagen|anlage|anhang|anhänge|attachments",
    "importance": "wichtigkeit|priorität|importance|priority",
    "organisation": "organisation|organization",
}
_FIELDS = {name: field for field, names in _NAMES.items() for name in names.split("|")}
_FIELD = re.compile(r"[\s*]{0,12}([^\W\d][\w ()-]{0,20}?)\*{0,2}\s?[:：](?!//)(?:\*{1,2}(?=\s|$))?")
_RUN_ON_FIELD = re.compile(r" ?(?=(?:An|To|Cc|CC|Gesendet|Sent|Datum|Date|Betreff|Subject): )")
_FORWARD_MARKER = re.compile(
    r"(?:(?:anfang|beginn) der |begin )?(?:weitergeleiteten? (?:nachricht|e-mail)|forwarded message)"
)
_ORIGINAL_MARKER = re.compile(r"ursprüngliche (?:nachricht|mitteilung)|original[- ]?(?:nachricht|message)")
_WROTE = re.compile(
    r"(?:am|on) .*\b(?:schrieb\b.*|wrote|geschrieben) ?:"
    r"|.*\b(?:schrieb am|wrote on) .*:|.* hat am .* geschrieben ?:|.*\b(?:schrieb|wrote|writes) ?:"
    r"|(?:zitat von|quoting) .*:"
    r"|.*(?:\b(?:a écrit|escribió|ha scritto|escreveu|schreef|geschreven|skrev|kirjoitti|napisał|pisze|napsal|napísal"
    r"|írta|a scris|yazdı|написа|пишет?|έγραψε)|写道|寫道|작성).*[:：]",
    re.I,
)
_FIRST_PERSON = re.compile(r"\b(?:schrieb ich|ich (?:\S+ ){0,6}schrieb|habe ich|I wrote)\b")
_BRACKETED = re.compile(rf"[<(\[] ?(?:mailto:)?{ADDRESS.pattern}")
_NAME = re.compile(r"(?:(?:[^a-zäöü\s]\S*|von|van|de[rl]?)(?: |$)){1,5}")
_GAME_ID = re.compile(r"\b[a-z][-–]\d{3}", re.I)
_GAME_OR_TURN = re.compile(r"\b[a-z][-–]?\d\d|\b(?:früh\w+|herbst|spring|fall|autumn|winter) \d\d", re.I)


@dataclass(frozen=True)
class HeaderBlock:
    """Lines such as "Von:", "Gesendet:" and "Betreff:"; or "Am … schrieb …:", which is both "from" and "date"."""

    values: dict[str, str]
    end: int
    by_shape: bool = False  # its labels are not known

    @property
    def subject(self) -> str:
        return header_text(self.values.get("subject", ""))

    @property
    def date(self) -> datetime | None:
        return moment_in(self.values.get("date", ""), None)

    @property
    def sender(self) -> str:
        """The one address, or nothing. An address that only stands in the name is not it."""
        value = re.sub(r'"[^"]*"(?=\s*[<\[])', " ", self.values.get("from", "").lower())
        found = {address.strip("'") for address in ADDRESS.findall(value)}
        return found.pop() if len(found) == 1 else ""

    @property
    def is_from_a_program(self) -> bool:
        """A telegram in the press has no mail address, no date of our century and no game's id."""
        if "from" not in self.values or len(self.values) < 2:
            return False
        has_id = len(self.values) > 2 and _GAME_ID.search(self.subject)
        return bool(has_id or ADDRESS.search(self.values["from"])) or is_dated(self.values.get("date", ""))


def names_a_game(subject: str) -> bool:
    return _GAME_OR_TURN.search(subject) is not None


def is_marker(line: str, only_forward: bool = False) -> bool:
    words = " ".join(line[:_LONGEST].strip(" \t\xa0-_=*–—:").lower().split())
    return bool(_FORWARD_MARKER.fullmatch(words) or (not only_forward and _ORIGINAL_MARKER.fullmatch(words)))


def with_headers_unfolded(text: str) -> str:
    """Yahoo and Samsung's app run the marker and the header together in one line."""
    return RUN_ON_HEADER.sub(lambda line: "\n".join([line[1], *filter(None, _RUN_ON_FIELD.split(line[2]))]), text)


def next_written(lines: list[str], start: int) -> int:
    """The first line from `start` on that is not empty, looking only a few lines ahead."""
    ahead = range(start, min(start + 6, len(lines)))
    return next((number for number in ahead if lines[number].strip()), ahead.stop)


def header_block(board: Board, lines: list[str], start: int) -> HeaderBlock | None:
    named = _named_block(board, lines, start)
    if named and (named.is_from_a_program or not _label(lines, named.end)):
        return named
    return _shaped_block(board, lines, start) or named


def attribution(board: Board, lines: list[str], start: int) -> HeaderBlock | None:
    """It ends in a colon, may be wrapped over three lines, and says "wrote" or has a time and an address."""
    ahead = range(start, min(start + 3, len(lines)))
    end = next((number + 1 for number in ahead if lines[number].rstrip().endswith((":", "："))), start)
    taken = lines[start:end]
    if not taken or any(not line.strip() or line.startswith(">") or len(line) > _LONGEST for line in taken):
        return None
    text = " ".join(" ".join(taken).split())
    is_timed = _BRACKETED.search(text) and (moment_in(text, None) or (is_dated(text) and re.search(r"\d:\d\d", text)))
    if not (is_timed or _WROTE.fullmatch(text)) or _FIRST_PERSON.search(text):
        return None
    if len(taken) > 1:  # its first line must not be one of the sender's own
        rest = attribution(board, lines, start + 1)
        if not (is_dated(taken[0]) or "<" in taken[0]) or (rest and is_dated(rest.values["date"])):
            return None
    return None if any(_is_own(board, line) for line in taken) else HeaderBlock({"from": text, "date": text}, end)


def _named_block(board: Board, lines: list[str], start: int) -> HeaderBlock | None:
    """Some programs double-space a header; but two headers, or a header and a telegram, must not run together."""
    values: dict[str, str] = {}
    before_gap = None
    end = position = start
    while (name := _FIELDS.get(_label(lines, position))) and name not in values:
        if position > end and not before_gap:
            before_gap = HeaderBlock(dict(values), end)
        values[name], end = _value(board, lines, position, name == "subject")
        position = next_written(lines, end)
    block = HeaderBlock(values, end) if values else None
    repeats = before_gap is not None and name in before_gap.values
    return before_gap if block and before_gap and (repeats or not block.is_from_a_program) else block


def _shaped_block(board: Board, lines: list[str], start: int) -> HeaderBlock | None:
    """Three or more labelled lines in a row: one is a date, and one has an address or there are four."""
    found: list[str] = []
    end = position = start
    spacing = None
    while len(found) < 8 and _label(lines, position) and not _is_own(board, lines[position]):
        value, stop = _value(board, lines, position, _is_subject(lines[position][:_LONGEST]))
        if not value or (len(found) >= 4 and any(map(_is_subject, found)) and not ADDRESS.search(value)):
            break
        found.append(value)
        end, position = stop, next_written(lines, stop)
        spacing = position - end if spacing is None else spacing
        if position - end != spacing:
            break
    date = next((value for value in found if not _is_subject(value) and is_dated(ADDRESS.sub("", value))), None)
    if not date or len(found) < (3 if any(map(ADDRESS.search, found)) else 4):
        return None
    is_name = _NAME.fullmatch(found[0]) and _label(lines, start) != "ps"
    if not (ADDRESS.search(found[0]) or date == found[0] or (date == found[1] and (is_name or _is_subject(found[0])))):
        return None  # a remark of the sender's stands right above the header
    subject = next(filter(_is_subject, found), "" if ADDRESS.search(found[-1]) or found[-1] == date else found[-1])
    sender = next((value for value in found if value not in (date, subject)), "")
    return HeaderBlock({"from": sender, "date": date, "subject": subject}, end, by_shape=True)


def _is_subject(value: str) -> bool:
    return names_a_game(value) and not ADDRESS.search(value)


def _is_own(board: Board, line: str) -> bool:
    """An address or a date may look like an order: f-bre@example.org, or Sweden's "Den 2026-03-01"."""
    bare = [re.sub(r"\d+-\d+-\d+", "", ADDRESS.sub("", line[:_LONGEST]))]
    return holds_orders(board, bare) or holds_password(board, bare)


def _label(lines: list[str], number: int) -> str:
    found = _FIELD.match(lines[number]) if number < len(lines) else None
    return found[1].lower().strip() if found else ""


def _value(board: Board, lines: list[str], number: int, is_subject: bool) -> tuple[str, int]:
    """It may be wrapped, or stand on the next line. With the line at which it ends."""
    value = _FIELD.sub("", lines[number], count=1).strip()[:HEADER_LENGTH]
    end = number + 1
    while end < min(number + 9, len(lines)) and (line := lines[end]).strip():
        is_field = _label(lines, end) in _FIELDS or (value and _label(lines, end))
        if is_field or is_marker(line) or line.startswith(">") or _is_own(board, line):
            break
        unfinished = not value or (is_subject and value[-1] in "-–—")
        folded = line[0] in " \t" and (not is_subject or len(value) > 60 or value.endswith("?="))
        recipients = not is_subject and ADDRESS.search(line[:_LONGEST])
        following = _label(lines, end + 1)
        wrapped = (
            len(value) > 45
            and (following in _FIELDS if is_subject else following)
            and following != _label(lines, number)
        )
        if not (unfinished or folded or recipients or wrapped):
            break
        value, end = f"{value} {line.strip()}".strip()[:HEADER_LENGTH], end + 1
    return value, end
