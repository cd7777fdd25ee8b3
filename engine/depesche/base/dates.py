"""Points in time as people read and type them."""

import re
from datetime import UTC, datetime, tzinfo

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, language

_GERMAN = re.compile(r"(\d{1,2})\.(\d{1,2})\.(\d{4}),?\s+(\d{1,2}):(\d\d)")


def now() -> datetime:
    return datetime.now(UTC)


def zone_named(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo

    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise DepescheError(_("“{name}” is no time zone; write it like Europe/Berlin.", name=name)) from error


def parse_moment(text: str, zone: tzinfo) -> datetime:
    """A date with a time of day, in `zone` unless it names an offset."""
    text = text.strip()
    try:
        if german := _GERMAN.fullmatch(text):
            day, month, year, hour, minute = map(int, german.groups())
            moment = datetime(year, month, day, hour, minute)
        else:
            moment = datetime.fromisoformat(text)
        if ":" not in text or not 1970 < moment.year < 9000:
            raise ValueError(text)
    except ValueError as error:
        raise DepescheError(_("“{text}” is no date with a time; write it like 2027-03-07 16:00.", text=text)) from error
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def long_moment(moment: datetime, zone: tzinfo | None = None) -> str:
    """Sunday, 7 March 2027, 16:00 CET. Without a zone, in the computer's."""
    pattern = "EEEE, d. MMMM y, HH:mm 'Uhr'" if language() == "de" else "EEEE, d MMMM y, HH:mm"
    local = moment.astimezone(zone)
    return f"{_formatted(local, pattern)} ({_zone_label(local)})"


def short_moment(moment: datetime, zone: tzinfo | None = None) -> str:
    """Sun 7 Mar, 16:00."""
    return _formatted(moment.astimezone(zone), "EE d. MMM, HH:mm" if language() == "de" else "EE d MMM, HH:mm")


def field_pattern() -> str:
    """For Qt's fields, whose letters differ from Babel's."""
    return "ddd d. MMM yyyy, HH:mm" if language() == "de" else "ddd d MMM yyyy, HH:mm"


def _formatted(local: datetime, pattern: str) -> str:
    from babel.dates import format_datetime

    return format_datetime(local.replace(tzinfo=None), pattern, locale=language())


def _zone_label(local: datetime) -> str:
    name = local.tzname() or ""
    return {"CET": "MEZ", "CEST": "MESZ"}.get(name, name) if language() == "de" else name
