"""An illegal order has no line, so its text stands in a caption on the nearest free ground."""

import numpy as np

from depesche.board.board import Board
from depesche_app.map.anchors import Point, anchors_of
from depesche_app.map.clutter import directions
from depesche_app.map.figures import BADGE_RADIUS, CAPTION_LINE, Caption
from depesche_app.map.geometry import Points, geometry_of
from depesche_app.map.polylines import as_point
from depesche_app.map.router import Router
from depesche_app.map.routes import lettering_of
from depesche_app.map.scene import Mark
from depesche_app.map.wording import order_text

LETTER_WIDTH = 5.5
"""On average. The layout knows no fonts, and a wider text shrinks to fit."""
_WAYS = directions(np.radians(np.arange(0.0, 360, 15)))
_GAPS = BADGE_RADIUS + np.array([2, 8, 15, 24, 36, 50, 70, 95, 125, 160])


def dots_over(size: Point) -> Points:
    """They cover a caption, round its middle."""
    across, down = (np.linspace(-side / 2, side / 2, int(side / 6) + 2) for side in size)
    return np.reshape(np.meshgrid(across, down), (2, -1)).T


def lay_caption(board: Board, router: Router, marks: tuple[Mark, ...], badge: Point) -> Caption:
    size = LETTER_WIDTH * max(len(order_text(mark)) for mark in marks) + 7, CAPTION_LINE * len(marks) + 3
    half, dots = np.divide(size, 2), dots_over(size)
    corners = (badge + _GAPS[:, None, None] * _WAYS).reshape(-1, 2)
    middles = corners + np.tile(np.clip(2 * _WAYS, -1, 1) * half, (len(_GAPS), 1))
    shapes, lettering = geometry_of(board), lettering_of(board)
    middles = np.clip(middles, half + 3, (shapes.width, shapes.height) - half - 3)
    tails = np.clip(badge, middles - half, middles + half) - badge
    lengths = np.linalg.norm(tails, axis=1)
    under = middles[:, None] + dots
    along = badge + tails[:, None] * np.linspace(0.1, 1, 10)[:, None]
    costs = lengths + 3 * router.taken(under).sum(axis=1) + 12 * lettering[lettering.cells(under)].sum(axis=1)
    beyond_badge = np.linalg.norm(along - badge, axis=2) > 2 * BADGE_RADIUS
    costs += 0.03 * lengths * (router.taken(along) * beyond_badge).sum(axis=1)
    for left, top, right, bottom in anchors_of(board).plates:
        costs += 5000 * ((middles + half > (left, top)) & (middles - half < (right, bottom))).all(axis=1)
    best = costs.argmin()
    router.add_sign(under[best], 3)
    router.add_sign(along[best], 0)
    return Caption(marks, as_point(middles[best]), size, badge)
