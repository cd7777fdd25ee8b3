"""Measures a laid-out scene by the true outlines of its figures, apart from the grid that laid it out."""

import json
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from shapely import LineString, Point, Polygon, affinity

from depesche.board.places import Terrain
from depesche.rules.adjudication import adjudicate
from depesche.rules.options import move_targets
from depesche.rules.orders import Hold, Move, Support
from depesche.rules.position_json import opening_position, position_from_json
from depesche.rules.results import TurnResult
from depesche.rules.units import Unit, UnitKind, standing_places
from depesche_app.map import figures as sizes
from depesche_app.map.anchors import anchors_of
from depesche_app.map.arrangement import arrange
from depesche_app.map.figures import BADGES, HEADED, SignShape
from depesche_app.map.labels import room_of
from depesche_app.map.painter import labels_aside
from depesche_app.map.polylines import heading, right_of
from depesche_app.map.style import Style
from depesche_app.map.unit_shapes import CENTRE_RADIUS, HALO, ring_outline, silhouette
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


def brawl(board, seed):
    """Up to 34 units of three powers round one province, which mostly attack and support each other."""
    luck = random.Random(seed)
    places = [luck.choice(sorted(board.provinces.values()))]
    for place in places:
        places += [other for other in sorted(place.neighbours) if other not in places]
    units = {}
    for place in luck.sample(places[:42], min(34, len(places) - 7)):
        kind = UnitKind.FLEET if place.terrain is Terrain.SEA or not place.army_neighbours else UnitKind.ARMY
        units[place] = Unit(luck.choice([*board.powers.values()][:3]), kind, *standing_places(kind, place))
    position, given = replace(opening_position(board), units=units), {}
    for unit in luck.sample([*units.values()], len(units) // 2):
        near = [target for target in sorted(move_targets(position, unit)) if unit.borders(target.province)]
        given[unit] = Move(unit.name, luck.choice(near))
    moves = [*given.values()]
    for unit in [unit for unit in units.values() if unit not in given]:
        attacks = [Support(unit.name, move.unit, move.target) for move in moves if unit.borders(move.target.province)]
        holds = [Support(unit.name, other.name, None) for other in units.values() if unit.borders(other.province)]
        given[unit] = luck.choice([*attacks, *attacks, *holds[:2], Hold(unit.name)])
    by_power = {power: [one for unit, one in given.items() if unit.power is power] for power in board.powers.values()}
    return adjudicate(position, by_power)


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


def under_captions(scene):
    """Each caption that touches a unit, line, sign, centre, label, plate or other caption, with what it touches."""
    figures, style, board = arrange(scene, None), Style(), scene.position.board
    moved, anchors = labels_aside(scene, style), anchors_of(board)
    things = [(f"label {place}", room_of(place, style.labels, moved.get(place))) for place in board.locations.values()]
    things += [(f"unit {piece.unit}", body_of(piece)) for piece in figures.pieces]
    things += [(f"line {line.mark.order}", LineString(line.points).buffer(2)) for line in figures.lines]
    things += [("head", head_of(line)) for line in figures.lines if line.stroke in HEADED]
    things += [(sign.symbol.name, Point(sign.spot).buffer(sizes.BADGE_RADIUS)) for sign in figures.signs]
    things += [("ring", ring_of(sign)) for sign in figures.signs if sign.symbol in sizes.RINGS]
    things += [("centre", Point(centre).buffer(CENTRE_RADIUS)) for centre in anchors.centres]
    things += [("plate", shapely.box(*plate)) for plate in anchors.plates]
    found = []
    for caption in figures.captions:
        half = np.divide(caption.size, 2)
        box = shapely.box(*(caption.at - half), *(caption.at + half))
        found += [(str(caption.marks[0].order), name) for name, shape in things if shape.intersects(box)]
        things.append(("caption", box))
    return found


def ring_of(sign):
    return Polygon(ring_outline(sign.symbol) * sign.scale + sign.at)


def stray_crosses(scene):
    """Each cross that is nearer to another order's line than to its own, or that so much as touches one."""
    figures = arrange(scene, None)
    lines = [(line, LineString(line.points)) for line in figures.lines]
    crosses = [(line.cross, line.mark, line, shape) for line, shape in lines if line.cross]
    crosses += [
        (sign.spot, sign.mark, None, LineString(np.add(ring_outline(SignShape.CONVOY) * sign.scale, sign.at)))
        for sign in figures.signs
        if sign.symbol is SignShape.FAILED
    ]
    return [
        (str(mark.order), str(other.mark.order))
        for at, mark, line, own in crosses
        for other, shape in lines
        if other is not line and shape.distance(Point(at)) < max(TOUCHING, own.distance(Point(at)))
    ]
