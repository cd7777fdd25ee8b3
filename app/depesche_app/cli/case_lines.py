"""Commands that answer a JSON Lines file, a line for a line."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import Json, decode_text, parse_json, read_bytes
from depesche.base.i18n import _
from depesche_app.cli.terminal import write


def answer_lines(
    file: Path, answer_case: Callable[[object], Json], blank: Json, shown: Callable[[Json], str] = json.dumps
) -> None:
    """A bad case gets `blank` and its error, so that it neither costs the others their answers nor shifts them."""
    data = sys.stdin.buffer.read() if file == Path("-") else read_bytes(file)
    name, answers, faults = _("The case"), [], []
    for number, line in enumerate(decode_text(data).split("\n"), 1):
        if not line.strip():
            continue
        case = None
        try:
            case = parse_json(line, name)
            answer = answer_case(case)
        except DepescheError as error:
            faults.append(_("{file}, line {line}: {fault}", file=file, line=number, fault=error))
            answer = {"id": case.get("id") if isinstance(case, dict) else None, **blank, "error": str(error)}
        answers.append(shown(answer) + "\n")
    write("".join(answers))
    if faults:
        raise DepescheError("\n".join(faults))
