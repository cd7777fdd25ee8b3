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

RUNS = 7

_EMPTY = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
QTimer.singleShot(0, window.close)
application.exec()
"""

# The real command, but its event loop ends once a map is on the screen: the kept picture, or the one that is painted.
_PROGRAM = """
import builtins, os, sys
from depesche_app.cli import main

plain_import = builtins.__import__
from PySide6.QtWidgets import QApplication
builtins.__import__ = plain_import  # as the command does when it is the first to load Qt

def shows_its_map(screen):
    if hasattr(screen, "map"):
        return screen.map.shows_kept_picture or screen.map.focusProxy()
    from depesche_app.shell.start_picture import StartPicture
    return not screen.findChild(StartPicture).atlas.isNull()

def until_painted(application):
    (screen,) = [window.current for window in application.topLevelWidgets() if hasattr(window, "current")]
    while not shows_its_map(screen):
        application.processEvents()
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
        report = _PROGRAM, [str(play_demo(folder / "report.depesche").path)]
        starts = {
            "an empty Qt window, opened and closed": (_EMPTY, []),
            "a game with its report": report,
            "a game with a week's mails": (_PROGRAM, [str(_with_a_week_of_mails(folder / "mails.depesche"))]),
            "the start screen": (_PROGRAM, []),
        }
        # By turns, so that a busy machine slows all alike. The first round compiles, and has the pictures kept.
        rounds = [
            [*(_once(*start, folder / "home") for start in starts.values()), _once(*report, folder / f"new-{number}")]
            for number in range(1 + RUNS)
        ][1:]
    figures = []
    for what, runs in zip([*starts, "a game whose map was never shown"], zip(*rounds, strict=True), strict=True):
        seconds, kilobytes = zip(*runs, strict=True)
        ratio = statistics.median(own / each[0][0] for own, each in zip(seconds, rounds, strict=True))
        figure = f"{statistics.median(seconds):.2f} s median, {max(seconds):.2f} s at most, ratio {ratio:.1f}"
        memory = f", {max(kilobytes) * 1024 / 1e6:.0f} MB at the peak" if any(kilobytes) else ""
        figures.append((f"Window ({os.environ.get('QT_QPA_PLATFORM', 'desktop')}): {what}", figure + memory))
    return figures
