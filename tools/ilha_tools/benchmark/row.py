"""One measured figure, beside its peer or its limit."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import median, quantiles

_RESAMPLES = 2000


@dataclass(frozen=True)
class Row:
    """A measured value, the value that it is compared with, and the target for their ratio."""

    measure: str
    value: float
    unit: str
    peer: str
    peer_value: float
    target: float  # for the ratio
    more_is_better: bool
    interval: tuple[float, float] | None = None  # The ratio's, at 95%.

    @property
    def ratio(self) -> float:
        return self.value / self.peer_value

    @property
    def is_met(self) -> bool:
        return self.ratio >= self.target if self.more_is_better else self.ratio <= self.target

    def __str__(self) -> str:
        bound = "at least" if self.more_is_better else "at most"
        verdict, within = "met" if self.is_met else "missed", ""
        if self.interval:
            low, high = self.interval
            verdict, within = (
                "undecided" if low < self.target < high else verdict,
                f" [{low:.2f}, {high:.2f}]",
            )
        return (
            f"{self.measure}: {self.value:,.2f} {self.unit}; {self.peer}: {self.peer_value:,.2f}; "
            f"{self.ratio:.2f} times{within} (target: {bound} {self.target:g}, {verdict})"
        )


def limited(measure: str, value: float, unit: str, limit: float) -> Row:
    """A row that compares a value with a fixed upper limit."""
    return Row(measure, value, unit, "limit", limit, 1, more_is_better=False)


def compared(
    measure: str,
    samples: Sequence[float],
    unit: str,
    peer: str,
    peer_samples: Sequence[float],
    target: float,
    summary: Callable[[Sequence[float]], float] = median,
) -> Row:
    """A row that compares two sets of times, with an interval for their ratio that is found by resampling."""
    dice = Random(0)

    def resampled(values: Sequence[float]) -> float:
        return summary(dice.choices(values, k=len(values)))

    cuts = quantiles([resampled(samples) / resampled(peer_samples) for _ in range(_RESAMPLES)], n=40)
    interval = (cuts[0], cuts[-1]) if min(len(samples), len(peer_samples)) > 2 else None
    return Row(measure, summary(samples), unit, peer, summary(peer_samples), target, False, interval)
