"""One measured figure, beside its peer or its limit."""

from dataclasses import dataclass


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

    @property
    def ratio(self) -> float:
        return self.value / self.peer_value

    @property
    def is_met(self) -> bool:
        return self.ratio >= self.target if self.more_is_better else self.ratio <= self.target

    def __str__(self) -> str:
        bound = "at least" if self.more_is_better else "at most"
        return (
            f"{self.measure}: {self.value:,.2f} {self.unit}; {self.peer}: {self.peer_value:,.2f}; "
            f"{self.ratio:.2f} times (target: {bound} {self.target:g}, {'met' if self.is_met else 'missed'})"
        )


def limited(measure: str, value: float, unit: str, limit: float) -> Row:
    """A row that compares a value with a fixed upper limit."""
    return Row(measure, value, unit, "limit", limit, 1, more_is_better=False)
