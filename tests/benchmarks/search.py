"""The search's adjudication beside PyPI's `diplomacy` on the same real moves, and the listing of legal orders."""

import json
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np

from depesche.rules.options import order_options
from depesche.rules.submission import submit
from depesche.tactics.aims import Aims
from depesche.tactics.batch import adjudicate_batch
from depesche.tactics.numbering import Lineup
from tests.benchmarks.resolve import CASES, RUNS, TIMED_YARDSTICK, YARDSTICK, run, without_answers, yardstick_python
from tests.tactics.helpers import real_phases

COLUMNS = 1000  # about the size of the search's batches
GAMES = "games-acl.jsonl"


def seconds_for_each(phases, orders_for):
    """Numbering the position counts, and making up the orders does not."""
    spent, count = 0, 0
    for position, orders in phases:
        codes = orders_for(Lineup(position), orders)
        start = time.process_time()
        adjudicate_batch(Lineup(position), codes)
        spent += time.process_time() - start
        count += codes.shape[1]
    return spent / count


def real(columns):
    return lambda lineup, orders: np.tile(
        lineup.encode_all(submit(lineup.position, orders).legal.values())[:, None], columns
    )


def sampled(lineup, _orders):
    aims = Aims(lineup, {})
    return aims.orders(aims.draw(aims.even_chances(()), COLUMNS, np.random.default_rng(1)))


def listing(position):
    start = time.process_time()
    for unit in position.units.values():
        order_options(position, unit)
    return time.process_time() - start


def measure():
    phases = real_phases(GAMES)
    if not phases:
        return [("the search's adjudication", "skipped: there are no real games in ../shared/cases")]
    cases = [without_answers(json.loads(line)) for line in (CASES / GAMES).read_text("utf-8").splitlines()]
    moves = [{**case, "steps": case["steps"][:1]} for case in cases if case["phase"].endswith("M")]
    ways = {
        f"the real orders, {COLUMNS} times in a batch": real(COLUMNS),
        f"{COLUMNS} different sampled order sets in a batch": sampled,
        "the real orders alone": real(1),
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "moves.jsonl")
        path.write_text("".join(json.dumps(case) + "\n" for case in moves), "utf-8")
        # By turns, so that both meet the same load.
        rounds = [
            [
                json.loads(run(yardstick_python(), "-c", TIMED_YARDSTICK, path).stdout)["seconds"] / len(moves),
                *(seconds_for_each(phases, way) for way in ways.values()),
            ]
            for _round in range(RUNS)
        ]
    theirs, *own = map(median, zip(*rounds, strict=True))
    return [
        (f"{YARDSTICK}, one of {len(moves)} phases of moves", f"{theirs * 1e6:.0f} µs"),
        *(
            (way, f"{each * 1e6:.1f} µs, {theirs / each:.0f} times as fast")
            for way, each in zip(ways, own, strict=True)
        ),
        (
            "listing a position's legal orders",
            f"{median(listing(position) for position, _orders in phases) * 1000:.1f} ms",
        ),
    ]
