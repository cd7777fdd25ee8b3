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


def largest_pack(folder):
    """34 powers on 180 squares, from the year 1."""
    codes = {(x, y): f"{'bcdfghjklmnpqrs'[x]}{'bcdfghjklmnp'[y]}x" for x in range(15) for y in range(12)}
    homes = {f"Realm{'bcdfgh'[n // 6]}{'aeiouy'[n % 6]}": code for n, code in enumerate([*codes.values()][::5][:34])}
    provinces = shapes = powers = ""
    for (x, y), code in codes.items():
        refs = " ".join(codes.get(beside, "") for beside in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)))
        provinces += f'<PROVINCE shortname="{code}" fullname="{code.title()}ia"><ADJACENCY refs="{refs}"/></PROVINCE>'
        shapes += f'<rect id="{code}" x="{x * 70}" y="{y * 70}" width="70" height="70"/>'
    for name, code in homes.items():
        powers += f'<POWER name="{name}"/><SUPPLYCENTER province="{code}" homepower="{name}" owner="{name}"/>'
        powers += f'<INITIALSTATE province="{code}" power="{name}" unit="army"/>'
    neutral = "".join(f'<SUPPLYCENTER province="{code}"/>' for code in [*codes.values()][1::5])
    folder.mkdir()
    (folder / "a.xml").write_text(f"<PROVINCES>{provinces}</PROVINCES>")
    (folder / "m.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1050 840"><g id="MouseLayer">{shapes}</g></svg>'
    )
    (folder / "variants.xml").write_text(
        '<VARIANTS><MAP_DEFINITION id="m" URI="m.svg"/><VARIANT name="Squares"><MAP adjacencyURI="a.xml"/>'
        f'<STARTINGTIME turn="Spring 1 Movement"/>{powers}{neutral}</VARIANT></VARIANTS>'
    )
    return folder
