from math import inf, sqrt
from statistics import stdev

import pytest

from ilha_tools.statistics import mean_interval, wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_wilson(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("count", "student"), [(2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (101, 1.984)]
)
def test_a_means_interval_follows_students_t(count, student):
    mean, low, high = mean_interval(range(count))
    assert mean == (count - 1) / 2 == pytest.approx((low + high) / 2)
    assert (high - mean) * sqrt(count) / stdev(range(count)) == pytest.approx(student, abs=0.005)


def test_too_little_data_gives_the_widest_interval():
    assert (wilson(0, 0), mean_interval([3])) == ((0, 1), (3, -inf, inf))
