from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.rules.resolve_cases import resolve_case
from depesche_app.cli.arguments import PATH
from depesche_app.cli.case_lines import answer_lines


@click.command(help=_("Adjudicate a JSON Lines file of positions and orders under the plain rules."))
@click.argument("file", type=PATH)
def resolve(file: Path) -> None:
    answer_lines(file, resolve_case, {"steps": []})
