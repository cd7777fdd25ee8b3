"""Measures a laid-out scene by the true outlines of its figures, apart from the grid that laid it out."""

import json
from pathlib import Path

import numpy as np
import shapely
from shapely import LineString, Point, Polygon, affinity

from depesche.rules.adjudication import adjudicate
from depesche.rules.position_json import position_from_json
from depesche.rules.results import TurnResult
from depesche_app.map import figures as sizes
from depesche_app.map.arrangement import arrange
from depesche_app.map.figures import BADGES, HEADED, SignShape
from depesche_app.map.labels import room_of
from depesche_app.map.painter import labels_aside
from depesche_app.map.polylines import heading, right_of
from depesche_app.map.style import Style
from depesche_app.map.unit_shapes import HALO, ring_outline, silhouette
from tests.app.map.helpers import orders

REAL_GAMES = Path(__file__).parents[4] / "shared" / "cases" / "games-acl.jsonl"
TOUCHING = 5.5
"""From a cross's middle to the middle of a line that its arms reach."""
BODIES = {}


def real_turns():
    """By the name of the movement phase, with the retreats and adjustments that followed."""
    turns = {}
    for case in map(json.loads, REAL_GAMES.read_text("utf-8").splitlines()):
        if case["phase"].endswith("M"):
            phases = turns[case["id"]] = []
        position = position_from_json(case)
        for step in case["steps"]:
            phases.append(adjudicate(position, orders(step["orders"])))
            position = phases[-1].after
    return {name: TurnResult(tuple(phases)) for name, phases in turns.items()}


def head_of(line):
    tip, ahead = line.points[-1], heading(line.points)
    back, barb = tip - ahead * sizes.HEAD_LENGTH, right_of(ahead) * sizes.HEAD_WIDTH
    return Polygon([tip, back + barb, back - barb])


def body_of(piece):
    if piece.unit.kind not in BODIES:
        BODIES[piece.unit.kind] = silhouette(piece.unit.kind).buffer(HALO).simplify(0.1)
    return affinity.affine_transform(BODIES[piece.unit.kind], [piece.scale, 0, 0, piece.scale, *piece.at])


def covered_heads(scene, style=None):
    """Each arrow whose head is touched by a label, unit or badge, with what touches it."""
    style = style or Style()
    figures, moved = arrange(scene, style.orders_of), labels_aside(scene, style)
    places = scene.position.board.locations.values()
    covers = [(f"label {place}", room_of(place, style.labels, moved.get(place))) for place in places]
    covers += [(f"unit {piece.unit}", body_of(piece)) for piece in figures.pieces]
    covers += [
        (f"badge {sign.symbol.name}", Point(sign.spot).buffer(sizes.BADGE_RADIUS))
        for sign in figures.signs
        if sign.symbol in (*BADGES, SignShape.CAPTURED, SignShape.FAILED)
    ]
    covers += [("number", Point(line.number).buffer(sizes.BADGE_RADIUS)) for line in figures.lines if line.number]
    tree = shapely.STRtree([shape for _name, shape in covers])
    return [
        (str(line.mark.order), [covers[hit][0] for hit in hits])
        for line in figures.lines
        if line.stroke in HEADED and len(hits := tree.query(head_of(line), predicate="intersects"))
    ]


def stray_crosses(scene):
    """Each cross that is nearer to another order's line than to its own, or that so much as touches one."""
    figures = arrange(scene, None)
    lines = [(line, LineString(line.points)) for line in figures.lines]
    crosses = [(line.cross, line.mark, line, shape) for line, shape in lines if line.cross]
    crosses += [
        (sign.spot, sign.mark, None, LineString(np.add(ring_outline(SignShape.CONVOY), sign.at)))
        for sign in figures.signs
        if sign.symbol is SignShape.FAILED
    ]
    return [
        (str(mark.order), str(other.mark.order))
        for at, mark, line, own in crosses
        for other, shape in lines
        if other is not line and shape.distance(Point(at)) < max(TOUCHING, own.distance(Point(at)))
    ]
