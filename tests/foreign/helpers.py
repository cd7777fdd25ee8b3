"""The invented pack Twin Shores, and copies of it with something changed."""

import shutil
from pathlib import Path

from depesche.foreign.pack import add_variants

TWIN_SHORES = Path(__file__).parent / "twin-shores"


def changed_pack(folder, *changes):
    """Each change is a text that stands in one of its files, and what replaces it."""
    pack = Path(shutil.copytree(TWIN_SHORES, folder / "pack", dirs_exist_ok=True))
    for old, new in changes:
        (file,) = (one for one in pack.iterdir() if old in one.read_text("utf-8"))
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    return pack


def twin_shores(folder=None, *changes):
    (board,) = add_variants(changed_pack(folder, *changes) if changes else TWIN_SHORES).added
    return board
