"""From the command to the first finished picture of the window, and the memory at its peak."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from depesche.desk.demo import play_demo

RUNS = 7

# The real command, but its event loop ends once the map is on the screen.
_PROGRAM = """
import os, sys
from PySide6.QtWidgets import QApplication
from depesche_app.cli import main

def until_painted(application):
    from PySide6.QtCore import QEvent, QObject

    class Watch(QObject):
        painted = False

        def eventFilter(self, widget, event):
            if event.type() == QEvent.Type.Paint:
                Watch.painted |= not hasattr(widget, "atlas") or not widget.atlas.isNull()
            return False

    watch = Watch()
    (board,) = [one for one in application.allWidgets() if type(one).__name__ in ("MapView", "Frontispiece")]
    board.installEventFilter(watch)
    while not Watch.painted:
        application.processEvents()
    print("painted", flush=True)
    if sys.platform == "linux":
        print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")), flush=True)
    os._exit(0)

QApplication.exec = until_painted
main(sys.argv[1:])
"""


def _once(*words: str) -> tuple[float, int]:
    # With compiled modules, as pip installs them.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command, start = [sys.executable, "-c", _PROGRAM, *words], time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as program:
        assert program.stdout.readline() == "painted\n"
        return time.perf_counter() - start, int(program.stdout.readline() or 0)


def _figures(what: str, *words: str) -> list[tuple[str, str]]:
    _once(*words)  # compiles, and fills the disk cache
    seconds, kilobytes = zip(*(_once(*words) for _run in range(RUNS)), strict=True)
    name = f"Window ({os.environ.get('QT_QPA_PLATFORM', 'desktop')}): {what}"
    return [
        (f"{name}, from the command", f"{statistics.median(seconds):.2f} s median, {max(seconds):.2f} s at most"),
        (f"{name}, peak memory", f"{max(kilobytes) * 1024 / 1e6:.0f} MB" if any(kilobytes) else "measured on Linux"),
    ]


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as folder:
        game = play_demo(Path(folder, "example.depesche")).path
        return [*_figures("a game with its map", str(game)), *_figures("the start screen with its map")]
