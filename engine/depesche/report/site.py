"""The whole game as a static site, in the current language: an index and a page for each turn."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from depesche.base.files import read_bytes
from depesche.base.i18n import _
from depesche.base.resources import resource
from depesche.board.places import Power
from depesche.report.centres import centres_by_year
from depesche.report.chart import chart_of
from depesche.report.html import render
from depesche.report.maps import MapKind
from depesche.report.press import printable
from depesche.report.record import write_record
from depesche.report.report import Report
from depesche.report.wording import edition_of
from depesche.rules.phase import Turn

INDEX, STYLE_SHEET = "index.html", "style.css"
TURN_FILE = re.compile(r"\d+-[12](\.html|\.json|-[a-z]+-[0-9a-f]+\.jpg)")
"""What belongs to a turn, and has to go when that turn is undone."""


@dataclass(frozen=True)
class Link:
    turn: Turn

    @property
    def stem(self) -> str:
        """The same in every language, so that bookmarks last."""
        return f"{self.turn.year}-{self.turn.season + 1}"


def _players_of(power: Power, reports: Sequence[Report]) -> str:
    """The present one first."""
    turns = [
        (printable(one.game.player_names.get(power, "")), one.result.turn if one.result else None) for one in reports
    ]
    *former, (present, _turn) = [[*spell][-1] for _name, spell in groupby(turns, key=lambda turn: turn[0])]
    earlier = (_("until {turn}: {name}", turn=turn, name=name) for name, turn in reversed(former) if name)
    return "; ".join(filter(None, (present, *earlier)))


def site_files(
    reports: Sequence[Report], picture: Callable[[Report, MapKind, str], str]
) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content, from the reports of all turns, or else from the opening.

    `picture` is given a stem for a map's file, provides that file, and returns its name.
    """
    latest = reports[-1]
    played = {Link(report.result.turn): report for report in reports if report.result}
    links, years = list(played), centres_by_year([report.result for report in reports if report.result])
    position = picture(latest, MapKind.POSITION, Link(latest.position.phase.turn).stem)
    for number, (link, report) in enumerate(played.items()):
        pictures, edition = {MapKind.ORDERS: picture(report, MapKind.ORDERS, link.stem)}, edition_of(report, years)
        if report is latest:
            pictures[MapKind.POSITION] = position
        else:
            edition = replace(edition, deadline=None)
        neighbours = {
            "previous": links[number - 1] if number else None,
            "following": next(iter(links[number + 1 :]), None),
        }
        yield (
            f"{link.stem}.html",
            render("turn.html", edition=edition, pictures=pictures, link=link, **neighbours).encode(),
        )
        yield f"{link.stem}.json", write_record(replace(report, game=replace(report.game, gm_address=""))).encode()
    index = render(
        "index.html",
        edition=edition_of(latest),
        picture=position,
        years=years,
        chart=chart_of(years),
        latest=links[-1] if links else None,
        calendar=[list(year) for _year, year in groupby(links, key=lambda link: link.turn.year)],
        roster=[
            (power, _players_of(power, reports), latest.game.newspaper(power))
            for power in latest.position.board.powers.values()
        ],
    )
    yield INDEX, index.encode()
    yield STYLE_SHEET, read_bytes(resource("templates", "report", STYLE_SHEET))
    for font in sorted(resource("fonts").iterdir()):
        yield f"fonts/{font.name}", read_bytes(font)
