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

RUNS = 5
# A process of its own for each run, so that loading Python, Qt, the fonts and the map counts.
IN_ONE_PROCESS = """
import sys
from depesche_app.cli import commands
game, mails, page = sys.argv[1:]
for words in (["import", game, mails], ["adjudicate", game], ["report", game, "--format", "html", "-o", page]):
    commands().main(words, standalone_mode=False)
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


def seconds(action: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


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


def open_game(path: Path) -> None:
    desk = Desk(path)
    desk.settings(), desk.position(), desk.turns(), desk.inbox(), desk.report()


def opening_times(folder: Path) -> dict[int, tuple[float, float]]:
    """By the years played, with every mail kept: the time of `open_game`, and that of `depesche show`."""
    desk, dice = Desk.new(folder / "200.depesche", "D-0001"), random.Random(2)
    for turn in range(1, 401):
        desk.import_files([write_mails(desk, folder / f"turn-{turn}", dice)])
        desk.adjudicate()
        if turn == 40:
            shutil.copy(desk.path, folder / "20.depesche")
    assert len(desk.turns()) == 400
    games = [folder / "20.depesche", desk.path]
    # In turns, so that a busy moment slows both alike.
    opening = [[seconds(open_game, game) for game in games] for _run in range(RUNS * 10)]
    showing = [[seconds(run, (*LAUNCH, "show", game)) for game in games] for _run in range(RUNS)]
    return {
        years: (median(pair[side] for pair in opening), median(pair[side] for pair in showing))
        for side, years in enumerate((20, 200))
    }


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as name:
        sunday(Path(name, "warm-up"), False)
        together = [sunday(Path(name, f"together-{number}"), False) for number in range(RUNS)]
        apart = [sunday(Path(name, f"apart-{number}"), True) for number in range(RUNS)]
        times = opening_times(Path(name))
    figures = [
        ("import, adjudication and HTML with map, in one new process", median(page for page, _all in together)),
        ("the same as three commands", median(page for page, _all in apart)),
        ("depesche publish: all forms and the site", median(everything for _page, everything in together + apart)),
    ]
    rows = [(what, f"{spent:.2f} s") for what, spent in figures]
    for years, (opening, showing) in times.items():
        rows.append(
            (f"opening a game of {years} years (settings, position, inbox, report)", f"{opening * 1000:.1f} ms")
        )
        rows.append((f"depesche show on a game of {years} years", f"{showing:.2f} s"))
    return [*rows, ("opening 200 years against 20", f"{times[200][0] / times[20][0]:.2f} times as long")]
