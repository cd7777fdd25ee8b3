"""The press as newspapers. Layout may join the lines that a mail program wrapped, but never changes a word."""

import re
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.report.report import Report

_MAIL_WIDTHS = range(60, 81)
_LONGEST_HEADLINE = 60
_STARTS_A_LINE = re.compile(r"\s|[-–—*•>+]|\d+[.)]\s")
# These steer a terminal or turn the text after them around, and show nothing themselves.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


class Lettering(StrEnum):
    BLACKLETTER = "blackletter"
    CAPITALS = "capitals"
    ITALIC = "italic"


@dataclass(frozen=True)
class Story:
    lines: tuple[str, ...]  # as they were written
    headline: str
    paragraphs: tuple[tuple[str, ...], ...]  # the rest, with the line breaks that its author meant

    @property
    def is_long(self) -> bool:
        """Enough to fill two columns."""
        return sum(len(line) for paragraph in self.paragraphs for line in paragraph) > 360

    @property
    def is_centred(self) -> bool:
        """A short notice, or a few verses."""
        lines = [line for paragraph in self.paragraphs for line in paragraph]
        longest = _LONGEST_HEADLINE * (1 if lines[1:] else 2)
        return not self.is_long and all(len(line) <= longest and not _STARTS_A_LINE.match(line) for line in lines)


@dataclass(frozen=True)
class Newspaper:
    power: Power | None
    name: str
    publisher: str
    stories: tuple[Story, ...]

    @property
    def lettering(self) -> Lettering:
        """Of its masthead. Blackletter has only Western letters, and nobody can read it in capitals."""
        suits_blackletter = max(self.name, default="") <= "ÿ" and not self.name.isupper()
        usual = Lettering.BLACKLETTER if suits_blackletter else Lettering.CAPITALS
        return Lettering(self.power.lettering) if self.power and self.power.lettering else usual


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", "\n".join(text.splitlines()))


def newspapers(report: Report) -> list[Newspaper]:
    """One for each power that has written, and the Berner Tagesblatt last."""
    papers = []
    for power in (*report.position.board.powers.values(), None):
        texts = (printable(article.text) for article in report.bulletin.press if article.power is power)
        if stories := tuple(story_of(text) for text in texts if text.strip()):
            publisher = power.name if power else _("Grey press")
            papers.append(Newspaper(power, printable(report.game.newspaper(power)), publisher, stories))
    return papers


def story_of(text: str) -> Story:
    lines = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n").split("\n")
    width = _wrapped_at(lines)
    first, *others = [_unwrapped(block.split("\n"), width) for block in re.split(r"\n{2,}", "\n".join(lines))]
    stands_alone = len(first) == 1 and bool(others)
    tops_prose = len(first) == 2 and len(first[1]) > _LONGEST_HEADLINE
    if (stands_alone or tops_prose) and len(first[0]) <= _LONGEST_HEADLINE and not first[0].endswith((",", ".", ";")):
        return Story(tuple(lines), first[0].strip(), tuple(filter(None, (first[1:], *others))))
    return Story(tuple(lines), "", (first, *others))


def _wrapped_at(lines: list[str]) -> int:
    """The width that a mail program kept to, a long link or two aside; 0 if it wrapped nothing."""
    full = [len(line) for line in lines if len(line) in _MAIL_WIDTHS]
    longer = sum(len(line) >= _MAIL_WIDTHS.stop for line in lines)
    return max(full) if len(full) > longer else 0


def _unwrapped(lines: list[str], width: int) -> tuple[str, ...]:
    joined = lines[:1]
    for above, line in pairwise(lines):
        had_no_room = len(above) <= width < len(above) + 1 + len(line.partition(" ")[0])
        if had_no_room and not _STARTS_A_LINE.match(line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return tuple(joined)
