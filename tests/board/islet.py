"""An invented board: three powers, codes of two and four letters, the year 1, and builds in any centre.

NORD  ERZ  OSTE
WE    AU   MOOR
      BUCHT
"""

import json
import shutil

from depesche.base.resources import resource

SQUARES = {"NORD": (0, 0), "ERZ": (1, 0), "OSTE": (2, 0), "WE": (0, 1), "AU": (1, 1), "MOOR": (2, 1)}
SIDE = 250


def _power(english, german, colour, *units):
    return {"en": [english], "de": [german], "newspaper": f"{english} Gazette", "colour": colour, "units": [*units]}


def _land(name, army, fleet="", **more):
    return {"en": name, "de": name, "army": army, **({"fleet": {"": fleet}} if fleet else {}), **more}


def definition():
    return {
        "variant": "islet",
        "title": {"en": "Islet", "de": "Eiland"},
        "first_year": 1,
        "centres_to_win": 4,
        "builds": "anywhere",
        "grey_newspaper": "Bottle Post",
        "powers": {
            "OWLS": _power("Owls", "Eulen", "#1d63cf", "A NORD"),
            "ELKS": _power("Elks", "Elche", "#d9381a", "A OSTE"),
            "SEALS": _power("Seals", "Robben", "#1f8f3c", "F WE"),
        },
        "provinces": {
            "NORD": _land("Nordkap", "ERZ WE", centre=True, home="OWLS"),
            "ERZ": _land("Erzberg", "NORD OSTE AU", centre=True),
            "OSTE": _land("Ostende", "ERZ MOOR", centre=True, home="ELKS"),
            "WE": _land("Werder", "NORD AU", "AU BUCHT", centre=True, home="SEALS"),
            "AU": _land("Aue", "WE ERZ MOOR", "WE MOOR BUCHT"),
            "MOOR": _land("Moorland", "AU OSTE", "AU BUCHT", centre=True),
            "BUCHT": {"en": "Bight", "de": "Bucht", "fleet": {"": "WE AU MOOR"}},
        },
    }


def _box(left, top, width, height):
    return [[[left, top, width, 0, 0, height, -width, 0, 0, -height]]]


def _shapes():
    lands = {code: _box(x * SIDE, (y + 0.5) * SIDE, SIDE, SIDE) for code, (x, y) in SQUARES.items()}
    borders = [ring for [[ring]] in lands.values()]
    return {
        "size": [4 * SIDE, 3 * SIDE],
        "steps_per_unit": 1,
        "areas": lands | {"BUCHT": _box(0, 2.5 * SIDE, 3 * SIDE, SIDE / 2)},
        "lands": lands,
        "surfaces": {"shore": _box(0, SIDE / 2, 3 * SIDE, 2 * SIDE)},
        "lines": {"land_borders": borders},
    }


def middle(code):
    x, y = SQUARES.get(code, (1, 1.75))
    return (x + 0.5) * SIDE, (y + 1) * SIDE


def _anchors():
    lines = ["cartouche = [20, 20, 204, 74]", "legend = [820, 20]", "[places]"]
    for code, entry in definition()["provinces"].items():
        x, y = middle(code)
        centre = f", centre = {[x - 50, y]}" if "centre" in entry else ""
        lines.append(f"{code} = {{ unit = {[x, y]}, aside = {[x + 40, y]}, code = {[x, y + 40]}{centre} }}")
    return "\n".join(lines)


def ship(folder, monkeypatch):
    """Puts its three files beside the standard board's, in a copy of the resources."""
    for name in ("boards", "map"):
        shutil.copytree(resource(name), folder / name)
    (folder / "boards" / "islet.json").write_text(json.dumps(definition()), "utf-8")
    (folder / "map" / "islet.json").write_text(json.dumps(_shapes()), "utf-8")
    (folder / "map" / "islet.toml").write_text(_anchors(), "utf-8")
    for module in ("depesche.board.variants", "depesche_app.map.anchors", "depesche_app.map.geometry"):
        monkeypatch.setattr(f"{module}.resource", folder.joinpath)
