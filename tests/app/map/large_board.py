"""An invented board at the limits: 34 powers and 180 provinces, which are the cells round scattered points."""

import colorsys
import json
from itertools import product
from string import ascii_uppercase

import numpy as np
import shapely

from depesche.board.definition import read_board
from depesche.board.outlines import rings_as_text

COLUMNS, ROWS, POWERS = 15, 12, 34


def large_board():
    middles = np.array([*product(range(COLUMNS), range(ROWS))]) + np.random.RandomState(1).uniform(0.2, 0.8, (180, 2))
    frame = shapely.box(0, 0, 100 * COLUMNS, 100 * ROWS)
    cells = shapely.voronoi_polygons(shapely.multipoints(100 * middles), extend_to=frame, ordered=True).geoms
    codes = ["".join(letters) + "X" for letters in product(ascii_uppercase[:COLUMNS], ascii_uppercase[:ROWS])]
    shapes = {code: shapely.set_precision(cell & frame, 1) for code, cell in zip(codes, cells, strict=True)}
    seas = {code for code, (x, y) in zip(codes, middles, strict=True) if abs(y - 6 - 2.5 * np.sin(x / 2)) < 1.3}
    beside = {
        code: {other for other in codes if other != code and shapes[code].intersects(shapes[other])} for code in codes
    }
    provinces = {}
    for code in codes:
        provinces[code] = entry = {"en": f"{code.title()} March", "de": f"{code.title()}er Mark"}
        if code not in seas:
            entry["army"] = " ".join(sorted(beside[code] - seas))
        if afloat := beside[code] if code in seas else beside[code] & seas:
            entry["fleet"] = {"": " ".join(sorted(afloat))}
    powers, lands = {}, [code for code in codes if code not in seas]
    for number in range(POWERS):
        homes, name = lands[4 * number : 4 * number + 2], f"{ascii_uppercase[number % 26]}{'ao'[number // 26]}land"
        colour = bytes(
            round(255 * part) for part in colorsys.hsv_to_rgb(number * 0.382 % 1, 0.85, 0.5 + number % 3 / 8)
        )
        powers[name.upper()] = {
            **{"en": [name], "de": [name], "initial": dict.fromkeys(("en", "de"), name[:2]), "newspaper": "Post"},
            **{"colour": f"#{colour.hex()}", "units": [f"A {home}" for home in homes]},
        }
        for home in homes:
            provinces[home] |= {"centre": True, "home": name.upper()}
    drawing = {"size": frame.bounds[2:], "shapes": {code: rings_as_text(shape) for code, shape in shapes.items()}}
    definition = {"variant": "large", "title": {"en": "Marches", "de": "Marken"}, "first_year": 1, "centres_to_win": 35}
    definition |= {"grey_newspaper": "Post", "powers": powers, "provinces": provinces, "drawing": drawing}
    return read_board(json.dumps(definition))
