"""Dates as mail programs show them above a quoted or forwarded mail."""

import re
from datetime import datetime, timedelta, timezone, tzinfo

_MONTHS = (  # how their names begin
    "jan|jän|ene|gen|ian|tammi|sty|led|oca|янв|січ|ιαν",
    "feb|f[eé]v|helmi|lut|úno|şub|фев|лют|φεβ",
    "m[aáä]r(?!ras)|mrz|mae|mrt|maa|bře|мар|бер|μ[αά]ρ",
    "[aá][pbv]r|huhti|kwi|dub|nis|апр|кві|απρ",
    "m[aá][yijg]|mei|touko|kvě|ма[йя]|тра|μα[ΐϊιί]",
    "j[uú]n|juin|giu|iun|kesä|cze|červ(?!enc|enec)|haz|июн|чер|ιο[υύ]ν",
    "j[uú]l|juil|lug|iul|heinä|lip|červen|tem|июл|лип|ιο[υύ]λ",
    "aug|ao[uû]|ago|elo|sie|srp|ağu|авг|сер|α[υύ]γ",
    "sz?e[pt]|syys|wrz|zář|eyl|сен|вер|σεπ",
    "o[cku]t|ott|loka|paź|říj|eki|окт|жов|οκτ",
    "no[vi]|marras|lis|kas|ноя|лис|νο[εέ]",
    "d[eéi][cz]|des|joulu|gru|pro|ara|дек|гру|δεκ",
)
_MONTH = rf"(?P<month>(?:{'|'.join(_MONTHS)})[^\W\d]*)\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_DAYS = (
    rf"(?P<year>\d{{4}})[-/.年년] ?(?:(?P<number>\d\d?)[-/.月월]|{_MONTH}) ?(?P<day>\d\d?)",
    rf"(?P<day>\d\d?)[-/.] ?(?P<number>\d\d?)[-/.] ?{_YEAR}",
    rf"(?P<day>\d\d?)\.?[ -](?:de )?{_MONTH},?[ -](?:de )?{_YEAR}",
    rf"{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? {_YEAR}",
)
_CLOCK = (
    r"(?<![\d.])(\d\d?)[:.](\d\d)(?:[:.](\d\d))? ?(?:([ap])\.? ?m\b\.?|uhr)? ?\(?"
    r"(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?\b|([a-z]{1,4})\b)?"
)
_ZONES = {"z": 0, "ut": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "mez": 1, "met": 1, "cest": 2, "mesz": 2, "mest": 2}
_ZONES |= {"edt": -4, "est": -5, "cdt": -5, "cst": -6, "mdt": -6, "mst": -7, "pdt": -7, "pst": -8}


def is_dated(text: str) -> bool:
    """Whether it names a year of our century, and not of the game's."""
    return re.search(r"(?<![\da-zA-Z@.-])20[1-9]\d(?![\d@])", text) is not None or moment_in(text, None) is not None


def moment_in(text: str, zone: tzinfo | None) -> datetime | None:
    """`zone` applies where none is named; None is this computer's."""
    text = " ".join(text[:300].lower().split())
    day = next((found for pattern in _DAYS if (found := re.search(rf"(?<![\da-z:]){pattern}", text))), None)
    clock = day and re.search(_CLOCK, text.replace(day[0], " "))
    if not day or not clock:
        return None
    year, number = int(day["year"]) + (2000 if len(day["year"]) == 2 else 0), int(day["day"])
    name = day.groupdict().get("month")
    month = next(n for n, names in enumerate(_MONTHS, 1) if re.match(names, name)) if name else int(day["number"])
    if re.match(r"\d\d?/", day[0]) and number <= 12 and (clock[4] or month > 12):  # the American order
        number, month = month, number
    half = clock[4] or ("p" if re.search("下午|午後|오후|μ\\.μ", text) else "")
    hour = int(clock[1]) % 12 + 12 * (half == "p") if half else int(clock[1])
    try:
        moment = datetime(year, month, number, hour, int(clock[2]), min(int(clock[3] or 0), 59))
        if clock[5]:
            zone = timezone(int(f"{clock[5]}1") * timedelta(hours=int(clock[6]), minutes=int(clock[7] or 0)))
        elif clock[8] in _ZONES:
            zone = timezone(timedelta(hours=_ZONES[clock[8]]))
        return (moment.replace(tzinfo=zone) if zone else moment.astimezone()) if 1990 <= year < 3000 else None
    except (ValueError, OSError):
        return None
