"""How a position is put to the net: named groups of small whole numbers, for each seat."""

from collections.abc import Sequence
from functools import cache

POINT = 100  # values are hundredths of a point
_LARGEST = 255


class Group(bytes):
    """Features that tend to change together. As bytes they are quick to hash."""

    names: tuple[str, ...]


Seat = tuple[int, tuple[Group, ...]]  # its face value, which the net corrects, and its features
Description = tuple[Seat, ...]


def group(**features: int) -> Group:
    """Return the named features as a group, each held between 0 and 255."""
    try:
        made = Group(features.values())
    except ValueError:
        made = Group([max(0, min(number, _LARGEST)) for number in features.values()])
    made.names = tuple(features)
    return made


@cache
def steps(name: str, amount: int, *least: int) -> dict[str, int]:
    """Return a feature for each threshold, which says whether the amount reaches it."""
    return {f"{name}>={step}": amount >= step for step in least}


def feature_names(labels: Sequence[str], groups: Sequence[Group]) -> list[str]:
    return [f"{label}.{name}" for label, each in zip(labels, groups, strict=True) for name in each.names]
