from itertools import count
from pathlib import Path

import click

from depesche.base.file_kinds import SUFFIX
from depesche.base.files import make_folder, write_file
from depesche.base.i18n import _, speaking
from depesche.desk.demo import DEMO_ID, play_demo
from depesche.report.html import report_html
from depesche.report.report import Report
from depesche.report.text import report_text
from depesche_app.cli.arguments import PATH
from depesche_app.cli.display import is_unseen, window_obstacle


@click.command(help=_("Play the example year from its mails, write report and map, and show it in the window."))
@click.option("--out", type=PATH, default="depesche-demo", help=_("The folder for it; usually depesche-demo."))
@click.option("--no-window", is_flag=True, help=_("Only write the files."))
def demo(out: Path, no_window: bool) -> None:
    game = _free_name(make_folder(out))
    report = play_demo(game).report()
    text = report_text(report)
    write_file(game.with_suffix(".txt"), text)
    write_file(game.with_suffix(".html"), report_html(report))
    click.echo(text)
    click.echo(_("The example game is in {game}, its report in {page}.", game=game, page=game.with_suffix(".html")))
    obstacle = None if no_window else window_obstacle()
    if no_window or obstacle or is_unseen():
        _add_maps(game, report)
        if obstacle:
            click.echo(obstacle)
        return
    from depesche_app.shell.launch import run_window, start_application

    application = start_application()
    _add_maps(game, report)
    run_window(application, game.absolute())


def _free_name(folder: Path) -> Path:
    """Nothing is overwritten: the user may have played on with an earlier example."""
    stems = (DEMO_ID if number == 1 else f"{DEMO_ID}-{number}" for number in count(1))
    return folder / (next(stem for stem in stems if not any(folder.glob(f"{stem}.*"))) + SUFFIX)


def _add_maps(game: Path, report: Report) -> None:
    from depesche_app.publishing.pictures import map_pngs

    pictures = {}
    with speaking(report.game.language):
        for kind, png in map_pngs(report).items():
            pictures[kind] = f"{game.stem}-{kind.label}.png"
            write_file(game.with_name(pictures[kind]), png)
            click.echo(_("The map is in {path}.", path=game.with_name(pictures[kind])))
        write_file(game.with_suffix(".html"), report_html(report, pictures))
