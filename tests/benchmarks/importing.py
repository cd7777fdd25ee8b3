"""Time and peak memory of `depesche import`, and the start of `depesche show`. Each run is a process of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from depesche.base.resources import user_folder
from depesche.desk.demo import DEMO_TURNS, demo_mails, new_demo_game
from tests.mail.helpers import mail, mailbox

RUNS = 5
NEGOTIATION = "Lieber Nachbar, wie wäre es mit einem Bündnis? Ich ziehe nach Galizien.\n" * 30


def processor_time() -> float:
    return os.times().children_user + os.times().children_system


def run(*words: object) -> tuple[float, float, float]:
    """Seconds, seconds of processor time and megabytes, with compiled modules as an installed program has them."""
    settings = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(user_folder("compiled"))}
    # Linux would count this process's memory as the child's, were it asked through getrusage.
    telling = "import atexit, sys; atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr)); "
    code = telling * (sys.platform == "linux") + "from depesche_app.cli import main; main()"
    start, used = time.perf_counter(), processor_time()
    done = subprocess.run(
        [sys.executable, "-c", code, *map(str, words)], env=os.environ | settings, capture_output=True, check=True
    )
    seconds, used = time.perf_counter() - start, processor_time() - used
    peaks = [int(line.split()[1]) for line in done.stderr.splitlines() if line.startswith(b"VmHWM")]
    return seconds, used, peaks[0] / 1024 if peaks else float("nan")


def summary(runs: list[tuple[float, float, float]]) -> str:
    seconds, used, peak = map(median, zip(*runs, strict=True))
    return f"{seconds:.2f} s ({used:.2f} s of processor time), {peak:.0f} MB"


def importing(blank: Path, source: Path) -> str:
    return summary([run("import", shutil.copy(blank, blank.with_stem("copy")), source) for _run in range(RUNS)])


def order_mails(times: int) -> list[bytes]:
    """The example spring's eight mails, each sent so many times."""
    originals = [path.read_bytes() for path in sorted(demo_mails(DEMO_TURNS[0]).iterdir())]
    return [b"Message-ID: <%d@example.org>\n" % number + each for number in range(times) for each in originals]


def measure() -> list[tuple[str, str]]:
    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        game = new_demo_game(folder / "blank.depesche").path
        run("show", game)
        rows.append(("depesche show", summary([run("show", game) for _run in range(3 * RUNS)])))
        run("import", shutil.copy(game, folder / "warm"), demo_mails(DEMO_TURNS[0]))
        for times in (1, 10):
            (mails := folder / f"mails{times}").mkdir()
            for number, each in enumerate(order_mails(times)):
                (mails / f"{number}.eml").write_bytes(each)
            rows.append((f"import: a folder of {8 * times} order mails", importing(game, mails)))
        for times in (1, 10):
            others = [mail(f"{number}\n{NEGOTIATION}", subject="Bündnis") for number in range(200 * times)]
            (box := folder / f"box{times}").write_bytes(mailbox(*order_mails(times), *others))
            rows.append((f"import: an mbox of {8 * times} order mails and {len(others)} others", importing(game, box)))
    return rows
