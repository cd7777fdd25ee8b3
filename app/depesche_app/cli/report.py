import sys
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

import click

from depesche.base.files import refuse_a_game, write_file
from depesche.base.i18n import _, speaking
from depesche.desk.desk import Desk
from depesche.desk.letters.report_mail import final_years, report_letter
from depesche.desk.publication import note_published
from depesche.mail.composing import as_eml
from depesche.report.centres import Tally
from depesche.report.html import report_html
from depesche.report.maps import Pictures, kinds_of
from depesche.report.record import write_record
from depesche.report.report import Report
from depesche.report.text import report_text
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.output import chosen_turn, deliver, language_option, output_option, turn_option

_FORMATS = ("text", "html", "eml", "pdf", "json")


@click.command("report", help=_("Print or save the latest report. HTML that is saved gets its map beside it."))
@game_argument
@click.option(
    "--format",
    "form",
    type=click.Choice(_FORMATS, case_sensitive=False),
    help=_("json is the public record. Without this option, the file's ending decides, or else it is text."),
)
@language_option
@turn_option
@output_option
def report_command(game: Path, form: str | None, lang: str | None, turn: str | None, out: Path | None) -> None:
    desk = Desk(game)
    report = desk.report(chosen_turn(desk, turn))
    if out:
        refuse_a_game(out)  # before the map is put beside it
    ending = out.suffix.lower().lstrip(".") if out else ""
    form = form or (ending if ending in _FORMATS else "text")
    if form == "pdf" and out is None and sys.stdout.isatty():
        raise click.UsageError(_("A PDF needs a file: add -o FILE."))
    with speaking(lang or report.game.language):
        content = _rendered(desk, report, final_years(desk, report), form, out)
    deliver(content, out)
    if report.result:
        note_published(game, report.result.turn)


def _rendered(desk: Desk, report: Report, years: Sequence[Tally], form: str, out: Path | None) -> str | bytes:
    if form == "json":
        return write_record(report)
    if form == "html":
        return report_html(report, _map_beside(out, report) if out else None, years)
    if form == "pdf":
        from depesche_app.publishing.pdf import report_pdf

        return report_pdf(report, years)
    if form == "eml":
        from depesche_app.publishing.pictures import map_pngs

        return as_eml(report_letter(desk.settings(), report, map_pngs(report), years))
    return report_text(report, years)


def _map_beside(page: Path, report: Report) -> Pictures:
    if page.exists() and not page.is_file():
        return {}
    try:
        from depesche_app.publishing.pictures import map_png
    except ImportError as error:  # a server may lack the libraries that Qt needs
        click.echo(_("The page has no map, since Qt cannot be loaded: {cause}", cause=error), err=True)
        return {}
    kind = kinds_of(report)[0]
    path = page.with_name(f"{page.stem}-{kind.label}.png")
    write_file(path, map_png(report, kind))
    return {kind: quote(path.name, errors="surrogateescape")}
