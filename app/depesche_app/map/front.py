"""The part of the board that matters to a player."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from depesche.board.places import Power
from depesche_app.map.anchors import anchors_at, stand_of
from depesche_app.map.frame import page_of
from depesche_app.map.scene import Scene, involved

MARGIN = 45


def front_of(scene: Scene, powers: frozenset[Power]) -> QRectF:
    """Their units that have a foreign unit or centre in reach, with what they face. Without powers, every fight."""
    position = scene.position
    units = [*position.units.values(), *position.dislodged.values()]
    own = [unit for unit in units if unit.power in powers]
    foreign = {unit.province for unit in units if unit.power not in powers}
    foreign |= {centre for centre in position.board.centres if position.owners.get(centre) not in powers}
    engaged = [unit for unit in own if unit.province.neighbours & foreign] or own
    places = {place for unit in engaged for place in unit.province.neighbours & foreign}
    places |= {place for mark in scene.marks if mark.unit in engaged for place in involved(mark.order)}
    if not own:
        engaged = [mark.unit for mark in scene.marks if mark.failed or mark.dislodged] or units
    spots = np.array([*map(stand_of, engaged), *(anchors_at(place).army for place in places)])
    if not len(spots):
        return page_of(position.board)
    return QRectF(QPointF(*spots.min(axis=0) - MARGIN), QPointF(*spots.max(axis=0) + MARGIN))
