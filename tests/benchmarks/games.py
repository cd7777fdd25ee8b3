"""The computer player alone against six others, each power in turn, up to 1920.

Each result is written to the cache folder as it comes, so a run that is stopped goes on where it was. Results of
another state of the player's source are not used.
"""

import hashlib
import json
import math
import os
import time
from pathlib import Path
from random import Random
from statistics import mean

from platformdirs import user_cache_path

import depesche.tactics
from depesche.rules.adjudication import advance
from depesche.rules.phase import Step
from depesche.rules.position_json import opening_position
from depesche.tactics.player import Skill, choose_orders
from tests.helpers import BOARD
from tests.tactics.baseline import baseline_orders

LAST_YEAR = 1920
FIRST_SEED = 70_000  # far from those of the tuning
GAMES = int(os.environ.get("GAMES", "70"))
EASY_GAMES = int(os.environ.get("EASY_GAMES", "21"))


def computer(level):
    # No cap on the seconds, so that a busy machine plays the same games. The processor time is reported instead.
    return lambda position, power, random: choose_orders(position, power, level, random.getrandbits(32), math.inf)


def play_game(number, player, opponent, last_year=LAST_YEAR):
    random, position, times = Random(number), opening_position(BOARD), []
    own = list(BOARD.powers.values())[number % len(BOARD.powers)]
    while not position.is_over and position.phase.turn.year <= last_year and own in position.survivors:
        orders = {power: opponent(position, power, random) for power in position.survivors if power is not own}
        start = time.process_time()
        orders[own] = player(position, own, random)
        if position.phase.step is Step.MOVES:
            times.append(round(time.process_time() - start, 3))
        position = advance(position, orders)
    return {
        "power": own.code,
        "winner": position.winner and position.winner.code,
        "year": position.phase.turn.year,
        "centres": len(position.centres_of(own)),
        "seconds": times,
    }


def series(name, opponent, count):
    sources = [
        *sorted(Path(depesche.tactics.__file__).parent.glob("*.py")),
        Path(__file__).parents[1] / "tactics/baseline.py",
    ]
    state = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]
    path = user_cache_path("depesche-benchmarks", ensure_exists=True) / f"games-{name}-{FIRST_SEED}-{state}.jsonl"
    path.touch()
    for number in range(len(path.read_text().splitlines()), count):
        result = play_game(FIRST_SEED + number, computer(Skill.STRONG), opponent)
        with path.open("a") as file:
            file.write(json.dumps(result) + "\n")
    games = [json.loads(line) for line in path.read_text().splitlines()][:count]
    won = [game for game in games if game["winner"] == game["power"]]
    lost = sum(game["winner"] not in (None, game["power"]) or not game["centres"] for game in games)
    times = [seconds for game in games for seconds in game["seconds"]]
    yield f"against six {name} players: won, undecided, lost", f"{len(won)}, {len(games) - len(won) - lost}, {lost}"
    yield (
        "  wins by power",
        " ".join(f"{code[0]} {sum(game['power'] == code for game in won)}" for code in BOARD.powers),
    )
    yield "  mean year of victory", f"{mean(game['year'] for game in won):.1f}" if won else "none"
    yield "  processor time for a phase of moves: mean, most", f"{mean(times):.2f} s, {max(times):.2f} s"


def measure():
    yield from series("baseline", baseline_orders, GAMES)
    yield from series("easy", computer(Skill.EASY), EASY_GAMES)
