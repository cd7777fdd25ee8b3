"""The saved table: the present state in full, and each earlier one as its difference from the next."""

from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import pairwise
from pathlib import Path
from typing import get_type_hints

from depesche.base.errors import DepescheError
from depesche.base.files import (
    Json,
    make_folder,
    read_text,
    refusing_damage,
)
from depesche.base.json_format import JsonFormat
from depesche.base.resources import user_folder
from depesche.congress import limits, modifiers
from depesche.congress.codec import decode, encode
from depesche.congress.migration import to_version_2
from depesche.congress.pieces import Side
from depesche.congress.state import Table

FORMAT = JsonFormat("depesche-congress", steps=(to_version_2,))


def saved_table_path() -> Path:
    return user_folder("congress") / "table.json"


def save(path: Path, history: Sequence[Table]) -> None:
    """`history` ends with the present table."""
    undo = [_difference(earlier, later) for later, earlier in pairwise(reversed(history))]
    make_folder(path.parent)
    FORMAT.save(path, {"table": encode(history[-1]), "undo": undo})


def load(path: Path) -> list[Table]:
    content = FORMAT.parse(read_text(path), path.name)
    kinds = get_type_hints(Table)
    with refusing_damage(path.name):
        history: list[Table] = [decode(Table, content["table"])]
        for step in content["undo"]:
            changed = {name: decode(kinds[name], value) for name, value in step["changed"].items()}
            changed.setdefault("log", history[-1].log[: step["log_length"]])
            history.append(replace(history[-1], **changed))
        for table in history:
            _check(table)
    return history[::-1]


def load_present(path: Path) -> Table:
    """Without the undo steps, which take most of the time."""
    content = FORMAT.parse(read_text(path), path.name)
    with refusing_damage(path.name):
        table: Table = decode(Table, content["table"])
        _check(table)
    return table


def _check(table: Table) -> None:
    try:
        limits.check(table)
        if table.battle:
            modifiers.check_plan(table.battle.plan)
    except DepescheError as error:
        raise ValueError(str(error)) from error
    if table.battle and not all(table.battle.armies[side] and table.battle.lines[side] for side in Side):
        raise ValueError("a battle needs two sides")


def _difference(earlier: Table, later: Table) -> Json:
    later = replace(later, log=later.log[: len(earlier.log)])
    names = [field.name for field in fields(Table) if getattr(earlier, field.name) != getattr(later, field.name)]
    return {"log_length": len(earlier.log), "changed": {name: encode(getattr(earlier, name)) for name in names}}
