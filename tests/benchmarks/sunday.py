"""The GM's Sunday: from seven mails to a published report, and how a game's length tells on opening it."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from email.message import EmailMessage
from pathlib import Path
from statistics import median

from depesche.base.resources import user_folder
from depesche.desk.desk import Desk
from depesche.rules.options import move_targets
from depesche_app.desk.screen import DeskScreen
from depesche_app.map.export import ensure_application
from depesche_app.shell.window import MainWindow

RUNS = 5
# A process of its own for each run, so that loading Python, Qt, the fonts and the map counts.
IN_ONE_PROCESS = """
import sys
from contextlib import suppress
from depesche_app.cli import main
game, mails, page = sys.argv[1:]
for words in (["import", game, mails], ["adjudicate", game], ["report", game, "--format", "html", "-o", page]):
    with suppress(SystemExit):
        main(words)
"""
LAUNCH = (sys.executable, "-m", "depesche_app")


def write_mails(desk: Desk, folder: Path, dice: random.Random) -> Path:
    """From each power: moves that take no centre and dislodge nobody, a retreat list, and press."""
    folder.mkdir()
    position = desk.position()
    for power in position.survivors:
        units, lines = position.units_of(power), ["Befehle:"]
        for unit in units:
            targets = [place for place in move_targets(position, unit) if not place.province.is_centre]
            lines.append(f"{unit} - {dice.choice(targets)}" if targets else f"{unit} H")
        lines += ["Rückzüge:", f"D {units[0]}", "Pressemitteilung:", f"{position.phase}: " + "Alles ruhig. " * 30]
        mail = EmailMessage()
        mail["From"], mail["Subject"] = f"{power.code}@example.org", f"D-0001 - {position.phase.turn.code} - {power}"
        mail.set_content("\n".join(lines))
        (folder / f"{power.code}.eml").write_bytes(mail.as_bytes())
    return folder


def seconds(action: Callable[..., object], *arguments: object, clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    action(*arguments)
    return clock() - start


def run(*commands: tuple[object, ...]) -> None:
    # With compiled modules, as an installed program has them.
    settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(user_folder("compiled"))}
    for command in commands:
        subprocess.run([str(word) for word in command], check=True, capture_output=True, env=os.environ | settings)


def sunday(folder: Path, as_commands: bool) -> tuple[float, float]:
    """The time to a page with its map, and then that of publishing everything."""
    folder.mkdir()
    game, page = folder / "game.depesche", folder / "report.html"
    mails = write_mails(Desk.new(game, "D-0001"), folder / "mails", random.Random(1))
    commands = ("import", game, mails), ("adjudicate", game), ("report", game, "--format", "html", "-o", page)
    if as_commands:
        spent = seconds(run, *((*LAUNCH, *command) for command in commands))
    else:
        spent = seconds(run, (sys.executable, "-c", IN_ONE_PROCESS, game, mails, page))
    assert len(list(folder.glob("*.png"))) == 1
    return spent, seconds(run, (*LAUNCH, "publish", game))


def read_game(path: Path) -> None:
    desk = Desk(path)
    desk.settings(), desk.position(), desk.turns(), desk.inbox(), desk.report()


def show_game(path: Path) -> None:
    window = MainWindow()
    window.open_file(path)
    assert window.findChild(DeskScreen)
    window.grab()
    window.close()


def long_games(folder: Path) -> tuple[Path, Path]:
    """One game after 20 years and after 200, with every mail kept."""
    desk, dice = Desk.new(folder / "long.depesche", "D-0001"), random.Random(2)
    for turn in range(1, 401):
        desk.import_files([write_mails(desk, folder / f"turn-{turn}", dice)])
        desk.adjudicate()
        if turn in (40, 400):
            assert len(desk.turns()) == turn
            shutil.copy(desk.path, folder / f"{turn // 2}.depesche")
    return folder / "20.depesche", folder / "200.depesche"


def compared(action: Callable[[Path], object], games: tuple[Path, Path], runs: int) -> str:
    """In turns and by processor time, so that a busy machine slows both alike."""
    pairs = [[seconds(action, game, clock=time.process_time) for game in games] for _run in range(runs)]
    short, long = (median(times) * 1000 for times in zip(*pairs, strict=True))
    return f"{short:.1f} ms and {long:.1f} ms: {long / short:.2f} times"


def measure() -> list[tuple[str, str]]:
    ensure_application()
    with tempfile.TemporaryDirectory() as name:
        sunday(Path(name, "warm-up"), False)
        together = [sunday(Path(name, f"together-{number}"), False) for number in range(RUNS)]
        apart = [sunday(Path(name, f"apart-{number}"), True) for number in range(RUNS)]
        figures = {
            "import, adjudication and HTML with map, in one new process": [page for page, _all in together],
            "the same as three commands": [page for page, _all in apart],
            "depesche publish: all forms and the site": [everything for _page, everything in together + apart],
        }
        games = long_games(Path(name))
        return [
            *((what, f"{median(times):.2f} s") for what, times in figures.items()),
            ("reading a game of 20 years and of 200 (processor time)", compared(read_game, games, RUNS * 10)),
            ("opening them in the window (processor time)", compared(show_game, games, RUNS)),
        ]
