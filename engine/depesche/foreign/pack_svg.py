"""Reads the frame, the outlines and the units' places from a pack's SVG. Nothing else in it is looked at."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import svgelements

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.outlines import MOST_POINTS, Ring
from depesche.foreign.pack_files import attribute, parse_xml

LONGEST_OUTLINES = 1_000_000
"""Characters of all the shapes' attributes together."""
FARTHEST = 1e7
_ALONG_A_CURVE = np.linspace(0, 1, 5)[1:]
_SHAPES = {
    "polygon": (svgelements.Polygon, ("points",)),
    "polyline": (svgelements.Polygon, ("points",)),
    "rect": (svgelements.Rect, ("x", "y", "width", "height")),
    "circle": (svgelements.Circle, ("cx", "cy", "r")),
    "ellipse": (svgelements.Ellipse, ("cx", "cy", "rx", "ry")),
    "path": (svgelements.Path, ("d",)),
}
_UNREADABLE = (ValueError, TypeError, IndexError, AttributeError, ArithmeticError)


@dataclass(frozen=True)
class PackPicture:
    frame: tuple[float, float, float, float] | None  # left, top, right and bottom
    figures: dict[tuple[str, ...], list[list[Ring]]]  # by the ids round them, the innermost first
    stands: dict[str, tuple[float, float]]  # by the pack's name for a province or coast


def read_picture(svg: bytes, name: str) -> PackPicture:
    root = parse_xml(svg, name)
    parents = {child: parent for parent in root.iter() for child in parent}
    layer = next((element for element in root.iter() if element.get("id") == "MouseLayer"), None)
    if layer is None:
        raise DepescheError(_("{name} has no layer “MouseLayer” with the provinces' shapes.", name=name))
    if sum(len(value) for element in layer.iter() for value in element.attrib.values()) > LONGEST_OUTLINES:
        raise too_intricate(name)
    figures: dict[tuple[str, ...], list[list[Ring]]] = defaultdict(list)
    points = 0
    for ids, element, around in _shapes_in(layer, parents):
        try:
            rings = _rings(element, around)
        except _UNREADABLE as error:
            text = _("The shape of “{place}” in {name} cannot be read.", place=(*ids, "")[0][:40], name=name)
            raise DepescheError(text) from error
        figures[ids].append(rings)
        if (points := points + sum(map(len, rings))) > MOST_POINTS:
            raise too_intricate(name)
    box = _numbers(root.get("viewBox", ""))
    frame = (box[0], box[1], box[0] + box[2], box[1] + box[3]) if len(box) == 4 and min(box[2:]) > 0 else None
    return PackPicture(frame, figures, dict(_stands(root)))


def too_intricate(name: str) -> DepescheError:
    return DepescheError(
        _("The shapes in {name} have more than {count} points, or cross too often.", name=name, count=MOST_POINTS)
    )


def _numbers(text: str) -> list[float]:
    found = map(float, re.findall(r"-?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?", text[:200]))
    return [number for number in found if abs(number) < FARTHEST]


def _stands(root: Element) -> Iterator[tuple[str, tuple[float, float]]]:
    for province in root.iter("PROVINCE"):
        for unit in province.findall("UNIT"):
            if len(at := _numbers(f"{unit.get('x')} {unit.get('y')}")) == 2:
                yield attribute(province, "name").lower(), (at[0], at[1])


def _shapes_in(layer: Element, parents: dict[Element, Element]) -> Iterator[tuple[tuple[str, ...], Element, list[str]]]:
    """Each with the ids and the transforms from itself outwards."""
    for element in layer.iter():
        if element.tag in _SHAPES:
            chain = [element]
            while chain[-1] in parents:
                chain.append(parents[chain[-1]])
            ids = tuple(attribute(one, "id").lower() for one in chain[: chain.index(layer)] if one.get("id"))
            yield ids, element, [one.attrib["transform"] for one in chain if "transform" in one.attrib]


def _matrix(transform: str) -> Ring:
    given = svgelements.Matrix(transform)
    return np.array([[given.a, given.b, 0], [given.c, given.d, 0], [given.e, given.f, 1]], dtype=float)


def _rings(element: Element, transforms: list[str]) -> list[Ring]:
    kind, keys = _SHAPES[element.tag]
    shape = kind({key: element.attrib[key] for key in keys if key in element.attrib})
    rings: list[list[Any]] = []
    for segment in shape.segments(transformed=False):
        if isinstance(segment, svgelements.Move):
            rings.append([])
        curved = isinstance(segment, svgelements.Curve)
        rings[-1] += [*segment.npoint(_ALONG_A_CURVE)] if curved else [(segment.end.x, segment.end.y)]
    matrix = np.identity(3)
    with np.errstate(all="raise"):
        for transform in transforms:
            matrix = matrix @ _matrix(transform)
        placed = [np.array(ring, dtype=float) @ matrix[:2, :2] + matrix[2, :2] for ring in rings if len(ring) > 3]
    if not all((abs(ring) < FARTHEST).all() for ring in placed):
        raise ValueError("out of range")
    return placed
