"""Where the shipped data and the user's own data live."""

import os
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


@cache
def _data_root() -> Path:
    # An editable install copies the data once and lets the copy go stale, so the checkout comes first.
    checkout = _PACKAGE.parent.parent
    if _PACKAGE.parent.name == "engine" and (checkout / "resources").is_dir():
        return checkout
    return _PACKAGE / "_data"


def shipped(*parts: str) -> Path:
    """A file or folder that ships with the program, by its path in the checkout."""
    return _data_root().joinpath(*parts)


def resource(*parts: str) -> Path:
    return shipped("resources", *parts)


def user_folder(name: str) -> Path:
    """The user's folder for "preferences", "drafts", "backups", "log" and the like. It may not exist yet."""
    if home := os.environ.get("DEPESCHE_HOME"):
        return Path(home, name)
    import platformdirs

    if name == "preferences":
        return platformdirs.user_config_path("Depesche", appauthor=False)
    if name == "log":
        return platformdirs.user_log_path("Depesche", appauthor=False)
    return platformdirs.user_data_path("Depesche", appauthor=False) / name
