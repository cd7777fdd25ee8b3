"""DEPESCHE_KILLS=200 pytest -s tests/game/test_killing.py kills each command 200 times, and counts where it hit."""

import os
import random
import shutil
import subprocess
import time
from collections import Counter
from itertools import pairwise

import pytest

from depesche.game.database import journal_of
from tests.desk.helpers import eml, subject
from tests.game.helpers import child, in_autumn, state_of, verify

ROUNDS = int(os.environ.get("DEPESCHE_KILLS", "4"))
STAGES = ("started", "locked", "writing", "committing", "committed")

# The process says how far it has got, so that the kills fall within its work and not within Python's start.
TELLING = """
import os, sqlite3
import depesche_app.cli.adjudicate, depesche_app.cli.importing, depesche.mail.mime
told = set()
def tell(stage):
    if stage not in told:
        told.add(stage)
        os.write(2, stage.encode() + b"\\n")
class Telling(sqlite3.Connection):
    def execute(self, statement, *values):
        commits = statement == "COMMIT" and self.total_changes
        if commits:
            tell("committing")
        if statement.startswith("REPLACE"):
            tell("writing")
        cursor = super().execute(statement, *values)
        if statement == "BEGIN IMMEDIATE":
            tell("locked")
        if commits:
            tell("committed")
        return cursor
connect = sqlite3.connect
sqlite3.connect = lambda *words, **options: connect(*words, **options, factory=Telling)
tell("started")
"""


def lengths_of_stages(process):
    moments = {line.strip(): time.perf_counter() for line in process.stderr}
    assert (process.wait(), tuple(moments)) == (0, STAGES)
    times = [*moments.values(), time.perf_counter()]
    return dict(zip(STAGES, (end - start for start, end in pairwise(times)), strict=True))


def kill_within(process, stage, seconds):
    """Returns the stage that it had reached."""
    while (line := process.stderr.readline().strip()) != stage:
        assert line in STAGES
    time.sleep(seconds)
    process.kill()
    return [stage, *process.stderr.read().split()][-1]


@pytest.mark.parametrize("command", ["import", "adjudicate"])
def test_a_killed_command_leaves_the_game_as_before_or_after(tmp_path, command):
    game = in_autumn(tmp_path)
    padding = "\n-- \n" + f"{'x' * 900}\n" * 400  # more in all than SQLite keeps in memory until it commits
    mails = [game.save(eml(f"A PAR H\n// {number}{padding}", about=subject(turn="H1902"))) for number in range(4)]
    words = mails if command == "import" else ["--force"]
    saved = shutil.copy(game.path, tmp_path / "saved")

    def start():
        return child(command, game.path, *words, before=TELLING, stdout=subprocess.DEVNULL)

    before = state_of(game.path)
    with start() as process:
        lengths = lengths_of_stages(process)
    after = state_of(game.path)
    assert before != after
    chance, hits = random.Random(ROUNDS), Counter()
    for number in range(ROUNDS):
        journal_of(game.path).unlink(missing_ok=True)
        shutil.copy(saved, game.path)
        stage = STAGES[(number + 1) % len(STAGES)]
        with start() as process:
            reached = kill_within(process, stage, chance.uniform(0, lengths[stage]))
        hits["left a journal"] += journal_of(game.path).exists()
        hits["had ended"] += process.returncode == 0
        found = state_of(game.path)
        assert found in {"committing": (before, after), "committed": (after,)}.get(reached, (before,))
        verify(game.path)
        hits[f"{reached}, as {'before' if found == before else 'after'}"] += 1
        if found == before:
            game.do(command, *words)
            assert state_of(game.path) == after
    print(command, dict(sorted(hits.items())))
