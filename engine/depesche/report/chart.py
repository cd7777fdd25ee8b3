"""The geometry of the chart of centres by year."""

from collections.abc import Sequence
from dataclasses import dataclass

from depesche.board.places import Power
from depesche.report.centres import Tally

WIDTH, HEIGHT = 520, 300
LEFT, RIGHT, TOP, BOTTOM = 28, 436, 12, 272
_MOST_YEAR_LABELS = 8
_LABEL_HEIGHT = 16
_FAN = 1.3  # keeps the lines of equally strong powers apart


@dataclass(frozen=True)
class Curve:
    power: Power
    points: tuple[tuple[float, float], ...]
    label: str
    label_y: float


@dataclass(frozen=True)
class Chart:
    curves: tuple[Curve, ...]
    levels: tuple[tuple[int, float], ...]  # a number of centres, and its height
    years: tuple[tuple[str, float], ...]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT


def chart_of(years: Sequence[Tally]) -> Chart | None:
    """None until there is something to draw a line between."""
    if len(years) < 2:
        return None
    most = max(max(tally.counts.values()) for tally in years)
    step = 3 if most > 10 else 2
    top = max(step, -(-most // step) * step)

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * index / (len(years) - 1), 1)

    def y(count: int, shift: float = 0) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * count / top + shift, 1)

    last = years[-1].counts
    label_ys = _spread({power: y(count) for power, count in last.items()})
    curves = []
    for number, power in enumerate(last):
        shift = (number - len(last) // 2) * _FAN
        points = tuple((x(index), y(tally.counts[power], shift)) for index, tally in enumerate(years))
        curves.append(Curve(power, points, f"{last[power]} {power.short_name}", label_ys[power]))
    every = -(-len(years) // _MOST_YEAR_LABELS)
    return Chart(
        tuple(curves),
        tuple((count, y(count)) for count in range(0, top + 1, step)),
        tuple((tally.label, x(index)) for index, tally in enumerate(years) if index % every == 0),
    )


def _spread(wanted: dict[Power, float]) -> dict[Power, float]:
    """Labels as near to their lines as they can be without touching."""
    placed, above = {}, float(TOP - _LABEL_HEIGHT)
    for power in sorted(wanted, key=wanted.__getitem__):
        placed[power] = above = max(wanted[power], above + _LABEL_HEIGHT)
    below = float(BOTTOM + _LABEL_HEIGHT)
    for power in reversed(list(placed)):
        placed[power] = below = min(placed[power], below - _LABEL_HEIGHT)
    return placed
