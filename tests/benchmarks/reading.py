"""Reading an order mail, in processor time."""

import statistics
import time
from itertools import pairwise

from depesche.base.cancelling import asking
from depesche.notation.condition_grammar import parses
from tests.reading.order_helpers import read
from tests.reading.samples import GERMAN_MAIL

PROSE = [
    "Wenn ich am Sonntag nicht zu spät aus Wien zurück bin, melde ich mich, sonst eben am Montag, den {}.",
    "Wenn der Kuchen für {} Leute reichen soll, brauchen wir mehr Äpfel.",
]


def timed(text, **envelope):
    start = time.process_time()
    read(text, **envelope)
    return time.process_time() - start


def measure():
    yield (
        "the first mail, which loads the words and the grammar",
        f"{timed(GERMAN_MAIL) * 1000:.0f} ms",
    )
    times = []
    for _round in range(15):
        parses.cache_clear()
        times.append(timed(GERMAN_MAIL))
    yield "a mail of 30 lines with three conditions never seen before", f"{statistics.median(times) * 1000:.0f} ms"
    yield "the same again", f"{statistics.median(timed(GERMAN_MAIL) for _round in range(15)) * 1000:.0f} ms"
    prose = "\n".join(PROSE[number % 2].format(number) for number in range(5000))
    yield "5,000 lines of prose that start with “Wenn”", f"{timed(prose):.1f} s"
    calls = [time.process_time()]
    with asking(lambda: calls.append(time.process_time()) or True):
        read(prose)
    calls.append(time.process_time())
    yield "the longest time in which it could not be cancelled", f"{max(b - a for a, b in pairwise(calls)):.2f} s"
