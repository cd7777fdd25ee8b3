"""`depesche resolve` and PyPI's `diplomacy` on the same real games, in processor time.

Depesche is timed as a whole command, with reading and writing JSON, less a run on one empty case. Each run is a new
process that sees each phase once. Of `diplomacy`, only `set_orders` and `process` are timed. It is under the AGPL, so
it gets an environment of its own in the cache folder.
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from statistics import median

from platformdirs import user_cache_path

CASES = Path(__file__).parents[3] / "shared" / "cases"
YARDSTICK = "diplomacy==1.1.2"
RUNS = 3

TIMED_COMMAND = """
import sys, time
from depesche_app.cli import main
try:
    main()
finally:
    sys.stdout.flush()
    print(time.process_time(), file=sys.stderr)
"""

TIMED_YARDSTICK = """
import json, sys, time
from diplomacy import Game

def its_notation(order, phase):
    verb, rest = order.split(" ", 1) if " " in order else ("", order)
    if verb in ("B", "D", "R"):
        return rest + (" B" if verb == "B" else " D")
    return order.replace(" - ", " R ") if phase.endswith("R") else order

spent, results = 0, []
for line in open(sys.argv[1], encoding="utf-8"):
    case, game = json.loads(line), Game()
    game.clear_units()
    game.clear_centers()
    for power, units in case["units"].items():
        game.set_units(power, units)
    for power, centres in case["centers"].items():
        game.set_centers(power, centres)
    game.set_current_phase(case["phase"])
    for number, step in enumerate(case["steps"]):
        phase = game.get_current_phase()
        if number and not phase.endswith("R"):
            break
        orders = {power: [its_notation(order, phase) for order in given] for power, given in step["orders"].items()}
        start = time.process_time()
        for power, given in orders.items():
            game.set_orders(power, given)
        game.process()
        spent += time.process_time() - start
    units = {power: sorted(unit for unit in units if unit[0] != "*") for power, units in game.get_units().items()}
    results.append({power: units[power] for power in units if units[power]})
print(json.dumps({"seconds": spent, "units": results}))
"""


def run(*command):
    return subprocess.run([*map(str, command)], capture_output=True, encoding="utf-8", check=True)


def yardstick_python():
    home = user_cache_path("depesche-benchmarks") / "diplomacy"
    python = home / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not (home / "installed").exists():
        venv.create(home, with_pip=True, clear=True)
        run(python, "-m", "pip", "install", YARDSTICK)
        (home / "installed").touch()
    return python


def without_answers(case):
    steps = [{"orders": step["orders"]} for step in case["steps"]]
    return {**{key: case[key] for key in ("id", "phase", "units", "centers")}, "steps": steps}


def resolve(path):
    done = run(sys.executable, "-c", TIMED_COMMAND, "resolve", path)
    return float(done.stderr), done.stdout


def measure():
    lines = [line for path in sorted(CASES.glob("games-*.jsonl")) for line in path.read_text("utf-8").splitlines()]
    if not lines:
        return [("resolve, beside diplomacy", "skipped: there are no real games in ../shared/cases")]
    cases = [without_answers(json.loads(line)) for line in lines]
    python = yardstick_python()
    with tempfile.TemporaryDirectory() as folder:
        games, empty = Path(folder, "games.jsonl"), Path(folder, "empty.jsonl")
        games.write_text("".join(json.dumps(case) + "\n" for case in cases), "utf-8")
        empty.write_text(json.dumps({"phase": "S1901M", "units": {}, "steps": [{"orders": {}}]}), "utf-8")
        # By turns, so that both meet the same load.
        rounds = [
            (resolve(games), resolve(empty)[0], json.loads(run(python, "-c", TIMED_YARDSTICK, games).stdout))
            for _round in range(RUNS)
        ]
    # Medians, since the best of a few would favour the shorter run.
    start_up = median(idle for _own, idle, _theirs in rounds)
    own = median(seconds for (seconds, _answers), _idle, _theirs in rounds) - start_up
    theirs = median(result["seconds"] for _own, _idle, result in rounds)
    (_seconds, answers), _idle, result = rounds[0]
    own_units = [json.loads(line)["steps"][-1]["units"] for line in answers.splitlines()]
    agreed = sum(ours == other for ours, other in zip(own_units, result["units"], strict=True))
    return [
        (f"depesche resolve, {len(cases)} phases of real games with their retreats", f"{own:.3f} s"),
        ("its start-up, which is not counted", f"{start_up:.3f} s"),
        (f"{YARDSTICK}, set_orders and process", f"{theirs:.3f} s"),
        ("times as fast", f"{theirs / own:.1f}"),
        ("phases after which both have the same units", f"{agreed} of {len(cases)}"),
    ]
