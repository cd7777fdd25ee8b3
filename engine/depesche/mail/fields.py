"""The values of header fields: subjects, addresses and dates, from real headers and from those shown in a text."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from depesche.mail.decoding import clean, decode
from depesche.mail.limits import HEADER_LENGTH

_WORD = r"=\?[^?\s]+\?[bBqQ]\?[^?]*\?="
_ENCODED_RUN = re.compile(rf"{_WORD}(?:\s*{_WORD})*", re.ASCII)
_ADDRESS = re.compile(r"(?<![\w.+'=%&#-])[\w.+'=%&#-]{1,64}@[\w-]+(?:\.[\w-]+)*")
_NAME_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*"|\([^()]*\)')
_PREFIX = re.compile(r"\s*(?:\[[^\]]{0,40}\]\s*|\[)?(?:(re|aw|antw|antwort)|fwd?|wg|wtr)(?:\[\d+\])?\s?:", re.I)

_MONTHS = (
    "jan|jän",
    "feb",
    "mar|mär|mrz|mae",
    "apr",
    "may|mai",
    "jun",
    "jul",
    "aug",
    "sep",
    "oct|okt",
    "nov",
    "dec|dez",
)
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-zä]*\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_DAYS = tuple(
    re.compile(rf"(?<![\w:]){pattern}", re.I)
    for pattern in (
        r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<day>\d\d?)\.?[ -]{_MONTH},?[ -]{_YEAR}",
        rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?:[\d:]{{8}} )?{_YEAR}",
        rf"(?P<day>\d\d?)/(?P<month>\d\d?)/{_YEAR}",
    )
)
_CLOCK = re.compile(
    r"(?<!\d)(\d\d?):(\d\d)(?::(\d\d))?(?:\.\d+)? ?(?:([ap])\.?m\b\.?|uhr)? ?\(?"
    r"(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?\b|([a-z]{1,4})\b)?",
    re.I,
)
_ZONES = {"z": 0, "ut": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "mez": 1, "met": 1, "cest": 2, "mesz": 2, "mest": 2}
_ZONES |= {"edt": -4, "est": -5, "cdt": -5, "cst": -6, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}


def header_text(value: str) -> str:
    """One line, with its encoded words (RFC 2047) decoded."""
    return " ".join(clean(_ENCODED_RUN.sub(_decode_words, value[:HEADER_LENGTH])).split())


def _decode_words(run: re.Match[str]) -> str:
    from email.errors import HeaderParseError
    from email.header import decode_header

    try:
        pieces = decode_header(" ".join(run[0].split()))
    except (HeaderParseError, ValueError):
        return run[0]
    return "".join(
        piece if isinstance(piece, str) else decode(piece, (charset or "").partition("*")[0])
        for piece, charset in pieces
    )


def has_address(text: str) -> bool:
    return _ADDRESS.search(text) is not None


def address_in(value: str) -> str:
    """The one address of a From field, or nothing. An address that only stands in the name is not it."""
    value = _NAME_OR_COMMENT.sub(" ", value[:HEADER_LENGTH].lower())
    name, bracket, rest = value.partition("<")
    if bracket and "," in name:
        rest += f" {name}"
    found = {address.strip("'") for address in _ADDRESS.findall(rest if bracket else name)}
    return found.pop() if len(found) == 1 else ""


def is_reply(subject: str) -> bool:
    prefix = _PREFIX.match(subject)
    return bool(prefix and prefix[1])


def is_forward(subject: str) -> bool:
    prefix = _PREFIX.match(subject)
    return bool(prefix and not prefix[1])


def without_prefixes(subject: str) -> str:
    while prefix := _PREFIX.match(subject):
        subject = subject[prefix.end() :]
    return subject.strip()


def moment_in(value: str, zone: tzinfo | None = UTC) -> datetime | None:
    """A day and time as a header or a German or English mail program writes it.

    `zone` applies where none is named; None is this computer's. A date of the game's own century is no mail's date.
    """
    value = " ".join(value[:300].split())
    day = next((found for pattern in _DAYS if (found := pattern.search(value))), None)
    clock = _CLOCK.search(value)
    if not day or not clock:
        return None
    year = int(day["year"]) + (2000 if len(day["year"]) == 2 else 0)
    if not 1990 <= year < 3000:
        return None
    number, month = int(day["day"]), _month_number(day["month"])
    if "/" in day[0] and number <= 12 and (clock[4] or month > 12):  # the American order goes with AM and PM
        number, month = month, number
    hour = int(clock[1]) % 12 + (12 if clock[4] in "pP" else 0) if clock[4] else int(clock[1])
    try:
        moment = datetime(year, month, number, hour, int(clock[2]), min(int(clock[3] or 0), 59))
        zone = _named_zone(clock) or zone
        return moment.replace(tzinfo=zone) if zone else moment.astimezone()
    except (ValueError, OSError):
        return None


def _month_number(name: str) -> int:
    if name.isdecimal():
        return int(name)
    return next((number for number, names in enumerate(_MONTHS, 1) if name.lower() in names.split("|")), 0)


def _named_zone(clock: re.Match[str]) -> tzinfo | None:
    if clock[5]:
        offset = timedelta(hours=int(clock[6]), minutes=int(clock[7] or 0))
        return timezone(-offset if clock[5] == "-" else offset)
    hours = _ZONES.get((clock[8] or "").lower())
    return None if hours is None else timezone(timedelta(hours=hours))
