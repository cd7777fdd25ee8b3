"""Adding the packs in ../shared, and repainting Modern's map at 1600×1000 with 34 ordered units."""

import time
from pathlib import Path

from depesche.foreign.pack import add_variants
from depesche_app.map.anchors import anchors_of
from depesche_app.map.export import ensure_application
from depesche_app.map.scene import Scene
from tests.app.map.clashes import brawl
from tests.benchmarks.repaint import hovering, panning, shown

PACKS = Path(__file__).parents[3] / "shared" / "cases" / "jdip"


def _timed(act, *arguments):
    clock, processor = time.perf_counter(), time.process_time()
    result = act(*arguments)
    return result, f"{time.perf_counter() - clock:.2f} s (processor: {time.process_time() - processor:.2f} s)"


def measure() -> list[tuple[str, str]]:
    if not PACKS.is_dir():
        return [("Packs", f"skipped: {PACKS} is missing")]
    ensure_application()
    results = {name: _timed(add_variants, PACKS / name) for name in ("modern", "ancient_med", "hundred")}
    modern = results["modern"][0].added[0]
    figures = [(f"Add {name}", seconds) for name, (_result, seconds) in results.items()]
    figures.append(("Modern: engrave the shapes and find room, once a process", _timed(anchors_of, modern)[1]))
    view = shown(Scene.played(brawl(modern, 1)))
    figures += [("Modern: hover over each province", hovering(view)), ("Modern: pan", panning(view))]
    view.close()
    return figures
