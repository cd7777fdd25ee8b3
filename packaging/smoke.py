"""Try an installed Depesche as a user would, from an empty folder: demo, window, manual and PDFs in both languages.

    xvfb-run -a python packaging/smoke.py PATH/TO/depesche [de|en]

It needs an X screen and xdotool, and nothing of the checkout.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 120  # seconds
GAME = "depesche-demo/D-0000.depesche"


@dataclass(frozen=True)
class Speech:
    code: str
    reason: str
    season: str
    manual: str


SPEECHES = (Speech("de", "Patt mit", "Frühling 1902", "Handbuch"), Speech("en", "stand-off", "Spring 1902", "Manual"))


def require(holds: object, what: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")


def xdotool(*words: str) -> str:
    utf8 = {**os.environ, "LC_ALL": "C.UTF-8"}
    return subprocess.run(["xdotool", *words], capture_output=True, encoding="utf-8", env=utf8).stdout.strip()


def await_window(program: subprocess.Popen[bytes], pattern: str) -> str:
    """Of that program alone, so that other windows on the screen are left in peace."""
    end = time.monotonic() + PATIENCE
    while not (found := xdotool("search", "--all", "--onlyvisible", "--pid", str(program.pid), "--name", pattern)):
        require(program.poll() is None and time.monotonic() < end, f"a window named {pattern} opens")
        time.sleep(0.2)
    return found.split()[0]


def press(window: str, key: str) -> None:
    xdotool("windowfocus", "--sync", window, "sleep", "0.5", "key", key)


def try_window(command: str, speech: Speech, folder: Path, environment: dict[str, str]) -> None:
    with subprocess.Popen([command, "demo"], cwd=folder, env=environment, stdout=subprocess.DEVNULL) as program:
        try:
            window = await_window(program, "D-0000.*Depesche")
            require(speech.season in xdotool("getwindowname", window), f"the title says {speech.season}")
            press(window, "F1")
            await_window(program, speech.manual)
            press(window, "ctrl+w")
            press(await_window(program, "^Depesche$"), "ctrl+q")
            require(program.wait(PATIENCE) == 0, "the window closes cleanly")
        finally:
            program.kill()


def try_language(command: str, speech: Speech, folder: Path) -> None:
    unset = ("PYTHONPATH", "QT_QPA_PLATFORM", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    environment |= {"LANGUAGE": speech.code, "DEPESCHE_HOME": str(folder / "home")}
    try_window(command, speech, folder, environment)
    report = (folder / GAME).with_suffix(".txt").read_text("utf-8")
    require(speech.reason in report, f"the report says {speech.reason}")
    require(len(list(folder.glob("depesche-demo/*.png"))) == 2, "the demo draws its two maps")

    del environment["DISPLAY"]
    for words in (["report", GAME, "-o", "report.pdf"], ["map", GAME, "-o", "map.pdf"], ["publish", GAME]):
        done = subprocess.run([command, *words], cwd=folder, env=environment, stdout=subprocess.DEVNULL)
        require(done.returncode == 0, f"`{words[0]}` works without a screen")
    for name in ("report.pdf", "map.pdf"):
        content = (folder / name).read_bytes()
        require(content.startswith(b"%PDF") and len(content) > 50_000, f"{name} is a PDF with a map")
    for log in folder.glob("home/log/*"):
        require(False, f"nothing unexpected happens\n{log.read_text('utf-8')}")


if __name__ == "__main__":
    chosen = [speech for speech in SPEECHES if sys.argv[2:] in ([], [speech.code])]
    require(chosen, "the language is de or en")
    for each in chosen:
        with tempfile.TemporaryDirectory() as empty:
            try_language(str(Path(sys.argv[1]).absolute()), each, Path(empty))
        print(f"{each.code}: the demo, the window, the manual and the PDFs work")
