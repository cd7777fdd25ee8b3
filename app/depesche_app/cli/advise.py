from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.tactics.cases import advise_case
from depesche_app.cli.arguments import PATH
from depesche_app.cli.case_lines import answer_lines


@click.command(help=_("Tell which moves can fail and which units can be dislodged, for a JSON Lines file of drafts."))
@click.argument("file", type=PATH)
def advise(file: Path) -> None:
    # Empty lists would say that all is sure, so a bad line gets none.
    answer_lines(file, advise_case, {})
