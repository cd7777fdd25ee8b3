"""A league's table as CSV."""

import csv
import io

from depesche.base.i18n import language
from depesche.league.league import League
from depesche.league.table import league_table, table_headings


def league_csv(league: League) -> bytes:
    """With the separator and decimal sign that a spreadsheet of this language expects, and the mark that says UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if language() == "de" else ",")
    writer.writerow(table_headings())
    for row in league_table(league):
        place, player, *figures = row.cells
        writer.writerow([place, _as_text(player), *figures])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Quotes would not keep a spreadsheet from seeing a formula in “=Max”, a number in “007” or a date in “Jan 2”."""
    return name if name[0].isalpha() and not any(map(str.isdigit, name)) else f"'{name}"
