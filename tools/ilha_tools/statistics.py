"""95% confidence intervals."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf, sqrt
from statistics import NormalDist, fmean, stdev

_Z = NormalDist().inv_cdf(0.975)
_STUDENT = (12.706, 4.303, 3.182, 2.776)  # with 1 to 4 degrees of freedom, where the series below is poor


def wilson(wins: float, games: float) -> tuple[float, float]:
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


@dataclass
class RunningMean:
    """The sums from which the mean of one whole number a game is estimated."""

    total: int = 0
    squares: int = 0

    def add(self, value: int) -> None:
        self.total += value
        self.squares += value**2

    def interval(self, games: int) -> tuple[float, float, float]:
        """The same as `mean_interval`. Any of the games for which nothing was added counts as zero."""
        mean = self.total / games
        reach = _reach((self.squares * games - self.total**2) / games, games) / games
        return mean, mean - reach, mean + reach


@dataclass
class RunningRatio:
    """The sums from which a ratio is estimated, given a part and a whole from each game.

    What happens within one game hangs together, so the intervals treat only the games as independent.
    """

    games: int = 0
    part: int = 0
    whole: int = 0
    part_squares: int = 0
    products: int = 0
    whole_squares: int = 0

    def add(self, part: int, whole: int) -> None:
        """Add one game."""
        self.games += 1
        self.part += part
        self.whole += whole
        self.part_squares += part**2
        self.products += part * whole
        self.whole_squares += whole**2

    def interval(self) -> tuple[float, float, float]:
        """The ratio of the totals and the ends of its interval, by the delta method."""
        part, whole = self.part, self.whole
        # The sum of (part - ratio * whole)² over the games, kept in whole numbers until the division.
        scaled = (
            self.part_squares * whole**2 - 2 * self.products * part * whole + self.whole_squares * part**2
        )
        reach = _reach(scaled / whole**2, self.games) / whole
        return part / whole, part / whole - reach, part / whole + reach

    def proportion_interval(self) -> tuple[float, float, float]:
        """The same for successes among trials, as Wilson's interval on the effective number of trials.

        That keeps it between 0 and 1. If every game has the same proportion, each counts as one trial.
        """
        ratio, low, high = self.interval()
        if high == inf:
            return ratio, low, high
        trials = _Z**2 * ratio * (1 - ratio) / (high - ratio) ** 2 if high > ratio else self.games
        trials = min(trials, self.whole)
        return ratio, *wilson(ratio * trials, trials)


def _reach(squared_deviations: float, count: int) -> float:
    """Half the width of the interval for a sum of `count` values, which is infinite for a single one."""
    return _student(count - 1) * sqrt(squared_deviations * count / (count - 1)) if count > 1 else inf


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its Cornish-Fisher series."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    first = (_Z**3 + _Z) / 4
    second = (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    third = (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384
    return _Z + first / freedom + second / freedom**2 + third / freedom**3
