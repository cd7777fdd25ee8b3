import re
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from depesche.base.errors import DepescheError
from depesche.base.i18n import _

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_GERMAN_DAYS = ("mo", "di", "mi", "do", "fr", "sa", "so")
_CLOCK = r"([01]?\d|2[0-3]):([0-5]\d)"
_WINDOW = re.compile(rf"([a-z]+)\.?,?\s+{_CLOCK}\s*(?:[-–]|to|bis)\s*{_CLOCK}")


@dataclass(frozen=True, slots=True)
class Window:
    """The hours of each week in which orders are sent. It may reach past midnight."""

    weekday: int  # Monday is 0
    opens: time
    closes: time

    @classmethod
    def parse(cls, text: str) -> "Window":
        if found := _WINDOW.fullmatch(text.strip().lower()):
            day, *numbers = found.groups()
            first_hour, first_minute, last_hour, last_minute = map(int, numbers)
            for weekday, names in enumerate(zip(_DAYS, _GERMAN_DAYS, strict=True)):
                if day.startswith(names):
                    return cls(weekday, time(first_hour, first_minute), time(last_hour, last_minute))
        raise DepescheError(_("“{text}” is no weekly window; write it like “Sun 14:00-16:00”.", text=text))

    @property
    def code(self) -> str:
        return f"{_DAYS[self.weekday].title()} {self.opens:%H:%M}-{self.closes:%H:%M}"

    @property
    def length(self) -> timedelta:
        minutes = (self.closes.hour - self.opens.hour) * 60 + self.closes.minute - self.opens.minute
        return timedelta(minutes=minutes % (24 * 60))

    def next_deadline(self, after: datetime, zone: tzinfo) -> datetime:
        """The end of the first window that opens after that moment."""
        local = after.astimezone(zone)
        day = local.date() + timedelta(days=(self.weekday - local.weekday()) % 7)
        opening = datetime.combine(day, self.opens, zone)
        return opening + timedelta(days=0 if opening > local else 7) + self.length
