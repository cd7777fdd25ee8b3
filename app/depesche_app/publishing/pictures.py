"""The two maps of a report: the orders with their outcome, and the position that they left."""

import hashlib
import json
from functools import cache
from importlib.metadata import version

from depesche.base.i18n import language
from depesche.report.maps import MapKind, kinds_of
from depesche.report.report import Report
from depesche.rules.position_json import position_to_json
from depesche.rules.result_json import result_to_json
from depesche_app.map.export import jpeg_bytes, png_bytes
from depesche_app.map.scene import Scene

WIDTH = 1600  # twice that of the page, for sharp screens
JPEG_QUALITY = 82


def scene_of(report: Report, kind: MapKind) -> Scene:
    if kind is MapKind.ORDERS and report.result:
        return Scene.played(report.result, report.game.id)
    last_turn = report.result.turn if report.result and report.position.is_over else None
    return Scene(report.position, report.game.id, dated=last_turn)


def map_png(report: Report, kind: MapKind) -> bytes:
    return png_bytes(scene_of(report, kind), WIDTH)


def map_pngs(report: Report) -> dict[MapKind, bytes]:
    return {kind: map_png(report, kind) for kind in kinds_of(report)}


def map_jpeg(report: Report, kind: MapKind) -> bytes:
    """A fraction of the PNG's size, for phones."""
    return jpeg_bytes(scene_of(report, kind), WIDTH, JPEG_QUALITY)


def map_digest(report: Report, kind: MapKind) -> str:
    """Changes whenever the picture would. In a file's name it saves drawing again, and outwits stale caches."""
    if kind is MapKind.ORDERS and report.result:
        shown = [result_to_json(phase) for phase in report.result.phases]
    else:
        shown = [position_to_json(report.position)]
    return hashlib.sha256(json.dumps([_release(), language(), report.game.id, shown]).encode()).hexdigest()[:8]


@cache
def _release() -> str:
    return version("depesche")
