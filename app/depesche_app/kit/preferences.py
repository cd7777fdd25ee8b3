"""What the user chose last time. Losing a preference must never stop the program."""

import logging
from pathlib import Path
from typing import TypeVar

from depesche.base.errors import DepescheError
from depesche.base.files import (
    Json,
    make_folder,
    read_text,
)
from depesche.base.json_format import JsonFormat
from depesche.base.resources import user_folder

FORMAT = JsonFormat("depesche-preferences", steps=())
_RECENT_KEPT = 8

Value = TypeVar("Value", str, int, bool, list[str])


def _path() -> Path:
    return user_folder("preferences") / "preferences.json"


def _load() -> Json:
    try:
        values = FORMAT.parse(read_text(_path()), _path().name).get("values")
    except DepescheError:
        return {}
    return values if isinstance(values, dict) else {}


def preference(key: str, default: Value) -> Value:
    value = _load().get(key)
    return value if isinstance(value, type(default)) else default


def set_preference(key: str, value: str | int | bool | list[str]) -> None:
    values = _load()
    try:
        make_folder(_path().parent)
        if not values and _path().exists():
            _path().replace(_path().with_suffix(".unread.json"))  # damaged or newer: keep it
        FORMAT.save(_path(), {"values": {**values, key: value}})
    except (DepescheError, OSError) as error:
        logging.getLogger(__name__).warning("Preference %s is not saved: %s", key, error)


def recent_files() -> list[Path]:
    none: list[str] = []
    return [Path(name) for name in preference("recent", none) if isinstance(name, str) and Path(name).is_file()]


def remember_file(path: Path) -> None:
    paths = dict.fromkeys([path.resolve(), *recent_files()])
    set_preference("recent", [str(path) for path in paths][:_RECENT_KEPT])
