"""A pack's SVG as the `drawing` of a board's definition: shapes that neither overlap nor leave cracks."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _, listed
from depesche.board.outlines import Ring, by_precedence, filled, is_tangled, polygons_of, rings_as_text, shared_out
from depesche.foreign.pack_svg import PackPicture, read_picture, too_intricate

SIDE = 2000
"""The longer side of the drawing, whose coordinates are whole numbers."""
CRACK = 5
"""Half the width of the widest gap between two shapes that is taken for a slip of the hand."""
TOLERANCE = 1.6
_IMPASSABLE = "#"


def pack_drawing(svg: bytes, name: str, codes: Mapping[str, str], provinces: Mapping[str, Json]) -> Json:
    """`codes` gives a province's code for each of the pack's words for it, and `provinces` is the definition's."""
    picture = read_picture(svg, name)
    figures = _by_owner(picture, codes, provinces)
    _require_all(provinces, figures, name)
    rings = [ring for owned in figures.values() for figure in owned for ring in figure]
    low, high = np.concatenate(rings).min(axis=0), np.concatenate(rings).max(axis=0)
    if picture.frame:
        low, high = np.maximum(low, picture.frame[:2]), np.minimum(high, picture.frame[2:])
    if (high - low).min() <= (high - low).max() / 50:
        _require_all(provinces, {}, name)
    if is_tangled(rings):
        raise too_intricate(name)
    scale = SIDE / (high - low).max()
    width, height = np.rint((high - low) * scale).astype(int).tolist()
    frame = shapely.box(0, 0, width, height)
    shapes = {
        owner: shapely.union_all([filled((ring - low) * scale for ring in figure) for figure in owned]) & frame
        for owner, owned in figures.items()
    }
    shapes = _tidied({owner: shapely.MultiPolygon(polygons_of(shape)) for owner, shape in shapes.items()}, frame)
    _require_all(provinces, shapes, name)
    impassable = shapes.pop(_IMPASSABLE, None)
    coasts = {f"{code}/{coast}" for code, entry in provinces.items() for coast in entry.get("fleet", ()) if coast}
    stands = {_place(word, codes): np.rint((at - low) * scale) for word, at in picture.stands.items()}
    return {
        "size": [width, height],
        "shapes": {code: rings_as_text(shapes[code]) for code in provinces},
        **({"impassable": rings_as_text(impassable)} if impassable else {}),
        "points": {
            place: at.astype(int).tolist()
            for place, at in stands.items()
            if place in coasts and abs(at).max() < 2 * SIDE
        },
    }


def _place(word: str, codes: Mapping[str, str]) -> str:
    """The code of the province or coast, or nothing."""
    if word in codes:
        return codes[word]
    province, _dash, coast = word.replace("/", "-").rpartition("-")
    return f"{codes[province]}/{coast.upper()}" if province in codes else ""


def _by_owner(
    picture: PackPicture, codes: Mapping[str, str], provinces: Mapping[str, Json]
) -> dict[str, list[list[Ring]]]:
    """A coast's click area counts only where its province has no shape. What is named but no province is impassable."""
    own: dict[str, list[list[Ring]]] = defaultdict(list)
    coasts: dict[str, list[list[Ring]]] = defaultdict(list)
    for ids, figures in picture.figures.items():
        code, _slash, coast = next(filter(None, (_place(word, codes) for word in ids)), "").partition("/")
        if ids and any(figures):
            (coasts if coast else own)[code if code in provinces else _IMPASSABLE] += figures
    return coasts | own


def _require_all(provinces: Mapping[str, Json], drawn: Mapping[str, object], name: str) -> None:
    if missing := sorted(code for code in provinces if not drawn.get(code)):
        places = listed([*missing[:12], "…"] if len(missing) > 12 else missing)
        raise DepescheError(_("{name} has no shape for {places}.", name=name, places=places))


def _tidied(shapes: Mapping[str, BaseGeometry], frame: BaseGeometry) -> dict[str, BaseGeometry]:
    claims = by_precedence({owner: shape for owner, shape in shapes.items() if shape})
    claims.sort(key=lambda claim: claim[0] == _IMPASSABLE)
    if not claims:
        return {}
    unclaimed = frame - shapely.union_all([shape for _owner, shape in claims])
    cracks = unclaimed - unclaimed.buffer(-CRACK, join_style="mitre").buffer(CRACK + 0.5, join_style="mitre")
    parts = shapely.STRtree(polygons_of(cracks))
    for owner, shape in claims.copy():
        near = parts.geometries[parts.query(shape, "dwithin", 1)]
        if len(near):
            grown = shape.simplify(0.5).buffer(2 * CRACK, quad_segs=2)
            claims.append((owner, shapely.MultiPolygon(polygons_of(shapely.MultiPolygon([*near]) & grown))))
    tiles = shared_out([frame.boundary, *(shape.boundary for _owner, shape in claims if shape)], claims)
    tiles = _without_crumbs(tiles)
    simple = shapely.coverage_simplify([*tiles.values()], TOLERANCE, simplify_boundary=False)
    rounded = shapely.set_precision(shapely.make_valid(simple), 1)
    return {owner: shape for owner, shape in zip(tiles, rounded, strict=True) if owner and shape.area}


def _without_crumbs(tiles: Mapping[str, BaseGeometry]) -> dict[str, BaseGeometry]:
    """A stray sliver goes to the neighbour that it has most to do with."""
    parts = [(owner, part) for owner, shape in tiles.items() for part in polygons_of(shape)]
    largest = {owner: max(part.area for part in polygons_of(shape)) for owner, shape in tiles.items()} | {"": np.inf}
    thin = [part.area < min(largest[owner], CRACK * part.length / 3) for owner, part in parts]
    solid = [claim for claim, crumb in zip(parts, thin, strict=True) if not crumb]
    tree, shares = shapely.STRtree([part for _owner, part in solid]), defaultdict(list)
    for (owner, part), crumb in zip(parts, thin, strict=True):
        heir = owner
        if crumb and len(near := tree.query(part, "intersects")):
            heir = solid[near[shapely.length(shapely.intersection(tree.geometries[near], part)).argmax()]][0]
        shares[heir].append(part)
    return {owner: shapely.union_all(owned) for owner, owned in shares.items()}
