from itertools import pairwise

from depesche.report.centres import Tally
from depesche.report.chart import chart_of
from tests.helpers import BOARD


def years(*rows):
    return [Tally(1900 + n, dict(zip(BOARD.powers.values(), row, strict=True))) for n, row in enumerate(rows)]


def test_there_is_no_chart_before_the_first_autumn():
    assert chart_of(years([3] * 7)) is None


def test_lines_and_labels_stay_inside_and_labels_do_not_touch():
    chart = chart_of(years([3] * 7, [18, 16, 0, 0, 0, 0, 0]))
    assert all(0 < x < chart.width and 0 < y < chart.height for curve in chart.curves for x, y in curve.points)
    heights = [curve.label_y for curve in chart.curves]
    assert all(lower - upper >= 16 for upper, lower in pairwise(heights))
    assert 0 < heights[0] < heights[-1] < chart.height


def test_a_long_game_labels_only_some_years():
    chart = chart_of(years(*[[3] * 7] * 200))
    assert len(chart.curves[0].points) == 200
    assert 4 <= len(chart.years) <= 8
