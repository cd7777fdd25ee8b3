"""The verdicts for each power's real orders in ../shared/cases/games-acl.jsonl, against what happened."""

import time
from collections import Counter

import numpy as np

from depesche.tactics.verdicts import Prospect, Safety, verdicts
from tests.tactics.helpers import broken_examples, fates, real_phases


def measure():
    phases = real_phases("games-acl.jsonl")
    if not phases:
        return [("verdicts", "skipped: there are no real games in ../shared/cases")]
    counts, times, slowest, contradicted, broken = Counter(), [], [], 0, 0
    for position, orders in phases:
        moved, dislodged = fates(position, orders)
        powers = [power for power in position.survivors if position.units_of(power)]
        for power in powers:
            start = time.process_time()
            found = verdicts(position, power, orders.get(power, []))
            times.append(time.process_time() - start)
            counts.update(one.prospect for one in found.moves.values())
            counts.update(one.safety for one in found.units.values())
            contradicted += sum(one.prospect is Prospect.SURE and at not in moved for at, one in found.moves.items())
            contradicted += sum(one.safety is Safety.SAFE and at in dislodged for at, one in found.units.items())
            broken += len(broken_examples(position, power, orders.get(power, []), found))
        slowest.append(max(times[-len(powers) :]))

    def spread(seconds):
        return ", ".join(f"{value * 1000:.1f} ms" for value in np.percentile(seconds, [50, 95, 100]))

    return [
        ("phases of moves, drafts", f"{len(phases)}, {len(times)}"),
        *((f"{type(kind).__name__}: {kind.value}", counts[kind]) for kind in (*Prospect, *Safety)),
        ("sure or safe, but contradicted by what happened", contradicted),
        ("examples that do not work", broken),
        ("processor time for a draft: median, 95%, most", spread(times)),
        ("for each phase's slowest draft", spread(slowest)),
    ]
