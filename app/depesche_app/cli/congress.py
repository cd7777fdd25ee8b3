import json
from collections.abc import Iterator

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress import storage
from depesche.congress.loss_table import UNCONFIRMED, LossTable, shipped_loss_table
from depesche.congress.odds import ROLLS, case_title, loss_rows, odds, outcome_rows, percent
from depesche.congress.pieces import Side


@click.group(help=_("The referee for Congress of Vienna."))
def congress() -> None:
    pass


@congress.command("odds", help=_("The exact chances of a battle before the dice."))
@click.option("--france", type=int, required=True, metavar="DRM", help=_("The French DRM without the dice."))
@click.option("--allies", type=int, required=True, metavar="DRM", help=_("The allied DRM without the dice."))
@click.option("--json", "as_json", is_flag=True, help=_("Count the 1,296 rolls by who inflicts more, as JSON."))
@click.option("--shipped-table", is_flag=True, help=_("Ignore changes made to the loss table in the window."))
def show_odds(france: int, allies: int, as_json: bool, shipped_table: bool) -> None:
    table = shipped_loss_table() if shipped_table else _players_table()
    if table != shipped_loss_table():
        click.echo(_("These odds use the loss table as you edited it."), err=True)
    drm = {Side.FRANCE: france, Side.ALLIES: allies}
    if as_json:
        result = odds(drm, table)
        counts = {"france": result.ahead[Side.FRANCE], "allies": result.ahead[Side.ALLIES], "equal": result.equal}
        click.echo(json.dumps(counts))
    else:
        click.echo("\n".join(_lines(drm, table)))


def _players_table() -> LossTable:
    saved = storage.saved_table_path()
    try:
        return storage.load_present(saved).loss_table if saved.is_file() else shipped_loss_table()
    except DepescheError as error:
        click.echo(_("{problem} These odds use the loss table as shipped.", problem=error), err=True)
        return shipped_loss_table()


def _lines(drm: dict[Side, int], table: LossTable) -> Iterator[str]:
    cases = [odds(drm, table, withdrawing) for withdrawing in (None, *Side)]
    rows = [["", *map(case_title, cases)]]
    figures = outcome_rows(cases) + loss_rows(cases)
    rows += [[row.title, *(f"{rolls:4}  {percent(rolls):>7}" for rolls in row.rolls)] for row in figures]
    width = max(len(row[0]) for row in rows)
    yield _(
        "DRM: France {france}, allies {allies}. Counted in {rolls} rolls.",
        france=drm[Side.FRANCE],
        allies=drm[Side.ALLIES],
        rolls=ROLLS,
    )
    yield ""
    yield from (title.ljust(width) + "".join(cell.rjust(24) for cell in cells) for title, *cells in rows)
    yield ""
    yield str(UNCONFIRMED)
    yield str(table)
