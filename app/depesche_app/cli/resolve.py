import json
import sys
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.files import decode_text, parse_json, read_bytes
from depesche.base.i18n import _
from depesche.rules.resolve_cases import resolve_case
from depesche_app.cli.arguments import PATH
from depesche_app.cli.terminal import write


@click.command(help=_("Adjudicate a JSON Lines file of positions and orders under the plain rules."))
@click.argument("file", type=PATH)
def resolve(file: Path) -> None:
    data = sys.stdin.buffer.read() if file == Path("-") else read_bytes(file)
    name, answers, faults = _("The case"), [], []
    for number, line in enumerate(decode_text(data).split("\n"), 1):
        if not line.strip():
            continue
        case = None
        try:
            case = parse_json(line, name)
            answer = resolve_case(case)
        except DepescheError as error:
            # One bad case must not cost the others their answers, nor shift them.
            faults.append(_("{file}, line {line}: {fault}", file=file, line=number, fault=error))
            answer = {"id": case.get("id") if isinstance(case, dict) else None, "steps": [], "error": str(error)}
        answers.append(json.dumps(answer) + "\n")
    write("".join(answers))
    if faults:
        raise DepescheError("\n".join(faults))
