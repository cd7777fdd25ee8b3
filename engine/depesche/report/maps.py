"""Which maps go with a report, and what its files are called."""

import re
from collections.abc import Mapping
from enum import StrEnum

from depesche.base.i18n import pgettext
from depesche.notation.subject import turn_in_subject
from depesche.report.report import Report


class MapKind(StrEnum):
    ORDERS = "orders"
    POSITION = "position"

    @property
    def label(self) -> str:
        return pgettext("file name", "orders") if self is MapKind.ORDERS else pgettext("file name", "position")


Pictures = Mapping[MapKind, str]
"""Where a page finds its maps. One that is not named is left out."""


def kinds_of(report: Report) -> tuple[MapKind, ...]:
    return tuple(MapKind) if report.result else (MapKind.POSITION,)


def file_name(text: str) -> str:
    """Safe on every system and in a link."""
    return re.sub(r"[^A-Za-z0-9]+", "-", text).strip("-") or "Depesche"


def file_stem(report: Report) -> str:
    """D-0001-H1901, or D-0001-Autumn-1901."""
    turn = turn_in_subject(report.result.turn) if report.result else pgettext("file name", "opening")
    return file_name(f"{report.game.id} {turn}")
