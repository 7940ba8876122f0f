"""95% confidence intervals."""

from collections.abc import Iterable
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # with 1 to 4 degrees of freedom, where the series below is poor


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's score interval for a share of wins. A shared win may count as a fraction."""
    if not games:
        return 0.0, 1.0
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(max(0.0, wins * (games - wins) / games) + _Z**2 / 4)
    low, high = (middle - reach) / (games + _Z**2), (middle + reach) / (games + _Z**2)
    return (low if wins > 0 else 0.0), (high if wins < games else 1.0)


def mean_interval(values: Iterable[float]) -> tuple[float, float, float]:
    """The mean and the ends of its Student's t interval, which are infinite for a single value."""
    sample = [*values]
    mean = fmean(sample)
    reach = _student(len(sample) - 1) * stdev(sample) / sqrt(len(sample)) if len(sample) > 1 else inf
    return mean, mean - reach, mean + reach


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its Cornish-Fisher series."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
