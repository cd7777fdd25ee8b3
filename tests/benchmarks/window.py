"""From the command to the window with a map, beside an empty Qt window; then to the complete one, and the memory."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from depesche.base.resources import resource
from depesche.desk.demo import play_demo
from depesche.desk.desk import Desk

RUNS = 11
_EMPTY_NAME = "an empty Qt window, opened and closed"

_EMPTY = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
application, window = QApplication([]), QWidget()
window.show()
QTimer.singleShot(0, window.close)
application.exec()
"""

# The real command, which tells when a map is on the screen, and when nothing is left to load.
_PROGRAM = """
import builtins, os, sys
from depesche_app.cli import main

plain_import = builtins.__import__
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
builtins.__import__ = plain_import  # as the command does when it is the first to load Qt

def start_picture(screen):
    from depesche_app.shell.start_picture import StartPicture
    return screen.findChild(StartPicture)

def shows_a_map(screen):
    if hasattr(screen, "map"):
        return screen.map.shows_kept_picture or screen.map.shows_plain_map
    return not start_picture(screen).atlas.isNull()

def is_complete(screen):
    if hasattr(screen, "map"):
        return screen.map.focusProxy() and not screen.model.inbox.unread
    timers = [*start_picture(screen).findChildren(QTimer), *QApplication.instance().findChildren(QTimer)]
    return not any(timer.isSingleShot() and timer.isActive() for timer in timers)

def until_complete(application):
    (screen,) = [window.current for window in application.topLevelWidgets() if hasattr(window, "current")]
    while not shows_a_map(screen):
        application.processEvents()
    print("painted", flush=True)
    while not is_complete(screen):
        application.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    application.processEvents()
    print("complete", flush=True)
    if sys.platform == "linux":
        print(next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM")), flush=True)
    os._exit(0)

QApplication.exec = until_complete
main(sys.argv[1:])
"""


def _once(program: str, words: list[str], home: Path) -> tuple[float, float, int]:
    """Seconds until it has painted or ended, seconds until it is complete, and kilobytes."""
    # With compiled modules, as pip installs them.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    command, start = [sys.executable, "-c", program, *words], time.perf_counter()
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment | {"DEPESCHE_HOME": str(home)}
    ) as process:
        said, painted = process.stdout.readline(), time.perf_counter() - start
        said, complete = said + process.stdout.readline(), time.perf_counter() - start
        kilobytes = int(process.stdout.readline() or 0)
    assert (process.returncode, said) == (0, "" if program is _EMPTY else "painted\ncomplete\n")
    return painted, complete, kilobytes


def _with_a_week_of_mails(path: Path) -> Path:
    desk = play_demo(path)
    while desk.position().phase.code != "F1901M":
        desk.undo()
    assert len(desk.inbox().mails) >= len(list(resource("demo", "H1901").iterdir()))
    return path


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        games = {
            "a new game": [str(Desk.new(folder / "new.depesche", "D-0001").path)],
            "a game with its report": [str(play_demo(folder / "report.depesche").path)],
            "a game with a week's mails": [str(_with_a_week_of_mails(folder / "mails.depesche"))],
            "the start screen": [],
        }

        def one_round(number: int) -> dict[str, tuple[float, float, int]]:
            runs = {_EMPTY_NAME: _once(_EMPTY, [], folder)}
            for place, (what, words) in enumerate(games.items()):
                runs[f"{what}, first time"] = _once(_PROGRAM, words, folder / f"home-{number}-{place}")
                runs[f"{what}, again"] = _once(_PROGRAM, words, folder / "home")
            return runs

        # By turns, so that a busy machine slows all alike. The first round compiles, and has the pictures kept.
        rounds = [one_round(number) for number in range(1 + RUNS)][1:]
    figures = []
    for what in rounds[0]:
        painted, complete, kilobytes = zip(*(runs[what] for runs in rounds), strict=True)
        ratio = statistics.median(runs[what][0] / runs[_EMPTY_NAME][0] for runs in rounds)
        figure = f"{statistics.median(painted):.2f} s median, {max(painted):.2f} s at most, ratio {ratio:.1f}"
        if what != _EMPTY_NAME:
            figure += f", complete after {statistics.median(complete):.2f} s"
        memory = f", {max(kilobytes) * 1024 / 1e6:.0f} MB at the peak" if any(kilobytes) else ""
        figures.append((f"Window ({os.environ.get('QT_QPA_PLATFORM', 'desktop')}): {what}", figure + memory))
    return figures
