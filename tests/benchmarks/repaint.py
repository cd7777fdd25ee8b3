"""Repainting the map at 1600×1000 with 34 ordered units."""

import statistics
import time

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent

from depesche.rules.options import move_targets
from depesche_app.map.export import ensure_application, png_bytes
from depesche_app.map.scene import Scene
from depesche_app.map.view import MapView
from tests.app.map.helpers import CROWDED, crowded_turn, orders, province

LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton


def _mouse(view, kind, point, button=NONE, held=NONE):
    event = QMouseEvent(kind, QPointF(point), QPointF(point), button, held, Qt.KeyboardModifier.NoModifier)
    ensure_application().sendEvent(view, event)


def _timed(view, act, cases):
    """From the input to the finished repaint."""
    times = []
    for case in cases:
        start = time.perf_counter(), time.process_time()
        act(case)
        view.repaint()
        times.append(((time.perf_counter() - start[0]) * 1000, (time.process_time() - start[1]) * 1000))
    clock, processor = (
        f"{statistics.median(ms):.1f} ms median, {max(ms):.1f} ms at most" for ms in zip(*times, strict=True)
    )
    return f"{clock} (processor: {processor})"


def shown(scene):
    application, view = ensure_application(), MapView(scene)
    view.resize(1600, 1000)
    view.show()
    application.processEvents()
    view.repaint()
    view.hit_at(QPointF(800, 500))
    return view


def hovering(view):
    places = view.scene.position.board.locations.values()
    return _timed(view, lambda place: _mouse(view, QEvent.Type.MouseMove, view.point_of(place)), places)


def panning(view):
    def drag(step):
        _mouse(view, QEvent.Type.MouseMove, QPointF(800 + 12 * step, 500 + 5 * step), held=LEFT)

    view.zoom_by(2.5)
    view.sharpen()
    view.repaint()
    _mouse(view, QEvent.Type.MouseButtonPress, QPointF(800, 500), LEFT, LEFT)
    return _timed(view, drag, range(1, 60))


def measure() -> list[tuple[str, str]]:
    turn = crowded_turn()
    view = shown(Scene.played(turn))
    figures = [("Map: hover over each province", hovering(view))]
    view.set_selected(province("NTH"))
    view.set_targets(move_targets(turn.before, turn.before.units[province("NTH")]))
    view.repaint()
    figures.append(("Map: hover with targets lit", hovering(view)))
    view.set_selected(None)
    view.set_targets(())
    plans = [Scene.planned(turn.before, orders(CROWDED)) for _plan in range(20)]
    figures.append(("Map: lay out and paint 34 new orders", _timed(view, view.set_scene, plans)))
    figures.append(("Map: pan at 2.5 times the size", panning(view)))
    view.close()
    start = time.perf_counter()
    png_bytes(view.scene)
    return [*figures, ("Map: PNG, 2000 pixels wide", f"{time.perf_counter() - start:.2f} s")]
