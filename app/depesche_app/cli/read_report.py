import json
from collections.abc import Iterator
from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.board.variants import find_board
from depesche.foreign.reports.files import report_in_file
from depesche.foreign.reports.reconstruction import Reconstruction, reconstruct
from depesche.foreign.reports.transcribing import transcribe
from depesche.rules.position_json import position_to_json
from depesche_app.cli.arguments import PATH, read_position
from depesche_app.cli.show import position_lines
from depesche_app.cli.terminal import say

_NEEDS_A_LOOK = 3


@click.command("read-report", help=_("Print the position that any program's report, or a list of units, leads to."))
@click.argument("file", type=PATH)
@click.option("--position", type=PATH, help=_("The position before the report (JSON), if it is known."))
@click.option("--variant", help=_("The variant's id; `depesche variants` lists them."))
@click.option("--json", "as_json", is_flag=True, help=_("As JSON, which `new --position` reads."))
def read_report(file: Path, position: Path | None, variant: str | None, as_json: bool) -> None:
    known = [read_position(position, variant)] if position else []
    board = known[0].board if known else find_board(variant)
    found = reconstruct(board, transcribe(board, report_in_file(board, file)), known)
    say([json.dumps(_as_json(found))] if as_json else [*position_lines(found.position), "", *_remarks(found)])
    if found.needs_a_look:
        click.get_current_context().exit(_NEEDS_A_LOOK)


def _as_json(found: Reconstruction) -> dict[str, object]:
    differs = found.by_the_rules != found.position
    return {
        **position_to_json(found.position),
        "confirmed": found.is_confirmed,
        "unread": found.findings.unread,
        "differences": found.findings.differences,
        "guessed_centers": sorted(place.code for place in found.guessed_centres),
        "remarks": [*found.doubts, *found.findings.gaps, *found.assumptions],
        **({"by_the_rules": position_to_json(found.by_the_rules)} if differs else {}),
    }


def _remarks(found: Reconstruction) -> Iterator[str]:
    yield from (_("Not understood: “{line}”", line=line) for line in found.findings.unread)
    if found.findings.differences:
        yield _("The report's results are not those of the rules:")
        yield from (f"  {line}" for line in found.findings.differences)
    yield from (*found.doubts, *found.findings.gaps, *found.assumptions)
    if found.is_confirmed:
        yield _("All was read, and the report's results are those of the rules.")
