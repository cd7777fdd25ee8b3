"""From the command to the first finished picture of the window, beside an empty Qt window, and the peak memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from depesche.base.resources import resource
from depesche.desk.demo import play_demo

RUNS = 11

_EMPTY = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
QTimer.singleShot(0, window.close)
application.exec()
"""

# The real command, but its event loop ends once the map is on the screen.
_PROGRAM = """
import os, sys
from depesche_app.cli import main
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

def until_painted(application):
    class Watch(QObject):
        painted = False

        def eventFilter(self, widget, event):
            if event.type() == QEvent.Type.Paint:
                Watch.painted |= not hasattr(widget, "atlas") or not widget.atlas.isNull()
            return False

    watch = Watch()
    (board,) = [one for one in application.allWidgets() if type(one).__name__ in ("MapView", "StartPicture")]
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


def _once(program: str, words: list[str], home: Path) -> tuple[float, int]:
    """Seconds until it has painted or ended, and kilobytes."""
    # With compiled modules, as pip installs them.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command, start = [sys.executable, "-c", program, *words], time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment | {"DEPESCHE_HOME": str(home)}
    ) as process:
        said, seconds = process.stdout.readline(), time.perf_counter() - start
        kilobytes = int(process.stdout.readline() or 0)
    assert (process.returncode, said) == (0, "" if program is _EMPTY else "painted\n")
    return seconds, kilobytes


def _with_a_week_of_mails(path: Path) -> Path:
    desk = play_demo(path)
    while desk.position().phase.code != "F1901M":
        desk.undo()
    assert len(desk.inbox().mails) >= len(list(resource("demo", "H1901").iterdir()))
    return path


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        starts = {
            "an empty Qt window, opened and closed": (_EMPTY, []),
            "a game with its report and map": (_PROGRAM, [str(play_demo(folder / "report.depesche").path)]),
            "a game with a week's mails and its map": (_PROGRAM, [str(_with_a_week_of_mails(folder / "in.depesche"))]),
            "the start screen with its map": (_PROGRAM, []),
        }
        # By turns, so that a busy machine slows all alike. The first round compiles, and fills the disk cache.
        rounds = [[_once(*start, folder / "home") for start in starts.values()] for _round in range(1 + RUNS)][1:]
    figures = []
    for what, runs in zip(starts, zip(*rounds, strict=True), strict=True):
        seconds, kilobytes = zip(*runs, strict=True)
        ratio = statistics.median(own / each[0][0] for own, each in zip(seconds, rounds, strict=True))
        figure = f"{statistics.median(seconds):.2f} s median, {max(seconds):.2f} s at most, ratio {ratio:.1f}"
        memory = f", {max(kilobytes) * 1024 / 1e6:.0f} MB at the peak" if any(kilobytes) else ""
        figures.append((f"Window ({os.environ.get('QT_QPA_PLATFORM', 'desktop')}): {what}", figure + memory))
    return figures
